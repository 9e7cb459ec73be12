// Whether different threads can make two accesses at one element.
import { oncePer } from "../../../src/core/index.ts";
import { testOf } from "../flow/statements.ts";
import type { CppNode } from "../node.ts";
import { isConstant } from "../sizes/constants.ts";
import { callOf } from "../syntax/expressions.ts";
import type { AccessPair } from "./access-pairs.ts";
import { ANY_WAIT, syncWithin } from "./barriers.ts";
import { symbolicValueOf } from "./evaluate.ts";
import { conditionsOn, equationOf, loopsAround, picksOneThread } from "./guards.ts";
import { VIEW } from "./memory.ts";
import type { MemoryAccess } from "./memory-accesses.ts";
import { type Atom, isUniform, literal, type Place, single, type Value } from "./polynomial.ts";
import { roundOf } from "./variable-values.ts";
import { type Demand, hasWitness } from "./witness.ts";

/** The subscripts of two accesses in one dimension. */
type Dimension = readonly [Value, Value];

const NAMED_LIKE_THREAD = /lane|thread_?(?:i|0|x|num)|^(?:\w*_)?t_?idx?\b|^tx?@|rank|warp_?i|elect|lead|master/i;

const conditionsOf = oncePer(conditionsOn);
const isWrite = ({ kind }: MemoryAccess) => kind === "write" || kind === "update";
const isView = (step: string | Value | undefined) => typeof step === "string" && step.startsWith(VIEW);
const dependsOnThread = (atom: Atom) => atom.kind === "thread" || atom.variance === "varying";
const isComputable = (value: Value) => !value.has("data", "choice", "unknown");

/** Nothing if the two places are apart whatever their subscripts are. */
function dimensionsOf(first: MemoryAccess, second: MemoryAccess): Dimension[] | undefined {
  const [a, b] = [paddedLike(first.place, second.place), paddedLike(second.place, first.place)];
  const dimensions: Dimension[] = [];
  for (let depth = 0; depth < Math.max(a.length, b.length); depth++) {
    const [own, other] = [a[depth], b[depth]];
    if (typeof own === "object" && typeof other === "object") dimensions.push([own, other]);
    else if (own !== other) return holds(first, own, other) || holds(second, other, own) ? dimensions : undefined;
  }
  return dimensions;
}

/** `p[0]` is the first element of every view of `p`. */
function paddedLike({ path }: Place, other: Place): readonly (string | Value)[] {
  const next = other.path[path.length];
  return next && isView(next) ? [...path, next, literal(0)] : path;
}

/** Whether an access covers a field: it is of the whole struct, or copies into it word by word. */
function holds(access: MemoryAccess, own: string | Value | undefined, field: string | Value | undefined): boolean {
  return typeof field === "string" && /^\w+$/.test(field) && (own === undefined || (isView(own) && isWrite(access)));
}

function storedBy({ by, kind }: MemoryAccess): CppNode | undefined {
  return kind === "write" ? by.field("right") : undefined;
}

function storesConstant(access: MemoryAccess): boolean {
  const value = storedBy(access);
  return value !== undefined && (isConstant(value) || symbolicValueOf(value, access.frame).variance === "constant");
}

/** Two plain writes are taken to store the same, unless the first clears what the second then sets. */
function isHazard({ first, second, repeated }: AccessPair): boolean {
  if (first.kind === "atomic" && second.kind === "read") return !/cas/i.test(callOf(first.by)?.name ?? "");
  if (first.kind !== "write" || second.kind !== "write") return isWrite(first) || isWrite(second);
  return storesConstant(first) && !storesConstant(second) && !repeated;
}

/** `s[t + step * round]` and `s[t + 64]` are the thread's own, where `s[t + 1]` and `s[t + j]` are its neighbours'. */
function reachesNeighbour([a, b]: Dimension, conditions: readonly Value[]): boolean {
  const scale = Math.max(...a.partWith(dependsOnThread).terms.map(({ coefficient }) => Math.abs(coefficient)));
  const isScaled = a
    .partWith(dependsOnThread)
    .terms.every((term) => term.factors.length > 1 || Math.abs(term.coefficient) > 1);
  const isBounded = conditions.some((one) => one.has("thread") && isComputable(one) && !one.has("size"));
  const difference = a.minus(b);
  if (difference.number !== undefined) {
    const distance = Math.abs(difference.number);
    return distance > 0 && (isScaled ? distance % scale === 0 : distance % 8 !== 0 || isBounded);
  }
  const moves = ({ coefficient, factors: [factor, other] }: Value["terms"][number]) =>
    !other &&
    (factor?.kind === "round"
      ? Math.abs(coefficient) === 1
      : factor !== undefined && single(factor).has("recurrence", "round"));
  return !isScaled && difference.terms.some(moves);
}

/** The part of a subscript that is the same for all threads and all rounds. */
function baseOf(subscript: Value): Value {
  return subscript.minus(subscript.partWith((atom) => dependsOnThread(atom) || /round|data|choice/.test(atom.kind)));
}

/** `s[base + t]` and `s[k]` are taken for two regions. `s[n - 1 - t]` and `s[n - 1]` lie in the one that ends at `n`. */
function areInOtherRegions(dimension: Dimension): boolean {
  const [a, b] = dimension;
  const distance = baseOf(a).minus(baseOf(b)).number;
  if (distance !== undefined && Math.abs(distance) < 32) return false;
  const countsDown = (one: Value) => one.minus(baseOf(one)).terms.every(({ coefficient }) => coefficient < 0);
  return !dimension.some(countsDown);
}

