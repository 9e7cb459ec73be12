/** Shortcuts that look at the tokens of a statement, without its comments and strings, to rule out parsing it. */

import { offsetsOf, type Region, type Span, spanAt } from "../../../src/core/index.ts";
import type { JuliaModel } from "../model.ts";
import type { JuliaSyntax } from "../node.ts";
import { endOfNext } from "./literals.ts";
import { depthChange, firstOutsideBrackets, followsKeyword, STARTS_NAME, tokensIn } from "./tokens.ts";

/** A test of a name's mention that can only rule it out. */
export type Glance = (model: JuliaModel, name: Span) => boolean;

const ENDS_SIGNATURE = ["=", "::", "where"];

export const mayBeCalled: Glance = ({ file }, { end }) => "({".includes(file.text[end] ?? " ");

export const mayBeDefined: Glance = (model, name) =>
  mayBeCalled(model, name) &&
  (followsKeyword(model, name.start, "function", "macro") ||
    ENDS_SIGNATURE.includes(firstOutsideBrackets(tokensIn(model, name.end))));

/** As a variable or as a type. */
export const mayBeAssigned: Glance = (model, { start, end }) => {
  const [next = "", second] = tokensIn(model, end);
  if (next === "=" || next === "::" || (second === "=" && !STARTS_NAME.test(next) && depthChange(next) === 0))
    return true;
  const isListed = next === "," || next === "{";
  if (
    isListed &&
    firstOutsideBrackets(
      tokensIn(model, end),
      (token) => token === "," || (next === "," && STARTS_NAME.test(token)),
    ) === "="
  )
    return true;
  return followsKeyword(model, start, "struct", "type", "global");
};

export const mayNameType: Glance = (model, { start }) => followsKeyword(model, start, "struct", "type");

const CLOSURE_TOKEN = /^(?:->|do|function|@?(?:threads|spawn|async|task|spawnat|tspawnat))$/;

/** Whether a statement may hold a function, a generator or a task inside another function. */
export function mayHoldClosure({ model, start, end }: Region<JuliaSyntax>): boolean {
  if (!model.project.usesShortcuts) return true;
  let [depth, functions, previous] = [0, 0, ""];
  // The signature after `function` is not another definition.
  let isInSignature = false;
  for (const token of tokensIn(model, start, end)) {
    const followsCall: boolean = previous === ")" && depth === 0;
    if (token === "function" || (previous === ")" && ENDS_SIGNATURE.includes(token) && !isInSignature)) functions++;
    else if (CLOSURE_TOKEN.test(token) || (token === "for" && depth > 0)) return true;
    if (functions > 1) return true;
    isInSignature = token === "function" || (isInSignature && !followsCall);
    depth += depthChange(token);
    previous = token;
  }
  return false;
}

const DEFINITION = /(?:@\w+ +)*(?:(?:function|macro|struct|mutable)\s|(?!(?:if|const|global|begin|let)\b)[\w.!:]+\()/y;

/** Whether a statement may assign a global: it has an `=`, and does not start as a definition does. */
export function mayAssignGlobal(region: Region<JuliaSyntax>, { unlessConstant = false } = {}): boolean {
  const { model, start, end } = region;
  if (!model.project.usesShortcuts) return true;
  const isRuledOut =
    endOfNext(DEFINITION, model.file.text, start) >= 0 ||
    (unlessConstant && model.file.text.startsWith("const ", start));
  const isDocstring = model.file.text[start] === '"' && model.file.text[end - 1] === '"';
  if ((isRuledOut || isDocstring) && !mayBeSeveral(model, region)) return false;
  for (const token of tokensIn(model, start, end)) if (token === "=") return true;
  return false;
}

/** Whether a region may hold further statements: a semicolon on its last line is outside all brackets. */
export function mayBeSeveral(model: JuliaModel, { start, end }: Span): boolean {
  const { text } = model.file;
  let at = end - 1;
  while (at > start && text[at] !== "\n" && text[at] !== ";") at--;
  if (text[at] !== ";") return false;
  return firstOutsideBrackets(tokensIn(model, start, end), (token) => token !== ";") === ";";
}

/** Called, broadcast or passed on. */
export const mayBeUsedAsFunction: Glance = (model, { end }) =>
  "(.,)".includes(tokensIn(model, end).next().value ?? " ");

const WORDS = /#|\w+\(?|,/g;

/** The words of the foreign call at `offset` that may name its function: up to the first `,` or argument list. */
export function namesAfter(model: JuliaModel, offset: number): string[] {
  const { file, outline } = model;
  const names: string[] = [];
  WORDS.lastIndex = offset;
  WORDS.exec(file.text);
  for (let match = WORDS.exec(file.text); match; match = WORDS.exec(file.text)) {
    const [word] = match;
    if (word === "#") WORDS.lastIndex = spanAt(outline().comments, match.index)?.end ?? WORDS.lastIndex;
    else if (word !== ",") names.push(word.replace("(", ""));
    if (word.endsWith("(") || (word === "," && names[0] !== "gc_safe")) break;
  }
  return names;
}

/** The word after each `mutable struct` of a file. */
export function mutableStructNamesIn(model: JuliaModel): string[] {
  return offsetsOf("mutable", model.file.text).flatMap((start) => {
    const [, keyword, name] = tokensIn(model, start);
    return keyword === "struct" && name ? name : [];
  });
}

/** The words that a statement may assign if it is a plain assignment: those before its first `=`. */
export function namesAssignedBy(region: Region<JuliaSyntax>): string[] {
  const { model, start, end } = region;
  const isSeveral = mayBeSeveral(model, region);
  const names: string[] = [];
  for (const token of tokensIn(model, start, end)) {
    if (!isSeveral && token === "=") break;
    if (!isSeveral && STARTS_NO_ASSIGNMENT.test(token)) return [];
    if (STARTS_NAME.test(token)) names.push(token);
  }
  return names;
}

const STARTS_NO_ASSIGNMENT = /^(?:@.*|for|while|let|if|begin|try|const)$/;
