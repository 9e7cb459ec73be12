/** Shortcuts that look at the tokens around a name, to rule out parsing its statement. */

import { offsetsOf, type Span, spanAt } from "../../../src/core/index.ts";
import type { JuliaModel } from "../model.ts";
import { depthChange, ENDS_SIGNATURE, firstOutsideBrackets, followsKeyword, STARTS_NAME, tokensIn } from "./tokens.ts";

/** A test of a name's mention that can only rule it out. */
export type Glance = (model: JuliaModel, name: Span) => boolean;

export const mayBeCalled: Glance = ({ file }, { end }) => "({".includes(file.text[end] ?? " ");

export const mayBeDefined: Glance = (model, name) =>
  mayBeCalled(model, name) &&
  (followsKeyword(model, name.start, "function", "macro") ||
    ENDS_SIGNATURE.includes(firstOutsideBrackets(tokensIn(model, name.end))));

/** As a variable or as a type. */
export const mayBeAssigned: Glance = (model, { start, end }) => {
  const [next = "", second] = tokensIn(model, end);
  const isUpdated = second === "=" && !STARTS_NAME.test(next) && depthChange(next) === 0;
  const isInList = (token: string) => token === "," || (next === "," && STARTS_NAME.test(token));
  const leadsToEquals = () => firstOutsideBrackets(tokensIn(model, end), isInList) === "=";
  if (next === "=" || next === "::" || isUpdated || ((next === "," || next === "{") && leadsToEquals())) return true;
  return followsKeyword(model, start, "struct", "type", "global");
};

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
