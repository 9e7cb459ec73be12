// Local pointers that are filled again while they still hold what they were given before.

import { ownerOf } from "../flow/function-flow.ts";
import { leadsTo } from "../flow/paths.ts";
import { isArm, LOOP_STATEMENTS, pathUp } from "../flow/statements.ts";
import { type Declared, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { valueAssignedAt } from "../syntax/expressions.ts";
import { acquisitionFilling, acquisitionOf } from "./acquisitions.ts";
import { isKeptAt } from "./ownership.ts";
import { hasHiddenUses, isAutomatic, withoutAnyCasts } from "./pointers.ts";

function fillAt(use: CppNode): CppNode | undefined {
  const value = valueAssignedAt(use);
  const result = value && acquisitionOf(withoutAnyCasts(value));
  return (result && !result.target ? result : acquisitionFilling(use))?.node;
}

/** The loop that runs a node in each of its rounds. One that can be left early may only be trying until it succeeds. */
function loopRepeating(node: CppNode): CppNode | undefined {
  const loop = pathUp(node).find((outer) => outer.is(...LOOP_STATEMENTS));
  const body = loop?.field("body");
  if (!body?.is("compound_statement") || !body.contains(node) || pathUp(node, body).some(isArm)) return undefined;
  const retries = !loop?.is("for_statement", "for_range_loop") || body.find((part) => part.is("break_statement"));
  return retries ? undefined : loop;
}

/** The allocation that overwrites what `fill` put in a local, with no release between: a later one, or itself in a loop. */
export function refillAfter(fill: CppNode, local: Declared | undefined): CppNode | undefined {
  if (!isAutomatic(local) || ownerOf(fill) !== ownerOf(local.nameNode)) return undefined;
  const uses = usesOf(local);
  const loop = loopRepeating(fill);
  const next = uses.flatMap((use) => (use.start > fill.end && fillAt(use)) || [])[0];
  const isSure =
    next && !pathUp(next).some((outer) => (isArm(outer) || outer.is("catch_clause")) && !outer.contains(fill));
  const isRepeated = loop && !loop.contains(local.nameNode);
  const [refill, start, end] = isSure ? [next, fill.end, next.end] : [isRepeated && fill, loop?.start, loop?.end];
  if (!refill || start === undefined || end === undefined) return undefined;
  const mayKeep = (use: CppNode) =>
    ownerOf(use) !== ownerOf(fill) || (start <= use.start && use.end <= end && !fillAt(use) && isKeptAt(use));
  if (uses.some(mayKeep) || hasHiddenUses(local)) return undefined;
  return refill === fill || leadsTo(fill, refill, () => false) ? refill : undefined;
}
