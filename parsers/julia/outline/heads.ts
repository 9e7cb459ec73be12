/** What a statement is, as far as its first words tell. */

import { endOfNext } from "./literals.ts";
import type { Statement } from "./outline.ts";

const MACROS = /(?:[\w.]*@[\w.]+ +)*/.source;
const NAME = /[\w\u0080-\uffff][\w!\u0080-\uffff]*/.source;
const LONG_DEFINITION = new RegExp(`${MACROS}(?:function|macro)\\s`, "y");
/** `f(`, `Base.:+(`, `==(`, `T{P}(` or `(f::T)(`. */
const CALLEE = /(?!(?:const|global|local)\b)(?:[^\s(){[,]+(?:\{[^=\n]*\})?|\([^=\n]*::[^=\n]*\))\(/.source;
const SHORT_DEFINITION = new RegExp(MACROS + CALLEE, "y");
const SIGNATURE_END = /\)\s*(?:$|::|where\b)/;
const DEFINED_NAME = new RegExp(`${MACROS}(?:function +|macro +)?(?:\\w+\\.)*(${NAME})[({]`, "y");
const TYPE_DEFINITION = new RegExp(`${MACROS}(?:struct|mutable|abstract|primitive)\\s`, "y");
const NAMES = new RegExp(NAME, "g");

export type StatementKind = "function" | "type" | "docstring" | "assignment" | "other";

export function kindOf(text: string, { start, end, equals }: Statement): StatementKind {
  const startsAs = (pattern: RegExp) => endOfNext(pattern, text, start) >= 0;
  if (equals >= 0)
    return startsAs(SHORT_DEFINITION) && SIGNATURE_END.test(text.slice(start, equals)) ? "function" : "assignment";
  if (text[start] === '"' && text[end - 1] === '"') return "docstring";
  if (startsAs(LONG_DEFINITION)) return "function";
  return startsAs(TYPE_DEFINITION) ? "type" : "other";
}

/** The name that a function's statement defines, unless it is an operator or is computed. */
export function definedNameOf(text: string, statement: Statement): { name: string; start: number } | undefined {
  DEFINED_NAME.lastIndex = statement.start;
  const name = DEFINED_NAME.exec(text)?.[1];
  return name === undefined ? undefined : { name, start: DEFINED_NAME.lastIndex - 1 - name.length };
}

/** The words on the left of an assignment. */
export function wordsBeforeEquals(text: string, { start, equals }: Statement): string[] {
  return (equals >= 0 && text.slice(start, equals).match(NAMES)) || [];
}
