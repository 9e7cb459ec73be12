import { uniqueBy } from "../../../src/core/index.ts";
import { HEADER, isHeader } from "../build/project-files.ts";
import { itemAround } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import type { CppNode } from "../node.ts";
import type { Item } from "../outline/items.ts";
import { includesOf } from "../preprocessor/includes.ts";
import type { Definition } from "../preprocessor/macros.ts";
import { partsOf } from "../syntax/expressions.ts";
import { type Candidate, candidatesIn, candidatesIncluded, lookUp, ownCandidates, scopeOfUse } from "./candidates.ts";
import { type Declared, declaredBy, localNamed, namesHeldBy } from "./declarations.ts";
import { scopeAround } from "./lookup.ts";

/** A declaration anywhere in the project. */
export interface Entity {
  readonly model: CppModel;
  readonly declared: Declared;
  /** The item that it is, unless it is local to one. */
  readonly item?: Item | undefined;
}

/** Names that are declared more often than this are left unknown, since each would have to be parsed. */
const MOST_CANDIDATES = 48;

function entitiesOf(model: CppModel, item: Item, name: string): Entity[] {
  const { root, errors } = model.regionOf(item).tree;
  const declared = errors.length > 0 ? [] : (namesHeldBy(root).get(name) ?? []);
  return declared.map((one) => ({ model, declared: one, item }));
}

function entitiesAmong(candidates: readonly Candidate[], name: string): Entity[] {
  return candidates.length > MOST_CANDIDATES
    ? []
    : candidates.flatMap(({ model, item }) => entitiesOf(model, item, name));
}

/** A header that includes nothing may count on what was included before it. */
function candidatesInAnyHeader(model: CppModel, name: string): Candidate[] {
  const isFragment = isHeader(model.file) && includesOf(model).length === 0;
  const headers = isFragment ? model.project.filesMentioning(HEADER, name) : [];
  if (headers.length > MOST_CANDIDATES) return [];
  return headers.flatMap((path) => model.other(path) ?? []).flatMap((header) => candidatesIn(header, name));
}

/** The template parameters of the classes around an item. */
function isClassParameter(item: Item | undefined, name: string): boolean {
  return (item?.ancestors() ?? []).some(({ kind, tokens: [keyword, list], source }) => {
    const isTemplate = kind === "class" && keyword?.text === "template" && list !== undefined;
    return (
      isTemplate &&
      source.code
        .slice(list.start, list.end)
        .replace(/=[^,]*/g, "")
        .split(/\W+/)
        .includes(name)
    );
  });
}

/** The class whose member holds `use`, also where that member is defined out of line. */
export function classesAround(use: CppNode): Entity[] {
  const { model } = use;
  const item = itemAround(model, use);
  const owner = item?.parent?.kind === "class" ? item.parent : undefined;
  if (owner) return entitiesOf(model, owner, owner.name?.parts.at(-1) ?? "");
  const path = item?.kind === "function" ? (item.name?.parts.slice(0, -1) ?? []) : [];
  const found = item && path.length > 0 ? outsideTree(use, scopeAround(model, item), path, true) : [];
  return found.filter(({ declared }) => declared.kind === "class");
}

function outsideTree(use: CppNode, from: readonly string[], path: readonly string[], isType: boolean): Entity[] {
  const [qualifiers, name] = [path.slice(0, -1), path.at(-1) ?? ""];
  const among = (candidates: readonly Candidate[]) => {
    const entities = entitiesAmong(lookUp(use, candidates, qualifiers, from), name);
    return entities.length > 0 ? entities : undefined;
  };
  return (
    among(ownCandidates(use, name)) ??
    among(candidatesIncluded(use.model, name)) ??
    (isType ? among(candidatesInAnyHeader(use.model, name)) : undefined) ??
    []
  );
}

/**
 * What a name may mean at `use`: one entity for each `#if` branch or overload, and none if it is unknown. It is
 * sought in the function, the class around, the file, and the headers that the file includes.
 */
export function resolve(use: CppNode, path: readonly string[], isType: boolean): Entity[] {
  const { model } = use;
  const [name = ""] = path;
  const local = localNamed(use, name);
  if (local && (path.length === 1 || !/variable|parameter/.test(local.kind)))
    return path.length === 1 ? [{ model, declared: local }] : [];
  const item = itemAround(model, use);
  if (model.outline.macroAt(use.start)?.parameters?.includes(name) || isClassParameter(item, name)) return [];
  const members = path.length === 1 ? classesAround(use).flatMap((owner) => membersOf(owner, name)) : [];
  if (members.length > 0) return members;
  return outsideTree(use, scopeOfUse(use), path, isType);
}

/** The members that a class itself declares with that name. */
export function membersOf({ model, declared, item }: Entity, name: string): Entity[] {
  if (item?.kind !== "class") {
    const body = declared.type?.field("body");
    return ((body && namesHeldBy(body).get(name)) ?? []).map((member) => ({ model, declared: member }));
  }
  const ownerOf = ({ parent }: Item) =>
    parent?.kind === "class" && !parent.name && parent.start !== item.start ? parent.parent : parent;
  const members = candidatesIn(model, name)
    .map((member) => member.item)
    .filter((member) => ownerOf(member)?.start === item.start);
  const entities = uniqueBy(members, ({ start }) => start)
    .slice(0, MOST_CANDIDATES)
    .flatMap((member) => entitiesOf(model, member, name));
  // A constructor has the name of its class, and is not what that name means.
  return entities.filter((member) => member.declared.kind !== "function" || name !== declared.name);
}

/** The data members that a class itself declares, of those whose declaration has a word that matches. */
export function dataMembersOf({ model, item }: Entity, word: RegExp): Entity[] {
  return (item?.children ?? [])
    .filter(
      (member) =>
        member.kind === "other" &&
        !member.name?.isFunction &&
        word.test(member.source.code.slice(member.start, member.end)),
    )
    .flatMap((member) =>
      [...namesHeldBy(model.regionOf(member).tree.root).keys()].flatMap((name) => entitiesOf(model, member, name)),
    )
    .filter(({ declared }) => declared.kind === "variable");
}

/** The names of a class's bases. */
export function basesOf({ declared }: Entity): CppNode[] {
  return declared.type?.child("base_class_clause")?.children.filter((base) => partsOf(base).length > 0) ?? [];
}

/** The names of the template parameters of a class or an alias, in order. */
export function templateParametersOf({ declared: { declaration } }: Entity): (string | undefined)[] {
  const template = declaration
    .ancestors()
    .slice(0, 2)
    .find((node) => node.is("template_declaration"));
  return template?.field("parameters")?.children.map((parameter) => declaredBy(parameter)[0]?.name) ?? [];
}

/** The expression that a macro without parameters stands for. */
export function valueOfMacro(macro: Definition): CppNode | undefined {
  const [statement, another] = macro.parameters ? [] : macro.model.regionOf(macro).tree.root.children;
  return statement?.is("expression_statement") && !another ? statement.children[0] : undefined;
}
