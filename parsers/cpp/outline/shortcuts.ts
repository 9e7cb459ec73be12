// Tests of words, which can only spare a parse. They read code without its comments.

import { countLeading, oncePer, remember, type Span, spanContains } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { Item } from "./items.ts";
import { groupAfter } from "./tokens.ts";

/** A function, another declaration, or the body of a macro. */
function spansAt({ outline }: CppModel, offset: number): Span[] {
  if (!outline.isCode(offset)) return [];
  const macro = outline.macroAt(offset);
  return macro ? [macro.body] : outline.itemsAt(offset).filter(({ children }) => children.length === 0);
}

/** A `worthParsing` that asks `test` once about the code of each function. */
export function functionsWhere(
  test: (code: string, model: CppModel, item: Item | undefined) => boolean,
): (model: CppModel, match: RegExpExecArray) => boolean {
  const answers = oncePer((model: CppModel) => {
    const known = new Map<Span, boolean>();
    const ask = (span: Span) => {
      const item = span instanceof Item ? span : undefined;
      return test((item?.source.code ?? model.outline.code()).slice(span.start, span.end), model, item);
    };
    let latest = { start: 0, end: 0, answer: false };
    return (offset: number) => {
      if (spanContains(latest, offset)) return latest.answer;
      const spans = spansAt(model, offset);
      const answer = spans.some((span) => remember(known, span, ask));
      // Up to the next directive, the same functions hold every offset.
      const { directives } = model.outline.lexical;
      const next = directives[countLeading(directives, ({ start }) => start < offset)]?.start ?? Infinity;
      if (spans.length > 0) latest = { start: offset, end: Math.min(next, ...spans.map(({ end }) => end)), answer };
      return answer;
    };
  });
  return (model, { index }) => answers(model)(index);
}

/** A `worthParsing` for functions that have all of these words. */
export function functionsMentioning(...words: RegExp[]): (model: CppModel, match: RegExpExecArray) => boolean {
  return functionsWhere((code) => words.every((word) => word.test(code)));
}

/** Whether a `(` follows `offset`, and one of its arguments may start with a word that matches. */
export function argumentsMayMention({ outline, file }: CppModel, offset: number, word: RegExp): boolean {
  if (!/^\s*[(/\\]/.test(file.text.slice(offset, offset + 200))) return false;
  const code = outline.code();
  return groupAfter(code, offset, "(")?.items.some(({ start, end }) => word.test(code.slice(start, end))) ?? true;
}

/** The words of masked code that stand where a declared name can, or whose address is taken. */
export function declaredWordsIn(code: string): string[] {
  return code.match(/(?<=\w\s+|[^-]>\s*|[*&]\s*|\w\s*,\s*(?=\w+\s*[=[]))\b\w+\b(?!\s*(?:[<:.]|->|\w))/g) ?? [];
}
