/** Shortcuts that look at the tokens around a name, to rule out parsing its statement. */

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

/** Called, broadcast or passed on. */
export const mayBeUsedAsFunction: Glance = ({ model }, { end }) =>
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
