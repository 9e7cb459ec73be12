import {
  COMPARISONS,
  type CppModel,
  type CppNode,
  callOf,
  castAround,
  functionAround,
  hasReadEnough,
  isWrite,
  localOf,
  loopsAround,
  memberNamed,
  mentionsAny,
  numberKindOf,
  operandsOf,
  operatorOf,
  originOf,
  partsOf,
  pathUp,
  signedOperand,
  statementText,
  subscriptOf,
  typeSpelled,
  usesInOtherMethods,
  usesOf,
  variableInitializedBy,
  withoutCasts,
} from "../../parsers/cpp/index.ts";
import { type Edit, quote, type Report, replace, withoutParentheses, withParentheses } from "../../src/core/index.ts";
import { defineBodyRule } from "./shared/body-rule.ts";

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

export default defineBodyRule({
  id: "cpp/float-min-as-lowest",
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
      "start and the updates must be in one function, or in the body of one class.",
    fix: "Starts at `lowest()`, `-FLT_MAX` or `-DBL_MAX`. It is unsafe, because later code may count on a positive result.",
    bad: peak("min"),
    good: peak("lowest"),
  },
  appliesTo: mentionsAny("FLT_MIN", "DBL_MIN", ">::min"),
  triggers: /_MIN\b|>::min\b/,
  worthParsing(model, { 0: trigger, index }) {
    const [before] = statementText(model, index);
    const isInteger = /<\s*(?:\w+::)*(?:u?int\d*(?:_t)?|size_type|long|char|short)\s*$/.test(before);
    if (trigger === "_MIN" ? !/(?:FLT|DBL)$/.test(before) : isInteger) return false;
    if (hasReadEnough(model, index)) return true;
    const variable = VARIABLE_BEING_SET.exec(before.slice(-200).replace(CAST, ""))?.[1];
    return variable !== undefined && isAssignedIn(textThatMayUpdate(model, index), variable);
  },
  // In `float best(FLT_MIN);` the grammar takes the constant for a type.
  check: { identifier: checkStart, type_identifier: checkStart, call_expression: checkStart },
});

