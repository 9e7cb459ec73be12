import { withParentheses } from "../../../src/core/index.ts";
import { withoutCasts } from "../expressions.ts";
import { factsAt } from "../flow/body.ts";
import { comparisonOf } from "../flow/claims.ts";
import { boundsOf, loopsAround } from "../loops/loops.ts";
import { variableOf } from "../names/resolve.ts";
import { assignmentsWithin } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { constantValue } from "../types/constants.ts";
import { runsInEveryRound } from "./extremes.ts";
import { indexedBy } from "./indexing.ts";
import { lengthsOf, type Sum, splitOffset, sumOf } from "./lengths.ts";

/** Indices that reach the length of what they subscript. */

export interface Overrun {
  /** `loop`: the last round reaches it. `test`: a test lets it through. `axis`: a `shape` has no such entry. */
  readonly kind: "loop" | "test" | "axis";
  /** The loop's bound, the test, or the index itself. */
  readonly cause: CythonNode;
}

/** The bound of the loop that counts a name up one by one, and the last value that the name takes. */
function lastValueOf(
  name: CythonNode,
  isSuspect: (limit: CythonNode) => boolean,
): { limit: CythonNode; last: Sum } | undefined {
  const counter = name.is("identifier") ? variableOf(name) : undefined;
  const loop = counter && loopsAround(name).find(({ node }) => variableOf(node?.field("left")) === counter);
  const { limit, step } = (loop?.node?.is("for_statement") && boundsOf(loop.node)) || {};
  if (!counter || !loop || !limit || (step && constantValue(step) !== 1) || !isSuspect(limit)) return undefined;
  const sum = assignmentsWithin(loop.extent, counter).length === 1 ? sumOf(limit) : undefined;
  return sum && { limit, last: { term: sum.term, offset: sum.offset - 1 } };
}

/** The right side of a test that leaves `value <= right`, also as the end of `0 <= value <= right`. */
function inclusiveLimitBy(test: CythonNode, holds: boolean, value: CythonNode): CythonNode | undefined {
  const isValue = (side: CythonNode | undefined) => side && withoutCasts(side).spelling === value.spelling;
  if (test.is("comparison_operator") && test.children.length === 3)
    return holds && isValue(test.children[1]) && test.allChildren.at(-2)?.type === "<=" ? test.children[2] : undefined;
  const { left, relation, right } = comparisonOf(test, holds);
  if (relation === "<=" && isValue(left)) return right;
  return relation === ">=" && isValue(right) ? left : undefined;
}

/** The test that keeps an index at or below the `len` or `shape` of its own axis, if no other one holds it down. */
function laxTestOf(index: CythonNode, array: CythonNode, axis: number): CythonNode | undefined {
  const tests = factsAt(index).filter(({ test }) => test.find((part) => part.spelling === index.spelling));
  const upper = tests.filter(({ test, holds }) => {
    const { left, relation, right } = comparisonOf(test, holds);
    return !(
      left.spelling === index.spelling &&
      relation.startsWith(">") &&
      right &&
      constantValue(right) !== undefined
    );
  });
  const [only, other] = upper;
  const limit = only && !other ? inclusiveLimitBy(only.test, only.holds, index) : undefined;
  const sum = limit?.is("call", "subscript") ? sumOf(limit) : undefined;
  const isLength = ({ term, offset }: Sum) => term.includes(".shape[") && term === sum?.term && offset === sum.offset;
  return sum && lengthsOf(array, axis).some(isLength) ? only?.test : undefined;
}

function subscriptedBy(index: CythonNode): { array: CythonNode; axis: number } | undefined {
  const [array, indices] = [indexedBy(index), index.parent?.fields("subscript") ?? []];
  // The address just past the end marks where a range stops.
  if (!array || !index.parent || withParentheses(index.parent).parent?.is("address_of", "size_of")) return undefined;
  return indices.some((other) => other.is("ellipsis", "none")) ? undefined : { array, axis: indices.indexOf(index) };
}

/** `n + 1`, or a number that is written out. */
function goesPastByConstant(limit: CythonNode): boolean {
  return limit.is("integer") || splitOffset(limit).offset > 0;
}

export function overrunByLoop(index: CythonNode): Overrun | undefined {
  const { rest, offset } = splitOffset(index);
  const place = subscriptedBy(index);
  const counted = place && lastValueOf(rest, (limit) => offset > 0 || goesPastByConstant(limit));
  if (!counted || !place) return undefined;
  const { limit, last } = counted;
  const isReached = (length: Sum) => length.term === last.term && last.offset + offset >= length.offset;
  const overruns = lengthsOf(place.array, place.axis).some(isReached) && runsInEveryRound(index);
  return overruns ? { kind: "loop", cause: limit } : undefined;
}

export function overrunByTest(index: CythonNode): Overrun | undefined {
  const place = index.is("identifier", "subscript", "attribute") ? subscriptedBy(index) : undefined;
  const test = place && laxTestOf(index, place.array, place.axis);
  return test && { kind: "test", cause: test };
}

export function overrunOfShape(index: CythonNode): Overrun | undefined {
  const shape = indexedBy(index);
  const axis = shape?.field("attribute")?.text === "shape" ? constantValue(index) : undefined;
  const isMissing = shape && axis && lengthsOf(shape, 0).some(({ term, offset }) => !term && axis >= offset);
  return isMissing ? { kind: "axis", cause: index } : undefined;
}
