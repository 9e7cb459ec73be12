import {
  COMPARISONS,
  type CppModel,
  type CppNode,
  callOf,
  cpp,
  functionsMentioning,
  isNeverNegative,
  numberKindOf,
  operandsOf,
  originOf,
  partsOf,
  runningMaximumFrom,
  typeSpelled,
} from "../../parsers/cpp/index.ts";
import {
  defineRule,
  type Edit,
  mayMention,
  quote,
  type RuleContext,
  replace,
  withParentheses,
} from "../../src/core/index.ts";

const peak = (start: string) => ({
  "peak.cpp": `#include <algorithm>
#include <limits>

float peak(const float* v, int n)
{
  float best = std::numeric_limits<float>::${start}();
  for (int i = 0; i < n; ++i) best = std::max(best, v[i]);
  return best;
}
`,
});

export default defineRule({
  id: "cpp/float-min-as-lowest",
  language: cpp,
  severity: "info",
  fixes: "unsafe",
  docs: {
    summary: "A running maximum that starts at the smallest positive `float` or `double`.",
    why:
      "`FLT_MIN`, `DBL_MIN` and `numeric_limits<float>::min()` are tiny positive numbers, not the most negative ones. " +
      "A maximum that starts there comes out as about zero whenever every value is negative. Start at `lowest()` or `-FLT_MAX`.",
    exempt: [
      "Maxima of absolute values, squares and other values that cannot be negative.",
      "A single clamp.",
      "A variable that is later compared with the same constant, which is then a sentinel.",
      "`numeric_limits` of a template parameter.",
      "The start and the updates must be in one function, or in the body of one class.",
    ],
    info: ["Every finding, because most such maxima are taken over values that are positive in practice."],
    fix: "Starts at `lowest()`, `-FLT_MAX` or `-DBL_MAX`. It is unsafe, because later code may count on a positive result.",
    bad: peak("min"),
    good: peak("lowest"),
  },
  triggers: /(?:FLT|DBL)_MIN\b|numeric_limits/,
  worthReading: (model) => mayMention(model, undefined, /_MIN\b|\bmin\b/),
  worthParsing: functionsMentioning(/(?:FLT|DBL)_MIN|>\s*::\s*min\b/),
  // In `float best(FLT_MIN);` the grammar takes the constant for a type.
  visit: { identifier: checkStart, type_identifier: checkStart, call_expression: checkStart },
});

function checkStart(constant: CppNode, { report }: RuleContext<CppModel>): void {
  const edit = toLowest(constant);
  const maximum = edit && runningMaximumFrom(constant);
  if (!edit || !maximum || maximum.updates.every(({ values }) => values.every(isNeverNegative))) return;
  if (maximum.uses.some(isComparedWithConstant)) return;
  const { variable, updates } = maximum;
  report({
    at: constant,
    anchor: variable.start,
    message: `${quote(constant.text)} is positive, so the maximum in ${quote(variable.text)} is wrong whenever all values are negative.`,
    advice: `Start from ${quote(edit.text === "lowest" ? "lowest()" : edit.text)}, the most negative value.`,
    related: updates.slice(0, 1).map(({ write }) => ({ at: write, label: "the maximum is taken here" })),
    fix: {
      title: "Start from the lowest value",
      edits: [edit],
      unsafeBecause: "later code may count on a positive result",
    },
  });
}

/** If the node is the smallest positive `float` or `double`, the edit that makes it the lowest. */
function toLowest(node: CppNode): Edit | undefined {
  if (node.is("identifier", "type_identifier"))
    return /^L?(?:FLT|DBL)_MIN$/.test(node.text) ? replace(node, `-${node.text.replace("MIN", "MAX")}`) : undefined;
  const [limits, member] = partsOf(callOf(node)?.callee).slice(-2);
  const [argument] = limits?.text === "numeric_limits" && member?.text === "min" ? limits.arguments : [];
  const isFloating = argument && /float|double/.test(numberKindOf(typeSpelled(argument)) ?? "");
  return member && isFloating ? replace(member.node, "lowest") : undefined;
}

function isComparedWithConstant(use: CppNode): boolean {
  const { parent } = withParentheses(use);
  const sides = (parent && operandsOf(parent, COMPARISONS)) ?? [];
  return sides.some((side) => toLowest(originOf(side)) !== undefined && side !== use);
}
