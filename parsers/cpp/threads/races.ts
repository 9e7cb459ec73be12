import type { CppNode } from "../node.ts";
import { type AccessPair, objectOf, PLAIN_BARRIERS, placeIn, unorderedPairsIn } from "./access-pairs.ts";
import { canConflict } from "./conflicts.ts";
import { frameOf } from "./frames.ts";

import { isInLockstep } from "./warp-steps.ts";

export interface Race extends AccessPair {
  /** The second access, or the call in this function that leads to it. */
  readonly at: CppNode;
}

/** For each shared object of a function, the race whose second access is written first. */
export function sharedRacesIn(owner: CppNode): Race[] {
  const frame = frameOf(owner);
  if (!unorderedPairsIn(frame, PLAIN_BARRIERS).some(isRace)) return [];
  const candidates = unorderedPairsIn(frame).map((pair) => ({ ...pair, at: placeIn(frame, pair.second) }));
  const races = new Map<string, Race>();
  for (const race of candidates.sort((a, b) => a.at.start - b.at.start)) {
    if (!races.has(objectOf(race.second)) && isRace(race)) races.set(objectOf(race.second), race);
  }
  return [...races.values()];
}

function isRace(pair: AccessPair): boolean {
  return canConflict(pair) && !isInLockstep(pair.first.node) && !isInLockstep(pair.second.node);
}
