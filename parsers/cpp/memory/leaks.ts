import type { Location } from "../../../src/core/index.ts";
import { fewModelsMentioning } from "../build/project-files.ts";
import { ownerOf } from "../flow/function-flow.ts";
import type { CppModel } from "../model.ts";
import { type Declared, hasSpecifier, localOf, usesOf } from "../names/declarations.ts";
import { classesAround, dataMembersOf, type Entity, membersOf } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import { statementBefore } from "../outline/statement-tokens.ts";
import { isOnlyFor } from "../preprocessor/configurations.ts";
import { filesReaching } from "../preprocessor/includes.ts";
import { callOf, callTaking, operatorOf, subscriptOf, targetAssigned, valueAssignedAt } from "../syntax/expressions.ts";
import { objectTypeOf, typeSpelled } from "../types/type-of.ts";
import { type Acquisition, acquisitionFilling, acquisitionOf, type Resource } from "./acquisitions.ts";
import { allocationOf, releaseOf } from "./allocations.ts";
import { canSucceedAfter, isReleasedOnFailure } from "./failures.ts";
import { exposesObject, mayRegisterItself } from "./objects.ts";
import { isKeptAt, pointerTaking } from "./ownership.ts";
import { hasHiddenUses, isAutomatic, isNull, withAnyCasts, withoutAnyCasts } from "./pointers.ts";
import { refillAfter } from "./refills.ts";
import { RELEASE_WORD } from "./release-words.ts";
import { objectsMadeBy } from "./wrappers.ts";

/** A local or a member that is lost while it holds memory or a handle. */
export interface Leak {
  readonly name: string;
  readonly releaser: string;
  /** The closing brace of the local's scope, or the name of the destructor or the class. */
  readonly lostAt: Location;
  /** What leaks it once each time. */
  readonly by: "call" | "object";
  readonly isReleasedOnlyOnFailure?: boolean;
  /** Whether it is lost to another allocation, which is then `lostAt`. */
  readonly isOverwritten?: boolean;
  /** The class of a member. */
  readonly owner?: Entity;
  /** Whether the project releases another member of that class, and so means to clean up. */
  readonly hasReleasedSibling?: boolean;
}

/** What is acquired, and whether it goes into an element of the variable. */
type Holding = Acquisition & { readonly isInElement?: boolean };

/** Whether a use of an array leaves its elements alone: it allocates, releases or sizes the array itself. */
function isAboutArray(use: CppNode): boolean {
  const whole = withAnyCasts(use);
  const outer = callTaking(whole) ?? whole.parent ?? whole;
  const value = valueAssignedAt(use);
  const method = whole.parent?.parent && callOf(whole.parent.parent);
  if (value) return isNull(value) || allocationOf(withoutAnyCasts(value)) !== undefined;
  return releaseOf(outer) !== undefined || (method?.receiver === use && /^(?:size|resize|reserve)$/.test(method.name));
}

function keepsAt(use: CppNode, { releaser, resource, isInElement }: Holding): boolean {
  const held = isInElement ? use.parent : use;
  if (!held || (isInElement && subscriptOf(held)?.array !== use)) return !isAboutArray(use);
  const mayBeObject = resource === "host" && releaser !== "free" && releaser !== "delete[]";
  return !acquisitionFilling(held) && (isKeptAt(held) || (mayBeObject && exposesObject(held)));
}

/** An array whose elements belong to it alone: one on the stack, a standard container, or one that is allocated here. */
function ownsElements({ isArray, depth, type, initializers }: Declared): boolean {
  if (isArray || depth === 0) return isArray || /^(?:std::)?(?:vector|array)\b/.test(type?.text ?? "");
  return initializers.every((value) => isNull(value) || allocationOf(withoutAnyCasts(value)));
}

/** Smart pointers release what they are given. */
function holdsPlainPointers({ depth, type }: Declared, { resource, isInElement }: Holding): boolean {
  return resource === "handle" || depth > Number(isInElement ?? false) || /\*\s*(?:,[^<>]*)?>$/.test(type?.text ?? "");
}

/** `auto result = pool->malloc(request)` is no pointer if the code goes on to `result.success`. */
function isUsedAsObject(local: Declared): boolean {
  const isAuto = local.depth === 0 && local.type?.is("placeholder_type_specifier") === true;
  return isAuto && usesOf(local).some(({ parent }) => parent?.is("field_expression") && operatorOf(parent) === ".");
}

