import {
  ACQUIRING_WORD,
  addsUp,
  type CppModel,
  type CppNode,
  cpp,
  fateOf,
  fullExpressionOf,
  functionsWhere,
  leakAt,
  mayLeakMemory,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote, type RuleContext } from "../../src/core/index.ts";

const median = (release: string) => ({
  "median.cpp": `#include <algorithm>

float median(const float* values, int n)
{
  float* sorted = new float[n];
  std::copy(values, values + n, sorted);
  std::sort(sorted, sorted + n);
  float middle = sorted[n / 2];
${release}  return middle;
}
`,
});

export default defineRule({
  id: "cpp/memory-leak",
  language: cpp,
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "Memory from `new` or `malloc` that is never released.",
    why:
      "A buffer that stages data for a copy or a computation is easily forgotten, and no compiler warns of it. If " +
      "its only pointer is a local that no path releases or hands on, each call loses the memory. So it does if the local is filled again before its release. If it is a member " +
      "that nothing in the project releases or hands on, each object does. The elements of an array count too, and " +
      "so do the project's own functions that only return new memory, if they are named like an allocator or a " +
      "factory.",
    exempt: [
      "A pointer that is released on some path, which `cpp/leak-on-return` looks at.",
      "A pointer that is returned, captured, stored, or passed to a constructor, to a function or macro of the project's that releases or stores it, or to an unknown function that is not seen to borrow it.",
      "A single object that may register itself with an owner, since its class hands out `this` or is not the project's.",
      "An object that is never used is not reported either.",
    ],
    info: [
      "A member, and `malloc` of one number.",
      "Where no loop leads to the leak from `main`, or only one through a constructor or a function that is named for setting up, loading, saving or debugging.",
      "In tests, samples and benchmarks.",
      "In code that is bundled or never used.",
    ],
    fix: "There is none. A `std::vector` is often the better mend.",
    bad: median(""),
    good: median("  delete[] sorted;\n"),
  },
  triggers: ACQUIRING_WORD,
  worthParsing: functionsWhere(mayLeakMemory),
  visit: { call_expression: checkAllocation, new_expression: checkAllocation },
});

function checkAllocation(node: CppNode, { report }: RuleContext<CppModel>): void {
  const leak = leakAt(node, "host");
  if (!leak) return;
  const owner = leak.releaser === "delete" ? "std::unique_ptr" : "std::vector";
  report({
    at: node,
    anchor: fullExpressionOf(node).start,
    severity: addsUp(node, "host", leak) ? undefined : "info",
    message: `The memory in ${quote(leak.name)} is ${fateOf(leak, "released")}, so each ${leak.by} leaks it.`,
    advice: `Release it with ${quote(leak.releaser)}, or hold it in a ${quote(owner)}.`,
    related: [{ at: leak.lostAt, label: "lost here" }],
  });
}