/** Whether the shape of the subscripts says that the threads keep apart, or says too little. */
function keepApart(dimension: Dimension, { repeated }: AccessPair, conditions: readonly Value[]): boolean {
  const [a, b] = dimension;
  const isUnseen = ({ kind, variance }: Atom) => kind === "unknown" || (kind === "choice" && variance !== "varying");
  const unknownsOf = ({ atoms }: Value) => String(atoms.flatMap((atom) => (isUnseen(atom) ? atom.key : [])).sort());
  if (unknownsOf(a) !== unknownsOf(b)) return true;
  // A buffer's number that we cannot follow may alternate.
  const mayAlternate = (one: Value) => one.minus(one.partWith(dependsOnThread)).atoms.some(isUnseen);
  if (repeated && mayAlternate(a)) return true;
  if (a.key === b.key) return false;
  const [own, other] = [a.partWith(dependsOnThread), b.partWith(dependsOnThread)];
  if (own.key !== other.key || own.number === 0) return areInOtherRegions(dimension);
  return own.has("data") || (!reachesNeighbour(dimension, conditions) && !isSharedIndex(own));
}

/** `t / 32` is one number for many threads. */
function isSharedIndex(index: Value): boolean {
  return index.terms.every(({ factors }) => factors.every(({ kind }) => kind !== "thread"));
}

/** Where all threads compute the same subscripts, the writers must be picked out by a test that the others do not face. */
function isWrittenBySome({ first, second }: AccessPair): boolean {
  if (first.kind === "atomic" || second.kind === "atomic")
    return !conditionsOf(first).concat(conditionsOf(second)).some(mayPickUnseen);
  const picks = (writer: MemoryAccess, other: MemoryAccess) =>
    isWrite(writer) &&
    conditionsOf(writer).some((condition) => {
      const isOwn = condition.variance === "varying" && !conditionsOf(other).some(({ key }) => key === condition.key);
      return isOwn && (picksOneThread(condition) || isComputable(condition) || !storesConstant(writer));
    });
  return picks(first, second) || picks(second, first);
}

/** A test that we cannot compute, and that may let just one thread through. */
function mayPickUnseen(condition: Value): boolean {
  if (isUniform(condition) || isComputable(condition)) return false;
  const equation = equationOf(condition);
  const isNamedSo = condition.atoms.some(({ kind, key }) => /unknown|choice/.test(kind) && NAMED_LIKE_THREAD.test(key));
  if (!equation) return isNamedSo && condition.atom?.operator !== "<";
  return (
    isNamedSo ||
    equation.terms.some(({ factors }) => factors.some((atom) => atom.kind !== "data" && single(atom).has("thread")))
  );
}

function demandOf(
  access: MemoryAccess,
  subscripts: Value[],
  end: "first" | "last",
  lags: ReadonlyMap<string, number>,
): Demand {
  const [ends, whiles] = [new Map<string, typeof end>(), new Map<string, Value>()];
  for (const { node, frame } of loopsAround(access)) {
    const [key, test] = [roundOf(node, frame).atom?.key ?? "", testOf(node)];
    if (lags.has(key) || (syncWithin(node) & ANY_WAIT) === 0) continue;
    ends.set(key, end);
    if (test) whiles.set(key, symbolicValueOf(test, frame));
  }
  const conditions = conditionsOf(access).filter(
    (one) => isComputable(one) && one.has("thread", "round") && (equationOf(one) || !one.key.includes("blockIdx")),
  );
  return { subscripts, conditions, ends, whiles };
}

/** The loops from the one that comes round outwards are in step. Those inside it start again. */
function lagsOf({ first, second, repeated }: AccessPair): Map<string, number> {
  const others = loopsAround(second);
  const common = loopsAround(first).filter((loop) =>
    others.some((one) => one.node === loop.node && one.frame === loop.frame),
  );
  const root = common.filter(({ frame }) => frame === common.at(-1)?.frame);
  const from = repeated ? root.findIndex(({ node }) => node === repeated) : 0;
  const tied = from < 0 ? root.filter(({ node }) => repeated && node.contains(repeated)) : root.slice(from);
  return new Map(tied.map(({ node, frame }) => [roundOf(node, frame).atom?.key ?? "", Number(node === repeated)]));
}

export function canConflict(pair: AccessPair): boolean {
  const { first, second } = pair;
  const dimensions = isHazard(pair) ? dimensionsOf(first, second) : undefined;
  if (!dimensions) return false;
  const conditions = [...conditionsOf(first), ...conditionsOf(second)];
  if (dimensions.some((dimension) => keepApart(dimension, pair, conditions))) return false;
  const isAlike = dimensions.every(([a, b]) => a.key === b.key || (isUniform(a) && isUniform(b)));
  if (isAlike && !isWrittenBySome(pair)) return false;
  const [a, b] = [dimensions.map(([one]) => one), dimensions.map(([, other]) => other)];
  const mayBeAlone = (access: MemoryAccess, own: Value[]) =>
    conditionsOf(access).some(mayPickUnseen) && own.every(isUniform);
  if ((mayBeAlone(first, a) && !isWrite(first)) || (mayBeAlone(second, b) && !isWrite(second))) return false;
  if (conditionsOf(first).some(mayPickUnseen) && conditionsOf(second).some(mayPickUnseen)) return false;
  const lags = lagsOf(pair);
  return hasWitness({ first: demandOf(first, a, "last", lags), second: demandOf(second, b, "first", lags), lags });
}
