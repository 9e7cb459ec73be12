import type { CppNode } from "../node.ts";
import { callOf } from "../syntax/expressions.ts";
import { type AccessPair, objectOf, placeIn, unorderedPairsIn } from "./access-pairs.ts";
import { conflictOf } from "./conflicts.ts";
import { PLAIN_BARRIERS } from "./effects.ts";
import { type Frame, frameOf, supposedFrameOf } from "./frames.ts";
import { isInLockstep } from "./warp-steps.ts";
import type { Reach } from "./witness.ts";

export interface Race extends AccessPair {
  /** The second access, or the call in this function that leads to it. */
  readonly at: CppNode;
  /** The lanes of one warp read, meet at a shuffle or a vote, and then write.  In practice that keeps the order. */
  readonly isHeldByExchange: boolean;
}

const EXCHANGE = /shfl|ballot|^(?:__)?(?:any|all)(?:_sync)?$|warp_?(?:all_?)?reduce/i;

function reachOf(pair: AccessPair): Reach | undefined {
  const reach = conflictOf(pair);
  return reach && !isInLockstep(pair.first.node) && !isInLockstep(pair.second.node) ? reach : undefined;
}

/** Whether a shuffle or a vote is written between a read and the write after it. */
function hasExchangeBetween({ first, second, repeated }: AccessPair, frame: Frame): boolean {
  const [from, to] = [placeIn(frame, first).start, placeIn(frame, second).start];
  const isBetween = ({ start, end }: CppNode) => (repeated ? end > from || start < to : end > from && start < to);
  const calls = first.kind === "read" ? (repeated ?? frame.owner).findAll("call_expression") : [];
  return calls.some((call) => isBetween(call) && EXCHANGE.test(callOf(call)?.name ?? ""));
}

/** For each shared object of a function, the race whose second access is written first. One that can hurt comes before. */
export function sharedRacesIn(owner: CppNode): Race[] {
  // Callers, and the barriers in callees, are looked up only once there is a race that they could explain away.
  if (!unorderedPairsIn(supposedFrameOf(owner), PLAIN_BARRIERS).some(conflictOf)) return [];
  const frame = frameOf(owner);
  const candidates = unorderedPairsIn(frame).map((pair) => ({ ...pair, at: placeIn(frame, pair.second) }));
  const races = new Map<string, Race>();
  for (const pair of candidates.sort((a, b) => a.at.start - b.at.start)) {
    const known = races.get(objectOf(pair.second));
    const reach = !known || known.isHeldByExchange ? reachOf(pair) : undefined;
    const isHeldByExchange = reach === "warp" && hasExchangeBetween(pair, frame);
    if (reach && !(known && isHeldByExchange)) races.set(objectOf(pair.second), { ...pair, isHeldByExchange });
  }
  return [...races.values()];
}
