import { withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import { loopsOf, repeats } from "../../../src/flow/index.ts";
import { flowAround } from "../flow/function-flow.ts";
import { leadsTo } from "../flow/paths.ts";
import { pathUp } from "../flow/statements.ts";
import { functionAround } from "../functions/execution-space.ts";
import { isWrite, localOf, usesOf, variableInitializedBy } from "../names/declarations.ts";
import { memberNamed, usesInOtherMethods } from "../names/members.ts";
import type { CppNode } from "../node.ts";
import { callOf, operandsOf, operatorOf, signedOperand, subscriptOf, targetAssigned } from "../syntax/expressions.ts";
import { castAround, originOf, withoutCasts } from "../types/conversions.ts";

/** An assignment that makes a variable the larger of itself and some values. */
interface Update {
  readonly write: CppNode;
  readonly values: readonly CppNode[];
}

/** A variable that is raised again and again to the largest value so far. */
export interface RunningMaximum {
  readonly variable: CppNode;
  readonly updates: readonly Update[];
  /** Where it is named after its start. */
  readonly uses: readonly CppNode[];
}

/** The running maximum that starts at a value, in the same function or in the methods of the same class. */
export function runningMaximumFrom(start: CppNode): RunningMaximum | undefined {
  const variable = variableSetTo(withParentheses(castAround(start) ?? start));
  if (!variable) return undefined;
  const member = memberNamed(variable);
  const uses = [...usesAfter(variable, start), ...(member ? usesInOtherMethods(member, start) : [])];
  const writes = uses.filter(isWrite).map((write) => ({ write, values: valuesTakenIfLarger(write) }));
  const resets = writes.filter(({ values }) => values.length === 0).map(({ write }) => write);
  const updates = writes.filter(
    ({ write, values }) =>
      values.length > 0 && (write.root !== start.root || leadsTo(start, write, (part) => resets.includes(part))),
  );
  const takesElements = ({ values }: Update) => values.some(subscriptOf) && loopsRepeating(start).length === 0;
  const isRunning =
    updates.length > 1 || updates.some((update) => isRepeatedAfter(update.write, start) || takesElements(update));
  return isRunning ? { variable, updates, uses } : undefined;
}

function loopsRepeating(node: CppNode): CppNode[] {
  const step = flowAround(node).nodeAt(node);
  return step
    ? loopsOf(step)
        .filter(repeats)
        .map(({ syntax }) => syntax)
    : [];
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
  return targetAssigned(value) ?? variableInitializedBy(value)?.nameNode;
}

/** A lambda or a method that updates a variable from outside is taken for the body of a loop. */
function isRepeatedAfter(write: CppNode, start: CppNode): boolean {
  return (
    loopsRepeating(write).some((loop) => !loop.field("body")?.contains(start)) ||
    functionAround(write) !== functionAround(start)
  );
}

/** The `x` of `v = max(v, x)`, `v = x > v ? x : v` and `if (x > v) v = x`, where `write` is the `v` assigned to. */
function valuesTakenIfLarger(write: CppNode): CppNode[] {
  const assignment = withParentheses(write).parent;
  const right =
    assignment?.is("assignment_expression") && operatorOf(assignment) === "=" ? assignment.field("right") : undefined;
  if (!assignment || !right) return [];
  const value = withoutCasts(right);
  const isVariable = (node: CppNode) => withoutCasts(node).spelling === write.spelling;
  const operands = operandsOfMaximum(value);
  if (operands.length > 1 && operands.some(isVariable)) return operands.filter((operand) => !isVariable(operand));
  const tests = pathUp(assignment).flatMap(
    ({ parent, fieldName }) => (fieldName === "consequence" && parent?.field("condition")) || [],
  );
  const isLarger = (node: CppNode) => {
    const [smaller, larger] = orderedOperands(node) ?? [];
    return smaller && larger && isVariable(smaller) && withoutCasts(larger).spelling === value.spelling;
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

/** An absolute value, a square, or arithmetic on such values. */
export function isNeverNegative(expression: CppNode): boolean {
  return isNeverNegativeWithin(expression, 0);
}

function isNeverNegativeWithin(expression: CppNode, depth: number): boolean {
  const node = originOf(expression);
  const arms = node.is("conditional_expression") ? node.children.slice(1).map(withoutParentheses) : [];
  if (arms.some((arm) => arms.some(({ spelling }) => spelling === signedOperand(arm)?.spelling))) return true;
  const [left, right] = operandsOf(node, ["+", "*", "/"]) ?? [];
  if (!left || !right) return NEVER_NEGATIVE.test(callOf(node)?.name ?? "") || /^[\d.]/.test(node.text);
  if (operatorOf(node) === "*" && left.spelling === right.spelling) return true;
  const holds = (operand: CppNode) => depth < 6 && isNeverNegativeWithin(operand, depth + 1);
  // An absolute value is scaled, as in a relative error, by something that is meant to be positive.
  return operatorOf(node) === "/" ? holds(left) : holds(left) && holds(right);
}
