import { offsetsOf, oncePer, oncePerName, type Project, remember, uniqueBy } from "../../../src/core/index.ts";
import { headersOf, isHeader } from "../build/project-files.ts";
import { itemAround } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import type { CppNode } from "../node.ts";
import type { Item } from "../outline/items.ts";
import { pathsReached } from "../preprocessor/includes.ts";
import { partsOf } from "../syntax/expressions.ts";
import { type Declared, declaredBy, localNamed, namesHeldBy } from "./declarations.ts";
import { namespacesOpenAt, scopeAround, scopeOf } from "./lookup.ts";

/** A declaration anywhere in the project. */
export interface Entity {
  readonly model: CppModel;
  readonly declared: Declared;
  /** The item that it is, unless it is local to one. */
  readonly item?: Item | undefined;
}

/** Names that are declared more often than this are left unknown, since each would have to be parsed. */
const MOST_CANDIDATES = 12;
const NOT_WORD = /\W+/;

function entitiesOf(model: CppModel, item: Item, name: string): Entity[] {
  const { root, errors } = model.regionOf(item).tree;
  const declared = errors.length > 0 ? [] : (namesHeldBy(root).get(name) ?? []);
  return declared.map((one) => ({ model, declared: one, item }));
}

/** The code of an item that can hold the names it declares, without what stands in its brackets. */
function declaringWords(item: Item): string[] {
  const { kind, name, tokens, body, end, source } = item;
  if (kind === "function" || name?.isFunction) return name?.parts.slice(-1) ?? [];
  if (kind === "class") return [...(name?.parts.slice(-1) ?? []), ...source.code.slice(body?.end, end).split(NOT_WORD)];
  return kind === "other"
    ? tokens.filter((_, at) => /^[=;,[{(:]$/.test(tokens[at + 1]?.text ?? "")).map(({ text }) => text)
    : [];
}

/** The items of one file, at any depth, that seem to declare `name`. Nothing is parsed. */
const itemsDeclaring = oncePerName((model: CppModel, name: string): readonly Item[] => {
  const { text } = model.file;
  const items = new Set<Item>();
  for (const at of offsetsOf(name, text)) {
    if (/\w/.test(text.charAt(at - 1) + text.charAt(at + name.length))) continue;
    for (const item of model.outline.itemsAt(at)) {
      if (!item.source.macro && (at < item.head.end || item.kind === "class")) items.add(item);
    }
  }
  return [...items].filter((item) => declaringWords(item).includes(name));
});

const TYPE_DEFINITION =
  /(?:using|struct|class|union)\s+(?:\w+(?:\([^()]*\))?\s+)??(\w+)\s*(?:final\s*)?[={:]|typedef\s[^;{]{0,400}[;{]/g;

/** By name, the headers whose text seems to define a class or an alias. */
const typeDefiners = oncePer((project: Project) => {
  const byName = new Map<string, Set<string>>();
  for (const { path, text } of headersOf(project)) {
    for (const { 0: whole, 1: name, index } of text.matchAll(TYPE_DEFINITION)) {
      const declarators = whole.endsWith(";")
        ? whole
        : /\}[^;{}]*;/.exec(name ? "" : text.slice(index, index + 4000))?.[0];
      for (const word of name ? [name] : (declarators?.match(/\w+(?=\s*[;,[])/g) ?? []))
        remember(byName, word, () => new Set()).add(path);
    }
  }
  return byName;
});

/** The file's own text, and that of the headers that seem to define a class or an alias of that name. */
export function textsDefiningType({ file, project }: CppModel, name: string): string[] {
  return [file.text, ...[...(typeDefiners(project).get(name) ?? [])].flatMap((path) => project.read(path)?.text ?? [])];
}

interface Candidate {
  readonly model: CppModel;
  readonly item: Item;
  readonly scope: readonly string[];
}

function candidatesIn(model: CppModel, name: string): Candidate[] {
  return itemsDeclaring(model, name).map((item) => ({
    model,
    item,
    scope: [...scopeAround(model, item), ...(item.name?.parts.slice(0, -1) ?? [])],
  }));
}

/** The candidates that lookup finds first, from `from` outwards, for a name written after `qualifiers`. */
function nearest(
  candidates: readonly Candidate[],
  from: readonly string[],
  qualifiers: readonly string[],
): Candidate[] {
  for (let depth = from.length; depth >= 0 && candidates.length > 0; depth--) {
    const wanted = [...from.slice(0, depth), ...qualifiers].join();
    const found = candidates.filter(({ scope }) => scope.join() === wanted);
    if (found.length > 0) return found;
  }
  return [];
}

function excludes(model: CppModel, offset: number, other: number): boolean {
  const branches = model.outline.branches.around(offset);
  return model.outline.branches
    .around(other)
    .some((branch) => branches.some((own) => own !== branch && own.alternatives === branch.alternatives));
}

function entitiesAmong(candidates: readonly Candidate[], name: string): Entity[] {
  return candidates.length > MOST_CANDIDATES
    ? []
    : candidates.flatMap(({ model, item }) => entitiesOf(model, item, name));
}

function typesInHeaders(model: CppModel, use: CppNode, from: readonly string[], path: readonly string[]): Entity[] {
  const [qualifiers, name] = [path.slice(0, -1), path.at(-1) ?? ""];
  const headers = [...(typeDefiners(model.project).get(name) ?? [])].flatMap(
    (path) => (path !== model.file.path && model.other(path)) || [],
  );
  const candidates = headers.flatMap((header) => candidatesIn(header, name));
  const search = (among: readonly Candidate[]) => {
    const found = nearest(among, from, qualifiers);
    if (found.length > 0 || among.length === 0) return found;
    return namespacesOpenAt(model, use.start).flatMap((open) =>
      nearest(among, from, [...open.split("::"), ...qualifiers]),
    );
  };
  const found = search(candidates);
  // Following the includes is slow, and needed only to choose between headers.
  if (found.every((one) => one.model === found[0]?.model)) return entitiesAmong(found, name);
  const reached = search(candidates.filter((one) => pathsReached(model).has(one.model.file.path)));
  // A header may count on what was included before it.
  return entitiesAmong(reached.length > 0 || !isHeader(model.file) ? reached : found, name);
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
        .split(NOT_WORD)
        .includes(name)
    );
  });
}

/** The class whose member holds `use`, also where that member is defined out of line. */
export function classesAround(model: CppModel, use: CppNode): Entity[] {
  const item = itemAround(model, use);
  const owner = item?.parent?.kind === "class" ? item.parent : undefined;
  if (owner) return entitiesOf(model, owner, owner.name?.parts.at(-1) ?? "");
  const path = item?.kind === "function" ? (item.name?.parts.slice(0, -1) ?? []) : [];
  const found = item && path.length > 0 ? outsideTree(model, use, scopeAround(model, item), path, true) : [];
  return found.filter(({ declared }) => declared.kind === "class");
}

function outsideTree(model: CppModel, use: CppNode, from: readonly string[], path: readonly string[], isType: boolean) {
  const name = path.at(-1) ?? "";
  const own = candidatesIn(model, name).filter(({ item }) => !excludes(model, use.start, item.start));
  const found = nearest(own, from, path.slice(0, -1));
  if (found.length > 0) return entitiesAmong(found, name);
  return isType ? typesInHeaders(model, use, from, path) : [];
}

/**
 * What a name may mean at `use`: one entity for each `#if` branch or overload, and none if it is unknown. Types are
 * also sought in the project's headers; values only in the same file and in the class around.
 */
export function resolve(model: CppModel, use: CppNode, path: readonly string[], isType: boolean): Entity[] {
  const [name = ""] = path;
  const local = localNamed(use, name);
  if (local && (path.length === 1 || !/variable|parameter/.test(local.kind)))
    return path.length === 1 ? [{ model, declared: local }] : [];
  const item = itemAround(model, use);
  if (model.outline.macroAt(use.start)?.parameters?.includes(name) || isClassParameter(item, name)) return [];
  const members = path.length === 1 ? classesAround(model, use).flatMap((owner) => membersOf(owner, name)) : [];
  if (members.length > 0) return members;
  return outsideTree(
    model,
    use,
    scopeOf(model, item?.kind === "class" ? item.parent : item, true, use.start),
    path,
    isType,
  );
}

/** The members that a class itself declares with that name. */
export function membersOf({ model, declared, item }: Entity, name: string): Entity[] {
  if (item?.kind !== "class") {
    const body = declared.type?.field("body");
    return ((body && namesHeldBy(body).get(name)) ?? []).map((member) => ({ model, declared: member }));
  }
  const ownerOf = ({ parent }: Item) =>
    parent?.kind === "class" && !parent.name && parent.start !== item.start ? parent.parent : parent;
  const members = itemsDeclaring(model, name).filter((member) => ownerOf(member)?.start === item.start);
  const entities = uniqueBy(members, ({ start }) => start)
    .slice(0, MOST_CANDIDATES)
    .flatMap((member) => entitiesOf(model, member, name));
  // A constructor has the name of its class, and is not what that name means.
  return entities.filter((member) => member.declared.kind !== "function" || name !== declared.name);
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

/** False where the region around a node has a syntax error, so that its tree cannot be trusted. */
export function isReadWhole(model: CppModel, node: CppNode): boolean {
  return model.regionHolding(node)?.tree.errors.length === 0;
}
