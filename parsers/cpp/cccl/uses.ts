import { type Location, once, oncePer, type Project, remember } from "../../../src/core/index.ts";
import { headersOf, isHeader, modelsHolding, sourcesOf } from "../build/project-files.ts";
import { headOfItem } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import { declarationsIn, fullNameOf, isDefinedByProject, namespacesOpenAt, scopeAround } from "../names/lookup.ts";
import { codeAfter, codeBefore, namesMatching, type WrittenName } from "../names/written-names.ts";
import type { Item } from "../outline/items.ts";
import {
  filesReaching,
  includedFile,
  includesOf,
  pathsReached,
  reachesHeader,
  someFileReached,
} from "../preprocessor/includes.ts";
import { macrosNamed } from "../preprocessor/macros.ts";
import { type Row, rowsWith, shortName, table } from "./table.ts";

/** A place where code names a row of the table. The span runs from the qualifier to that name. */
export interface Use extends Location {
  readonly row: Row;
  readonly name: WrittenName;
}

function alternatives(rows: readonly Row[]): string {
  return [...new Set(rows.map(({ from }) => shortName(from)))].join("|");
}

const libraryRows = once(() => rowsWith("working", "removed"));

const libraryWords = once(() => new RegExp(`\\b(?:${alternatives(libraryRows())})\\b`, "g"));

function aliasesIn(text: string): string[] {
  return Array.from(text.matchAll(/namespace\s+(\w+)\s*=[\s:\w]*\b(?:thrust|cub)\s*;/g), ([, alias = ""]) => alias);
}

/** The words that some header makes an alias of `thrust` or `cub`, and those two. */
const qualifiersOf = oncePer((project: Project) => [
  ...new Set(["thrust", "cub", ...headersOf(project).flatMap(({ text }) => aliasesIn(text))]),
]);

function qualifiedNames(qualifiers: readonly string[], orAfterQualifier = ""): string {
  return `(?:${qualifiers.join("|")})(?:\\s*::\\s*(?:template\\s+)?(?:${alternatives(libraryRows())})\\b${orAfterQualifier})`;
}

const hintOf = oncePer((project: Project) => {
  const headers = libraryRows().flatMap(({ removedHeader }) => removedHeader?.replace(/^\w+/, "") ?? []);
  return new RegExp(qualifiedNames(qualifiersOf(project), `|\\s*;|${[...new Set(headers)].join("|")}`));
});

/** A cheap test: false if the file has no name and no removed header of the table. */
export const mayUseLibrary = oncePer(
  ({ file, project }: CppModel) => hintOf(project).test(file.text) || file.text.includes("CUB_"),
);

const qualifiedPatterns = new Map<string, RegExp>();

/** The names of Thrust and CUB in the table that a file uses, in every branch but `#if 0`. */
export const libraryUses = oncePer((model: CppModel): readonly Use[] => {
  if (!mayUseLibrary(model)) return [];
  const { text } = model.file;
  const qualifiers = [...qualifiersOf(model.project), ...aliasesIn(text)];
  const pattern = remember(
    qualifiedPatterns,
    qualifiers.join(),
    () => new RegExp(`${qualifiedNames(qualifiers)}|CUB_[MQR]`, "g"),
  );
  const opensCub = /using\s+namespace\s+(?:::)?cub\s*;/.test(text);
  const uses = [
    ...namesMatching(model, pattern).flatMap((name) => useOf(model, name) ?? []),
    ...(opensCub ? namesMatching(model, libraryWords()).flatMap((name) => unqualifiedCub(model, name) ?? []) : []),
  ];
  return uses.filter(({ row }) => isLibrarys(model, row)).sort((a, b) => a.start - b.start);
});

