import { groupBy, oncePer, uniqueBy } from "../../../src/core/index.ts";
import { callsOf } from "../calls/callers.ts";
import { positionalArguments, withoutCasts } from "../expressions.ts";
import { placeName } from "../flow/accesses.ts";
import { sourcesOf } from "../flow/body.ts";
import { numberIn } from "../flow/claims.ts";
import type { CythonClass } from "../functions/classes.ts";
import { functionAround } from "../functions/signature.ts";
import type { CythonModel } from "../model.ts";
import type { Variable } from "../names/declarations.ts";
import { assignmentTo, scopeAround } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround } from "../outline/statement.ts";
import { isKind, isPythonObject } from "../types/c-type.ts";
import { typeOf, typeOfVariable } from "../types/type-of.ts";
import { type Acquisition, acquisitionBy, handleMadeBy, initialisedBy } from "./acquisitions.ts";
import { calledBy } from "./callees.ts";
import { fateBy, isLentElsewhere } from "./handing.ts";
import { mentionsOfShared, possibleReleasesOf, possibleWritesOf, sharedVariableOf } from "./mentions.ts";
import { isReallocated, releaserNamedBy } from "./releases.ts";
import { ownVariable, type Use, useOfValue, usesFrom } from "./uses.ts";
import { possibleAcquisitionsIn } from "./words.ts";

/** What the whole project does with a field or a global. */

/** Names that are meant for a destructor, and those among them that Python or Cython does call. */
const LIKE_DESTRUCTOR = /^__\w*(?:all?oc|free|destr|clean|close|final|release|deinit|del)\w*__$|^__dealloc_?$/;
const ENDS_OBJECT = /dealloc|del__|exit|close|free|destroy|release|shut|stop|disconnect|clean/i;
const SETS_UP_OR_ENDS = new RegExp(`init|${ENDS_OBJECT.source}`, "i");
const CALLED_SPECIALS = /^__(?:dealloc|del(?:item|attr|ete|slice)?|release_?buffer|array_finalize)__$/;

/** The values that the project assigns to a field or global, with `undefined` for each that is not known. */
export function valuesOfShared(variable: Variable): (CythonNode | undefined)[] {
  const assigned = possibleWritesOf(variable).flatMap((mention) => {
    if (useOfValue(mention).kind === "address") return [undefined];
    return assignmentTo(mention) ? [assignmentTo(mention)?.value] : [];
  });
  return [...(variable.value ? [variable.value] : []), ...assigned].flatMap((value) =>
    value ? sourcesOf(value) : [undefined],
  );
}

/** Whether another function may release or take what is in the field that a place names. */
export function isHandledElsewhere(place: CythonNode): boolean {
  const field = place.is("attribute") ? sharedVariableOf(place) : undefined;
  const others = field ? mentionsOfShared(field).filter((mention) => scopeAround(mention) !== scopeAround(place)) : [];
  return !field || usesFrom(others).some((use) => fateBy(use) === "released");
}

/** A field of `self`, or of another instance, in which a function stores what it has acquired. */
export interface OwnedField {
  readonly target: CythonNode;
  readonly field: Variable;
  readonly owner: CythonClass;
  readonly at: CythonNode;
  readonly acquisition: Acquisition;
  /** The field is a struct that the call sets up. */
  readonly isInPlace?: boolean;
  /** The struct in the object of which `field` is a member, as `a` in `self.a.name`. */
  readonly container?: Variable;
}

/** The field of an instance that a target names. */
function fieldAt(target: CythonNode | undefined): Omit<OwnedField, "at" | "acquisition"> | undefined {
  const self = target?.field("object");
  if (target && self?.is("attribute") && isKind(typeOf(self), "struct")) {
    const [outer, field] = [fieldAt(self), sharedVariableOf(target)];
    return outer && field && { target, field, owner: outer.owner, container: outer.container ?? outer.field };
  }
  const type = self && ownVariable(self) ? typeOf(self) : undefined;
  const field = target && type?.kind === "extension" ? sharedVariableOf(target) : undefined;
  if (!target || !field || type?.kind !== "extension" || isPythonObject(typeOfVariable(field))) return undefined;
  return { target, field, owner: type.class };
}

