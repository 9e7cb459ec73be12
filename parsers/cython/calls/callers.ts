import { groupBy, oncePer, oncePerName, withParentheses } from "../../../src/core/index.ts";
import { dottedName, isCalled } from "../expressions.ts";
import { filesSeeing, type Home, homeOfNames } from "../functions/reach.ts";
import { type Signature, signaturesAmong } from "../functions/signature.ts";
import type { CythonModel } from "../model.ts";
import { type Coverage, filesHolding, moduleFiles } from "../names/modules.ts";
import { resolveGlobal } from "../names/resolve.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { referentsOf } from "../types/type-of.ts";

/** Who calls a function, and who uses it as a value. */

/** Decides from its offset whether an occurrence of a word is worth parsing. */
type Filter = (file: CythonModel, word: string, offset: number) => boolean;

const always: Filter = () => true;

/** A shortcut: a word with `(` right after it is called or declared, and one in an import without `as` is only imported. */
export const mayBeValue: Filter = ({ code, outline, project }, word, offset) => {
  if (!project.usesShortcuts) return true;
  const line = code[offset + word.length] === "(" ? undefined : outline.codeAt(offset);
  return line !== undefined && (line.keyword !== "from" || outline.occurrences("as", line).length > 0);
};

/** The places in a file where a name, or what a `cimport` renames it to, is used rather than declared. */
export function mentionsOf(file: CythonModel, name: string, isWorthParsing = always): CythonNode[] {
  const identifiers = (word: string) =>
    file.outline
      .occurrences(word)
      .flatMap((offset) => (isWorthParsing(file, word, offset) && file.nodeAt(offset)) || [])
      .filter((node) => node.is("identifier"));
  const written = identifiers(name);
  const aliases = new Set(written.flatMap((node) => node.closest("aliased_import")?.field("alias")?.text ?? []));
  aliases.delete(name);
  return [...written, ...[...aliases].flatMap(identifiers)]
    .filter((node) => !node.closest("import_from_statement", "import_statement", "c_type"))
    .filter((node) => node.fieldName !== "name" && !assignmentTo(node))
    .map(dottedName);
}

/** The uses of a name by the declaration that each refers to; under `undefined` if that is not known. */
function indexOfUses(isWorthParsing: Filter, coverage?: Coverage) {
  const byReferent = oncePerName((home: Home, name: string) => {
    const uses = filesSeeing(home, name, coverage)
      .flatMap((file) => mentionsOf(file, name, isWorthParsing))
      .flatMap((use) => {
        const referents = referentsOf(use);
        const signatures = referents.length === 0 ? [undefined] : signaturesAmong(referents);
        return signatures.map((signature) => ({ use, signature }));
      });
    return groupBy(uses, ({ signature }) => signature);
  });
  return ({ halves, name }: Signature, referent: Signature | undefined): CythonNode[] => {
    const home = homeOfNames(halves.map(({ statement }) => statement.model));
    return (byReferent(home, name?.text ?? "").get(referent) ?? []).map(({ use }) => use);
  };
}

const allUses = indexOfUses(always);
const possibleValues = indexOfUses(mayBeValue);
const likelyValues = indexOfUses(mayBeValue, "likely");

const usesOfHalves = ({ halves }: Signature, index: typeof allUses) => [
  ...new Set(halves.flatMap((half) => index(half, half))),
];

/** The call of what a name refers to, also as `f[double](x)`. */
export function callOfName(name: CythonNode): CythonNode | undefined {
  const specialised = name.fieldName === "value" && name.parent?.is("subscript") ? name.parent : name;
  return isCalled(specialised) ? withParentheses(specialised).parent : undefined;
}

/** The calls that name this very function, in the order of the project's files. A call of a base's method is none. */
export const callsOf = oncePer((signature: Signature): CythonNode[] =>
  usesOfHalves(signature, allUses).flatMap((use) => callOfName(use) ?? []),
);

/** The calls of a method of this name on an object whose type is not known. */
export function untypedCallsLike(method: Signature): CythonNode[] {
  return allUses(method, undefined).flatMap((use) => (use.is("attribute") && callOfName(use)) || []);
}

/** Where a function is used other than by calling it: passed, stored or chosen between. */
export const valueUsesOf = oncePer((signature: Signature): CythonNode[] =>
  usesOfHalves(signature, possibleValues).filter((use) => !callOfName(use)),
);

/**
 * Those of `valueUsesOf` that can be found without reading every Python file. A method's address is hardly ever taken
 * outside its module, so only that is searched.
 */
export function likelyValueUsesOf(signature: Signature): CythonNode[] {
  const { halves, name } = signature;
  const isOwn = (use: CythonNode) => signaturesAmong(referentsOf(use)).some((other) => halves.includes(other));
  const uses =
    signature.class && !signature.isStatic
      ? [...filesHolding(moduleFiles(signature.statement.model), name?.text ?? "")]
          .flatMap((file) => mentionsOf(file, name?.text ?? "", mayBeValue))
          .filter(isOwn)
      : usesOfHalves(signature, likelyValues);
  return uses.filter((use) => !callOfName(use));
}

/** The words of a file that no `(` follows, and so may stand for a function's address. */
function uncalledWords(file: CythonModel): Set<string> {
  return new Set(file.code.match(file.project.usesShortcuts ? /\b[a-zA-Z_]\w*\b(?!\()/g : /\w+/g));
}

const wordsAfterDots = oncePer((file: CythonModel) => new Set(file.code.match(/(?<=\.)\w+/g)));

function mayNameCFunction(file: CythonModel, word: string): boolean {
  return wordsAfterDots(file).has(word) || resolveGlobal(file, word).some(({ kind }) => kind === "function");
}

/** The uses of C functions as values in one file. */
export const functionValuesIn = oncePer((file: CythonModel): { use: CythonNode; signature: Signature }[] =>
  [...uncalledWords(file)]
    .filter((word) => mayNameCFunction(file, word))
    .flatMap((word) => mentionsOf(file, word, mayBeValue))
    .filter((use) => !callOfName(use))
    .flatMap((use) => signaturesAmong(referentsOf(use)).map((signature) => ({ use, signature })))
    .filter(({ signature }) => signature.isC),
);
