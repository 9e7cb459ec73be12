/** Objects that nothing roots, but that the code goes on to need. The compiler seldom frees these early. */

import { findPath, postDominates } from "../../../src/flow/index.ts";
import { bodyAround, graphOf, stepsAt } from "../flow/bodies.ts";
import { localOf } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { callOf } from "../syntax/calls.ts";
import { LOOPS } from "../syntax/expressions.ts";
import { allocatesArray } from "../types/containers.ts";
import type { Address } from "./addresses.ts";
import { ownersOf } from "./owners.ts";

/** Whether every path from `use` goes on to take the `later` address, of the same value of the same variable. */
export function isSurelyTakenAgain({ node, source }: Address, use: JuliaNode, later: Address): boolean {
  const local = localOf(source);
  const body = bodyAround(use);
  if (!local || localOf(later.source) !== local || later.node.start < use.end || bodyAround(later.node) !== body)
    return false;
  // An assignment takes effect where it ends. The node of a parameter or a loop variable may enclose both addresses.
  if (local.writes.some((write) => write.node.end > node.start && write.node.end <= later.node.start)) return false;
  const isFollowed = stepsAt(use).map((from) =>
    stepsAt(later.node).some((to) => postDominates(graphOf(body), to, from)),
  );
  return isFollowed.length > 0 && isFollowed.every(Boolean);
}

/** Whether an object is an element of a collection that a loop around `use` goes on iterating over. */
export function isHeldByLoop(source: JuliaNode, use: JuliaNode): boolean {
  const owners = ownersOf(source);
  const whole = owners.at(-1);
  // A lazy iterator, such as `eachline`, makes each element and lets go of it.
  const mayBeLazy = whole?.is("generator") || (callOf(whole) && !allocatesArray(whole));
  return (
    !mayBeLazy &&
    owners.some((owner) => {
      const [write, other] = localOf(owner)?.writes ?? [];
      return (
        write?.kind === "loop" && !other && write.node.closest(...LOOPS)?.contains(use) && goesOnTo(use, write.node)
      );
    })
  );
}

function goesOnTo(use: JuliaNode, binding: JuliaNode): boolean {
  return stepsAt(use).some((step) => findPath(step, { to: ({ syntax }) => syntax === binding }));
}
