/** The collections and arrays that the threads of a parallel body change at once. */

import { groupBy, uniqueBy } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import { parametersGetting } from "../calls/parameters.ts";
import { isOverwritten, storeByCallee } from "../calls/writes.ts";
import type { JuliaModel } from "../model.ts";
import type { Local } from "../names/locals.ts";
import { localOf, writesIn } from "../names/scopes.ts";
import { follow } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { assignmentTo, isBroadcast, placeAt } from "../syntax/assignments.ts";
import { callGiven, callOf, subjectOf } from "../syntax/calls.ts";
import { isLiteral, type MaybeNode, operationOf, subscriptsOf, words } from "../syntax/expressions.ts";
import { macroOf } from "../syntax/macros.ts";
import { typeNameOf } from "../types/annotations.ts";
import type { ContainerKind } from "../types/containers.ts";
import { holdsLists, kindHeldBy } from "../values/kinds.ts";
import { collides, indicesOf, isChosenByTest } from "./collisions.ts";
import { isUnderLock } from "./locks.ts";
import { canRace, isIterationVariable, isShared, type ParallelBody, parallelBodiesIn } from "./parallel.ts";
import { isBinOfData, isReadFromData, varies } from "./variation.ts";

export type ContainerRace = { readonly at: JuliaNode; readonly container: JuliaNode } & (
  | { readonly kind: "bits" | "bucket" | "update" | "random" | "stream" }
  | { readonly kind: "growth"; readonly type: ContainerKind; readonly field?: MaybeNode }
  | { readonly kind: "scratch"; readonly read: JuliaNode }
);

const RESIZERS = words("push! append! pop! delete! pushfirst! popfirst! prepend! insert! deleteat! union! merge! get!");

export function containerRacesIn(model: JuliaModel): ContainerRace[] {
  const races = parallelBodiesIn(model)
    .filter(({ kind }) => kind !== "async")
    .flatMap((parallel) => {
      return [...groupBy(sharedPlacesIn(parallel), ({ spelling }) => spelling).values()].flatMap((mentions) => {
        const changes = uniqueBy(
          [
            ...mentions
              .flatMap((each) => growthOf(each) ?? drawOf(each) ?? seekOf(each, parallel) ?? [])
              .filter((race) => !hasKeyAlready(race, parallel)),
            ...growthsOfBuckets(mentions, parallel),
            ...updatesOf(mentions, parallel),
          ],
          ({ container }) => container,
        );
        const found = changes.length > 0 ? changes : scratchUseOf(mentions, parallel);
        return found.filter(({ container }) => canRace(container, parallel));
      });
    });
  return uniqueBy(races, ({ at }) => at);
}

/** The mentions of what all iterations share, each with the fields that it goes on to name. */
export function sharedPlacesIn(parallel: ParallelBody): JuliaNode[] {
  const names = parallel.body.findAll("identifier");
  return names.filter((name) => isShared(name, parallel) && !isReassignedIn(name, parallel)).map(withFields);
}

/** Then it is the variable that is shared, or each task is given another. */
function isReassignedIn(name: JuliaNode, { loop }: ParallelBody): boolean {
  const local = localOf(name);
  return local !== undefined && writesIn(local, loop).length > 0;
}

/** `x.a.b` or `$x` for its `x`. */
export function withFields(node: JuliaNode): JuliaNode {
  const { parent, fieldName } = node;
  const isPart = fieldName === "value" && parent?.is("field_expression");
  return parent && (isPart || parent.is("interpolation_expression")) ? withFields(parent) : node;
}

/** The `x[...]` of `x[...] = v` or of `x[...] += v`. */
function storeInto(container: JuliaNode): MaybeNode {
  const element =
    container.fieldName === "value" && container.parent?.is("index_expression") ? container.parent : undefined;
  return element && assignmentTo(element) && element;
}

export function growthOf(container: JuliaNode): ContainerRace | undefined {
  const call = callGiven(container, ...RESIZERS, "setindex!");
  const [first, second] = call?.args ?? [];
  const subject = first?.is("arrow_function_expression") && call?.name === "get!" ? second : call && subjectOf(call);
  const changer = subject === container ? call : undefined;
  const element = storeInto(container);
  const at = changer?.callee ?? element;
  if (!at) return growthInCallee(container);
  const type = kindHeldBy(container);
  if (!type) return undefined;
  if (changer && changer.name !== "setindex!") return { kind: "growth", at, container, type };
  if (type === "BitArray") return { kind: "bits", at, container };
  // `d[k] .= v` changes the value that a Dict holds, and not the Dict.
  const assignment = element && assignmentTo(element);
  return type === "Array" || (assignment && isBroadcast(assignment))
    ? undefined
    : { kind: "growth", at, container, type };
}

