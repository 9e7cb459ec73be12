// The words by which code shows that it means 64 bits.

import { once } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import type { Item } from "../outline/items.ts";
import { declaredWordsIn } from "../outline/shortcuts.ts";
import { groupAfter, outermost, type Token, tokenize } from "../outline/tokens.ts";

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
  /^[\s}]*(?:for\s*\(\s*)?(?:const\s+)?(?:unsigned\s+)?(?:auto|int|unsigned|u?int32_t)\s+(?:const\s+)?\w+\s*=[^{]*$/;
/** From such a factor on, a product is computed in 64 bits or in floating point. */
const WIDE_FACTOR =
  /^(?:sizeof\b|\d*\.\d|(?:static_cast\s*<\s*)?(?:std\s*::\s*)?(?:size_t|u?int64_t|double|float)\s*>?\s*\()/;
const SUBSCRIPT = /\[[^[\]]*\]/g;
const JOINS_OPERANDS = /^(?:[\w.([{/%]|::|->)/;

/** The factors of each product among some tokens of one depth. */
function productsAmong(code: string, tokens: readonly Token[]): string[][] {
  const products = [[""]];
  for (const { text, start, end, reach } of tokens) {
    const factors = products.at(-1) ?? [];
    if (text === "*") factors.push("");
    else if (reach > 0 || JOINS_OPERANDS.test(text)) factors.push(`${factors.pop()}${code.slice(start, end)}`);
    else products.push([""]);
  }
  return products;
}

/** Whether masked code may multiply two 32-bit values, neither of which is a literal unless the grid is involved. */
function mayMultiplyNarrow(code: string): boolean {
  if (!PRODUCT.test(code)) return false;
  const mayBeLarge = (factor: string) => factor !== "" && (!/^\d+$/.test(factor) || COORDINATE.test(code));
  const mayOverflow = (factors: readonly string[]) => {
    const wide = factors.findIndex((factor) => WIDE_FACTOR.test(factor));
    return factors.slice(0, wide < 0 ? undefined : wide).filter(mayBeLarge).length > 1;
  };
  const tokens = tokenize(code, { start: 0, end: code.length });
  const holdsOne = (from: number, to: number) => productsAmong(code, outermost(tokens, from, to)).some(mayOverflow);
  return holdsOne(0, tokens.length) || tokens.some(({ reach }, at) => reach > 3 && holdsOne(at + 1, at + reach));
}

/** Whether a statement has a `*` and a coordinate, the name of a 64-bit type, or that of a variable declared with one. */
function mayStoreWideProduct(code: string, hasHead: boolean): boolean {
  const statements = code.split(/;|\)\s*\{/);
  const wideWords = once(
    () => new Set(statements.flatMap((text) => (WIDE_TYPE_WORD.test(text) ? declaredWordsIn(text) : []))),
  );
  return statements.some((text, index) => {
    if (!PRODUCT.test(text)) return false;
    // The stars of a function's parameters are no products.
    if (index === 0 && hasHead && !text.includes("{")) return COORDINATE.test(text);
    if (WIDE_DECLARATION.test(text))
      return mayMultiplyNarrow(text.slice(text.search(WIDE_TYPE_WORD))) || COORDINATE.test(text);
    if (NARROW_DECLARATION.test(text) && !text.includes("_cast")) return false;
    const target = /(\w+)\s*[-+*]?=(?!=)/.exec(text)?.[1];
    return COORDINATE.test(text) || (target !== undefined && mayMultiplyNarrow(text) && wideWords().has(target));
  });
}

function mayCastLate(statement: string): boolean {
  if (!statement.includes("*")) return false;
  return Array.from(statement.matchAll(CAST)).some(({ 0: cast, index }) => {
    const end = index + cast.length;
    if (NARROW_CAST.test(statement.slice(Math.max(0, index - 8), end))) return false;
    const operand = groupAfter(statement, end, statement[end] === "{" ? "{" : "(");
    if (operand && mayMultiplyNarrow(statement.slice(end, operand.end).replace(SUBSCRIPT, ""))) return true;
    const mayBeFactor =
      !operand ||
      cast.includes(")") ||
      /\*[\w\s:(]*$/.test(statement.slice(0, index)) ||
      /^[\s)]*\*/.test(statement.slice(operand.end));
    return mayBeFactor && SUM_OF_PRODUCTS.test(statement) && mayMultiplyNarrow(statement);
  });
}

/** A shortcut: false unless masked code may store a product of a kernel in 64 bits, or has one inside or next to a cast. */
export function mayWidenLate(code: string, _: CppModel, item: Item | undefined): boolean {
  if (!code.includes("*")) return false;
  return (
    (COORDINATE.test(code) && mayStoreWideProduct(code, item?.kind === "function")) || code.split(";").some(mayCastLate)
  );
}
