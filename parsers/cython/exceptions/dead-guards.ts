import { spanContains } from "../../../src/core/index.ts";
import type { Fact } from "../../../src/flow/index.ts";
import { callsOf, valueUsesOf } from "../calls/callers.ts";
import { factsAt } from "../flow/body.ts";
import { compares, comparisonOf, numberIn, type Relation } from "../flow/claims.ts";
import { functionAround } from "../functions/signature.ts";
import type { Variable } from "../names/declarations.ts";
import { variableOf } from "../names/resolve.ts";
import { assignmentsOf } from "../names/scopes.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";
import { statementOf } from "../outline/statement.ts";
import { isUnsigned } from "../types/c-type.ts";
import { constantValue } from "../types/constants.ts";
import { parameterFor } from "../types/destination.ts";
import { typeOf } from "../types/type-of.ts";
import { exceptionRaisedBy } from "./exception-types.ts";

/** Whether a `raise` is a guard that no run can reach. */

const SAYS_UNREACHABLE =
  /unreachable|impossible|(?:never|n[o']t) (?:be |ever )?(?:happen|occur|reach|get here|be here)|internal error|(?:a|this) bug|programming error/i;

/** An author's way to say that only a fault of the program itself leads here. */
function isAssertion(raise: CythonNode): boolean {
  const [type] = exceptionRaisedBy(raise) ?? [];
  const { file, start, end } = raise;
  const lines = {
    start: file.lineAround(Math.max(0, file.lineAround(start).start - 1)).start,
    end: file.lineAround(end).end,
  };
  const comments = raise.model.comments().filter((comment) => spanContains(lines, comment.start));
  const words = [...raise.findAll("string_content"), ...comments].map((span) => file.slice(span));
  return type === "AssertionError" || type === "SystemError" || SAYS_UNREACHABLE.test(words.join(" "));
}

/** A number that a value stands in a relation to. */
interface Bound {
  readonly relation: Relation;
  readonly limit: number;
}

function boundIn({ test, holds }: Fact<CythonSyntax>): (Bound & { subject: CythonNode }) | undefined {
  const { left, relation, right } = comparisonOf(test, holds);
  const limit = numberIn(right) ?? (right && constantValue(right));
  // A cast may change the sign.
  return limit === undefined || test.findAll("cast").length > 0 ? undefined : { subject: left, relation, limit };
}

/** What is known of a value where it stands: that it is a constant, is unsigned, or has passed tests. */
function boundsOn(value: CythonNode, withTests: boolean): Bound[] {
  const constant = constantValue(value);
  if (constant !== undefined) return [{ relation: "==", limit: constant }];
  const tested = withTests ? factsAt(value).flatMap((fact) => boundIn(fact) ?? []) : [];
  const own = tested.filter(({ subject }) => subject.spelling === value.spelling);
  return isUnsigned(typeOf(value)) ? [...own, { relation: ">=", limit: 0 }] : own;
}

function contradict(bounds: readonly Bound[]): boolean {
  const samples = bounds.flatMap(({ limit }) => [limit - 1e-3, limit, limit + 1e-3]);
  return !samples.some((sample) => bounds.every(({ relation, limit }) => compares(sample, relation, limit)));
}

function argumentFor(parameter: Variable, call: CythonNode): CythonNode | undefined {
  const values = (call.field("arguments")?.children ?? []).map((item) =>
    item.is("keyword_argument") ? (item.field("value") ?? item) : item,
  );
  return values.find((value) => parameterFor(value) === parameter) ?? parameter.value;
}

/** Whether a test cannot have the outcome that leads to the `raise`, given the calls of its function. */
function isRefuted(fact: Fact<CythonSyntax>, calls: readonly CythonNode[]): boolean {
  const needed = boundIn(fact);
  if (!needed) return false;
  if (contradict([needed, ...boundsOn(needed.subject, false)])) return true;
  const parameter = variableOf(needed.subject);
  if (parameter?.origin !== "parameter" || assignmentsOf(parameter).length > 0 || calls.length === 0) return false;
  return calls.every((call) => {
    const argument = argumentFor(parameter, call);
    return argument && contradict([needed, ...boundsOn(argument, true)]);
  });
}

/** A base's method that only tells subclasses to override it. */
function isAbstractMethod(raise: CythonNode): boolean {
  const method = functionAround(raise);
  const isWholeBody = method?.class !== undefined && statementOf(raise).parent === method.statement;
  return isWholeBody && exceptionRaisedBy(raise)?.[0] === "NotImplementedError";
}

/** With `through`, the call by which the `raise` is reached, only that call's arguments count. */
export function cannotFire(raise: CythonNode, through: CythonNode): boolean {
  if (isAssertion(raise) || (through !== raise && isAbstractMethod(raise))) return true;
  return factsAt(raise).some((fact) => isRefuted(fact, through === raise ? [] : [through]));
}

/** The same, going by every call of a function that only the project's Cython code can call. */
export function cannotFireForAnyCaller(raise: CythonNode): boolean {
  const owner = functionAround(raise);
  const isClosed = owner && !owner.class && !owner.isCallableFromPython && valueUsesOf(owner).length === 0;
  return Boolean(isClosed && factsAt(raise).some((fact) => isRefuted(fact, callsOf(owner))));
}
