import {
  type CppModel,
  type CppNode,
  cpp,
  fullExpressionOf,
  functionsWhere,
  isIdleAt,
  lateUseAfter,
  mayUseAfterRelease,
  releaseOf,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote, type RuleContext } from "../../src/core/index.ts";

const program = (second: string) => ({
  "stage.cu": `void stage(size_t bytes)
{
  float *keys, *values;
  cudaMalloc(&keys, bytes);
  cudaMalloc(&values, bytes);
  cudaFree(keys);
  cudaFree(${second});
}
`,
});

export default defineRule({
  id: "cpp/use-after-free",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "Memory that is used, or released again, after its release.",
    why:
      "After `free`, `delete` or `cudaFree`, the memory may already belong to something else. A read gives garbage, " +
      "a write corrupts it, and a second release aborts or takes the other owner's buffer away. For device memory " +
      "there is often only an error code that nobody checks. A use is a subscript, `*`, `->`, a launch, a copy, a fill, " +
      "or a call of cuBLAS or cuFFT. It may come in the next round of a loop.",
    exempt: [
      "A pointer that may have been assigned since, which for a member or a global any call of other code may do.",
      "An element of an array.",
      "A use other than a release after `cudaFreeAsync`.",
      "A name that the project redefines.",
      "A loop that assigns the pointer in some branch, a release and a use under different tests, and a release in a branch that goes on to call something which may not return.",
    ],
    info: ["In code that is bundled, never used or compiled only for debugging."],
    fix: "None: the release may be too early, or meant for another pointer.",
    bad: program("keys"),
    good: program("values"),
  },
  triggers: /delete\b|free\b|cudaFree/,
  worthParsing: functionsWhere(mayUseAfterRelease),
  visit: { call_expression: checkRelease, delete_expression: checkRelease },
});

function checkRelease(node: CppNode, { report }: RuleContext<CppModel>): void {
  const release = releaseOf(node);
  const use = release && lateUseAfter(release);
  if (!release || !use) return;
  const when = use.at.start < node.end ? "in the loop's last round" : `on line ${node.file.lineOf(node.start)}`;
  report({
    at: use.at,
    anchor: fullExpressionOf(use.at).start,
    severity: isIdleAt(node) ? "info" : undefined,
    message: `${quote(use.at.text)} was released ${when}, so ${use.kind === "release" ? "releasing it again corrupts the heap" : "this touches freed memory"}.`,
    advice: "Release it once, after its last use.",
    related: [{ at: node, label: "released here" }],
  });
}
