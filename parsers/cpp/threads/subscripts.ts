// What the shape of two subscripts says, before any numbers are tried.
import { coordinate, WARP_SIZE } from "./built-ins.ts";
import { type Atom, isUniform, single, type Term, type Value } from "./polynomial.ts";

/** The subscripts of two accesses in one dimension. */
export type Dimension = readonly [Value, Value];

/** A block has a multiple of this many threads in any direction, for all practical purposes. */
const SMALLEST_STRIDE = 8;

const dependsOnThread = ({ kind, variance }: Atom) => kind === "thread" || variance === "varying";
const isUnseen = ({ kind, variance }: Atom) => kind === "unknown" || (kind === "choice" && variance !== "varying");
const isData = ({ kind }: Atom) => kind === "data";

export function isComputable(value: Value): boolean {
  return !value.has("data", "choice", "unknown");
}

/** The `j` of `s[t + j]`, or a step that halves or doubles. */
function movesBetweenThreads({ coefficient, factors: [factor, other] }: Term): boolean {
  // What a loop that has ended left in a variable may be any distance.
  if (!factor || other || single(factor).has("choice")) return false;
  return factor.kind === "round" ? Math.abs(coefficient) === 1 : single(factor).has("recurrence", "round");
}

/** `s[y * width + x]` and `s[(y + step) * width + x]` belong to threads in different rows of the block. */
function reachesOtherRow([a, b]: Dimension): boolean {
  const row = a.atoms.find(({ key }) => key === "threadIdx.y");
  const [width, difference] = [row && a.coefficientOf(row), a.minus(b)];
  if (!width || width.number !== undefined || !difference.isMultipleOf(width)) return false;
  const unit = width.terms[0]?.factors.length ?? 0;
  return difference.terms.every(
    ({ factors }) => factors.length === unit || factors.some(({ kind }) => kind === "recurrence"),
  );
}

/** `s[t + step * round]`, `s[t + 64]` and `s[t * K + j]` are the thread's own. `s[t + 1]` is its neighbour's. */
function reachesNeighbour([a, b]: Dimension, conditions: readonly Value[]): boolean {
  const { terms } = a.partWith(dependsOnThread);
  const hasRows = terms.every(({ factors, coefficient }) => factors.length > 1 || Math.abs(coefficient) > 1);
  const difference = a.minus(b);
  if (difference.number === undefined)
    return reachesOtherRow([a, b]) || (!hasRows && difference.terms.some(movesBetweenThreads));
  const distance = Math.abs(difference.number);
  if (hasRows)
    return terms.some(
      ({ factors, coefficient }) =>
        factors.length === 1 && distance % coefficient === 0 && distance < SMALLEST_STRIDE * Math.abs(coefficient),
    );
  // Under `t < 64`, `s[t + 64]` is no second element of the same thread.
  const isBound = ({ atom }: Value) => atom?.operator === "<" && atom.operands?.[0]?.offset === -distance;
  return distance % SMALLEST_STRIDE !== 0 || conditions.some((one) => one.has("thread") && isBound(one));
}

/** The part of a subscript that is the same for all threads and all rounds. A loaded value alone is an index. */
function baseOf(subscript: Value): Value {
  const moving = subscript.partWith((atom) => dependsOnThread(atom) || atom.kind === "round" || atom.kind === "choice");
  return subscript.minus(moving.number === 0 ? subscript.partWith(isData) : moving);
}

/** `s[base + t]` and `s[k]` are taken for two regions. `s[n - 1 - t]` and `s[n - 1]` lie in the one that ends at `n`. */
function areInOtherRegions(dimension: Dimension): boolean {
  const [a, b] = dimension;
  const distance = baseOf(a).minus(baseOf(b)).number;
  if (distance !== undefined && Math.abs(distance) < WARP_SIZE) return false;
  const countsDown = (one: Value) => one.minus(baseOf(one)).terms.every(({ coefficient }) => coefficient < 0);
  return !dimension.some((one) => baseOf(one).number !== 0 && countsDown(one));
}

/** `t / 32` is one number for many threads. */
export function isSharedIndex({ terms }: Value): boolean {
  return terms.every(({ factors }) => factors.every(({ kind, operator }) => kind !== "thread" && operator !== "%"));
}

/** The threads fill or flush an array from its start, and the other index is a counter that they all agree on. */
function isSweep(own: Value, other: Value): boolean {
  const isCounter = isUniform(other) && other.atom?.kind === "choice";
  return isCounter && coversArray(own);
}

/** `code >> 4` or `column - first`, for a loaded `code` or `column`, may be any element, and so stands for a plain lookup. */
export function asLookup(subscript: Value, other: Value): Value {
  const isOwnIndex = ({ terms }: Value): boolean =>
    terms.some(({ factors }) =>
      factors.some(({ kind, operands = [] }) => kind === "thread" || (kind !== "data" && operands.some(isOwnIndex))),
    );
  const loaded = subscript.partWith(isData);
  const isPerThread = /unknown|varying/.test(loaded.variance) && !isOwnIndex(subscript);
  if (!isPerThread || !coversArray(other)) return subscript;
  const operands = [coordinate("threadIdx")];
  return subscript.minus(loaded).plus(single({ kind: "data", key: "lookup", variance: "varying", operands }));
}

/** `t`, or `t + stride * round`. */
export function coversArray(subscript: Value): boolean {
  return isComputable(subscript) && !isSharedIndex(subscript) && baseOf(subscript).number === 0;
}

/** Whether the shape of the subscripts says that the threads keep apart, or says too little. */
export function keepApart(dimension: Dimension, isNextRound: boolean, conditions: readonly Value[]): boolean {
  const [a, b] = dimension;
  const unseenIn = ({ atoms }: Value) => String(atoms.flatMap((atom) => (isUnseen(atom) ? atom.key : [])).sort());
  if (unseenIn(a) !== unseenIn(b)) return !(isSweep(a, b) || isSweep(b, a));
  // An offset or a buffer's number that cannot be followed may be another in the next round.
  const isOffsetLoaded = a.has("data") && a.partWith(isData).key === b.partWith(isData).key;
  if (isNextRound && (isOffsetLoaded || a.minus(a.partWith(dependsOnThread)).atoms.some(isUnseen))) return true;
  if (a.key === b.key) return false;
  const [own, other] = [a.partWith(dependsOnThread), b.partWith(dependsOnThread)];
  if (own.key !== other.key || own.number === 0) return areInOtherRegions(dimension);
  if (isSharedIndex(own)) return areInOtherRegions(dimension) || own.has("data");
  return own.has("data") || !reachesNeighbour(dimension, conditions);
}

/** Whether the first subscript lies before the second, as `t - step` does before `t` in a scan. */
export function looksBehind([a, b]: Dimension): boolean {
  const { terms } = a.minus(b);
  return terms.length > 0 && terms.every(({ coefficient }) => coefficient < 0);
}
