// Whether different threads can make two accesses at one element.
import { oncePer } from "../../../src/core/index.ts";
import { testOf } from "../flow/statements.ts";
import { executionSpaceOf, headOf } from "../functions/execution-space.ts";
import type { CppNode } from "../node.ts";

import { callOf } from "../syntax/expressions.ts";
import { axisOf } from "../types/conversions.ts";
import type { AccessPair } from "./access-pairs.ts";
import { PLAIN_BARRIERS } from "./effects.ts";

import { symbolicValueOf } from "./evaluate.ts";
import { conditionsOn, equationOf, loopsAround, picksOneThread } from "./guards.ts";
import { isHazard, isUnderLock, isWrite, storedBy, storesConstant } from "./hazards.ts";
import { VIEW } from "./memory.ts";
import type { MemoryAccess } from "./memory-accesses.ts";
import { type Atom, atomOf, isUniform, literal, operate, type Place, single, type Value } from "./polynomial.ts";
import { asLookup, coversArray, type Dimension, isComputable, keepApart, looksBehind } from "./subscripts.ts";
import { roundOf } from "./variable-values.ts";
import { type Demand, findWitness, type Reach } from "./witness.ts";

const NAMED_LIKE_THREAD = /lane|thread_?(?:i|0|x|num)|^(?:\w*_)?t_?idx?\b|^tx?@|rank|warp_?i|elect|lead|master/i;

const WARP_STRIDES = [1, 2, 4, 8, 16, 32];

const conditionsOf = oncePer(conditionsOn);
const isView = (step: string | Value | undefined) => typeof step === "string" && step.startsWith(VIEW);

/** Nothing if the two places are apart whatever their subscripts are. */
export function dimensionsOf(first: MemoryAccess, second: MemoryAccess): Dimension[] | undefined {
  const [a, b] = [pathLike(first.place, second.place), pathLike(second.place, first.place)];
  const dimensions: Dimension[] = [];
  for (let depth = 0; depth < Math.max(a.length, b.length); depth++) {
    const [own, other] = [a[depth], b[depth]];
    if (typeof own === "object" && typeof other === "object")
      dimensions.push([asLookup(own, other), asLookup(other, own)]);
    else if (own !== other) return holds(first, own, other) || holds(second, other, own) ? dimensions : undefined;
  }
  return dimensions;
}

const VECTOR_TYPE = /(?:float|double|int|half|char|short|long|bfloat16)[248]$|vec|pack/i;

/** Nothing unless one place is a vector in an array, and the other a scalar of it that no stride makes a thread's own. */
function scalarPathOf({ path }: Place, other: Place): (string | Value)[] | undefined {
  const [start, view, index] = path.slice(-3);
  const [scalar, type] = [other.path.at(-1), other.last?.type?.text];
  if (typeof start !== "object" || typeof index !== "object" || typeof scalar !== "object") return undefined;
  if (!isView(view) || !VECTOR_TYPE.test(String(view)) || !type || VECTOR_TYPE.test(type)) return undefined;
  const isDense = scalar
    .partWith(({ kind }) => kind === "thread")
    .terms.every((term) => atomOf(term)?.kind === "thread");
  // Any number of scalars in a vector but one gives the same answer.
  const isComparable = isDense && other.path.length === path.length - 2 && index.has("thread");
  return isComparable ? [...path.slice(0, -3), start.plus(index.times(literal(2)))] : undefined;
}

/** A place's path, in the terms of another's. `p[0]` is the first element of every view of `p`. */
function pathLike(place: Place, other: Place): readonly (string | Value)[] {
  const next = other.path[place.path.length];
  const isPadded = next && isView(next) && !scalarPathOf(other, place);
  return isPadded ? [...place.path, next, literal(0)] : (scalarPathOf(place, other) ?? place.path);
}

/** Whether an access covers a field: it is of the whole struct, or copies into it word by word. */
function holds(access: MemoryAccess, own: string | Value | undefined, field: string | Value | undefined): boolean {
  if (typeof field !== "string" || !/^\w+$/.test(field)) return false;
  if (own !== undefined) return isView(own) && isWrite(access);
  // A callee that is not found may take the struct by reference, and a subscript picks a part of it.
  return access.kind !== "read" || !access.node.parent?.is("argument_list", "subscript_expression");
}

const faces = (access: MemoryAccess, { key }: Value) => conditionsOf(access).some((own) => own.key === key);

/** Where all threads compute the same subscripts, the writers must be picked out by a test that the others do not face. */
function isWrittenBySome({ first, second }: AccessPair, isFixed: boolean): boolean {
  if (first.kind === "atomic" || second.kind === "atomic") return isFixed && ![first, second].some(mayBeAlone);
  // A flag that any thread may raise is meant to be seen early or late.
  const picks = (writer: MemoryAccess, test: Value) =>
    picksOneThread(test) || isComputable(test) || (isFixed && !storesConstant(writer));
  const isPicked = (writer: MemoryAccess, other: MemoryAccess) =>
    isWrite(writer) &&
    conditionsOf(writer).some((test) => test.variance === "varying" && !faces(other, test) && picks(writer, test));
  return (
    isPicked(first, second) ||
    isPicked(second, first) ||
    (isFixed && (isOverwrittenByAll(first, second) || isTakenForPrivate(first, second)))
  );
}

