import { oncePer } from "../../../src/core/index.ts";
import { exceptionRaisedBy } from "../exceptions/exception-types.ts";
import { operationOf, positionalArguments, withoutCasts } from "../expressions.ts";
import { definitionsOf, sourcesOf } from "../flow/body.ts";
import { comparisonOf, numberIn } from "../flow/claims.ts";
import { functionAround } from "../functions/signature.ts";
import { loopsAround } from "../loops/loops.ts";
import { variableOf } from "../names/resolve.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround } from "../outline/statement.ts";
import { isKind, isPythonObject } from "../types/c-type.ts";
import { calleeOf, typeOf, typeOfVariable } from "../types/type-of.ts";
import { calledBy } from "./callees.ts";
import type { Failure } from "./failures.ts";
import { ACQUIRING_WORDS } from "./families.ts";
import { callFilling } from "./holders.ts";

/** Which ways out of a function its users really meet, as opposed to those that are there only in case. */

/** The exceptions by which a function blames what it was given. */
const BLAMES_CALLER = /^(?:Value|Type|Lookup|Attribute|Overflow)Error$/;

/** The test of the `if` or `elif` whose own block holds a statement. An `else` usually ends a list of all cases. */
export function guardOf(exit: CythonNode): CythonNode | undefined {
  const block = blocksAround(exit).find(({ keyword }) => keyword !== "with");
  return block && /^(?:el)?if$/.test(block.keyword) ? block.node?.field("condition") : undefined;
}

function testsForNull(guard: CythonNode): boolean {
  const isMissing = (part: CythonNode) => {
    const { left, relation } = comparisonOf(part.field("argument") ?? part, !part.is("not_operator"));
    return relation === "==" && isKind(typeOf(left), "pointer");
  };
  return guard.is("boolean_operator") ? guard.children.some(testsForNull) : isMissing(withoutCasts(guard));
}

/** Whether an expression is computed from what Python code has passed to its function. */
function comesFromCaller(expression: CythonNode): boolean {
  const owner = functionAround(expression);
  const self = owner?.class && !owner.isStatic ? owner.parameters[0] : undefined;
  const parts = new Set([expression]);
  for (const part of parts) {
    for (const name of part.findAll("identifier")) {
      const variable = variableOf(name);
      if (!variable || variable === self) continue;
      if (variable.origin === "parameter" && (owner?.isCallableFromPython || isPythonObject(typeOfVariable(variable))))
        return true;
      for (const write of definitionsOf(name)) {
        const source = write && (write.value ?? assignmentTo(write.at)?.syntax.field("right") ?? callFilling(write.at));
        if (source) parts.add(source);
      }
    }
  }
  return false;
}

/** Whether a test is of what a C library has returned, and not of the caller's own values. */
function testsStatus(guard: CythonNode): boolean {
  const sources = sourcesOf(comparisonOf(guard).left);
  return sources.length > 0 && sources.every((source) => source.is("call") && calledBy(source).kind === "extern");
}

/** Whether a `raise` rejects the caller's input, or reports a failure of a file or device. */
function isProvoked(raise: CythonNode): boolean {
  const [guard, types] = [guardOf(raise), exceptionRaisedBy(raise) ?? []];
  if (!guard || types.includes("MemoryError")) return false;
  if (types.includes("OSError")) return true;
  return (
    types.some((type) => BLAMES_CALLER.test(type)) &&
    !testsForNull(guard) &&
    !testsStatus(guard) &&
    comesFromCaller(guard)
  );
}

/** Whether the function has a handler for what a node raises, and so expects it. */
export function isExpected(node: CythonNode): boolean {
  return blocksAround(node).some(({ keyword, next }) => keyword === "try" && next?.keyword === "except");
}

const isCallOfParameter = (call: CythonNode) => variableOf(calleeOf(call))?.origin === "parameter";

