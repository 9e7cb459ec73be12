import { once, type Span, spanContains, uniqueBy } from "../../../src/core/index.ts";
import { pathUp, testOf } from "../flow/statements.ts";
import type { CppNode } from "../node.ts";
import { spansWithin } from "../outline/outline.ts";
import { isSkippedOnlyByHip } from "../preprocessor/configurations.ts";
import { blockExtentOf } from "../sizes/kernel-launches.ts";
import { AXES } from "../sizes/launches.ts";
import { callOf, operandsOf } from "../syntax/expressions.ts";
import { axisOf } from "../types/conversions.ts";
import { type AccessPair, objectOf, placeIn, unorderedPairsIn } from "./access-pairs.ts";
import { intrinsicSyncOf, mayRunCode, Sync } from "./barriers.ts";
import { WARP_SIZE } from "./built-ins.ts";
import { conflictOf } from "./conflicts.ts";
import { acrossWarps, type Barriers, PLAIN_BARRIERS, POSSIBLE_BARRIERS } from "./effects.ts";
import { symbolicValueOf } from "./evaluate.ts";
import { type Frame, frameOf, supposedFrameOf } from "./frames.ts";
import { conditionsOn } from "./guards.ts";
import { subscriptsOf } from "./memory.ts";
import type { MemoryAccess } from "./memory-accesses.ts";
import { isUniform, type Value } from "./polynomial.ts";
import { isComputable } from "./subscripts.ts";
import { isInLockstep } from "./warp-steps.ts";
import type { Reach } from "./witness.ts";

export interface Race extends AccessPair {
  /** The second access, or the call in this function that leads to it. */
  readonly at: CppNode;
  readonly reach: Reach;
  /** In practice it cannot hurt: see `isUnlikelyWithinWarp`, `isWinnersWrite` and `refillsOwnRow`. */
  readonly isUnlikely: boolean;
}

const WARP_BARRIER = /\b__syncwarp\b/;
const EXCHANGE = /shfl|shuffle|ballot|^(?:__)?(?:any|all)(?:_sync)?$|warp_?(?:all_?)?reduce|^reduce$|clusive_scan$/i;

/** Debugging output and assertions change no result. */
function isOnlyPrinted({ kind, node }: MemoryAccess): boolean {
  return kind === "read" && pathUp(node).some((outer) => /^(?:printf|assert)$/.test(callOf(outer)?.name ?? ""));
}

/** Whether the accesses are parted by a barrier that this configuration leaves out because it is one for AMD's GPUs. */
function lacksBarrierOnlyForHip(pair: AccessPair, frame: Frame): boolean {
  const { model } = frame.owner;
  const isBetween = betweenOf(pair, frame);
  return spansWithin(model.outline.branches.all, frame.owner).some(
    (branch) =>
      isBetween(branch) &&
      WARP_BARRIER.test(model.outline.code().slice(branch.start, branch.end)) &&
      isSkippedOnlyByHip(model, branch) &&
      !frame.owner.find((part) => spanContains(branch, part.start)),
  );
}

function reachOf(pair: AccessPair, frame: Frame): Reach | undefined {
  const isExcused = [pair.first, pair.second].some(isOnlyPrinted) || lacksBarrierOnlyForHip(pair, frame);
  const reach = isExcused ? undefined : conflictOf(pair);
  // The steps within a warp have a rule of their own, which does not see what other warps do before and after.
  const steps = reach ? [pair.first, pair.second].filter(({ node }) => isInLockstep(node)).length : 0;
  return steps === 0 || (steps === 1 && reach === "block") ? reach : undefined;
}

/** Tells whether some code is written after the first access and before the second, also by way of their loop. */
function betweenOf({ first, second, repeated }: AccessPair, frame: Frame): (span: Span) => boolean {
  const [from, to] = [placeIn(frame, first).start, placeIn(frame, second).start];
  return ({ start, end }) =>
    repeated ? spanContains(repeated, start) && (end > from || start < to) : end > from && start < to;
}

const isExchange = (node: CppNode) => EXCHANGE.test(callOf(node)?.name ?? "");

/** Whether a shuffle or a vote is written between a read and the write after it, also in the callees that make them. */
function hasExchangeBetween(pair: AccessPair, frame: Frame): boolean {
  const { first, second, repeated } = pair;
  const isBetween = betweenOf(pair, frame);
  const inCallee = (access: MemoryAccess, isOnSide: (call: CppNode) => boolean) =>
    access.frame !== frame && access.frame.owner.find((call) => isExchange(call) && isOnSide(call)) !== undefined;
  return (
    first.kind === "read" &&
    ((repeated ?? frame.owner).find((call) => isExchange(call) && isBetween(call)) !== undefined ||
      inCallee(first, ({ start }) => start > first.node.start) ||
      inCallee(second, ({ start }) => start < second.node.start))
  );
}

/** A loop that strides over the grid's `y` or `z` mostly comes round only when there are too many rows for a grid. */
function comesRoundRarely({ repeated }: AccessPair, frame: Frame): boolean {
  const test = repeated && testOf(repeated);
  return test !== undefined && symbolicValueOf(test, frame).atoms.some(({ key }) => /^gridDim\.[yz]$/.test(key));
}

