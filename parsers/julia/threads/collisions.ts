/** Whether several iterations of a parallel loop choose the same element. In doubt they do not. */

import { isGuarded } from "../flow/guards.ts";
import { localOf } from "../names/scopes.ts";
import { follow } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { callOf } from "../syntax/calls.ts";
import { bindingsOf, type MaybeNode, operationOf, subscriptsOf } from "../syntax/expressions.ts";
import { isIterationVariable, isShared, type ParallelBody } from "./parallel.ts";
import { isBinOfItem, isOffsetByIteration, isReadFromData, mayBeSlotOfTask, varies } from "./variation.ts";

/** The `i` and `k` of `a[i].b[k]`. */
export function indicesOf(place: MaybeNode): JuliaNode[] {
  if (!place?.is("index_expression", "field_expression")) return [];
  return [...indicesOf(place.field("value")), ...(place.is("index_expression") ? subscriptsOf(place) : [])];
}

/** Whether iterations meet in a place that they change. `others` are the body's like changes to the same container. */
export function collides(
  place: JuliaNode,
  others: readonly JuliaNode[],
  parallel: ParallelBody,
  isBin: (index: JuliaNode) => boolean,
): boolean {
  const indices = indicesOf(place);
  const varying = indices.filter((index) => varies(index, parallel));
  const isCommon = (index: JuliaNode) =>
    (isBin(index) && !isOffsetByIteration(index, parallel)) ||
    (runsOverAll(parallel) && (isBinOfItem(index, parallel) || runsToCommonEnd(index, parallel)));
  const meet = varying.every(isCommon) || others.some((other) => isPartnerOf(place, other, parallel));
  const isFixed = (index: JuliaNode) => varying.includes(index) || !mayBeSlotOfTask(index, parallel);
  return meet && indices.every(isFixed) && !isChosenByTest(place, indices, parallel);
}

/** A loop over a list or a stepped range may be over one colour, whose members share nothing. */
function runsOverAll({ loop }: ParallelBody): boolean {
  const range = follow(bindingsOf(loop)[0]?.field("right"));
  const first = operationOf(range, ":")?.left;
  return first ? first.is("integer_literal") : callOf(range, "eachindex", "axes") !== undefined;
}

/** The `j` of `for j in i+1:n`. The ranges of all iterations overlap at the end that does not vary. */
function runsToCommonEnd(index: JuliaNode, parallel: ParallelBody): boolean {
  const [write, other] = localOf(index)?.writes ?? [];
  if (write?.kind !== "loop" || other || !parallel.body.contains(write.node)) return false;
  const { left, right } = operationOf(write.node.field("right"), ":") ?? {};
  if (!left || !right || operationOf(left, ":")) return false;
  return !varies(left, parallel) || !varies(right, parallel);
}

/** `a[j]` beside `a[i]`, where `i` is the iteration's own index and `j` its neighbour, which another iteration owns. */
function isPartnerOf(place: JuliaNode, own: JuliaNode, parallel: ParallelBody): boolean {
  const [indices, ownIndices] = [indicesOf(place), indicesOf(own)];
  const [axis, second] = indices.flatMap((index, at) => (varies(index, parallel) ? at : []));
  const [partner, self] = [indices[axis ?? -1], ownIndices[axis ?? -1]];
  if (!partner || second !== undefined || indices.length !== ownIndices.length) return false;
  if (!runsOverAll(parallel) || !isIterationVariable(self, parallel)) return false;
  const isAlike = indices.every((index, at) => at === axis || index.spelling === ownIndices[at]?.spelling);
  const write = localOf(partner)?.writes[0];
  const source = write?.kind === "loop" ? write.node.field("right") : partner;
  return (
    isAlike &&
    source !== undefined &&
    !operationOf(source, ":") &&
    isReadFromData(source, parallel) &&
    !isOffsetByIteration(source, parallel)
  );
}

/** As under `if owner[k] == i`, where each element belongs to one iteration. */
export function isChosenByTest(element: JuliaNode, indices: readonly JuliaNode[], parallel: ParallelBody): boolean {
  const own = indices
    .flatMap((index) => index.findAll("identifier"))
    .filter((name) => !isShared(name, parallel))
    .map(localOf);
  const mentionsIndex = (condition: JuliaNode) =>
    condition.find((part) => localOf(part) && own.includes(localOf(part)));
  const mentionsOther = (condition: JuliaNode) =>
    condition.find((part) => localOf(part) && !own.includes(localOf(part)) && varies(part, parallel));
  return (
    own.length > 0 &&
    isGuarded(element, (condition) =>
      Boolean(parallel.body.contains(condition) && mentionsIndex(condition) && mentionsOther(condition)),
    )
  );
}
