import {
  COMPARISONS,
  type CppModel,
  type CppNode,
  callOf,
  cpp,
  functionsMentioning,
  isNeverNegative,
  isSideCode,
  numberKindOf,
  operandsOf,
  originOf,
  partsOf,
  type RunningMaximum,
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
  withoutParentheses,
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
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A running maximum that starts at the smallest positive `float` or `double`.",
    why:
      "`FLT_MIN`, `DBL_MIN` and `numeric_limits<float>::min()` are tiny positive numbers, not the most negative ones. " +
      "A maximum that starts there comes out as about zero whenever every value is negative. Start at `lowest()` or `-FLT_MAX`.",
    exempt:
      "Maxima of absolute values, squares and other values that cannot be negative; a single clamp; a variable that is " +
      "later compared with the same constant, which is then a sentinel; `numeric_limits` of a template parameter. The " +
      "start and the updates must be in one function, or in the body of one class. The finding is `info` if the " +
      "variable or its values are named like a length, an error or another magnitude, if the values are offsets from their mean, if it only scales values to a " +
      "range, as in `x / (high - low)`, and in tests, samples and bundled libraries.",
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

/** Names of quantities that are not negative. */
const MAGNITUDE =
  /len(?:gth)?(?![a-z])|dist|radius|area|norm(?!al)|err|time|abs|mag|prob|iou|size|width|height|speed|depth/i;

function checkStart(constant: CppNode, { report }: RuleContext<CppModel>): void {
  const edit = toLowest(constant);
  const maximum = edit && runningMaximumFrom(constant);
  if (!edit || !maximum || maximum.updates.every(({ values }) => values.every(isNeverNegative))) return;
  if (maximum.uses.some(isComparedWithConstant)) return;
  const { variable, updates } = maximum;
  report({
    at: constant,
    anchor: variable.start,
    severity: isLikelyHarmless(maximum) || isSideCode(constant.model) ? "info" : undefined,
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

function isLikelyHarmless({ variable, updates, uses }: RunningMaximum): boolean {
  const takesMagnitudes = updates.every(({ values }) =>
    values.every((value) => isNamedLikeMagnitude(value) || isCentred(originOf(value))),
  );
  const reads = uses.filter((use) => !updates.some(({ write }) => updateAround(write).contains(use)));
  return MAGNITUDE.test(variable.text) || takesMagnitudes || (reads.some(isTopOfScale) && reads.every(isScaleOrTest));
}

/** The assignment, with the `if` that holds nothing else. */
function updateAround(write: CppNode): CppNode {
  const assignment = write.parent ?? write;
  const statement = assignment.parent;
  const arm =
    statement?.parent?.is("compound_statement") && statement.parent.children.length === 1
      ? statement.parent
      : statement;
  return arm?.parent?.is("if_statement") && !arm.parent.field("alternative") ? arm.parent : assignment;
}

/** `x - mean`, or a weighted sum of such terms. Values that add up to zero are never all negative. */
function isCentred(expression: CppNode): boolean {
  const value = withoutParentheses(expression);
  const subtracted = operandsOf(value, ["-"])?.[1];
  if (subtracted) return /^(?:\w+_)?(?:mean|centroid)(?![a-z])/.test(subtracted.text);
  return operandsOf(value, ["+"])?.every(isCentred) ?? operandsOf(value, ["*"])?.some(isCentred) ?? false;
}

function isNamedLikeMagnitude(value: CppNode): boolean {
  return MAGNITUDE.test(value.is("identifier") ? value.text : (callOf(value)?.name ?? ""));
}

/** The `high` of `x / (high - low)`. If it is too large, the scaled values only fill less of their range. */
function isTopOfScale(use: CppNode): boolean {
  const span = use.parent && operandsOf(use.parent, ["-"])?.[0] === use ? use.parent : undefined;
  const quotient = span && withParentheses(span).parent;
  return quotient !== undefined && operandsOf(quotient, ["/"])?.[1].contains(use) === true;
}

function isScaleOrTest(use: CppNode): boolean {
  return isTopOfScale(use) || (use.parent !== undefined && operandsOf(use.parent, ["==", "!="]) !== undefined);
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