function leakOfLocal(local: Declared | undefined, acquisition: Holding): Leak | undefined {
  if (!isAutomatic(local) || isUsedAsObject(local)) return undefined;
  if (acquisition.isInElement && !(ownsElements(local) && holdsPlainPointers(local, acquisition))) return undefined;
  const keeps = (use: CppNode) => ownerOf(use) !== ownerOf(local.nameNode) || keepsAt(use, acquisition);
  const others = usesOf(local).filter((use) => !isReleasedOnFailure(use, acquisition.releaser));
  if (others.some(keeps) || hasHiddenUses(local)) return undefined;
  const isReleasedOnlyOnFailure = others.length < usesOf(local).length;
  if (isReleasedOnlyOnFailure && !canSucceedAfter(acquisition.node)) return undefined;
  const { file, end } = local.declaration.closest("compound_statement") ?? local.declaration;
  return {
    name: local.name,
    releaser: acquisition.releaser,
    lostAt: file.at(end - 1, end),
    by: "call",
    isReleasedOnlyOnFailure,
  };
}

/** A name that more files have is probably that of several things. */
const MOST_FILES = 12;

/** The name of a class's destructor, where one of these files defines it. */
function destructorOf({ declared: { name } }: Entity, files: readonly CppModel[]): Location | undefined {
  const [found] = files.flatMap((model) => {
    const items = model.offsetsOf(name).flatMap((at) => model.outline.itemsAt(at));
    const own = items.find((item) => item.body && item.name?.parts.at(-1) === `~${name}`)?.name;
    return own ? model.file.at(own.start, own.end) : [];
  });
  return found;
}

/** Whether the mention of a member at `offset` may release what it holds or hand that on. */
function mayBeKeptAt(model: CppModel, offset: number, acquisition: Holding): boolean {
  const { outline } = model;
  if (!outline.isCode(offset) || isOnlyFor(model, offset, "hip")) return false;
  if (outline.macroAt(offset)) return true;
  return model.regionsAt(offset).some(({ tree }) => {
    const name = tree.root.nodeAt(offset);
    if (tree.errors.length > 0 || name.start !== offset) return true;
    if (name.parent?.is("field_initializer") || name.closest("field_declaration") || localOf(name)) return false;
    return keepsAt(name.parent?.is("field_expression") && name.fieldName === "field" ? name.parent : name, acquisition);
  });
}

const followsRelease = (model: CppModel, at: number) =>
  statementBefore(model, at).some((word) => RELEASE_WORD.test(word));

/** Whether a statement of the file has both the name and a word that releases. */
function seemsReleased(model: CppModel, name: string): boolean {
  return model.offsetsOf(name).some((at) => followsRelease(model, at));
}

/** Whether a bare name stands in a method of another class, which declares a member of that name itself. */
function namesOtherMember(model: CppModel, offset: number, { declared }: Entity): boolean {
  const name = model.outline.isCode(offset) && !model.outline.macroAt(offset) ? model.nodeAt(offset) : undefined;
  const isBare = name?.is("identifier") || name?.parent?.field("argument")?.is("this");
  const members = name && isBare ? classesAround(name).flatMap((owner) => membersOf(owner, declared.name)) : [];
  return members.length > 0 && members.every((other) => other.declared.nameNode.file !== declared.nameNode.file);
}

/** The files that may name a member. Of a common name, those that include its class. */
function usersOfMember({ model, declared: { name } }: Entity): CppModel[] | undefined {
  const all = fewModelsMentioning(model, name, MOST_FILES);
  if (all) return all;
  const users: CppModel[] = [];
  for (const user of filesReaching(model)) {
    if (user.offsetsOf(name).length > 0 && users.push(user) > MOST_FILES) return undefined;
  }
  return users;
}

