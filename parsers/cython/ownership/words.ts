import { oncePer, oncePerName } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import type { CythonModel } from "../model.ts";
import { declarationsIn } from "../names/declarations.ts";
import { filesHolding, findModule, moduleFiles, visibleFiles } from "../names/modules.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { DECREMENTS, FILLS_WITH_NEW, RETURNS_BORROWED, RETURNS_NEW } from "./c-api.ts";
import { familiesFor, RELEASING_WORDS } from "./families.ts";

/** Which words of a file could name an acquirer or a releaser, so that only their lines need parsing. */

const CALLED_WORD = /\b[A-Za-z_]\w*\b(?=\s*[(#\\])/g;
const LIBRARY_CIMPORT =
  /^(?:from|cimport)\s+(?:libc|libcpp|cpython|posix|cython|numpy|scipy|openmp)\b[^,]*(?:$|\bcimport\b)/;
/** What stands before a function's name, the name, and its name in C. */
const DECLARED_FUNCTION = /(\*|\b\w+\b)[\s\\]*\b(\w+)[\s\\]*(?:"[^"\n]*?(\w+)"[\s\\]*)?\(/g;
const POINTER_TYPEDEF = /\bctypedef\b(?:.|\\\n)*\*[\s\\]*(\w+)/g;
const RENAMED = /\b(\w+)(?:\s|\\|#.*\n)+as(?:\s|\\|#.*\n)+(\w+)/g;

export const calledWordsIn = (text: string) => [...new Set(text.match(CALLED_WORD))];
const calledWordsOf = oncePer((model: CythonModel) => calledWordsIn(model.code));

const cimportedBy = oncePer((model: CythonModel): CythonModel[] => {
  const lines = model.code.includes("cimport") ? model.outline.occurrences("cimport") : [];
  return lines
    .flatMap((offset) => model.regionsAt(offset))
    .flatMap((line) => (LIBRARY_CIMPORT.test(line.text) ? [] : declarationsIn(line)))
    .flatMap((declared) =>
      declared.kind === "import" ? [declared.path, declared.path.replace(/(?<=\w)\.\w+$/, "")] : [],
    )
    .flatMap((path) => findModule(model, path) ?? []);
});

/** The files whose declarations this one can name. */
export const interfacesOf = (model: CythonModel) => withCimported(visibleFiles(model));

/** Computes once for all the files that can name the same declarations. */
function oncePerInterfaces<T>(compute: (files: readonly CythonModel[]) => T): (model: CythonModel) => T {
  const known = oncePer(compute);
  return (model) => known(interfacesOf(model));
}

const withCimported = oncePer((visible: readonly CythonModel[]): CythonModel[] => {
  const files = new Set(visible);
  for (const file of files) for (const other of cimportedBy(file).flatMap(visibleFiles)) files.add(other);
  return [...files];
});

const vocabularyOf = oncePer(({ code }: CythonModel) => {
  const pointerTypes = [...code.matchAll(POINTER_TYPEDEF)].map((match) => match[1]);
  /** For each word that may be a function's name: the words before it. */
  const results = new Map<string, string[]>();
  const originals = new Map<string, string>();
  for (const [, before = "", name = "", cName] of code.matchAll(DECLARED_FUNCTION)) {
    if (!/^(?:def|in|if|not|and|or|return|raise|else|elif|while|with|class)$/.test(before))
      results.set(name, [...(results.get(name) ?? []), before]);
    if (cName) originals.set(name, cName);
  }
  if (/\sas\s/.test(code)) for (const [, name = "", alias = ""] of code.matchAll(RENAMED)) originals.set(alias, name);
  return { pointerTypes, results, originals };
});

/** The word itself, and what it may be an alias of. */
function meaningsOf(model: CythonModel, word: string): string[] {
  const meanings = new Set([word]);
  for (const meaning of meanings)
    for (const file of filesHolding(interfacesOf(model), meaning))
      meanings.add(vocabularyOf(file).originals.get(meaning) ?? meaning);
  return [...meanings];
}

export const pointerTypesOf = oncePerInterfaces(
  (files) => new Set(["*", ...files.flatMap((file) => vocabularyOf(file).pointerTypes)]),
);

const libraryPrefix = (name: string) => name.slice(0, 2);
const releasingPrefixesOf = oncePerInterfaces((files) => {
  const releasers = files.flatMap(calledWordsOf).filter((word) => word.search(RELEASING_WORDS) > 1);
  return new Set(releasers.map(libraryPrefix));
});

/** Whether a file knows a releaser that starts like this name, as the functions of one library do. */
export function hasReleaserLike(model: CythonModel, name: string): boolean {
  return releasingPrefixesOf(model).has(libraryPrefix(name));
}

export function mayReturnPointer(model: CythonModel, name: string): boolean {
  return filesHolding(interfacesOf(model), name).some((file) =>
    vocabularyOf(file)
      .results.get(name)
      ?.some((type) => pointerTypesOf(model).has(type)),
  );
}

function mayAcquire(model: CythonModel, word: string): boolean {
  return meaningsOf(model, word).some(
    (name) => familiesFor(model).byAcquirer.has(name) || mayReturnPointer(model, name) || hasReleaserLike(model, name),
  );
}

function isReleaserWord(model: CythonModel, word: string): boolean {
  return meaningsOf(model, word).some((name) => RELEASING_WORDS.test(name) || familiesFor(model).byReleaser.has(name));
}

/** The C functions with a body that a word may name. */
const definitionsNamed = oncePerName((model: CythonModel, word: string): Statement[] =>
  meaningsOf(model, word).flatMap((name) => {
    const homes = new Set(
      filesHolding(interfacesOf(model), name)
        .filter((file) => vocabularyOf(file).results.has(name))
        .flatMap((file) => filesHolding(moduleFiles(file), name)),
    );
    return [...homes]
      .filter((file) => vocabularyOf(file).results.has(name))
      .flatMap((file) => file.outline.occurrences(name).flatMap((offset) => file.regionsAt(offset)))
      .filter(({ role, keyword }) => role === "function" && keyword !== "def");
  }),
);

const wordsInFunction = oncePer(({ model, extent }: Statement) =>
  calledWordsIn(model.code.slice(extent.start, extent.end)),
);

const reachesReleaser = searchCalls<Statement, true>({
  own: (line) =>
    line.model.outline.occurrences("del", line.extent).length > 0 ||
    wordsInFunction(line).some((word) => isReleaserWord(line.model, word)) ||
    undefined,
  next: (line) => wordsInFunction(line).flatMap((word) => definitionsNamed(line.model, word)),
});

/** The lines of code that have one of these words; all of them when shortcuts are off. */
function linesWith(model: CythonModel, words: () => readonly string[]): CythonNode[] {
  const { outline, project } = model;
  const offsets = project.usesShortcuts ? words().flatMap((word) => outline.occurrences(word)) : undefined;
  const lines = offsets
    ? [...new Set(offsets.sort((a, b) => a - b).flatMap((offset) => model.regionsAt(offset)))]
    : outline.statements;
  return rootsOfCode(lines);
}

export function rootsOfCode(lines: readonly Statement[]): CythonNode[] {
  const mayRun = (line: Statement) =>
    !line.ancestors.some(({ role }) => role === "extern") && !(line.role === "function" && line.opensBlock);
  return lines.flatMap((line) => (mayRun(line) && line.node ? line.tree.root : []));
}

/** At least the calls and `new` expressions that acquire. */
export const possibleAcquisitionsIn = oncePer((model: CythonModel): CythonNode[] =>
  linesWith(model, () => ["new", ...calledWordsOf(model).filter((word) => mayAcquire(model, word))]).flatMap((line) =>
    line.findAll("call", "new_expression"),
  ),
);

/** At least the arguments of calls that release or reallocate, and the operands of `del`. */
export const possiblyReleasedIn = oncePer((model: CythonModel): CythonNode[] => {
  const mayRelease = (word: string) =>
    isReleaserWord(model, word) ||
    meaningsOf(model, word).some((name) => /realloc|RENEW/i.test(name)) ||
    definitionsNamed(model, word).some(reachesReleaser);
  return linesWith(model, () => ["del", ...calledWordsOf(model).filter(mayRelease)])
    .flatMap((line) => line.findAll("argument_list", "delete_statement"))
    .flatMap((list) => (list.is("delete_statement") ? (list.child("expression_list") ?? list) : list).children);
});

/** At least the calls that make, lend or drop a reference to a Python object. */
export function cApiCallsIn(model: CythonModel): CythonNode[] {
  const mayCount = (name: string) =>
    [RETURNS_NEW, FILLS_WITH_NEW, RETURNS_BORROWED, DECREMENTS].some((names) => names.test(name));
  const words = () => calledWordsOf(model).filter((word) => meaningsOf(model, word).some(mayCount));
  return linesWith(model, words).flatMap((line) => line.findAll("call"));
}
