import { oncePer } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import type { CythonModel } from "../model.ts";
import { filesHolding } from "../names/modules.ts";
import {
  calledWordsIn,
  calledWordsOf,
  callsOfWord,
  definitionsNamed,
  interfacesOf,
  mayReturnHandle,
  mayReturnPointer,
  meaningsOf,
  oncePerInterfaces,
} from "../names/vocabulary.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { DECREMENTS, FILLS_WITH_NEW, NAMED_AS_NEW, RETURNS_BORROWED, RETURNS_NEW, STEALS_ITEM } from "./c-api.ts";
import { clearersLike, FILLING_WORDS, familiesFor, RELEASING_WORDS } from "./families.ts";

/** Which words of a file could name an acquirer or a releaser, so that only their lines need parsing. */

/** A word that may be a whole argument, or a whole operand of `del`. */
const WHOLE_VALUE = /(?<![.\w])\w+(?=[\s\\]*(?:[,);#]|$|\bif\b))/g;

const releasersIn = oncePer((file: CythonModel) =>
  calledWordsOf(file).filter((word) => word.search(RELEASING_WORDS) > 1),
);

const libraryPrefix = (name: string) => name.slice(0, 2);
const releasingPrefixesOf = oncePerInterfaces((files) => new Set(files.flatMap(releasersIn).map(libraryPrefix)));

/** Whether a file knows a releaser that starts like this name, as the functions of one library do. */
export function hasReleaserLike(model: CythonModel, name: string): boolean {
  return releasingPrefixesOf(model).has(libraryPrefix(name));
}

const STORE_THROUGH_POINTER = /\][\s\\)]*=[^=]/;

/** Whether a C function may put a new block where a parameter points. */
const mayFillParameter = oncePer(({ text, model, descendants }: Statement): boolean => {
  const allocates = (word: string) =>
    meaningsOf(model, word).some((name) => familiesFor(model).byAcquirer.has(name)) || mayReturnPointer(model, word);
  const code = text.includes("*") ? descendants.map((line) => line.text).join("\n") : "";
  return STORE_THROUGH_POINTER.test(code) && (/\bnew\b/.test(code) || calledWordsIn(code).some(allocates));
});

function mayAcquire(model: CythonModel, word: string): boolean {
  const meanings = meaningsOf(model, word);
  const isKnown = (name: string) => filesHolding(interfacesOf(model), name).length > 0;
  return (
    meanings.flatMap(clearersLike).some(isKnown) ||
    cFunctionsNamed(model, word).some(mayFillParameter) ||
    meanings.some((name) => FILLING_WORDS.test(name) && hasReleaserLike(model, name)) ||
    meanings.some((name) => familiesFor(model).byAcquirer.has(name) || mayReturnPointer(model, name)) ||
    (meanings.some((name) => mayReturnHandle(model, name)) && meanings.some((name) => hasReleaserLike(model, name)))
  );
}

export function isReleaserWord(model: CythonModel, word: string): boolean {
  return meaningsOf(model, word).some((name) => RELEASING_WORDS.test(name) || familiesFor(model).byReleaser.has(name));
}

const cFunctionsNamed = (model: CythonModel, word: string) =>
  definitionsNamed(model, word).filter(({ keyword }) => keyword !== "def");

/** The words of the calls to which a function may hand a parameter, with `del` if it may delete one. */
const takersOfParameters = oncePer((header: Statement): string[] => {
  const parameters = new Set(header.text.match(/\w+/g));
  const lines = (header.opensBlock ? header.descendants : [header])
    .map(({ text }) => text)
    .filter((text) => /\(|del/.test(text) && text.match(WHOLE_VALUE)?.some((word) => parameters.has(word)));
  const code = lines.join("\n");
  return [...calledWordsIn(code), ...(/\bdel\b/.test(code) ? ["del"] : [])];
});

const mayReleaseParameter = searchCalls<Statement, true>({
  own: (header) =>
    takersOfParameters(header).some((word) => word === "del" || isReleaserWord(header.model, word)) || undefined,
  next: (header) => takersOfParameters(header).flatMap((word) => cFunctionsNamed(header.model, word)),
});

/** The lines of code that may call one of these words; all of them when shortcuts are off. */
function linesWith(model: CythonModel, words: () => readonly string[]): CythonNode[] {
  const { outline, project } = model;
  const uses = (word: string) => (/^(?:new|del)$/.test(word) ? outline.occurrences(word) : callsOfWord(model, word));
  const offsets = project.usesShortcuts ? words().flatMap(uses) : undefined;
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
    cFunctionsNamed(model, word).some(mayReleaseParameter);
  return linesWith(model, () => ["del", ...calledWordsOf(model).filter(mayRelease)])
    .flatMap((line) => line.findAll("argument_list", "delete_statement"))
    .flatMap((list) => (list.is("delete_statement") ? (list.child("expression_list") ?? list) : list).children);
});

/** At least the calls that make, lend or drop a reference to a Python object. */
export function cApiCallsIn(model: CythonModel): CythonNode[] {
  const mayCount = (name: string) =>
    [RETURNS_NEW, FILLS_WITH_NEW, RETURNS_BORROWED, DECREMENTS, STEALS_ITEM, NAMED_AS_NEW].some((names) =>
      names.test(name),
    );
  const words = () => calledWordsOf(model).filter((word) => meaningsOf(model, word).some(mayCount));
  return linesWith(model, words).flatMap((line) => line.findAll("call"));
}
