import type { CppNode } from "../node.ts";
import { type AccessPair, unorderedPairsIn } from "./access-pairs.ts";
import { canConflict } from "./conflicts.ts";
import { callChainOf, type Frame, frameOf } from "./frames.ts";
import type { MemoryAccess } from "./memory-accesses.ts";
import { isInLockstep } from "./warp-steps.ts";

export interface Race extends AccessPair {
  /** The second access, or the call in this function that leads to it. */
  readonly at: CppNode;
}

function placeIn(frame: Frame, access: MemoryAccess): CppNode {
  return callChainOf(access).find((site) => site.frame === frame)?.node ?? access.node;
}

/** A variable, a field of one, or a region of an array. */
function objectOf({ place }: MemoryAccess): string {
  return [place.root, ...place.path.filter((step) => typeof step === "string" && !step.startsWith("as "))].join();
}

/** For each shared object of a function, the race whose second access is written first. */
export function sharedRacesIn(owner: CppNode): Race[] {
  const frame = frameOf(owner);
  const candidates = unorderedPairsIn(frame).map((pair) => ({ ...pair, at: placeIn(frame, pair.second) }));
  const races = new Map<string, Race>();
  for (const race of candidates.sort((a, b) => a.at.start - b.at.start)) {
    const object = objectOf(race.second);
    if (races.has(object) || !canConflict(race)) continue;
    if (!isInLockstep(race.first.node) && !isInLockstep(race.second.node)) races.set(object, race);
  }
  return [...races.values()];
}
