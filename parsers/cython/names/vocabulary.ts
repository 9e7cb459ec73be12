import { capturesOf, oncePer, oncePerName, remember } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import type { Statement } from "../outline/statement.ts";
import { declarationsIn } from "./declarations.ts";
import { filesHolding, findModule, moduleFiles, visibleFiles } from "./modules.ts";

/** What the words of a file, and of the files that it cimports, tell about the functions that it can call. */

const CALLED_WORD = /\b[A-Za-z_]\w*\b(?=\s*[(#\\])/g;
const LIBRARY_CIMPORT =
  /^(?:from|cimport)\s+(?:libc|libcpp|cpython|posix|cython|numpy|scipy|openmp)\b[^,]*(?:$|\bcimport\b)/;
/** What stands before a function's name, the name, and its name in C. */
const DECLARED_FUNCTION = /\((?<=([*&\])]|\b\w+\b)(?:[ \t]|\\\n)*\b(\w+)[\s\\]*(?:"[^"\n]*\b(\w+)"[\s\\]*)?\()/g;
const NO_TYPE = /^(?:in|if|not|and|or|return|raise|else|elif|while|with|class)$/;
/** Before a function's name, these say that it returns a plain number, a Python object or nothing. */
const PLAIN_RESULT =
  /^(?:void|char|short|int|long|float|double|(?:cp?)?def|inline|object|list|tuple|dict|set|str|bytes)$/;
/** What may follow a name that is called, also as `(f)(x)` or `f[double](x)`. */
const AFTER_CALLEE = /\s*[(#\\[)]/y;
const POINTER_TYPEDEF = /\bctypedef\b(?:.|\\\n)*\*[\s\\]*(\w+)/g;
const CLASS = /cdef class (\w+)/g;
const RENAMED = /\bas\b(?<=\b(\w+)(?:\s|\\|#.*\n)+as)(?=(?:\s|\\|#.*\n)+(\w+))/g;

export const calledWordsIn = (text: string) => [...new Set(text.match(CALLED_WORD))];
export const calledWordsOf = oncePer((model: CythonModel) => calledWordsIn(model.code));

/** For each name that a file cimports from outside Cython's own libraries, the files that it may be or come from. */
const cimportsOf = oncePer((model: CythonModel): CythonModel[][] => {
  const lines = model.code.includes("cimport") ? model.outline.occurrences("cimport") : [];
  return lines
    .flatMap((offset) => model.regionsAt(offset))
    .flatMap((line) => (LIBRARY_CIMPORT.test(line.text) ? [] : declarationsIn(line)))
    .filter((declared) => declared.kind === "import")
    .map(({ path }) => [path, path.replace(/(?<=\w)\.\w+$/, "")].flatMap((module) => findModule(model, module) ?? []));
});

const cimportedBy = oncePer((model: CythonModel) => new Set(cimportsOf(model).flat().flatMap(visibleFiles)));

const withCimported = oncePer((visible: readonly CythonModel[]): CythonModel[] => {
  const files = new Set(visible);
  for (const file of files) for (const other of cimportedBy(file)) files.add(other);
  return [...files];
});

/** The files whose declarations this one can name. */
export const interfacesOf = (model: CythonModel) => withCimported(visibleFiles(model));

/** Computes once for all the files that can name the same declarations. */
export function oncePerInterfaces<T>(compute: (files: readonly CythonModel[]) => T): (model: CythonModel) => T {
  const known = oncePer(compute);
  return (model) => known(interfacesOf(model));
}

const vocabularyOf = oncePer((file: CythonModel) => {
  const { code } = file;
  /** For each word that may be a function's name: the words before it. */
  const results = new Map<string, string[]>();
  const originals = new Map<string, string>();
  for (const match of code.matchAll(DECLARED_FUNCTION)) {
    const { 1: before = "", 2: name = "", 3: cName } = match;
    if (!NO_TYPE.test(before)) remember(results, name, () => []).push(before);
    if (cName) originals.set(name, cName);
  }
  for (const [, name = "", alias = ""] of code.matchAll(RENAMED)) originals.set(alias, name);
  return { file, results, originals };
});

const wordIn = oncePerName((files: readonly CythonModel[], word: string) => {
  const found = { originals: [] as string[], results: [] as string[], declaredIn: [] as CythonModel[] };
  for (const holder of filesHolding(files, word)) {
    const { file, results, originals } = vocabularyOf(holder);
    const [types, original] = [results.get(word), originals.get(word)];
    if (original) found.originals.push(original);
    if (types) found.declaredIn.push(file);
    for (const type of types ?? []) found.results.push(type);
  }
  return found;
});

const lookUp = (model: CythonModel, word: string) => wordIn(interfacesOf(model), word);

/** The word itself, and what it may be an alias of. */
export function meaningsOf(model: CythonModel, word: string): string[] {
  const meanings = [word];
  for (const meaning of meanings)
    for (const original of lookUp(model, meaning).originals) if (!meanings.includes(original)) meanings.push(original);
  return meanings;
}

/** The offsets at which a word may be called, or declared as a function. */
export function callsOfWord({ code, outline }: CythonModel, word: string): number[] {
  return outline.occurrences(word).filter((offset) => {
    AFTER_CALLEE.lastIndex = offset + word.length;
    return AFTER_CALLEE.test(code);
  });
}

const mayHaveBody = ({ role, text }: Statement) =>
  role === "function" || (role === "declaration" && /\)[^()[\]]*:/.test(text));

const definitionsIn = oncePerName((file: CythonModel, name: string): Statement[] =>
  (vocabularyOf(file).results.has(name) ? callsOfWord(file, name) : [])
    .flatMap((offset) => file.regionsAt(offset))
    .filter(mayHaveBody),
);

/** At least the lines of the functions with a body that a word may name. */
export const definitionsNamed = oncePerName((model: CythonModel, word: string): Statement[] =>
  meaningsOf(model, word).flatMap((name) => {
    const homes = new Set(lookUp(model, name).declaredIn.flatMap((file) => filesHolding(moduleFiles(file), name)));
    return [...homes].flatMap((file) => definitionsIn(file, name));
  }),
);

const pointerTypesIn = oncePer(({ code }: CythonModel) => capturesOf(POINTER_TYPEDEF, code));
const classesIn = oncePer(({ code }: CythonModel) => capturesOf(CLASS, code));

/** The names that `ctypedef` gives to pointers. */
export const pointerTypesOf = oncePerInterfaces((files) => new Set(files.flatMap(pointerTypesIn)));
const classesOf = oncePerInterfaces((files) => new Set(files.flatMap(classesIn)));
const hasUnseenCimports = oncePerInterfaces((files) =>
  files.some((file) => cimportsOf(file).some((sources) => sources.length === 0)),
);

export function mayReturnPointer(model: CythonModel, name: string): boolean {
  return lookUp(model, name).results.some((type) => type === "*" || pointerTypesOf(model).has(type));
}

/** Whether a function may return a type that a library names, which could be a handle. */
export function mayReturnHandle(model: CythonModel, name: string): boolean {
  const { results } = lookUp(model, name);
  if (results.length === 0) return hasUnseenCimports(model);
  return results.some((type) => !PLAIN_RESULT.test(type) && !classesOf(model).has(type));
}
