/**
 * Shortcuts that look at tokens, for the questions that a statement's words alone rule out too little for. They skip
 * comments and strings, and only ever rule out parsing.
 */

import { type Span, spanAt } from "../../../src/core/index.ts";
import type { JuliaModel, JuliaRegion } from "../model.ts";
import { depthChange, ENDS_SIGNATURE, firstOutsideBrackets, followsKeyword, STARTS_NAME, tokensIn } from "./tokens.ts";

/** A test of a name's mention that can only rule it out. */
export type Glance = (region: JuliaRegion, name: Span) => boolean;

export const mayBeCalled: Glance = ({ model }, { end }) => "({".includes(model.file.text[end] ?? " ");

export function mayBeDefined(model: JuliaModel, { start, end }: Span): boolean {
  return (
    followsKeyword(model, start, "function", "macro") ||
    ENDS_SIGNATURE.includes(firstOutsideBrackets(tokensIn(model, end)))
  );
}

const REACHES_MODULE = /global|eval/;

/** Whether a statement may change its module's names: a function does so only by `global` or `@eval`. */
export function mayDeclare(region: JuliaRegion): boolean {
  return region.kind !== "function" || region.mayMention(REACHES_MODULE);
}

/** As a global variable or as a type. */
export const mayBeAssigned: Glance = (region, { start, end }) => {
  if (!mayDeclare(region)) return false;
  const { model } = region;
  const [next = "", second] = tokensIn(model, end);
  const isUpdated = second === "=" && !STARTS_NAME.test(next) && depthChange(next) === 0;
  const isInList = (token: string) => token === "," || (next === "," && STARTS_NAME.test(token));
  const leadsToEquals = () => firstOutsideBrackets(tokensIn(model, end), isInList) === "=";
  if (next === "=" || next === "::" || isUpdated || ((next === "," || next === "{") && leadsToEquals())) return true;
  return followsKeyword(model, start, "struct", "type", "global");
};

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

const CLOSURE_TOKEN = /^(?:->|do|function|@?(?:threads|spawn|async|task|spawnat|tspawnat))$/;

/** Whether a statement may hold a function, a generator or a task inside another function. */
export function mayHoldClosure({ model, start, end }: JuliaRegion): boolean {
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

/** The word after each `struct` and `type` of a statement. */
export function typeNamesIn({ model, start, end }: JuliaRegion): string[] {
  const keywords = [...model.file.text.slice(start, end).matchAll(/\b(?:struct|type)\b/g)];
  return keywords.flatMap(
    ({ 0: keyword, index }) => tokensIn(model, start + index + keyword.length).next().value ?? [],
  );
}
