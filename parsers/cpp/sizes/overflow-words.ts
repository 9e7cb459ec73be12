// The words by which code shows that it means 64 bits.

import { once } from "../../../src/core/index.ts";
import { declaredWordsIn } from "../outline/shortcuts.ts";
import { groupAfter } from "../outline/tokens.ts";

/** The words with which a cast shows that it may be to 64 bits. An alias of any other name needs `static_cast`. */
export const WIDE_CAST_WORD = /static_cast|long\b|_t\b|_type\b|64\b/;
const CAST = /static_cast\s*<[^;(){}*]*>\s*(?=\()|(?:long|_t|_type|64)\s*(?:\)\s*|(?=[({]))/g;
const NARROW_CAST = /\b(?:float|double|half|bool|char|(?<!long\s+)int|unsigned|u?int(?:8|16|32)_t)\s*[>)]?\s*$/;
const SUM_OF_PRODUCTS = /[\w)\]]\s*\*\s*[\w(][^;{}]*?(?:\+|-(?!>))[^;{}]*?[\w)\]]\s*\*\s*[\w(]/;
const PRODUCT = /[\w)\]]\s*\*\s*[\w(]/;

export const COORDINATE = /blockIdx|gridDim/;
export const WIDE_TYPE_WORD = /long\b|(?<!int\d?[268]|scalar)_t\b|_type\b|64\b/;
/** A declarator after such a type, and a `*` in its value. */
const WIDE_DECLARATION = new RegExp(`(?:${WIDE_TYPE_WORD.source})[\\w\\s,&]*[=({][^]*\\*`);
const NARROW_DECLARATION =
  /^\s*(?:for\s*\(\s*)?(?:const\s+)?(?:unsigned\s+)?(?:int|unsigned|u?int32_t)\s+(?:const\s+)?\w+\s*=/;

/** Whether a statement has a `*` and a coordinate, the name of a 64-bit type, or that of a variable declared with one. */
function mayStoreWideProduct(code: string): boolean {
  const statements = code.split(/;|\)\s*\{/);
  const wideWords = once(
    () => new Set(statements.flatMap((text) => (WIDE_TYPE_WORD.test(text) ? declaredWordsIn(text) : []))),
  );
  return statements.some((text) => {
    if (!PRODUCT.test(text)) return false;
    if (WIDE_DECLARATION.test(text)) return true;
    if (NARROW_DECLARATION.test(text) && !text.includes("_cast")) return false;
    return COORDINATE.test(text) || wideWords().has(/(\w+)\s*[-+*]?=(?!=)/.exec(text)?.[1] ?? "");
  });
}

/** A shortcut: false unless masked code may store a product of a kernel in 64 bits, or has a `*` inside or next to a cast. */
export function mayWidenLate(code: string): boolean {
  if (COORDINATE.test(code) && mayStoreWideProduct(code)) return true;
  return Array.from(code.matchAll(CAST)).some(({ 0: cast, index }) => {
    const end = index + cast.length;
    if (NARROW_CAST.test(code.slice(Math.max(0, index - 8), end))) return false;
    const operand = groupAfter(code, end, code[end] === "{" ? "{" : "(");
    if (operand && PRODUCT.test(code.slice(end, operand.end))) return true;
    const statement = code.slice(code.lastIndexOf(";", index) + 1, code.indexOf(";", index) >>> 0);
    return SUM_OF_PRODUCTS.test(statement);
  });
}
