// Tests of words, which can only spare a parse. They read code without its comments.
import { oncePer, type Span } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";

/** A function, another declaration, or the body of a macro. */
function spansAt({ outline }: CppModel, offset: number): Span[] {
  if (!outline.isCode(offset)) return [];
  const macro = outline.macroAt(offset);
  return macro ? [macro.body] : outline.itemsAt(offset).filter(({ children }) => children.length === 0);
}

/** A `worthParsing` that asks `test` once about the code of each function. */
export function functionsWhere(
  test: (code: string, model: CppModel) => boolean,
): (model: CppModel, match: RegExpExecArray) => boolean {
  const answers = oncePer((model: CppModel) =>
    oncePer(({ start, end }: Span) => test(model.outline.code().slice(start, end), model)),
  );
  return (model, { index }) => spansAt(model, index).some(answers(model));
}

/** A `worthParsing` for functions that have all of these words. */
export function functionsMentioning(...words: RegExp[]): (model: CppModel, match: RegExpExecArray) => boolean {
  return functionsWhere((code) => words.every((word) => word.test(code)));
}

/** The words of masked code that stand before a bracket, as the name of a function does. */
export function namesCalledInCode(code: string): string[] {
  return code.match(/\b\w+(?=\s*[(<])/g) ?? [];
}
