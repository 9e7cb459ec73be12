import { basename, dirname } from "node:path";
import {
  groupBy,
  inNearest,
  isInside,
  type Location,
  offsetsOf,
  oncePer,
  type Project,
  projectFact,
  type Span,
} from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import {
  argumentsAfter,
  type CppModel,
  type Declaration,
  type Definition,
  declarationsIn,
  filesReached,
  HEADER,
  macrosNamed,
  scopeAround,
  tokenize,
} from "../../cpp/index.ts";
import { stringValue } from "../expressions.ts";
import type { Signature } from "../functions/signature.ts";
import type { Statement } from "../outline/statement.ts";
import { C_SOURCES, cModelAt, cNameOf, cSourcesOf, externBlockOf, headersBehind, verbatimCodeOf } from "./externs.ts";

/** Whether the C++ function behind an extern declaration throws. */

const partsOfName = (name: string | undefined) => name?.replace(/<.*>/s, "").match(/[\w~]+/g) ?? [];

/** Namespaces, classes and the function, as C++ spells them. A name in quotes replaces the block's namespace. */
function qualifiedNameOf(signature: Signature): string[] {
  const owners = signature.statement.ancestors.flatMap(({ role, node }) => (role === "record" && node) || []).reverse();
  const [outermost = signature.name?.parent] = owners;
  const block = externBlockOf(signature)?.node;
  const namespace = block?.token("namespace") && !outermost?.field("c_name") ? block.children.at(-1) : undefined;
  const classes = owners.flatMap((owner) =>
    partsOfName(stringValue(owner.field("c_name")) ?? owner.field("name")?.text),
  );
  const isConstructor = signature.name?.text === owners.at(-1)?.field("name")?.text;
  const own = isConstructor
    ? classes.at(-1)
    : (stringValue(signature.name?.parent?.field("c_name")) ?? cNameOf(signature));
  return [...partsOfName(stringValue(namespace)), ...classes, ...partsOfName(own)];
}

function hasName({ model, item }: Declaration, wanted: readonly string[]): boolean {
  const written = item.name?.parts ?? [];
  const full = [...scopeAround(model, item), ...written];
  // `void Oven::heat()` may count on a `using namespace`.
  const skipped = written.length > 1 ? Math.max(0, wanted.length - full.length) : 0;
  return full.join("::") === wanted.slice(skipped).join("::");
}

function takes({ model, item }: Declaration, count: number): boolean {
  const parameters = (item.name && argumentsAfter(model, item.name.end))?.items ?? [];
  const words = parameters.map((span) => tokenize(model.outline.code(), span).map(({ text }) => text));
  const named = words.filter((parameter) => parameter.join() !== "void");
  return named.filter((parameter) => !parameter.includes("=")).length <= count && count <= named.length;
}