function ownedFieldsFrom(at: CythonNode): OwnedField[] {
  const { place, releaser } = initialisedBy(at) ?? {};
  const embedded = fieldAt(place);
  if (embedded && !embedded.container && releaser)
    return [{ ...embedded, at, acquisition: { evidence: "names", releaser }, isInPlace: true }];
  const made = handleMadeBy(at);
  const filled = fieldAt(made?.place);
  if (filled) return [{ ...filled, at, acquisition: { evidence: "names", releaser: made?.releaser } }];
  const stored = fieldAt(storesOf(at)[0]);
  const acquisition = stored && acquisitionBy(at);
  return stored && acquisition && onlyStoreOf(at) ? [{ ...stored, at, acquisition }] : [];
}

function storesOf(at: CythonNode): CythonNode[] {
  if (!scopeAround(at).isFunction || useOfValue(at).kind !== "assign") return [];
  return usesFrom([at]).flatMap((use) =>
    use.kind === "assign" && !use.isInside ? use.targets.filter((target) => !ownVariable(target)) : [],
  );
}

/** The field or element in which a function stores a value, if nothing else gets to keep it. */
export function onlyStoreOf(at: CythonNode): CythonNode | undefined {
  const [first, ...others] = storesOf(at);
  if (!first || others.some((other) => placeName(other) !== placeName(first))) return undefined;
  const isShared = usesFrom([at]).some((use) => use.kind !== "assign" && fateBy(use) !== "released" && mayTake(use));
  return isShared ? undefined : first;
}

export const ownedFieldsIn = oncePer((model: CythonModel) => possibleAcquisitionsIn(model).flatMap(ownedFieldsFrom));

/** Whether a use may end the class's duty to release. */
export function mayTake(use: Use): boolean {
  // What a getter gives is taken only if one of its callers takes it.
  const getter = use.kind === "return" ? functionAround(use.at) : undefined;
  const calls = getter && !getter.isCallableFromPython ? callsOf(getter) : [];
  if (calls.length > 0) return usesFrom(calls).some((next) => next.kind === "return" || mayTake(next));
  const fate = fateBy(use);
  if (fate !== "offered") return fate === "released" || (fate === "kept" && !use.isInside);
  if (use.kind !== "pass" || use.isInside) return false;
  const { kind } = calledBy(use.call);
  // A call through a function pointer works on what it is given.
  const isPointer = kind === "unknown" && isKind(typeOf(use.call.field("function") ?? use.call), "pointer", "function");
  return !isPointer && !isLentElsewhere(use.at, use.call);
}

/**
 * Whether a method makes something else from a field, as in `iterator_new(self.handle)`.
 * It may be called again, so it cannot give the field away and leave it set.
 */
function onlyDerivesFrom(use: Use, { target }: OwnedField): boolean {
  if (use.kind !== "pass" || fateBy(use) !== "offered" || calledBy(use.call).kind !== "extern") return false;
  const method = functionAround(use.at);
  if (!method?.class || method === functionAround(target) || SETS_UP_OR_ENDS.test(method.name?.text ?? ""))
    return false;
  const isWrite = (mention: CythonNode) => functionAround(mention) === method && assignmentTo(mention) !== undefined;
  const field = sharedVariableOf(target);
  return positionalArguments(use.call)[0] === use.at && field !== undefined && !possibleWritesOf(field).some(isWrite);
}

/** A library that is set up with an array of numbers or a text, which the object goes on to hold, only reads or copies it. */
function onlyShowsData(use: Use, { acquisition }: OwnedField): boolean {
  const type = use.kind === "pass" && acquisition.family ? typeOf(withoutCasts(use.at)) : undefined;
  if (use.kind !== "pass" || type?.kind !== "pointer" || !isKind(type.target, "integer", "float", "complex"))
    return false;
  const { kind, name } = calledBy(use.call);
  return kind === "extern" && fateBy(use) === "offered" && !/adopt|take|own|give|new|create|wrap|attach/i.test(name);
}

