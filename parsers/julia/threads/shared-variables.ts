/** The variables that the threads or tasks of a parallel body overwrite, or read too late. */

import { oncePer, uniqueBy } from "../../../src/core/index.ts";
import { isSpliced } from "../closures/boxes.ts";
import { bodyAround } from "../flow/bodies.ts";
import { type Evidence, isGuarded } from "../flow/guards.ts";
import type { JuliaModel } from "../model.ts";
import type { Local, Write } from "../names/locals.ts";
import { localOf, within, writesIn } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { isLiteral, operationOf } from "../syntax/expressions.ts";
import { isUnderLock } from "./locks.ts";
import { canRace, isShared, type ParallelBody, parallelBodiesAround, parallelBodiesIn } from "./parallel.ts";
import { varies } from "./variation.ts";

export interface SharedVariable {
  readonly local: Local;
  readonly parallel: ParallelBody;
  /** The first assignment in the body; for a late read, the loop's assignment outside the task. */
  readonly write: Write;
  /** The first read in a task that may see the value of a later iteration. */
  readonly lateRead?: JuliaNode | undefined;
}

export const sharedVariablesIn = oncePer((model: JuliaModel): SharedVariable[] => {
  const found = parallelBodiesIn(model).flatMap((parallel) => {
    if (parallel.kind === "library") return [];
    const shared = parallel.body.findAll("identifier").filter((name) => isShared(name, parallel));
    const locals = [...new Set(shared.flatMap((name) => localOf(name) ?? []))];
    return locals.flatMap((local) => overwritten(local, parallel) ?? readLate(local, parallel) ?? []);
  });
  return uniqueBy(found, ({ write, lateRead }) => lateRead ?? write);
});

function overwritten(local: Local, parallel: ParallelBody): SharedVariable | undefined {
  const writes =
    parallel.kind === "async" ? [] : writesIn(local, parallel.body).filter(({ name }) => canRace(name, parallel));
  const [write] = writes;
  const isHarmless = isFlag(writes, local, parallel.body) || isResultOfSearch(writes, local, parallel.body);
  return write && !isHarmless ? { local, parallel, write } : undefined;
}

const findsMatch: Evidence = (condition, holds) => {
  const { left, right } = operationOf(condition, ...(holds ? ["==", "==="] : ["!=", "!=="])) ?? {};
  const [parallel] = left ? parallelBodiesAround(condition) : [];
  return Boolean(left && right && parallel && (varies(left, parallel) || varies(right, parallel)));
};

/** `if xs[i] == wanted; place = i end`, where one iteration matches, or any match will do. */
function isResultOfSearch(writes: readonly Write[], { reads }: Local, body: JuliaNode): boolean {
  return (
    within(reads, body).length === 0 &&
    writes.every(({ kind, name }) => kind === "assignment" && isGuarded(name, findsMatch))
  );
}

/** A temporary can be given literals too, but then the body reads it back, and they differ. */
function isFlag(writes: readonly Write[], { reads }: Local, body: JuliaNode): boolean {
  if (!writes.every(({ value }) => isLiteral(value))) return false;
  return new Set(writes.map(({ value }) => value?.text)).size === 1 || within(reads, body).length === 0;
}

/** A task that assigns the variable too, or reads it under a lock, is meant to share it. */
function readLate(local: Local, parallel: ParallelBody): SharedVariable | undefined {
  const { kind, macro, loop, body } = parallel;
  if ((kind !== "spawn" && kind !== "async") || writesIn(local, body).length > 0) return undefined;
  const writes = writesIn(local, loop).filter(({ name }) => bodyAround(name) === bodyAround(macro.node));
  const [write] = writes;
  if (!write || writes.every(({ value }) => isLiteral(value))) return undefined;
  const lateRead = within(local.reads, body).find((read) => !isSpliced(read, macro.node) && !isUnderLock(read, body));
  return lateRead && { local, parallel, write, lateRead };
}

export function isRacedOn(local: Local): boolean {
  return sharedVariablesIn(local.scope.model).some((shared) => shared.local === local);
}
