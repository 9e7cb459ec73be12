import {
  type Location,
  once,
  oncePer,
  type Project,
  projectFact,
  remember,
  someTextMatches,
} from "../../../src/core/index.ts";
import { gatheredThroughIncludes } from "../build/files-seen.ts";
import { ANY_SOURCE, isHeader } from "../build/project-files.ts";
import { headOfItem } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import { declarationsIn, isDefinedByProject, namespacesOpenAt, scopeAround } from "../names/lookup.ts";
import { referencesTo } from "../names/references.ts";
import { codeAfter, namesIn, namesMatching, type WrittenName } from "../names/written-names.ts";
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
import { reopens } from "./namespace-statements.ts";
import { librariesOpenedIn, libraryPathOf, qualifiersIn } from "./namespaces.ts";
import { type Row, rowsWith, shortName, table } from "./table.ts";

/** A place where code names a row of the table. The span runs from the qualifier to that name. */
export interface Use extends Location {
  readonly row: Row;
  readonly name: WrittenName;
}

const libraryRows = once(() => rowsWith("working", "removed"));
const libraryWords = once(() => new Set(libraryRows().map(({ from }) => shortName(from))));

const MACRO = /CUB_(?:M[AI]|QUOT|ROUND|PREV)|THRUST_(?:INLINE_|NODIS|MVCAP|RETOF|DECLTYPE_RETURNS_)/g;

/** The names of Thrust and CUB in the table that a file uses, in every branch but `#if 0`. */
export const libraryUses = oncePer((model: CppModel): readonly Use[] => {
  const qualified = [...namesIn(model, qualifiersIn(model), libraryWords()), ...namesMatching(model, MACRO)];
  const uses = [...qualified.flatMap((name) => useOf(model, name) ?? []), ...bareUses(model)];
  return uses.filter(({ row }) => isLibrarys(model, row)).sort((a, b) => a.start - b.start);
});

/** What a name stands for in the table, if it is not the project's own. */
export function useOf(model: CppModel, name: WrittenName): Use | undefined {
  const full = libraryPathOf(model, name);
  const row = full && table().get(full.slice(0, 2).join("::"));
  const last = row && name.parts.at(Math.min(full.length, 2) - full.length - 1);
  return last && { row, name, file: name.file, start: name.start, end: last.end };
}

/** A bare `min` or `abs` may be CUDA's, and lookup finds those of `cuda::std` by their arguments anyway. */
function canBeBare({ from, family }: Row): boolean {
  if (family === "complex") return from === "thrust::complex" || from === "thrust::polar";
  return !/::(?:min|max|swap|async|event|future)$/.test(from);
}

/** `Sum()` after `using namespace cub`, or `pair<K, V>` after `using namespace thrust`. */
function bareUses(model: CppModel): Use[] {
  const libraries = librariesOpenedIn(model);
  const words = new Set(libraries.length > 0 ? model.file.text.match(/\w+/g) : []);
  const rows = libraries.flatMap((library) => [...words].flatMap((word) => table().get(`${library}::${word}`) ?? []));
  return rows.filter(canBeBare).flatMap((row) => {
    const [library = "", word = ""] = row.from.split("::");
    const references = referencesTo(model, [library, word]);
    // A using-declaration is renamed itself.
    if (references.some(({ isImport }) => isImport) || isDefinedByProject(model, word)) return [];
    return references.flatMap(({ name, file, start, end }) =>
      name.parts[0]?.text === word && isFoundOnlyIn(model, name, library) ? { row, name, file, start, end } : [],
    );
  });
}

function isFoundOnlyIn(model: CppModel, name: WrittenName, library: string): boolean {
  const open = namespacesOpenAt(model, name.start);
  const word = name.parts[0];
  return (
    word !== undefined &&
    codeAfter(model, word.end, /^[(<{]/) !== undefined &&
    open.includes(library) &&
    (library === "cub" || !open.includes("std")) &&
    declarationsIn(model, word.text).length === 0
  );
}

const verdicts = oncePer((_: CppModel) => new Map<Row, boolean>());

function isLibrarys(model: CppModel, row: Row): boolean {
  return remember(verdicts(model), row, () => {
    if (!row.from.includes("::")) return macrosNamed(model, row.from).length === 0;
    if (isRedeclared(model, row)) return false;
    return row.status === "removed" || reachesThrust(model) || (row.family !== "complex" && getsThrustElsewhere(model));
  });
}

const reopenersSeenBy = gatheredThroughIncludes((model) =>
  ["thrust", "cub", "std"].flatMap((library) => (reopens(model, library) ? { other: model, library } : [])),
);

/** Whether the file sees a declaration of this name that the project itself put in the library's namespace. */
export function isRedeclared(model: CppModel, { from }: Row): boolean {
  const [library = "", word = ""] = from.split("::");
  return reopenersSeenBy(model).some(
    ({ other, library: reopened }) =>
      reopened === library &&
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

const includesThrust = projectFact((project: Project) =>
  someTextMatches(project, ANY_SOURCE, /include\s*[<"]thrust\//),
);

/** In a project that uses Thrust, another library's header may bring it in. */
function getsThrustElsewhere(model: CppModel): boolean {
  const includesLibrary = (reached: CppModel) =>
    includesOf(reached).some((include) => include.header.includes("/") && !includedFile(reached, include));
  return someFileReached(model, includesLibrary) && includesThrust(model.project);
}
