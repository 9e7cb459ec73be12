import {
  once,
  oncePer,
  oncePerName,
  type Project,
  projectFact,
  remember,
  type Span,
  sieve,
  spanContains,
  Unit,
} from "../../../src/core/index.ts";
import { ANY_SOURCE, HEADER } from "../build/project-files.ts";
import type { CppModel } from "../model.ts";
import type { Item } from "../outline/items.ts";
import { isImpliedAt, isOnlyFor } from "../preprocessor/configurations.ts";
import { pathsReached } from "../preprocessor/includes.ts";
import { macroNamespaces } from "../preprocessor/macro-namespaces.ts";
import { macrosNamed } from "../preprocessor/macros.ts";
import { POSSIBLE_DIRECTIVE, scopesDeclared, usingDirectives } from "./scope-heads.ts";
import { nameAt, spell, type WrittenName } from "./written-names.ts";

/** The names of the namespaces that an item is or lies in, outermost first; with `withClasses`, of classes too. */
export function scopeOf(model: CppModel, item: Item | undefined, withClasses = false, offset = item?.start): string[] {
  const opened = offset === undefined ? [] : macroNamespaces(model).filter((span) => spanContains(span, offset));
  if (opened.length === 0) return item ? [...(withClasses ? fullPathOf : namespacePathOf)(item)] : [];
  const scopes = (item ? [item, ...item.ancestors()] : []).map((scope) => ({
    start: scope.start,
    names: namesOf(scope, withClasses),
  }));
  return [...scopes, ...opened].sort((a, b) => a.start - b.start).flatMap(({ names }) => names);
}

function pathsOfItems(withClasses: boolean): (item: Item) => readonly string[] {
  const pathOf = oncePer((item: Item): readonly string[] => [
    ...(item.parent ? pathOf(item.parent) : []),
    ...namesOf(item, withClasses),
  ]);
  return pathOf;
}

const fullPathOf = pathsOfItems(true);
const namespacePathOf = pathsOfItems(false);

function namesOf(scope: Item, withClasses: boolean): readonly string[] {
  if (scope.kind === "namespace") return scope.tokens[0]?.text === "inline" ? [] : (scope.name?.parts ?? []);
  if (withClasses && scope.kind === "class") return scope.name?.parts ?? [];
  // The body of `void a::B::f()` is in the scope of B.
  return withClasses && scope.kind === "function" ? (scope.name?.parts.slice(0, -1) ?? []) : [];
}

/** The scope that an item is declared in, classes included. */
export function scopeAround(model: CppModel, item: Item): string[] {
  return scopeOf(model, item.parent, true, item.name?.start ?? item.start);
}

/** The namespaces and classes in which a name at `offset` is looked up, outermost first. */
export function scopeAt(model: CppModel, offset: number): string[] {
  const item = model.outline.itemsAt(offset)[0] ?? model.outline.itemAround(offset);
  return scopeOf(model, item?.kind === "namespace" && offset < item.head.end ? item.parent : item, true, offset);
}

/** A statement that makes a word usable before `::`, or opens a namespace to lookup. */
interface ScopeName {
  readonly model: CppModel;
  /** The scope that it is declared in. */
  readonly scope: readonly string[];
  /** Set if it is declared in a function, or as a template parameter. */
  readonly within: Span | undefined;
  readonly offset: number;
  /** What an alias or a using-directive names. */
  readonly target: WrittenName | undefined;
}

function declaredAt(model: CppModel, offset: number, target?: WrittenName): ScopeName {
  const item = model.outline.itemsAt(offset)[0];
  const isLocal = item?.kind === "function";
  const before = item?.name?.parts.slice(
    0,
    nameAt(model, offset)?.parts.findIndex(({ start }) => start === offset),
  );
  const scope = [...scopeOf(model, item?.parent, true, offset), ...(item?.kind === "namespace" ? (before ?? []) : [])];
  return { model, scope, within: isLocal ? { start: offset, end: item.end } : undefined, offset, target };
}

/** The namespaces, classes and aliases called `word` that one file declares. */
const scopeNamesIn = oncePerName((model: CppModel, word: string): readonly ScopeName[] =>
  scopesDeclared(model, word)
    // `namespace cub = hipcub` says nothing of CUDA builds.
    .filter(({ offset }) => !isOnlyFor(model, offset, "hip"))
    .map(({ offset, target }) => declaredAt(model, offset, target)),
);

const headersDeclaringScope = sieve<CppModel>(
  (project, word) => project.filesMentioning(HEADER, word),
  (header, word) => scopesDeclared(header, word).length > 0,
);

const headerScopeNames = oncePer((_: Project) => new Map<string, readonly ScopeName[]>());

/** Those of this file, and of every header of the project. */
const scopeNames = oncePerName((model: CppModel, word: string): readonly ScopeName[] => {
  const inHeaders = remember(headerScopeNames(model.project), word, () =>
    headersDeclaringScope(model.project, model.language, word).flatMap((header) =>
      scopeNamesIn(header, word).filter(({ within }) => !within),
    ),
  );
  return [...scopeNamesIn(model, word), ...inHeaders.filter((found) => found.model.file.path !== model.file.path)];
});

const directivesIn = oncePer((model: CppModel): readonly ScopeName[] =>
  usingDirectives(model).map(({ offset, target }) => declaredAt(model, offset, target)),
);

const headersWithDirectives = projectFact((project) =>
  project.files(HEADER).filter((path) => POSSIBLE_DIRECTIVE.test(project.glance(path)?.text ?? "")),
);

