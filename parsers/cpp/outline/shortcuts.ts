// Tests of words, which can only spare a parse. They read code without its comments.

import { oncePer, type Span } from "../../../src/core/index.ts";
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
  const answers = oncePer((model: CppModel) =>
    oncePer((span: Span) => {
      const item = span instanceof Item ? span : undefined;
      return test((item?.source.code ?? model.outline.code()).slice(span.start, span.end), model, item);
    }),
  );
  return (model, { index }) => spansAt(model, index).some(answers(model));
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
