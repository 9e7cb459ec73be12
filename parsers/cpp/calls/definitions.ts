import { dirname, join, parse, sep } from "node:path";
import { oncePer } from "../../../src/core/index.ts";
import { sourcesMentioning } from "../build/project-files.ts";
import type { CppModel } from "../model.ts";
import { type Candidate, candidatesIn } from "../names/candidates.ts";
import { haveSameArity, parameterSpelling, type Signature, signatureOf } from "./signatures.ts";

/** The files that have a word, in groups by how far from `model` they lie, nearest first. */
function* filesOutwards(model: CppModel, word: string): Generator<CppModel[]> {
  let left = sourcesMentioning(model, word);
  for (const folder of model.project.foldersUpFrom(dirname(model.file.path))) {
    const prefix = join(folder, sep);
    yield left.flatMap((path) => (path.startsWith(prefix) && model.other(path)) || []);
    left = left.filter((path) => !path.startsWith(prefix));
  }
}

/** After a using-directive, `void Class::f()` leaves out the namespaces. */
function isSameFunction(prototype: Candidate, definition: Candidate): boolean {
  const [wanted, found] = [prototype, definition].map(({ scope }) => `::${scope.join("::")}`);
  const isQualified = (definition.item.name?.parts.length ?? 0) > 1;
  return isQualified ? (wanted?.endsWith(found ?? "") ?? false) : wanted === found;
}

function definitionsAmong(prototype: Signature, place: Candidate, files: readonly CppModel[]): Signature[] {
  const name = place.item.name?.parts.at(-1) ?? "";
  const fitting = files
    .flatMap((file) => candidatesIn(file, name))
    .filter((other) => other.item.kind === "function" && isSameFunction(place, other))
    .flatMap((other) => signatureOf(other) ?? [])
    .filter((definition) => haveSameArity(definition, prototype));
  const alike = fitting.filter((definition) => parameterSpelling(definition) === parameterSpelling(prototype));
  return alike.length > 0 ? alike : fitting;
}

/**
 * The definitions of a declared function. A repository may hold many programs, so the nearest ones count. None for a
 * virtual function, whose overrides may be anywhere.
 */
export const bodiesOf = oncePer((signature: Signature): readonly Signature[] => {
  const { node, place } = signature;
  const { model } = node;
  if (place?.item.tokens.some(({ text }) => text === "virtual" || text === "override")) return [];
  if (node.is("function_definition", "lambda_expression")) return [signature];
  if (!place) return [];
  const { dir, name: stem } = parse(model.file.path);
  // Looking beside a header first mostly spares a search of the whole project.
  const twins = [".cu", ".cpp", ".cc"].flatMap((extension) => model.other(join(dir, stem + extension)) ?? []);
  const own = definitionsAmong(signature, place, [...new Set([model, ...twins])]);
  if (own.length > 0) return own;
  const word = /\w+/.exec(place.item.name?.parts.at(-1) ?? "")?.[0] ?? "";
  // The name of a class is rarer than that of its method.
  for (const files of filesOutwards(model, place.item.parent?.kind === "class" ? (place.scope.at(-1) ?? word) : word)) {
    const found = definitionsAmong(signature, place, files);
    if (found.length > 0) return found;
  }
  return [];
});