const directivesSeenBy = oncePer((model: CppModel) => {
  const isSeen = (path: string) => path !== model.file.path && pathsReached(model).has(path);
  const headers = headersWithDirectives(model.project).flatMap((path) => (isSeen(path) && model.other(path)) || []);
  return [...directivesIn(model), ...headers.flatMap(directivesIn).filter(({ within }) => !within)];
});

/** A test of whether a statement is in scope at `offset`. */
function inScopeAt(user: CppModel, offset: number): (found: ScopeName) => boolean {
  const here = once(() => scopeAt(user, offset));
  return ({ scope, within, model }) =>
    within ? model === user && spanContains(within, offset) : scope.every((name, index) => here()[index] === name);
}

/** The namespaces that using-directives open at `offset`, as they are written: "thrust", "lib::detail". */
export function namespacesOpenAt(model: CppModel, offset: number): string[] {
  const all = directivesSeenBy(model).filter((found) => found.model !== model || found.offset < offset);
  if (all.length === 0) return [];
  const targetsOf = (directives: readonly ScopeName[]) =>
    directives.flatMap(({ target }) => (target ? spell(target) : []));
  const open = new Set(targetsOf(all.filter(inScopeAt(model, offset))));
  // Opening a namespace opens those that it has opened itself.
  for (const name of open) {
    for (const inner of targetsOf(all.filter(({ scope, within }) => !within && isSpelledAs(scope, name))))
      open.add(inner);
  }
  return [...open];
}

function isSpelledAs(scope: readonly string[], name: string): boolean {
  return `::${scope.join("::")}`.endsWith(`::${name}`);
}

/** The nearest of the project's own scopes called `word` that hides the global one at `offset`, if any. */
function hidingScope(model: CppModel, offset: number, word: string): ScopeName | undefined {
  const hiding = scopeNames(model, word)
    .filter((found) => found.within || found.scope.length > 0 || found.target)
    .filter(inScopeAt(model, offset));
  const depth = ({ within, scope }: ScopeName) => (within ? Number.POSITIVE_INFINITY : scope.length);
  return hiding.sort((a, b) => depth(b) - depth(a))[0];
}

/**
 * The full name of something qualified, once namespace aliases are followed: `th::pair` gives thrust and pair. If the
 * first part is a nested namespace or a class of the project's, its scope comes first: `std::exp` in `lib`, where
 * there is a `lib::std`, gives lib, std and exp. Nothing for a member, or if the first part is a macro.
 */
export function fullNameOf(model: CppModel, name: WrittenName, depth = 0): string[] | undefined {
  const [first = "", ...rest] = name.parts.map(({ text }) => text);
  if (name.isMember || depth > 8) return undefined;
  if (name.isGlobal || (rest.length === 0 && depth === 0)) return [first, ...rest];
  if (
    macrosNamed(model, first).some((macro) => !isOnlyFor(macro.model, macro.start, "hip")) ||
    model.outline.macroAt(name.start)?.parameters?.includes(first)
  )
    return undefined;
  const hiding = hidingScope(model, name.start, first);
  if (!hiding || (hiding.model === model && hiding.target?.start === name.start)) return [first, ...rest];
  if (!hiding.target) return [...(hiding.within ? [""] : hiding.scope), first, ...rest];
  // An alias that a condition chooses may name something else in another build.
  if (!isImpliedAt(hiding.model, hiding.offset, model, name.start)) return undefined;
  const target = fullNameOf(hiding.model, hiding.target, depth + 1);
  return target && [...target, ...rest];
}

/** Whether `word::` at `offset` might find something other than the global namespace of that name, or be ambiguous. */
export function mayBeHidden(model: CppModel, offset: number, word: string): boolean {
  const nested = scopeNames(model, word).filter(({ scope, within }) => within || scope.length > 0);
  if (nested.length === 0) return false;
  // A macro may be expanded in any scope.
  if (model.outline.macroAt(offset) || hidingScope(model, offset, word)) return true;
  const open = namespacesOpenAt(model, offset);
  return nested.some(({ scope }) => open.some((name) => isSpelledAs(scope, name)));
}

/** An item of some file of the project. */
export interface Declaration {
  readonly model: CppModel;
  readonly item: Item;
}

/** The items of one file that declare `word`, at any depth. */
export const declarationsIn = oncePerName((model: CppModel, word: string): readonly Declaration[] => {
  const found = new Set<Item>();
  for (const at of model.offsetsOf(soughtFor(word))) {
    for (const item of model.outline.isCode(at) ? model.outline.itemsAt(at) : []) {
      if (at < item.head.end && item.name?.start === at && item.name.parts.at(-1) === word && item.isDeclaration)
        found.add(item);
    }
  }
  return Array.from(found, (item) => ({ model, item }));
});

const filesDeclaring = sieve<CppModel>(
  (project, word) => project.filesMentioning(ANY_SOURCE, soughtFor(word)),
  (model, word) => declarationsIn(model, word).length > 0,
);

/** The items anywhere in the project that declare `word`. It reads the whole project, so ask only for rare words. */
export function declarationsNamed(model: CppModel, word: string): readonly Declaration[] {
  if (word === "") return [];
  const holders = filesDeclaring(model.project, model.language, word);
  return (model.file instanceof Unit ? [model, ...holders] : holders).flatMap((holder) => declarationsIn(holder, word));
}

/** An operator's name may be written with spaces. */
export function soughtFor(word: string): string {
  return /^operator\W/.test(word) ? "operator" : word;
}

/** Whether the project has a macro, or a declaration outside any class, of its own with this name. */
export function isDefinedByProject(model: CppModel, word: string): boolean {
  return (
    macrosNamed(model, word).length > 0 ||
    declarationsNamed(model, word).some(({ item }) => item.parent?.kind !== "class")
  );
}