/** A shortcut that spares the outline: somewhere the word is no member access, and a `{` or a comment follows before any `;`. */
function mayDefine({ file: { text }, project }: CppModel, word: string): boolean {
  const nextSign = /[;{/#"]/g;
  const opensBody = (offset: number) => {
    if (/(?:[\w.]|->)$/.test(text.slice(Math.max(0, offset - 2), offset))) return false;
    nextSign.lastIndex = offset;
    return (
      /^\s*[(</\\]/.test(text.slice(offset + word.length, offset + word.length + 200)) &&
      nextSign.exec(text)?.[0] !== ";"
    );
  };
  return !project.usesShortcuts || offsetsOf(word, text).some(opensBody);
}

/** Past this many C and C++ files, reading them all would make every run wait. */
const MOST_FILES_TO_SEARCH = 300;

const stemOf = (path: string) => basename(path).replace(/\..*/, "");

/** The project's files by their name without extension, and by the name of their folder. */
const filesByStem = projectFact((project: Project) =>
  groupBy(
    cSourcesOf(project).flatMap((path) => [stemOf(path), basename(dirname(path))].map((stem) => ({ stem, path }))),
    ({ stem }) => stem,
  ),
);

/** The block's header, or else those behind it that have the word, and the files and folders named like them. */
function pathsNear(block: Statement, word: string): string[] {
  const hasWord = ({ file }: CppModel) => file.text.includes(word);
  return headersBehind(block)
    .flatMap((header) => (hasWord(header) ? [header] : headersThrough(header).filter(hasWord)))
    .flatMap(({ project, file }) => {
      const namesakes = (filesByStem(project).get(stemOf(file.path)) ?? []).map(({ path }) => path);
      const sources = namesakes.filter((path) => !HEADER.test(path));
      return [
        ...namesakes.filter((path) => isInside(dirname(file.path), path)),
        ...inNearest(project.foldersUpFrom(dirname(file.path)), sources),
      ];
    });
}

const headersThrough = oncePer((header: CppModel) => [...filesReached(header)]);

/** The block's own C code, and the files that may declare or define a function. */
function codeBehind(signature: Signature, word: string): CppModel[] {
  const { project } = signature.statement.model;
  const block = externBlockOf(signature);
  if (!block) return [];
  const isSmall = cSourcesOf(project).length <= MOST_FILES_TO_SEARCH;
  const paths = isSmall ? project.filesMentioning(C_SOURCES, word) : new Set(pathsNear(block, word));
  return [verbatimCodeOf(block), ...[...paths].map((path) => cModelAt(project, path))].flatMap((model) => model ?? []);
}

/** The functions that have this name and number of parameters. */
function definitionsOf(signature: Signature): Declaration[] {
  const name = qualifiedNameOf(signature);
  const word = name.at(-1) ?? "";
  const count = signature.syntax.field("parameters")?.children.length ?? 0;
  return codeBehind(signature, word)
    .filter((model) => mayDefine(model, word))
    .flatMap((model) => declarationsIn(model, word))
    .filter((found) => found.item.kind === "function" && hasName(found, name) && takes(found, count));
}

/** The words of a body that no `try` covers. Its handlers are not covered. */
function uncoveredWords(model: CppModel, body: Span) {
  const tokens = tokenize(model.outline.code(), body);
  let coveredUpTo = -1;
  return tokens.filter(({ text, isWord }, index) => {
    if (text === "try" && index > coveredUpTo) coveredUpTo = index + 1 + (tokens[index + 1]?.reach ?? 0);
    return isWord && index > coveredUpTo;
  });
}

const macroThrows = searchCalls({
  own: ({ model, body }: Definition) => uncoveredWords(model, body).find(({ text }) => text === "throw"),
  next: ({ model, body }: Definition) => uncoveredWords(model, body).flatMap(({ text }) => macrosNamed(model, text)),
});

function saysNoexcept({ model, item: { tokens } }: Declaration): boolean {
  const isFalse = (condition: Span | undefined) => condition && /^\(\s*false\s*\)$/.test(model.file.slice(condition));
  return tokens.some(({ text }, index) => text === "noexcept" && !isFalse(tokens[index + 1]));
}

/** A `throw` that comes first in a virtual function, for overrides to replace, or that stands in for a null pointer's crash. */
function isPrecaution({ model, item }: Declaration, start: number): boolean {
  const code = model.outline.code();
  const { start: opening = start, end = start } = item.body ?? {};
  const before = code.slice(opening, start);
  if (/^\{?\s*$/.test(before)) return item.tokens.some(({ text }) => text === "virtual");
  const tested = /\bif\s*\(\s*(?:!\s*(\w+)\s*\)|(\w+)\s*\)\s*\{[^{}]*\}\s*else)[\s{]*$/.exec(before);
  return tested !== null && code.slice(opening, end).includes(`${tested[1] ?? tested[2]}->`);
}

interface Throw {
  readonly at: Location;
  /** Nothing shows that a caller can bring it about. */
  readonly isPrecaution: boolean;
}

function throwIn(declaration: Declaration): Throw | undefined {
  const { model, item } = declaration;
  if (!item.body || saysNoexcept({ model, item }) || item.tokens.some(({ text }) => text === "try")) return undefined;
  const throws = uncoveredWords(model, item.body).filter(
    ({ text }) => text === "throw" || macrosNamed(model, text).some((macro) => macroThrows(macro)),
  );
  const likely = throws.find(({ start }) => !isPrecaution(declaration, start));
  const found = likely ?? throws[0];
  return found && { at: model.file.at(found.start, found.end), isPrecaution: !likely };
}

/** A `throw` outside any `try`, or a macro that has one, if every definition that fits the declaration has one. */
export const cppThrowBehind = oncePer((signature: Signature): Throw | undefined => {
  const throws = definitionsOf(signature).map(throwIn);
  return throws.includes(undefined) ? undefined : throws[0];
});

/** Whether the project's C++ says that the function throws nothing. */
export function isCppNoexcept(signature: Signature): boolean {
  const name = qualifiedNameOf(signature);
  return codeBehind(signature, name.at(-1) ?? "")
    .flatMap((model) => declarationsIn(model, name.at(-1) ?? ""))
    .some((found) => hasName(found, name) && saysNoexcept(found));
}
