import {
  allocationOrWrapperOf,
  type CppModel,
  type CppNode,
  cpp,
  fullExpressionOf,
  functionsWhere,
  leakOfResult,
  leaksOnlyOnce,
  mayLeak,
  runsOnlyOnce,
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

const BUFFER = /[mMcC]alloc(?<!cudaMalloc)|[MC]ALLOC|\bnew\b(?![\s\w:]*\w(?<!decltype|typeof)\s*\()[^;]*\[/;

export default defineRule({
  id: "cpp/memory-leak",
  language: cpp,
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "A buffer from `new[]` or `malloc` that is never released.",
    why:
      "A buffer that stages data for a copy or a computation is easily forgotten, and no compiler warns of it. If its " +
      "only pointer is a local that no path releases or hands on, each call loses the buffer. A wrapper of the project's " +
      "with `malloc` or `calloc` in its name counts if it only returns such a buffer. A member counts too, if the " +
      "destructor stands in the same file and releases something, but nothing in the project releases or hands on this one.",
    exempt:
      "A pointer that is released on some path, which `cpp/leak-on-return` looks at; one that is returned, " +
      "captured, stored, or passed to a constructor, an unknown function, or a function or macro of the project's that " +
      "releases or stores it; a single object from `new`, which may register itself with an owner. The finding is `info` " +
      "in `main`, in a function that `main` reaches by a single chain of calls with no loop, as at start-up, " +
      "in tests, samples and benchmarks, and in code that is bundled, retired or left out of the build.",
    fix: "There is none. A `std::vector` is often the better mend.",
    bad: median(""),
    good: median("  delete[] sorted;\n"),
  },
  triggers: /alloc|ALLOC|\bnew\b/,
  worthParsing: functionsWhere(mayLeak(BUFFER, "result")),
  visit: { call_expression: checkAllocation, new_expression: checkAllocation },
});

function checkAllocation(node: CppNode, { report }: RuleContext<CppModel>): void {
  const allocation = allocationOrWrapperOf(node);
  const leak = allocation?.family === "free" || allocation?.family === "delete[]" ? leakOfResult(node) : undefined;
  if (!allocation || !leak) return;
  report({
    at: node,
    anchor: fullExpressionOf(node).start,
    severity: leaksOnlyOnce(node) || runsOnlyOnce(node) ? "info" : undefined,
    message: `The memory in ${quote(leak.name)} is never released, so each ${leak.by} leaks it.`,
    advice: `Release it with ${quote(allocation.family)}, or hold it in a \`std::vector\`.`,
    related: [{ at: leak.lostAt, label: "lost here" }],
  });
}