/** A member that nothing in the project releases or hands on. */
function leakOfMember(place: CppNode, acquisition: Holding): Leak | undefined {
  const word = place.is("field_expression") ? place.field("field") : place;
  const isOwn = word === place || place.field("argument")?.is("this");
  if (!word?.is("identifier", "field_identifier") || localOf(word) || seemsReleased(word.model, word.text))
    return undefined;
  const name = word.text;
  const classes = isOwn ? classesAround(place) : [objectTypeOf(place)?.definition ?? []].flat();
  const owner = classes.find((one) => membersOf(one, name).length > 0);
  const [member] = owner ? membersOf(owner, name) : [];
  if (!owner || !member || hasSpecifier(member.declared, "static")) return undefined;
  const { declared } = member;
  if (!holdsPlainPointers(declared, acquisition) || (acquisition.isInElement && !ownsElements(declared)))
    return undefined;
  const users = usersOfMember(member);
  if (!users?.includes(word.model)) return undefined;
  const isMentioned = (one: Entity, test: (user: CppModel, at: number) => boolean) =>
    users.some((user) =>
      user.offsetsOf(one.declared.name).some((at) => test(user, at) && !namesOtherMember(user, at, one)),
    );
  if (isMentioned(member, followsRelease) || isMentioned(member, (user, at) => mayBeKeptAt(user, at, acquisition)))
    return undefined;
  // A plain struct may be only a view, unless the project releases other members of it.
  const hasReleasedSibling = dataMembersOf(owner, /\*/).some((other) => isMentioned(other, followsRelease));
  if (!isOwn && !hasReleasedSibling) return undefined;
  const lostAt = destructorOf(owner, users) ?? owner.declared.nameNode;
  return { name, releaser: acquisition.releaser, lostAt, by: "object", owner, hasReleasedSibling };
}

function leakOfElement(element: CppNode, acquisition: Acquisition): Leak | undefined {
  const { array = element } = subscriptOf(element) ?? {};
  const [local, holding] = [localOf(array), { ...acquisition, isInElement: true }];
  const leak = local ? leakOfLocal(local, holding) : leakOfMember(array, holding);
  return leak && { ...leak, name: element.text };
}

/** Reported at the first call that fills a local. */
function leakOfTarget(target: CppNode, acquisition: Acquisition): Leak | undefined {
  if (subscriptOf(target)) return leakOfElement(target, acquisition);
  const local = localOf(target);
  if (!local || local.declaration.is("field_declaration")) return leakOfMember(target, acquisition);
  if (acquisition.resource !== "handle" && !allocationOf(acquisition.node) && local.depth === 0) return undefined;
  return usesOf(local).find(acquisitionFilling) === target ? leakOfLocal(local, acquisition) : undefined;
}

function leakOfResult(acquisition: Acquisition): Leak | undefined {
  const { node, releaser } = acquisition;
  const value = withAnyCasts(node);
  const initializer = value.parent?.parent?.is("field_initializer") ? value.parent.parent : undefined;
  const place = initializer?.children[0] ?? targetAssigned(value);
  const local = pointerTaking(node);
  const isFilledAlike = (other: CppNode) =>
    other.end <= node.start &&
    other.field("left")?.spelling === place?.spelling &&
    acquisitionOf(withoutAnyCasts(other.field("right") ?? other));
  // One report is enough for the arms of a choice.
  if (place && !local && node.root.findAll("assignment_expression").some(isFilledAlike)) return undefined;
  // An object that is never used is made for what its constructor starts, such as a window.
  if (local && releaser === "delete" && usesOf(local).length === 0) return undefined;
  const leakOfPlace = place && subscriptOf(place) ? leakOfElement : leakOfMember;
  const leak = local || !place ? leakOfLocal(local, acquisition) : leakOfPlace(place, acquisition);
  const types = leak && releaser === "delete" ? objectsMadeBy(node).map((made) => made.field("type")) : undefined;
  return types?.some((type) => mayRegisterItself(type && typeSpelled(type))) || types?.length === 0 ? undefined : leak;
}

/** A local that the function does release, but only after it has been filled again. */
function leakByRefill(acquisition: Acquisition): Leak | undefined {
  const { node, target, releaser } = acquisition;
  const local = target ? localOf(target) : pointerTaking(node);
  // An object may have found an owner.
  const lostAt = releaser === "delete" ? undefined : refillAfter(node, local);
  if (!local || !lostAt || leakOfLocal(local, acquisition)) return undefined;
  return { name: local.name, releaser, lostAt, by: "call", isOverwritten: true };
}

/** The leak of the local or member that takes what a call or a `new` acquires. */
export function leakAt(node: CppNode, resource: Resource): Leak | undefined {
  const acquisition = acquisitionOf(node);
  if (acquisition?.resource !== resource) return undefined;
  const { target } = acquisition;
  return (target ? leakOfTarget(target, acquisition) : leakOfResult(acquisition)) ?? leakByRefill(acquisition);
}

/** What a message says of a leak, with "released" or "destroyed" as the verb. */
export function fateOf({ isOverwritten, isReleasedOnlyOnFailure }: Leak, verb: string): string {
  if (isOverwritten) return `overwritten before it is ${verb}`;
  return isReleasedOnlyOnFailure ? `${verb} only on failure` : `never ${verb}`;
}