/** Whether a release only makes room for the next value, as in a setter or with `realloc`. */
function makesRoom(use: Use): boolean {
  const field = withoutCasts(use.at);
  if (!field.is("attribute") || !(releaserNamedBy(use) || isReallocated(use))) return false;
  const blocks = blocksAround(field);
  const later = scopeAround(field).statements.filter((line) => line.end > field.end);
  const refill = later
    .flatMap((line) => line.node?.findAll("assignment") ?? [])
    .findLast((assignment) => placeName(assignment.field("left") ?? assignment) === placeName(field));
  let value = refill?.field("right");
  while (value?.is("assignment")) value = value.field("right");
  // A refill under a test of its own may be skipped, which leaves this as the last release.
  return (
    value !== undefined && numberIn(value) === undefined && blocksAround(value).every((block) => blocks.includes(block))
  );
}

/** Nothing can take over a struct that is part of an object, short of copying it. */
function mayClear(use: Use): boolean {
  const whole = use.kind === "address" ? useOfValue(use.at) : use;
  return fateBy(whole) === "released" || (whole.kind === "assign" && !whole.isInside);
}

/** Whether what is done with a struct may take what its members point to. A copy in an array is only an argument. */
function mayTakeMembers(use: Use): boolean {
  if (use.kind === "assign") return !use.isInside && use.targets.some((target) => target.is("attribute"));
  return mayTake(use.kind === "address" ? useOfValue(use.at) : use);
}

/** Where the releaser's name is not known, any call that a clean-up method makes with the field may be it. */
function mayBeUnnamedRelease(use: Use, { acquisition }: OwnedField): boolean {
  if (acquisition.releaser || use.kind !== "pass") return false;
  return ENDS_OBJECT.test(functionAround(use.at)?.name?.text ?? "");
}

/** The name of the method around a node, if it looks special but nothing ever calls it. */
export function misspeltSpecialAround(node: CythonNode): string | undefined {
  const name = functionAround(node)?.name?.text ?? "";
  const isUncalled =
    LIKE_DESTRUCTOR.test(name) &&
    !CALLED_SPECIALS.test(name) &&
    node.model.outline.occurrences(name).every((offset) => node.model.regionsAt(offset)[0]?.role === "function");
  return isUncalled ? name : undefined;
}

/** The first store of each field that gets a resource which nothing releases, with any release that never runs. */
export function unreleasedFieldsIn(
  model: CythonModel,
): (OwnedField & { readonly deadRelease: CythonNode | undefined })[] {
  const unreleased = [...groupBy(ownedFieldsIn(model), ({ field }) => field).values()].flatMap((stores) => {
    const [first] = stores;
    const takersAmong = (mentions: readonly CythonNode[]) =>
      usesFrom(mentions.filter((mention) => !stores.some(({ target }) => target === mention)))
        .filter((use) => (first.isInPlace ? mayClear(use) : mayTake(use) || mayBeUnnamedRelease(use, first)))
        .filter(
          (use) => first.isInPlace || !(makesRoom(use) || onlyDerivesFrom(use, first) || onlyShowsData(use, first)),
        );
    const isLiveRelease = (use: Use) => releaserNamedBy(use) && !misspeltSpecialAround(use.at);
    if (first.owner.unseenBase || takersAmong(possibleReleasesOf(first.field, model)).some(isLiveRelease)) return [];
    if (first.container && usesFrom(mentionsOfShared(first.container)).some(mayTakeMembers)) return [];
    const takers = takersAmong(mentionsOfShared(first.field));
    const dead = takers.filter(({ at }) => misspeltSpecialAround(at));
    // A destructor that never runs still shows that the class is the owner, so then only another release counts.
    const live = takers.filter((use) => !dead.includes(use) && (dead.length === 0 || releaserNamedBy(use)));
    return live.length === 0 ? { ...first, deadRelease: dead[0]?.at } : [];
  });
  // The members of one struct are often the cases of a union, so the first stands for all.
  return uniqueBy(unreleased, ({ field, container }) => container ?? field);
}