/** What a name stands for in the table, if it is not the project's own. */
export function useOf(model: CppModel, name: WrittenName): Use | undefined {
  const full = fullNameOf(model, name);
  const [first, second] = name.parts;
  if (!full || !first || full.length !== name.parts.length) return undefined;
  const row = table().get(full.slice(0, 2).join("::"));
  return row && { row, name, file: name.file, start: name.start, end: (second ?? first).end };
}

/** `Sum()` after `using namespace cub`. */
function unqualifiedCub(model: CppModel, name: WrittenName): Use | undefined {
  const [word] = name.parts;
  const row = word && /^[A-Z]/.test(word.text) ? table().get(`cub::${word.text}`) : undefined;
  if (!word || !row || name.isMember || name.isGlobal) return undefined;
  if (
    !codeAfter(model, word.end, /^[(<{]/) ||
    codeBefore(model, name.start, /\w(?<!\b(?:return|typename|typedef|const|else))$/)
  )
    return undefined;
  if (!namespacesOpenAt(model, name.start).includes("cub")) return undefined;
  if (declarationsIn(model, word.text).length > 0 || isDefinedByProject(model, word.text)) return undefined;
  return { row, name, file: name.file, start: word.start, end: word.end };
}

const verdicts = oncePer((_: CppModel) => new Map<Row, boolean>());

function isLibrarys(model: CppModel, row: Row): boolean {
  return remember(verdicts(model), row, () => {
    if (!row.from.includes("::")) return macrosNamed(model, row.from).length === 0;
    if (isRedeclared(model, row)) return false;
    return row.status === "removed" || reachesThrust(model) || (row.family !== "complex" && getsThrustElsewhere(model));
  });
}

const openings = new Map<string, RegExp>();
const reopeners = oncePer((_: Project) => new Map<string, CppModel[]>());
const reopenersSeenBy = oncePer((_: CppModel) => new Map<string, CppModel[]>());

/** Whether the file sees a declaration of this name that the project itself put in the library's namespace. */
export function isRedeclared(model: CppModel, { from }: Row): boolean {
  const [library = "", word = ""] = from.split("::");
  const opening = remember(
    openings,
    library,
    () => new RegExp(`namespace\\s+${library}\\s*\\{|${library.toUpperCase()}_NAMESPACE_BEGIN`),
  );
  const candidates = remember(reopenersSeenBy(model), library, () => [
    ...(opening.test(model.file.text) ? [model] : []),
    ...remember(reopeners(model.project), library, () => modelsHolding(model, headersOf(model.project), opening)),
  ]);
  return candidates.some(
    (other) =>
      declarationsIn(other, word).some(({ item }) => isOwnName(other, item, library)) &&
      pathsReached(model).has(other.file.path),
  );
}

/** A specialization leaves the name the library's, and so does an overload of `std::swap` for the host. */
function isOwnName(model: CppModel, item: Item, library: string): boolean {
  const { name } = item;
  if (name?.parts.length !== 1 && item.tokens[0]?.text !== "using") return false;
  if (name?.templateArguments.some(Boolean) || scopeAround(model, item).join() !== library) return false;
  return !(library === "std" && name?.isFunction && headOfItem(model, item).space === "host");
}

const THRUST_HEADER = /^(?:thrust|cub)\//;

function reachesThrust(model: CppModel): boolean {
  if (reachesHeader(model, THRUST_HEADER)) return true;
  // A header may count on what its includer has included.
  if (!isHeader(model.file)) return false;
  for (const includer of filesReaching(model)) if (reachesHeader(includer, THRUST_HEADER)) return true;
  return false;
}

const includesThrust = oncePer((project: Project) =>
  sourcesOf(project).some(({ text }) => /include\s*[<"]thrust\//.test(text)),
);

/** In a project that uses Thrust, another library's header may bring it in. */
function getsThrustElsewhere(model: CppModel): boolean {
  const includesLibrary = (reached: CppModel) =>
    includesOf(reached).some((include) => include.header.includes("/") && !includedFile(reached, include));
  return someFileReached(model, includesLibrary) && includesThrust(model.project);
}