/** Many threads store values of their own to one variable and then use it, as if each had the variable to itself. */
function isTakenForPrivate(write: MemoryAccess, use: MemoryAccess): boolean {
  const stored = isWrite(write) && use.kind !== "write" ? write.by.field("right") : undefined;
  const value = stored && symbolicValueOf(stored, write.frame);
  if (
    value?.variance !== "varying" ||
    value.atoms.some(({ key, operator }) => operator === "/" || /threadIdx\.[yz]/.test(key))
  )
    return false;
  const letsMany = (test: Value) => isUniform(test) || (faces(use, test) && isBoundsCondition(test));
  return headOf(write.node.model, write.frame.owner).space === "global" && conditionsOf(write).every(letsMany);
}

/** `i < n`, for a size that is known only at run time. */
export function isBoundsCondition(test: Value): boolean {
  const bound = test.atom?.operator === "!" ? test.atom.operands?.[0] : test;
  return (
    bound?.atom?.operator === "<" &&
    isComputable(test) &&
    test.atoms.some(({ kind, key, variance }) => kind === "size" && variance === "uniform" && key.includes("@"))
  );
}

/** Every thread of a kernel reads a variable and then stores to it, so the slower ones read the new value. */
function isOverwrittenByAll(read: MemoryAccess, write: MemoryAccess): boolean {
  const { owner } = write.frame;
  const isByAll = (access: MemoryAccess) => conditionsOf(access).every(isUniform);
  if (read.kind !== "read" || !isWrite(write) || headOf(owner.model, owner).space !== "global") return false;
  const isClamp = /min|max/i.test(callOf(storedBy(write) ?? write.node)?.name ?? "") && write.by.contains(read.node);
  return !isClamp && isByAll(read) && isByAll(write) && owner.find((part) => axisOf(part, "threadIdx")) !== undefined;
}

/** A read and a write in one round under one test of the thread, as in a reduction, whose upper lanes compute what nobody uses. */
function isStepInPlace({ first, second, repeated }: AccessPair, dimensions: readonly Dimension[]): boolean {
  const isHalving = dimensions.some(
    ([a, b]) => a.minus(b).has("recurrence") && lagsOf({ first, second, repeated }).size > 0,
  );
  if (
    repeated ||
    (first.kind !== "read" && !isHalving) ||
    (second.by.contains(first.node) && dimensions.some(looksBehind))
  )
    return false;
  const isOfThread = (test: Value) => test.variance === "varying" && !test.key.includes("blockIdx");
  const isOfBoth = (test: Value) => isOfThread(test) && faces(second, test);
  return (
    dimensions.some(([a, b]) => !isUniform(a) && !isUniform(b) && a.key !== b.key) &&
    (conditionsOf(first).some(isOfBoth) || isHelpersStep(first, second, dimensions))
  );
}

/** `if (s[t] > s[t + 4]) s[t] = s[t + 4]` in a device function, whose caller holds the test of the thread. */
function isHelpersStep(read: MemoryAccess, write: MemoryAccess, dimensions: readonly Dimension[]): boolean {
  const statement = write.by.closest("if_statement");
  const isOneStep = write.by.contains(read.node) || (statement?.contains(read.node) ?? false);
  return (
    isOneStep &&
    executionSpaceOf(write.node.model, write.node) === "device" &&
    dimensions.some(([a, b]) => WARP_STRIDES.includes(a.minus(b).number ?? 0)) &&
    hasWarpBarrier(write.frame.owner)
  );
}

function hasWarpBarrier(owner: CppNode): boolean {
  return owner.find((part) => callOf(part)?.name === "__syncwarp") !== undefined;
}

/** In `if (t < count) s[t] = 0; s[count] = 1;` a loaded value keeps the threads apart. */
function arePartedByData(conditions: readonly Value[], subscripts: readonly Value[]): boolean {
  const loads = subscripts.flatMap(({ atoms }) => atoms.filter((atom) => atom.kind === "data" && isUniform(atom)));
  return conditions.some((test) => test.has("thread") && loads.some(({ key }) => test.key.includes(key)));
}

/**
 * An atomic shows that threads share the elements of a histogram, wherever it leads. So none may count before all have
 * cleared their own, nor read its own before all have counted.
 */
function isHistogramUnguarded({ first, second, repeated }: AccessPair, [only, other]: readonly Dimension[]): boolean {
  if (repeated || !only || other) return false;
  const isScattered = (bin: Value) =>
    bin.terms.length > 0 && bin.partWith(({ kind }) => /data|choice|unknown/.test(kind)).key === bin.key;
  const [a, b] = only;
  if (first.kind === "atomic") return second.kind === "read" && isScattered(a) && coversArray(b) && !mayBeAlone(first);
  return (
    second.kind === "atomic" &&
    storesConstant(first) &&
    coversArray(a) &&
    isScattered(b) &&
    !isUniform(b) &&
    !mayBeAlone(second)
  );
}

