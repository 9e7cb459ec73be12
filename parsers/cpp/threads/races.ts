import { once, spanContains, uniqueBy } from "../../../src/core/index.ts";
import { pathUp } from "../flow/statements.ts";
import type { CppNode } from "../node.ts";
import { spansWithin } from "../outline/outline.ts";
import { isSkippedOnlyByHip } from "../preprocessor/configurations.ts";
import { callOf } from "../syntax/expressions.ts";
import { type AccessPair, objectOf, placeIn, unorderedPairsIn } from "./access-pairs.ts";
import { intrinsicSyncOf, mayRunCode, Sync } from "./barriers.ts";
import { WARP_SIZE } from "./built-ins.ts";
import { conflictOf } from "./conflicts.ts";
import { acrossWarps, type Barriers, PLAIN_BARRIERS, POSSIBLE_BARRIERS } from "./effects.ts";
import { type Frame, frameOf, supposedFrameOf } from "./frames.ts";
import { conditionsOn } from "./guards.ts";
import { subscriptsOf } from "./memory.ts";
import type { MemoryAccess } from "./memory-accesses.ts";
import { isComputable } from "./subscripts.ts";
import { betweenOf, isUnlikelyToHurt } from "./unlikely-races.ts";
import { isInLockstep } from "./warp-steps.ts";
import type { Reach } from "./witness.ts";

export interface Race extends AccessPair {
  /** The second access, or the call in this function that leads to it. */
  readonly at: CppNode;
  readonly reach: Reach;
  /** In practice it cannot hurt. */
  readonly isUnlikely: boolean;
}

const WARP_BARRIER = /\b__syncwarp\b/;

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
    const isUnlikely = reach !== undefined && isUnlikelyToHurt(pair, frame, reach);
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