/** A store into a Dict moves nothing if the function has put that key in before the loop. */
function hasKeyAlready({ kind, at, container }: ContainerRace, parallel: ParallelBody): boolean {
  const [key] = kind === "growth" && at.is("index_expression") ? subscriptsOf(at) : [];
  const local = localOf(container);
  if (!key || !local || !varies(key, parallel) || kindHeldBy(container) !== "Dict") return false;
  const pairs = callOf(follow(container))?.args[0];
  if (pairs?.is("generator") && isIterationVariable(key, parallel)) return true;
  const isStoreOfKey = (read: JuliaNode) => read.end < parallel.loop.start && storeInto(read)?.spelling === at.spelling;
  return local.reads.some(isStoreOfKey) && !isLiteral(operationOf(assignmentTo(at), "+=")?.right);
}

/** `push!(buckets[k], x)`, where several iterations have the same `k`. */
function growthsOfBuckets(mentions: readonly JuliaNode[], parallel: ParallelBody): ContainerRace[] {
  const grown = mentions.flatMap((container) => {
    const at = placeAt(container);
    return at !== container && callGiven(at, "push!", "append!")?.args[0] === at ? { at, container } : [];
  });
  const own = placesOfIteration(grown, parallel);
  const isBin = (index: JuliaNode) => isBinOfData(index, parallel);
  // The same bucket for all may as well be a `Channel`.
  const isList = (at: JuliaNode, container: JuliaNode) => varies(at, parallel) || holdsLists(container);
  return grown
    .filter(({ at, container }) => collides(at, own, parallel, isBin) && isList(at, container))
    .map((race) => ({ ...race, kind: "bucket" }));
}

/** One place of each spelling that the loop's own variable chooses. */
function placesOfIteration(changes: readonly { at: JuliaNode }[], parallel: ParallelBody): JuliaNode[] {
  const own = changes.map(({ at }) => at).filter((at) => indicesOf(at).some((i) => isIterationVariable(i, parallel)));
  return uniqueBy(own, ({ spelling }) => spelling).slice(0, MAX_OWN_PLACES);
}

/** Each change is compared with these, which must not take quadratic time. */
const MAX_OWN_PLACES = 16;

function growthInCallee(container: JuliaNode): ContainerRace | undefined {
  const call = callGiven(container);
  const parameters = call?.name.endsWith("!") ? parametersGetting(container) : undefined;
  if (!call || !parameters) return undefined;
  const isWhole = parameters.every(isGrownThrough);
  const [field] = parameters.every(fieldGrownThrough) ? parameters.map(fieldGrownThrough) : [];
  const grown = isWhole ? container : field?.found;
  const type = grown && kindHeldBy(grown);
  return type && { kind: "growth", at: call.callee, container, type, field: isWhole ? undefined : grown };
}

/** A collection in a field of a parameter, that a function or one that it calls grows. */
const fieldGrownThrough = searchCalls<Local, JuliaNode>({
  own: ({ reads, writes, scope }) =>
    (writes.length === 1 ? reads : [])
      .map(withFields)
      .filter((place) => place.is("field_expression") && callGiven(place, ...RESIZERS)?.args[0] === place)
      .find((place) => kindHeldBy(place) && !isUnderLock(place, scope)),
  next: ({ reads, writes, scope }) =>
    (writes.length === 1 ? reads : []).flatMap((read) => {
      const parameters = callGiven(read)?.name.endsWith("!") ? parametersGetting(read) : undefined;
      return parameters?.length === 1 && !isUnderLock(read, scope) ? parameters : [];
    }),
});

const isGrownThrough = searchCalls<Local, JuliaNode>({
  own: ({ reads, writes, scope }) =>
    writes.length === 1
      ? reads.find((read) => callGiven(read, ...RESIZERS)?.args[0] === read && !isUnderLock(read, scope))
      : undefined,
  next: ({ reads, scope }) => reads.flatMap((read) => (!isUnderLock(read, scope) && parametersGetting(read)) || []),
});

