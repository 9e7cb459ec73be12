/** Work arrays that a parallel body shares with the functions that it calls. */

import { groupBy, oncePer, uniqueBy } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { calleesOf } from "../calls/methods.ts";
import { parameterGetting } from "../calls/parameters.ts";
import { isOverwritten } from "../calls/writes.ts";
import { returnerOf, targetOf, writeOfValue } from "../flow/destinations.ts";
import { type Evidence, isGuarded } from "../flow/guards.ts";
import type { JuliaModel } from "../model.ts";
import type { Local } from "../names/locals.ts";
import { localOf, writeAt } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { type Program, programOf } from "../packages/program.ts";
import { assignmentTo, placeAt } from "../syntax/assignments.ts";
import { callGiven, callReceiving } from "../syntax/calls.ts";
import { integerOf, operationOf } from "../syntax/expressions.ts";
import { isUnderLock } from "./locks.ts";
import { canRace, parallelBodiesIn } from "./parallel.ts";
import { sharedPlacesIn, usesElements, withFields } from "./shared-containers.ts";

interface Workspace {
  readonly write: JuliaNode;
  readonly read: JuliaNode;
  /** Where the array is used in the function that takes it out of a struct. Nothing if it is passed all the way. */
  readonly picked?: JuliaNode | undefined;
}

export interface SharedWorkspace extends Workspace {
  /** What the parallel body hands on. */
  readonly shared: JuliaNode;
  readonly at: JuliaNode;
}

/** As under `if i == 1`, which one iteration passes. */
const picksOne: Evidence = (condition, holds) =>
  integerOf(operationOf(condition, holds ? "==" : "!=")?.right) !== undefined;

/** What a function overwrites whole and then reads, of the object in a variable or of its fields. */
const workspacesIn: (local: Local) => readonly Workspace[] = summarize<Local, readonly Workspace[]>({
  assumed: [],
  unknown: [],
  compute({ reads, writes, scope }) {
    if (writes.length !== 1) return [];
    const places = reads.map(withFields).filter(usesElements);
    const found = places.flatMap((place) => {
      const own = overwrittenAndRead(place, places);
      const all = own ? [own] : workspacesBehind(place);
      if (all.length === 0 || isUnderLock(place, scope) || isGuarded(place, picksOne)) return [];
      const [{ value, fieldOf } = {}] = writes;
      const isPicked = place.is("field_expression") || fieldOf || value?.is("field_expression");
      return all.map((each) => ({ ...each, picked: each.picked ?? (isPicked ? place : undefined) }));
    });
    return uniqueBy(found, ({ picked, write }) => picked?.spelling ?? write);
  },
  equals: (a, b) => a.length === b.length,
});

export function overwrittenAndRead(write: JuliaNode, places: readonly JuliaNode[]): Workspace | undefined {
  const end = isOverwritten(write) && (assignmentTo(placeAt(write)) ?? callGiven(write)?.node)?.end;
  const isRead = (place: JuliaNode) =>
    !isOverwritten(place) && !returnerOf(place) && !operationOf(assignmentTo(placeAt(place)), "=", ".=");
  const read = end && places.find((place) => place.start >= end && place.spelling === write.spelling && isRead(place));
  return read ? { write, read } : undefined;
}

/** Those of the variables and the functions that get a value. Each method that looks at it must have some. */
function workspacesBehind(value: JuliaNode): readonly Workspace[] {
  const call = callReceiving(value);
  if (!call) return variablesGetting(value).flatMap(workspacesIn);
  const parameters = calleesOf(call.node).flatMap((method) => parameterGetting(value, call, method) ?? []);
  const found = parameters.filter(({ reads }) => reads.length > 0).map(workspacesIn);
  return found.every((each) => each.length > 0) ? found.flat() : [];
}

/** The `x` of `x = value`, and the fields of `(; x, y) = value`. */
function variablesGetting(value: JuliaNode): Local[] {
  const names = targetOf(value)?.findAll("identifier") ?? [];
  const unpacked = names.filter((name) => writeAt(name)?.fieldOf === value);
  return [writeOfValue(value)?.name, ...unpacked].flatMap((name) => localOf(name) ?? []);
}

const workspacesByFile = oncePer(({ files }: Program) => {
  const bodies = [...files.keys()].flatMap(parallelBodiesIn).filter(({ kind }) => kind !== "async");
  const found = bodies.flatMap((parallel) =>
    sharedPlacesIn(parallel).flatMap((shared) => {
      const workspaces = workspacesBehind(shared);
      if (workspaces.length === 0 || !canRace(shared, parallel)) return [];
      return workspaces.map((each) => ({ ...each, shared, at: each.picked ?? shared }));
    }),
  );
  return groupBy(
    uniqueBy(found, ({ at }) => at),
    ({ at }) => at.model,
  );
});

/** Those that a file picks out of a shared struct, or passes from a parallel body. */
export function sharedWorkspacesIn(model: JuliaModel): readonly SharedWorkspace[] {
  return workspacesByFile(programOf(model)).get(model) ?? [];
}