/** `s[a[t]]` against `s[b[t]]`: an algorithm that uses no atomic there counts on the tables to keep the threads apart. */
function areBothLookedUp({ first, second }: AccessPair, dimensions: readonly Dimension[]): boolean {
  const isLookedUp = ({ atoms }: Value) =>
    atoms.some(({ kind, variance }) => kind === "data" && variance === "varying");
  const areOfOneTable = ([a, b]: Dimension) =>
    a.key !== b.key && a.atom?.place && a.atom.place.root === b.atom?.place?.root;
  // `if (action[t] == COPY) s[t] = s[source[t]]`: one table chooses the threads, and another what they read.
  const areChosen = () => [first, second].every((access) => conditionsOf(access).some(isLookedUp));
  const areApart = (dimension: Dimension) =>
    dimension.every(isLookedUp) || (dimension.some(isLookedUp) && (areOfOneTable(dimension) || areChosen()));
  return first.kind !== "atomic" && second.kind !== "atomic" && dimensions.some(areApart);
}

export function mayBeAlone(access: MemoryAccess): boolean {
  return conditionsOf(access).some(mayPickUnseen);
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

/** `t < count`, where `count` may be anything, and so is tried with a small number. */
function isUnseenBound(test: Value): boolean {
  return test.atom?.operator === "<" && !test.has("data", "choice", "round") && test.variance !== "exchanged";
}

/** Whether a value depends on the block's place in the grid. The lane, `index % 32`, does not. */
function isOfGrid({ terms }: Value): boolean {
  const depends = ({ key, operator, operands }: Atom) =>
    operands ? operator !== "%" && operands.some(isOfGrid) : key.includes("blockIdx");
  return terms.some(({ factors }) => factors.some(depends));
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
    if (lags.has(key) || !PLAIN_BARRIERS.isIn(node)) continue;
    ends.set(key, end);
    if (test) whiles.set(key, symbolicValueOf(test, frame));
  }
  const restsOnSubscripts = (test: Value) =>
    !test.has("data") &&
    test.atoms.every(
      ({ kind, key }) => !/choice|unknown/.test(kind) || subscripts.some((one) => one.key.includes(key)),
    );
  const conditions = conditionsOf(access).filter(
    (one) =>
      (isComputable(one) || isUnseenBound(one) || restsOnSubscripts(one)) &&
      one.has("thread", "round") &&
      (equationOf(one) || !isOfGrid(one)),
  );
  return { subscripts, conditions, ends, whiles };
}

/** The loops from the one that comes round outwards are in step. Those inside it start again. */
function lagsOf({ first, second, repeated }: AccessPair): Map<string, number> {
  const others = loopsAround(second);
  const common = loopsAround(first).filter((loop) =>
    others.some(({ node, frame }) => node === loop.node && frame === loop.frame),
  );
  const tied = common.filter(({ node }) => !repeated || node.contains(repeated));
  return new Map(tied.map(({ node, frame }) => [roundOf(node, frame).atom?.key ?? "", Number(node === repeated)]));
}

/** Nothing unless two different threads can make the accesses at one element, and the order matters. */
export function conflictOf(pair: AccessPair): Reach | undefined {
  const { first, second, repeated } = pair;
  const dimensions = dimensionsOf(first, second);
  if (!dimensions || !isHazard(pair, dimensions) || [first, second].some(isUnderLock)) return undefined;
  const conditions = [...conditionsOf(first), ...conditionsOf(second)];
  if (isHistogramUnguarded(pair, dimensions)) return "block";
  if (dimensions.some((dimension) => keepApart(dimension, repeated !== undefined, conditions))) return undefined;
  const [a, b] = [dimensions.map(([one]) => one), dimensions.map(([, other]) => other)];
  const isAlike = dimensions.every(([one, other]) => one.key === other.key || (isUniform(one) && isUniform(other)));
  if (isAlike && !isWrittenBySome(pair, a.every(isUniform))) return undefined;
  if (isStepInPlace(pair, dimensions) || areBothLookedUp(pair, dimensions) || arePartedByData(conditions, [...a, ...b]))
    return undefined;
  const mayReadOwn = (access: MemoryAccess) => !isWrite(access) && mayBeAlone(access);
  if (mayReadOwn(first) || mayReadOwn(second) || (mayBeAlone(first) && mayBeAlone(second))) return undefined;
  const lags = lagsOf(pair);
  const later = demandOf(second, b, "first", lags);
  // In `s[i] = s[j]`, a thread whose `i` is its `j` changes nothing.
  const isCopy = !repeated && storedBy(second) === first.node && dimensions.length === 1;
  const moves = isCopy ? dimensions.map(([from, to]) => operate("!=", from, to)) : [];
  return findWitness({
    first: demandOf(first, a, "last", lags),
    second: { ...later, conditions: [...later.conditions, ...moves] },
    lags,
  });
}