/** Whether ordinary use, with bad input or a missing file, leads to a failure. */
export const isMetInUse = oncePer(({ kind, at, raises }: Failure): boolean => {
  if (kind !== "call") return kind === "raise" && isProvoked(at);
  const { signature } = calledBy(at);
  if (isExpected(at)) return true;
  // A function that the caller has passed may do anything. Called just once, its failure mostly ends the program.
  if (!signature) return loopsAround(at).length > 0 || !isCallOfParameter(at);
  // What runs without the GIL checks what other compiled code gives it.
  if (signature.isNogil) return false;
  const isInput = (argument: CythonNode) =>
    (isPythonObject(typeOf(argument)) || variableOf(argument)?.origin === "parameter") && comesFromCaller(argument);
  const isOwnCheck = (raise: CythonNode) => functionAround(raise) === signature && isProvoked(raise);
  return raises.some(isOwnCheck) && positionalArguments(at).some(isInput);
});

/** Whether a branch is the `else` after tests of one C integer parameter against constants. */
function endsListOfCodes(exit: CythonNode): boolean {
  const block = blocksAround(exit).find(({ keyword }) => keyword !== "with");
  const subjects = [];
  for (let arm = block?.keyword === "else" ? block.previous : undefined; arm; arm = arm.previous) {
    const test = arm.node?.field("condition");
    const { left, relation, right } = test ? comparisonOf(withoutCasts(test)) : {};
    const isConstant = right && (numberIn(right) !== undefined || isKind(typeOf(right), "enum"));
    const isCode = left && relation === "==" && isConstant && isKind(typeOf(left), "integer", "enum");
    subjects.push(isCode ? variableOf(left) : undefined);
    if (arm.keyword !== "elif") break;
  }
  const [code] = subjects;
  return subjects.length > 1 && code?.origin === "parameter" && subjects.every((other) => other === code);
}

/** Whether a `raise` is there only in case: a RuntimeError for a NULL pointer, or an unknown code from other C code. */
export function isDefensive(raise: CythonNode): boolean {
  const guard = guardOf(raise);
  if (guard) return exceptionRaisedBy(raise)?.[0] === "RuntimeError" && testsForNull(guard);
  return functionAround(raise)?.isCallableFromPython === false && endsListOfCodes(raise);
}

const SMALL_COUNT = 4096;

/** The most bytes or items that a size can stand for, if constants decide it. */
function largestCount(size: CythonNode, depth = 4): number {
  const counts = (depth > 0 ? sourcesOf(size) : []).map((source) => {
    const { operator, left, right } = operationOf(source) ?? {};
    if (!left || !right || (operator !== "*" && operator !== "+"))
      return source.is("size_of") ? 1 : (numberIn(source) ?? Infinity);
    const [a, b] = [largestCount(left, depth - 1), largestCount(right, depth - 1)];
    return operator === "*" ? a * b : a + b;
  });
  return counts.length > 0 ? Math.max(...counts) : Infinity;
}

/** Whether a call allocates plain memory of a small, fixed size. */
export function isSmallBuffer(call: CythonNode): boolean {
  if (!call.is("call") || !/^(?:PyMem_(?:Raw)?)?[mc]alloc$/i.test(calledBy(call).name)) return false;
  return positionalArguments(call).reduce((count, size) => count * largestCount(size), 1) <= SMALL_COUNT;
}

/** Whether a `return` gives up because an allocation, or a call that gives a status, has failed. */
export const givesUp = oncePer((exit: CythonNode): boolean => {
  const guard = guardOf(exit);
  if (!guard) return false;
  const { left, relation, right } = comparisonOf(guard);
  const calls = [...sourcesOf(left), ...definitionsOf(left).map((write) => write && callFilling(write.at))];
  const callees = calls.flatMap((call) => (call?.is("call") ? calledBy(call) : []));
  const [result] = exit.children;
  const signalsError = result !== undefined && (result.text === "NULL" || (numberIn(result) ?? 0) < 0);
  if (testsForNull(guard))
    return (
      signalsError ||
      guard.is("boolean_operator", "not_operator") ||
      callees.some(({ name }) => ACQUIRING_WORDS.test(name))
    );
  const isNegative = relation === "<" ? numberIn(right) === 0 : (numberIn(right) ?? 0) < 0;
  const passesStatusOn = relation === "!=" && (signalsError || result?.text === left.text);
  // An unsigned result has no -1, so its largest value stands for failure.
  const isLimit = relation === "==" && signalsError && /^(?:S?SIZE|U?INT\w*|U?L?LONG)_MAX$/.test(right?.text ?? "");
  return (isNegative || isLimit || passesStatusOn) && callees.some(({ kind }) => kind !== "python");
});
