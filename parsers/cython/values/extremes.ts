import { withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import { isSurely } from "../directives.ts";
import { literalValue, operationOf } from "../expressions.ts";
import { boundsOf, loopsAround } from "../loops/loops.ts";
import type { Variable } from "../names/declarations.ts";
import { isLocal, usesOf, variableOf } from "../names/resolve.ts";
import { assignmentsOf, assignmentsWithin } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { isUnsigned } from "../types/c-type.ts";
import { constantValue } from "../types/constants.ts";
import { typeOf } from "../types/type-of.ts";
import { conditionsOf } from "./conditions.ts";

/** The values that an integer is sure to reach as the loops around it run. */

const MAX_DEPTH = 12;
const DOWN = -1;
type Direction = 1 | -1;

const writesIn = (loop: Statement, variable: Variable) => assignmentsWithin(loop.extent, variable);

const changesIn = (loop: Statement, code: CythonNode) =>
  code.find((part) => {
    const variable = variableOf(part);
    return variable && isLocal(variable) && writesIn(loop, variable).length > 0;
  }) !== undefined;

function counterExtreme(loop: Statement, direction: Direction, outermost: Statement): number | undefined {
  const { first, limit, step } = (loop.node && boundsOf(loop.node)) ?? {};
  const stride = step ? constantValue(step) : 1;
  if (!limit || !stride) return undefined;
  const start = first ? constantValue(first) : 0;
  if (Math.sign(stride) !== direction) return start;
  const end = constantValue(limit);
  if (end !== undefined) return Math.abs(stride) === 1 ? end - stride : start;
  // A loop is written to run more than once, unless its length follows another counter.
  return start === undefined || changesIn(outermost, limit) ? undefined : start + stride;
}

function variableExtreme(name: CythonNode, direction: Direction, depth: number): number | undefined {
  const variable = variableOf(name);
  if (!variable || !isLocal(variable) || isUnsigned(typeOf(name))) return undefined;
  const loops = loopsAround(name);
  const loop = loops.find((line) => writesIn(line, variable).some(({ syntax }) => syntax === line.node));
  if (loop)
    return writesIn(loop, variable).length === 1 ? counterExtreme(loop, direction, loops.at(-1) ?? loop) : undefined;
  const [only, other] = variable.origin === "parameter" ? [] : assignmentsOf(variable);
  const isCurrent = only?.value && !other && loopsAround(only.value).every((around) => loops.includes(around));
  if (!isCurrent || only.target.start > name.start) return undefined;
  const extreme = extremeOf(only.value, direction, depth + 1);
  return extreme === undefined || usesOf(variable).some((use) => use.parent?.is("address_of")) ? undefined : extreme;
}

/** A value that the expression takes in some round, and as far in this direction as can be told. */
function extremeOf(expression: CythonNode, direction: Direction, depth: number): number | undefined {
  const node = withoutParentheses(expression);
  const constant = constantValue(node);
  if (constant !== undefined || depth > MAX_DEPTH) return constant;
  if (node.is("identifier")) return variableExtreme(node, direction, depth);
  const opposite = -direction as Direction;
  const { operator, left, right } = operationOf(node) ?? {
    operator: node.token("-")?.type,
    right: node.field("argument"),
  };
  if (!right || (operator !== "+" && operator !== "-")) return undefined;
  const a = left ? extremeOf(left, direction, depth + 1) : 0;
  const b = a === undefined ? a : extremeOf(right, operator === "+" ? direction : opposite, depth + 1);
  if (a === undefined || b === undefined) return undefined;
  return operator === "+" ? a + b : a - b;
}

/** Whether an integer is negative in some round of the loops around it, unless a condition skips that round. */
export function goesNegative(expression: CythonNode): boolean {
  return (extremeOf(expression, DOWN, 0) ?? 0) < 0;
}

/** Whether a node is a whole sum, difference or negation that goes negative. */
export function isNegativeResult(node: CythonNode): boolean {
  const user = withParentheses(node).parent;
  if (user?.is("binary_operator", "unary_operator") || !node.find((part) => part.token("-"))) return false;
  const isWritten = user?.is("subscript");
  const isSought = (isWritten && literalValue(node) !== undefined) || isSurely(node, "wraparound", false);
  return isSought && goesNegative(node);
}

/** Whether a node runs in all rounds of the loops around it or in none, since no condition on the way changes. */
export function runsInEveryRound(node: CythonNode): boolean {
  const loop = loopsAround(node).at(-1);
  if (!loop) return true;
  const mayVary = (condition: CythonNode) =>
    // The bounds of a `for ... from` name its own counter.
    (condition.parent?.is("for_from_statement")
      ? condition.children.filter((_, place) => place !== 1)
      : [condition]
    ).some((part) => changesIn(loop, part));
  return conditionsOf(node, loop.end)?.some(mayVary) === false;
}
