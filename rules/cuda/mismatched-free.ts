import {
  allocationOf,
  allocationOrWrapperOf,
  allocationsReaching,
  allocationsStoredFor,
  type CppModel,
  type CppNode,
  cpp,
  fullExpressionOf,
  functionsWhere,
  isIdleAt,
  isRedefined,
  isTestCode,
  localOf,
  type MemoryFamily,
  macroSpelling,
  mayMixFamilies,
  type Release,
  releaseOf,
  withoutAnyCasts,
} from "../../parsers/cpp/index.ts";
import type { Report } from "../../src/core/index.ts";
import { defineRule, insertAfter, quote, type RuleContext, replace, withoutParentheses } from "../../src/core/index.ts";

const staging = (release: string) => ({
  "stage.cu": `#include <cstdlib>

void stage(size_t bytes)
{
  float* pinned;
  cudaMallocHost(&pinned, bytes);
  ${release}(pinned);
}
`,
});

export default defineRule({
  id: "cuda/mismatched-free",
  language: cpp,
  severity: "error",
  fixes: "safe",
  docs: {
    summary: "Memory that is given back to another allocator than the one that it came from.",
    why:
      "`malloc` goes with `free`, `new` with `delete`, `new[]` with `delete[]`, `cudaMalloc` and its relatives with " +
      "`cudaFree` or `cudaFreeAsync`, and `cudaMallocHost` and `cudaHostAlloc` with `cudaFreeHost`. Any other pair " +
      "corrupts a heap, skips destructors, or fails and leaks. nvcc warns of none of them.",
    exempt: [
      "A pointer that may also hold memory of the right kind or of unknown origin, as when a flag or an `#if` picks the allocator.",
      "Placement `new`.",
      "A name that the project redefines.",
      "A local pointer is followed within its function, and into the project's allocators and factories.",
      "A member, a global or an element of an array is judged by all that the same file stores in it.",
    ],
    info: ["In tests, and in code that is bundled, never used or compiled only for debugging."],
    fix:
      "Uses the right release. It is safe if it only adds `[]` to the `delete` of a local. Otherwise it is unsafe, because the " +
      "allocation may be the wrong one. There is none if the result of the release is used and the right one has none.",
    bad: staging("free"),
    good: staging("cudaFreeHost"),
  },
  triggers: /delete\b|free\b|cudaFree/,
  worthParsing: functionsWhere(mayMixFamilies),
  visit: { call_expression: checkRelease, delete_expression: checkRelease },
});

function checkRelease(node: CppNode, { report }: RuleContext<CppModel>): void {
  const release = releaseOf(node);
  const allocations =
    (release && (allocationsReaching(release.pointer, allocationOrWrapperOf) ?? allocationsStoredFor(release))) ?? [];
  const [first] = allocations;
  if (!release || !first || allocations.some(({ family }) => family === release.family)) return;
  if ([release, ...allocations.filter((one) => allocationOf(one.node))].some(isRedefined)) return;
  const isOneFamily = allocations.every(({ family }) => family === first.family);
  report({
    at: node,
    anchor: fullExpressionOf(node).start,
    severity: isTestCode(node.model) || isIdleAt(node) ? "info" : undefined,
    message: `${quote(release.pointer.text)} comes from ${quote(first.name)}, so ${quote(release.name)} corrupts memory or fails to release it.`,
    advice: `Release it with ${quote(first.family)}.`,
    related: allocations.map((allocation) => ({ at: allocation.node, label: "allocated here" })),
    ...(isOneFamily
      ? useRelease(
          release,
          first.family,
          allocations.every((one) => allocationOf(one.node)),
        )
      : { noFixBecause: "the pointer comes from several allocators" }),
  });
}

function useRelease(
  { node, family, pointer }: Release,
  right: MemoryFamily,
  isInSight: boolean,
): Pick<Report, "fix" | "noFixBecause"> {
  const title = `Use ${quote(right)}`;
  const keyword = node.token("delete");
  if (keyword && right === "delete[]") {
    const macro = macroSpelling(node.model, node.start);
    const isCast = withoutAnyCasts(pointer) !== withoutParentheses(pointer);
    const unsafeBecause = [
      !isInSight && "the function that allocates it may be the one to change",
      isCast && "the pointer is cast to another type",
      macro && `${quote(macro)} uses the spelling of its argument`,
      !localOf(withoutAnyCasts(pointer)) && "other code may store a single object there",
    ].find((reason): reason is string => Boolean(reason));
    return { fix: { title, edits: [insertAfter(keyword, "[]")], unsafeBecause } };
  }
  const losesResult =
    family.startsWith("cuda") && !right.startsWith("cuda") && !node.parent?.is("expression_statement");
  if (losesResult) return { noFixBecause: `the result of the release is used, and ${quote(right)} has none` };
  const operand = node.file.slice(right.startsWith("delete") ? withoutAnyCasts(pointer) : withoutParentheses(pointer));
  const code = right.startsWith("delete") ? `${right} ${operand}` : `${right}(${operand})`;
  return { fix: { title, edits: [replace(node, code)], unsafeBecause: "it may be the allocation that is wrong" } };
}
