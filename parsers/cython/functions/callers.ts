import { groupBy, oncePer, oncePerName, withParentheses } from "../../../src/core/index.ts";
import { dottedName, isCalled } from "../expressions.ts";
import type { CythonModel } from "../model.ts";
import { resolveGlobal } from "../names/resolve.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { referentsOf } from "../types/type-of.ts";
import { filesSeeing, type Home, homeOfNames } from "./reach.ts";
import { type Signature, signaturesAmong } from "./signature.ts";

/** Who calls a function, and who uses it as a value. */

/** The places in a file where a name, or what a `cimport` renames it to, is used rather than declared. */
export function mentionsOf(file: CythonModel, name: string): CythonNode[] {
  const written = file.identifiers(name);
  const aliases = written.flatMap((node) => node.closest("aliased_import")?.field("alias")?.text ?? []);
  return [...written, ...[...new Set(aliases)].flatMap((alias) => (alias === name ? [] : file.identifiers(alias)))]
    .filter((node) => !node.closest("import_from_statement", "import_statement", "c_type"))
    .filter((node) => node.fieldName !== "name" && !assignmentTo(node))
    .map(dottedName);
}

/** By the declaration that each refers to; under `undefined` if that is not known. */
const usesByReferent = oncePerName((home: Home, name: string) => {
  const uses = filesSeeing(home, name)
    .flatMap((file) => mentionsOf(file, name))
    .flatMap((use) => {
      const referents = referentsOf(use);
      const signatures = referents.length === 0 ? [undefined] : signaturesAmong(referents);
      return signatures.map((signature) => ({ use, signature }));
    });
  return groupBy(uses, ({ signature }) => signature);
});

const usesNamedLike = ({ halves, name }: Signature) =>
  usesByReferent(homeOfNames(halves.map(({ statement }) => statement.model)), name?.text ?? "");

const usesOfFunction = oncePer((signature: Signature): CythonNode[] => {
  const uses = signature.halves.flatMap((half) => usesNamedLike(half).get(half) ?? []);
  return [...new Set(uses.map(({ use }) => use))];
});

/** The call of what a name refers to, also as `f[double](x)`. */
export function callOfName(name: CythonNode): CythonNode | undefined {
  const specialised = name.fieldName === "value" && name.parent?.is("subscript") ? name.parent : name;
  return isCalled(specialised) ? withParentheses(specialised).parent : undefined;
}

/** The calls that name this very function, in the order of the project's files. A call of a base's method is none. */
export function callsOf(signature: Signature): CythonNode[] {
  return usesOfFunction(signature).flatMap((use) => callOfName(use) ?? []);
}

/** The calls of a method of this name on an object whose type is not known. */
export function untypedCallsLike(method: Signature): CythonNode[] {
  const uses = usesNamedLike(method).get(undefined) ?? [];
  return uses.flatMap(({ use }) => (use.is("attribute") && callOfName(use)) || []);
}

/** Where a function is used other than by calling it: passed, stored or chosen between. */
export function valueUsesOf(signature: Signature): CythonNode[] {
  return usesOfFunction(signature).filter((use) => !callOfName(use));
}

/** The words of a file that no `(` follows, and so may stand for a function's address. */
function uncalledWords(file: CythonModel): Set<string> {
  return new Set(file.code.match(file.project.usesShortcuts ? /\b[a-zA-Z_]\w*\b(?!\()/g : /\w+/g));
}

function mayNameCFunction(file: CythonModel, word: string): boolean {
  const isMember = file.outline.occurrences(word).some((offset) => file.code[offset - 1] === ".");
  return isMember || resolveGlobal(file, word).some(({ kind }) => kind === "function");
}

/** The uses of C functions as values in one file. */
export const functionValuesIn = oncePer((file: CythonModel): { use: CythonNode; signature: Signature }[] =>
  [...uncalledWords(file)]
    .filter((word) => mayNameCFunction(file, word))
    .flatMap((word) => mentionsOf(file, word))
    .filter((use) => !callOfName(use))
    .flatMap((use) => signaturesAmong(referentsOf(use)).map((signature) => ({ use, signature })))
    .filter(({ signature }) => signature.isC),
);
