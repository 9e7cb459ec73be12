/** The tokens of a file's code, without its comments and strings, read without parsing. */

import { spanAt } from "../../../src/core/index.ts";
import type { JuliaModel } from "../model.ts";

const TOKEN = /[@\w\u0080-\uffff][\w!\u0080-\uffff]*|->|::|[=!<>]=+|=>|\S/g;
export const STARTS_NAME = /^[\w\u0080-\uffff]/;

export function* tokensIn(
  { file, outline }: JuliaModel,
  start: number,
  end = file.text.length,
): Generator<string, undefined> {
  for (let at = start; ; ) {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(file.text);
    if (!match || match.index >= end) return;
    const [token] = match;
    const spans = token === "#" ? outline().comments : "\"'`)".includes(token) && outline().texts;
    const hidden = spans && spanAt(spans, match.index);
    at = hidden ? hidden.end : match.index + token.length;
    if (!hidden) yield token;
  }
}

export function depthChange(token: string): number {
  return Number("([{".includes(token)) - Number(")]}".includes(token));
}

/** The first token that is outside all brackets and is none itself. */
export function firstOutsideBrackets(tokens: Iterable<string>, skips?: (token: string) => boolean): string {
  let depth = 0;
  for (const token of tokens) {
    const change = depthChange(token);
    depth += change;
    if (depth < 0 || (depth === 0 && change === 0 && !skips?.(token))) return token;
  }
  return "";
}

/** Whether a name, with any module before it, follows one of these keywords. */
export function followsKeyword({ file: { text }, outline }: JuliaModel, start: number, ...keywords: string[]): boolean {
  let at = start;
  while (/[\w.:]/.test(text.charAt(at - 1))) at--;
  for (let gap = true; gap; ) {
    const comment = spanAt(outline().comments, at - 1);
    gap = comment !== undefined || /\s/.test(text.charAt(at - 1));
    if (gap) at = comment?.start ?? at - 1;
  }
  return keywords.some((keyword) => text.endsWith(keyword, at));
}

/** What follows the parameters in a short definition. */
export const ENDS_SIGNATURE = ["=", "::", "where"];