/** The default generator has a state for each task. These have one for all. */
const GENERATORS = words("MersenneTwister Xoshiro StableRNG");
const DRAWS = /^(?:rand\w*|shuffle|sample)!?$/;

function drawOf(container: JuliaNode): ContainerRace | undefined {
  const call = callGiven(container);
  const draws =
    call?.args[0] === container && DRAWS.test(call.name) && GENERATORS.includes(typeNameOf(container) ?? "");
  return draws ? { kind: "random", at: call.callee, container } : undefined;
}

/** A file has one position for all threads. */
function seekOf(container: JuliaNode, parallel: ParallelBody): ContainerRace | undefined {
  const call = callGiven(container, "seek");
  const [stream, position] = call?.args ?? [];
  const moves = call && stream === container && position && varies(position, parallel);
  return moves ? { kind: "stream", at: call.callee, container } : undefined;
}

function updatesOf(mentions: readonly JuliaNode[], parallel: ParallelBody): ContainerRace[] {
  const updates = mentions.flatMap((container) => {
    const at = placeAt(container);
    const assignment = assignmentTo(at);
    const added = assignment && amountAddedBy(assignment, at);
    // A local variable is left to the rule on those.
    return added && (!localOf(at) || isBroadcast(assignment)) ? { at, container, added } : [];
  });
  const own = placesOfIteration(updates, parallel);
  return updates
    .filter(({ at, added }) =>
      collides(at, own, parallel, (index) => isLiteral(added) && isReadFromData(index, parallel)),
    )
    .map(({ at, container }) => ({ kind: "update", at, container }));
}

/** The `v` of `x op= v` or of `x = x op v`, or of `x = max(x, v)`. */
function amountAddedBy(assignment: JuliaNode, target: JuliaNode): MaybeNode {
  const { operator = "", right } = operationOf(assignment) ?? {};
  if (!/^\.?=$/.test(operator)) return right;
  const bounds = callOf(right, "max", "min")?.args ?? [];
  if (bounds.some(({ spelling }) => spelling === target.spelling)) return right;
  const operation = right?.is("binary_expression") ? operationOf(right) : undefined;
  return operation?.left.spelling === target.spelling ? operation.right : undefined;
}

export function usesElements(mention: JuliaNode): boolean {
  return !callGiven(mention, "length", "size", "axes", "eachindex", "eltype", "similar");
}

function scratchUseOf(mentions: readonly JuliaNode[], parallel: ParallelBody): ContainerRace[] {
  const uses = mentions.filter(usesElements);
  const isWrite = (use: JuliaNode) =>
    isOverwritten(use) || isSetByAll(use, parallel) || isFilledByCallee(use, parallel);
  const container = uses.slice(0, -1).find(isWrite);
  const write = container && (assignmentTo(placeAt(container)) ?? callGiven(container)?.node);
  const read = write && uses.find((use) => use.start >= write.end && !isWrite(use) && !storeInto(use));
  return container && read ? [{ kind: "scratch", at: container, container, read }] : [];
}

/** `a[k] = v` or `s.x = v`, where every iteration stores a value of its own in the same place. */
function isSetByAll(container: JuliaNode, parallel: ParallelBody): boolean {
  const element = storeInto(container);
  const place = element ?? (container.is("field_expression") ? container : undefined);
  const value = place && operationOf(assignmentTo(place), "=", ".=")?.right;
  if (!place || !value || !varies(value, parallel)) return false;
  const indices = element ? subscriptsOf(element) : [];
  // A function may give the index of the thread that calls it.
  const mayVary = (index: JuliaNode) => varies(index, parallel) || index.find((part) => callOf(part));
  return !indices.some(mayVary) && !isChosenByTest(place, indices, parallel);
}

/** A callee that is told which iteration it is for may keep to its own part of the array. */
function isFilledByCallee(array: JuliaNode, parallel: ParallelBody): boolean {
  const call = callGiven(array);
  const isSlice = (argument: JuliaNode) => {
    const value = follow(argument);
    const isRange = (index: JuliaNode) => index.text === ":" || index.is("range_expression");
    return (
      callOf(value, "view", "selectdim") ??
      macroOf(value, "@view") ??
      (value?.is("index_expression") && subscriptsOf(value).some(isRange))
    );
  };
  const others = call ? [...call.args, ...call.keywords].filter((argument) => varies(argument, parallel)) : [];
  return call !== undefined && others.every(isSlice) && storeByCallee(array) !== undefined;
}