/** Lanes that make a read together are through with it before any of them gets to a later write, in practice. */
function isReadTogether({ first, second, repeated }: AccessPair): boolean {
  const laterTests = new Set(conditionsOn(second).map(({ key }) => key));
  const isOfBoth = (test: Value) => isUniform(test) || laterTests.has(test.key);
  const namesLanes = [...subscriptsOf(first.place), ...conditionsOn(second)].some(({ atoms }) =>
    atoms.some(({ operator, operands }) => operator === "%" && operands?.[1]?.number === WARP_SIZE),
  );
  return first.kind === "read" && !repeated && namesLanes && conditionsOn(first).every(isOfBoth);
}

/** A shuffle or a vote orders no memory, but in practice a read before it is over by then. */
function isUnlikelyWithinWarp(pair: AccessPair, frame: Frame): boolean {
  return (
    hasExchangeBetween(pair, frame) ||
    isReadTogether(pair) ||
    (pair.first.kind === "read" && comesRoundRarely(pair, frame))
  );
}

/** `if (*p == threadIdx.x) *p = value`: the lanes have voted for one of them, and the others only see that they lost. */
function isWinnersWrite({ first, second, repeated }: AccessPair): boolean {
  const sides = first.node.parent && operandsOf(first.node.parent, ["=="]);
  const test = first.node.closest("condition_clause");
  const isGuarded = test?.parent?.field("consequence")?.contains(second.node) === true;
  return !repeated && isGuarded && sides?.some((side) => axisOf(side, "threadIdx")) === true;
}

/** A block of two dimensions is seldom wider than a warp, so one warp reads `tile[threadIdx.y]` and fills it again. */
function refillsOwnRow({ first, second, repeated }: AccessPair, owner: CppNode): boolean {
  const isInOwnRow = ({ place }: MemoryAccess) => subscriptsOf(place)[0]?.atom?.key === "threadIdx.y";
  const isRefill = repeated !== undefined && first.kind === "read" && [first, second].every(isInOwnRow);
  return isRefill && (blockExtentOf(owner, "x") ?? WARP_SIZE) <= WARP_SIZE;
}

function isLaunchedAsOneWarp(owner: CppNode): boolean {
  return AXES.reduce((threads, axis) => threads * (blockExtentOf(owner, axis) ?? Number.NaN), 1) <= WARP_SIZE;
}

/** For each shared object of a function, the race whose second access is written first. One that can hurt comes before. */
function racesIn(owner: CppNode, barriers: Barriers, isWanted: (pair: AccessPair) => boolean): Race[] {
  const frame = frameOf(owner);
  const candidates = unorderedPairsIn(frame, barriers)
    .filter(isWanted)
    .map((pair) => ({
      ...pair,
      at: placeIn(frame, pair.second),
    }));
  const races = new Map<string, Race>();
  for (const pair of candidates.sort((a, b) => a.at.start - b.at.start)) {
    const known = races.get(objectOf(pair.second));
    const reach = !known || known.isUnlikely ? reachOf(pair, frame) : undefined;
    const isUnlikely =
      reach !== undefined &&
      (isWinnersWrite(pair) ||
        refillsOwnRow(pair, owner) ||
        (isUnlikelyWithinWarp(pair, frame) && (reach === "warp" || isLaunchedAsOneWarp(owner))));
    if (reach && !(known && isUnlikely)) races.set(objectOf(pair.second), { ...pair, reach, isUnlikely });
  }
  // One barrier mends all that meet at one call, or that follow one copy into a struct.
  const distinct = [...races.values()].sort((a, b) => Number(a.isUnlikely) - Number(b.isUnlikely));
  return uniqueBy(
    uniqueBy(distinct, ({ at }) => at),
    ({ first }) => first,
  );
}

/** Whether an access is made by or for a warp's number, which shows that the block has several warps. */
function namesWarp(access: MemoryAccess): boolean {
  return [...subscriptsOf(access.place), ...conditionsOn(access)].some(({ atoms }) =>
    atoms.some(
      ({ operator, operands: [index, by] = [] }) =>
        operator === "/" && index?.atom?.key === "threadIdx.x" && by?.number === WARP_SIZE,
    ),
  );
}

function crossesWarps(pair: AccessPair): boolean {
  const both = [pair.first, pair.second];
  const isClear = (access: MemoryAccess) =>
    subscriptsOf(access.place).every(isComputable) &&
    conditionsOn(access).every((one) => isComputable(one) || !one.has("thread"));
  return both.every(isClear) && both.some(namesWarp) && conflictOf(pair) === "block";
}

const ACROSS_WARPS = once(() => ({ plain: acrossWarps(PLAIN_BARRIERS), possible: acrossWarps(POSSIBLE_BARRIERS) }));

/** Where a barrier for a warp stands between two accesses, only a race between two warps is left. */
export function sharedRacesIn(owner: CppNode): Race[] {
  // Callers, and the barriers in callees, are looked up only once there is a race that they could explain away.
  const supposed = supposedFrameOf(owner);
  const suspects = unorderedPairsIn(supposed, PLAIN_BARRIERS);
  const races = suspects.some(conflictOf) ? racesIn(owner, POSSIBLE_BARRIERS, () => true) : [];
  if (races.length > 0) return races;
  const hasWarpBarrier = owner.find((part) => mayRunCode(part) && intrinsicSyncOf(part) === Sync.warp);
  const { plain, possible } = ACROSS_WARPS();
  const pairs = hasWarpBarrier ? unorderedPairsIn(supposed, plain) : suspects;
  return pairs.some(crossesWarps) ? racesIn(owner, possible, crossesWarps) : [];
}