const LONGEST_SEARCH = 30_000;
const CAST = /static_cast<[^>]*>|\([\w:\s]+\)|(?<==\s*)[\w:]+(?=[({])/g;
const VARIABLE_BEING_SET = /\b(\w+)\s*(?:\[[^=]*\]\s*)?[=({][\s({]*[\w:]+(?:<[\w:\s]*)?$/;

/** A method that stands earlier may update a member. */
function textThatMayUpdate({ file: { text } }: CppModel, offset: number): string {
  const before = text.slice(Math.max(0, offset - LONGEST_SEARCH), offset);
  const classStart = Math.max(before.lastIndexOf("class "), before.lastIndexOf("struct "));
  return (classStart < 0 ? "" : before.slice(classStart)) + text.slice(offset, offset + LONGEST_SEARCH);
}

/** Another declaration of the name does not count. */
function isAssignedIn(text: string, variable: string): boolean {
  return new RegExp(`\\b${variable}(?<!(?<!else)(?<=\\w) +\\w+)\\s*(?:\\[[^=;]{0,200}\\]\\s*)?=(?!=)`).test(text);
}

/** If the node is the smallest positive `float` or `double`, the edit that makes it the lowest. */
function toLowest(model: CppModel, node: CppNode): Edit | undefined {
  if (node.is("identifier", "type_identifier"))
    return /^L?(?:FLT|DBL)_MIN$/.test(node.text) ? replace(node, `-${node.text.replace("MIN", "MAX")}`) : undefined;
  const [limits, member] = partsOf(callOf(node)?.callee).slice(-2);
  const [argument] = limits?.text === "numeric_limits" && member?.text === "min" ? limits.arguments : [];
  const isFloating = argument && /float|double/.test(numberKindOf(typeSpelled(model, argument)) ?? "");
  return member && isFloating ? replace(member.node, "lowest") : undefined;
}

function checkStart(constant: CppNode, model: CppModel): Report | undefined {
  const edit = toLowest(model, constant);
  const value = edit && withParentheses(castAround(model, constant) ?? constant);
  const variable = value && variableSetTo(value);
  if (!edit || !variable) return undefined;
  const member = memberNamed(model, variable);
  const uses = [...usesAfter(variable, constant), ...(member ? usesInOtherMethods(model, member, constant) : [])];
  const candidates = uses.filter(isWrite).map((write) => ({ write, values: valuesTakenIfLarger(model, write) }));
  const stop = candidates.findIndex(({ write, values }) => values.length === 0 && write.root === constant.root);
  const updates = (stop < 0 ? candidates : candidates.slice(0, stop)).filter(({ values }) => values.length > 0);
  const isRunning =
    updates.length > 1 ||
    updates.some(
      ({ write, values }) =>
        isRepeatedAfter(write, constant) || (values.some(subscriptOf) && loopsAround(constant).length === 0),
    );
  if (!isRunning || updates.every(({ values }) => values.every((one) => isNeverNegative(model, one)))) return undefined;
  if (uses.some((use) => isComparedWithConstant(model, use))) return undefined;
  return {
    at: constant,
    anchor: variable.start,
    message: `${quote(constant.text)} is positive, so the maximum in ${quote(variable.text)} is wrong whenever all values are negative.`,
    advice: `Start from ${quote(edit.text === "lowest" ? "lowest()" : edit.text)}, the most negative value.`,
    fix: {
      title: "Start from the lowest value",
      edits: [edit],
      unsafeBecause: "later code may count on a positive result",
    },
  };
}

/** `variable` may also be a member or an element, which is known by its spelling. */
function usesAfter(variable: CppNode, start: CppNode): readonly CppNode[] {
  const local = localOf(variable);
  const isLater = (use: CppNode) => use.start >= start.end;
  if (local) return usesOf(local).filter(isLater);
  const { type, spelling } = variable;
  return start.root.findAll(type).filter((use) => isLater(use) && use.spelling === spelling && !localOf(use));
}

function variableSetTo(value: CppNode): CppNode | undefined {
  const initializer = value.parent?.parent;
  if (initializer?.is("field_initializer")) return initializer.children[0];
  const isAssigned =
    value.fieldName === "right" && value.parent?.is("assignment_expression") && operatorOf(value.parent) === "=";
  return isAssigned ? value.parent?.field("left") : variableInitializedBy(value)?.nameNode;
}

/** A lambda or a method that updates a variable from outside is taken for the body of a loop. */
function isRepeatedAfter(write: CppNode, start: CppNode): boolean {
  return (
    loopsAround(write).some((loop) => !loop.field("body")?.contains(start)) ||
    functionAround(write) !== functionAround(start)
  );
}

/** The `x` of `v = max(v, x)`, `v = x > v ? x : v` and `if (x > v) v = x`, where `write` is the `v` assigned to. */
function valuesTakenIfLarger(model: CppModel, write: CppNode): CppNode[] {
  const assignment = withParentheses(write).parent;
  const right =
    assignment?.is("assignment_expression") && operatorOf(assignment) === "=" ? assignment.field("right") : undefined;
  if (!assignment || !right) return [];
  const value = withoutCasts(model, right);
  const isVariable = (node: CppNode) => withoutCasts(model, node).spelling === write.spelling;
  const operands = operandsOfMaximum(value);
  if (operands.length > 1 && operands.some(isVariable)) return operands.filter((operand) => !isVariable(operand));
  const tests = pathUp(assignment).flatMap(
    ({ parent, fieldName }) => (fieldName === "consequence" && parent?.field("condition")) || [],
  );
  const isLarger = (node: CppNode) => {
    const [smaller, larger] = orderedOperands(node) ?? [];
    return smaller && larger && isVariable(smaller) && withoutCasts(model, larger).spelling === value.spelling;
  };
  return tests.some((test) => test.find(isLarger)) ? [value] : [];
}

/** The smaller and the larger side of a comparison that holds. */
function orderedOperands(test: CppNode): CppNode[] | undefined {
  return operandsOf(test, ["<", "<="]) ?? operandsOf(test, [">", ">="])?.toReversed();
}

function operandsOfMaximum(expression: CppNode): CppNode[] {
  const node = withoutParentheses(expression);
  const call = callOf(node);
  if (call && /^(?:\w+_)?f?max(?:f|l|imum)?$/i.test(call.name))
    return call.arguments
      .flatMap((one) => (one.is("initializer_list") ? one.children : one))
      .flatMap(operandsOfMaximum);
  // The grammar reads `(std::max)(a, b)` as a cast.
  if (node.is("cast_expression") && /\bmax$/.test(node.field("type")?.text ?? ""))
    return withoutParentheses(node.field("value") ?? node).children.map(withoutParentheses);
  const [test, chosen, other] = node.is("conditional_expression") ? node.children.map(withoutParentheses) : [];
  const [smaller, larger] = (test && orderedOperands(test)) ?? [];
  return chosen && other && larger?.spelling === chosen.spelling && smaller?.spelling === other.spelling
    ? [chosen, other]
    : [node];
}

const NEVER_NEGATIVE = /^(?:__|\w+_)?(?:[fc]?abs|sqrt|hypot|exp2?|norm\d?d?|length|magnitude|distance)[fl]?$/i;

function isNeverNegative(model: CppModel, expression: CppNode, depth = 0): boolean {
  const node = originOf(model, expression);
  const arms = node.is("conditional_expression") ? node.children.slice(1).map(withoutParentheses) : [];
  if (arms.some((arm) => arms.some(({ spelling }) => spelling === signedOperand(arm)?.spelling))) return true;
  const [left, right] = operandsOf(node, ["+", "*", "/"]) ?? [];
  if (!left || !right) return NEVER_NEGATIVE.test(callOf(node)?.name ?? "") || /^[\d.]/.test(node.text);
  if (operatorOf(node) === "*" && left.spelling === right.spelling) return true;
  const holds = (operand: CppNode) => depth < 6 && isNeverNegative(model, operand, depth + 1);
  // An absolute value is scaled, as in a relative error, by something that is meant to be positive.
  return operatorOf(node) === "/" ? holds(left) : holds(left) && holds(right);
}

function isComparedWithConstant(model: CppModel, use: CppNode): boolean {
  const { parent } = withParentheses(use);
  const sides = (parent && operandsOf(parent, COMPARISONS)) ?? [];
  return sides.some((side) => toLowest(model, originOf(model, side)) !== undefined && side !== use);
}
