/** Objects that nothing roots, but that the code goes on to need. The compiler seldom frees these early. */

import { findPath } from "../../../src/flow/index.ts";
import { bodyAround, stepsAt } from "../flow/bodies.ts";
import type { JuliaStep } from "../flow/lowering.ts";
import { localOf } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { callOf } from "../syntax/calls.ts";
import { LOOPS, type MaybeNode } from "../syntax/expressions.ts";
import { allocatesArray } from "../types/containers.ts";
import type { Address } from "./addresses.ts";
import { ownersOf } from "./owners.ts";

/** Whether some path from `use` goes on to take the `later` address, of the same value of the same variable. */
export function isTakenAgain({ node, source }: Address, use: JuliaNode, later: Address): boolean {
  const local = localOf(source);
  const body = bodyAround(use);
  if (!local || localOf(later.source) !== local || later.node.start < use.end || bodyAround(later.node) !== body)
    return false;
  // An assignment takes effect where it ends. The node of a parameter or a loop variable may enclose both addresses.
  if (local.writes.some((write) => write.node.end > node.start && write.node.end <= later.node.start)) return false;
  const targets = stepsAt(later.node);
  const isTarget = (step: JuliaStep) => targets.includes(step);
  // Another round of a loop may take the other branch, but need not.
  const startsRound = ({ syntax }: JuliaStep) => syntax?.is("for_binding") === true && syntax.end <= use.start;
  return stepsAt(use).some((from) => isTarget(from) || findPath(from, { to: isTarget, avoiding: startsRound }));
}

/** A lazy iterator, such as `eachline`, makes each element and lets go of it. */
function mayBeLazy(collection: MaybeNode): boolean {
  const zipped = callOf(collection, "zip", "pairs")?.args;
  if (zipped) return zipped.some((each) => mayBeLazy(ownersOf(each).at(-1)));
  return Boolean(collection?.is("generator") || (callOf(collection) && !allocatesArray(collection)));
}

/** Whether a comprehension around `use` has captured the object, which it needs for its next element. */
export function isHeldByComprehension({ node, source }: Address, use: JuliaNode): boolean {
  const generator = use.closest("generator");
  const scope = localOf(source)?.scope;
  return Boolean(generator?.children[0]?.contains(node) && scope && !generator.contains(scope));
}

/** Whether an object is an element of a collection that a loop around `use` goes on iterating over. */
export function isHeldByLoop(source: JuliaNode, use: JuliaNode): boolean {
  const owners = ownersOf(source);
  return (
    !mayBeLazy(owners.at(-1)) &&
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
