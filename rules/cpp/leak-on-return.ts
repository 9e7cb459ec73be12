import {
  acquisitionOf,
  addsUp,
  type CppModel,
  type CppNode,
  cpp,
  fullExpressionOf,
  functionsWhere,
  givesUp,
  mayReturnBeforeRelease,
  releaseSkippedAfter,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote, type RuleContext } from "../../src/core/index.ts";

const copier = (release: string) => ({
  "copy.cpp": `#include <cstdio>

bool copy(FILE* from, FILE* to, size_t n)
{
  char* buffer = new char[n];
  if (fread(buffer, 1, n, from) < n) {
${release}    return false;
  }
  fwrite(buffer, 1, n, to);
  delete[] buffer;
  return true;
}
`,
});

export default defineRule({
  id: "cpp/leak-on-return",
  language: cpp,
  severity: "warning",
  optIn: true,
  fixes: "none",
  docs: {
    summary: "A `return` that skips the release of a buffer or a handle.",
    why:
      "A function that releases a buffer at its end loses it at every `return` that comes first. Such returns are often " +
      "added later, for an empty input or a failed step. The rule follows local pointers to device or pinned memory, " +
      "to memory from `new` and `malloc`, and to CUDA's handles. It is opt-in, because most such leaks lie on paths that fail.",
    exempt: [
      "A return under a test of the pointer or of the allocation's result.",
      "A return inside a macro, and exceptions.",
      "A pointer that may be stored, returned or released elsewhere.",
      "A release that is itself conditional.",
    ],
    info: [
      "Returns that follow a message or a failed call of a library, or that name an error, since the program then mostly ends.",
      "In `main`, and in tests, samples and benchmarks.",
      "In code that is bundled or never used.",
    ],
    fix: "There is none. A `std::vector` or another owning object is often the better mend.",
    bad: copier(""),
    good: copier("    delete[] buffer;\n"),
  },
  triggers: /[fF]ree|FREE|delete|[dD]estroy|[dD]ealloc/,
  worthParsing: functionsWhere(mayReturnBeforeRelease),
  visit: { call_expression: checkAllocation, new_expression: checkAllocation },
});

function checkAllocation(node: CppNode, { report }: RuleContext<CppModel>): void {
  const acquisition = acquisitionOf(node);
  const skipped = acquisition && releaseSkippedAfter(acquisition);
  if (!acquisition || !skipped) return;
  const { name, exits } = skipped;
  report({
    at: node,
    anchor: fullExpressionOf(node).start,
    severity: exits.every(givesUp) || !addsUp(node, acquisition.resource) ? "info" : undefined,
    message: `${acquisition.resource === "handle" ? "The handle" : "The memory"} in ${quote(name)} leaks when the function returns early.`,
    advice: `Call ${quote(acquisition.releaser)} before the return, or hold the memory in an object that releases it.`,
    related: exits.map((at) => ({ at, label: "lost here" })),
  });
}
