// What the text alone shows of a type. It errs towards "maybe", and so can only spare a parse.

import type { CppModel } from "../model.ts";
import { textsDefiningType } from "../names/resolve.ts";
import { isKeyword, looksLikeMacro } from "../outline/words.ts";
import { macrosNamed } from "../preprocessor/macros.ts";
import { isContainer, type NumberKind, named, numberKindOf } from "../types/cpp-type.ts";
import { hasReadEnough } from "./statements.ts";

const MOST_STEPS = 4;
const LONGEST_SEARCH = 20_000;
const MADE_ITERATOR = /^[\w:]*_iterator\s*[<({]|^\w+\.c?begin</;
const RANGE_NAME = /^(?:(?:std::)?c?r?begin\()?(\w+)\s*(?:$|[-+)](?!>)|\.(?:c?r?begin|data)\(\))/;
const DECLARED_TYPE = /(?:^|[(;{,])\s*(?:const )?([\w:]+<[\w:\s,]+>|\w[\w: ]*?)(?: const)?[\s&*]+(?:const )?$/;
const TEMPLATE = /^([\w:]+)<([\w:\s,]+)>(?:$|[({])/;

/** False if the iterator or container that `expression` spells at `offset` is sure to have no elements of these kinds. */
export function mayHaveElements(
  model: CppModel,
  offset: number,
  expression: string,
  kinds: readonly NumberKind[],
  steps = 0,
): boolean {
  if (MADE_ITERATOR.test(expression)) return false;
  const [, container = "", element = ""] = TEMPLATE.exec(expression) ?? [];
  if (isContainer(container)) return mayBeNumber(model, offset, element, kinds, steps);
  const name = RANGE_NAME.exec(expression)?.[1];
  const declared = name && steps < MOST_STEPS ? declarationBefore(model.file.text, offset, name) : undefined;
  if (!declared) return true;
  const { type, value, start } = declared;
  if (!/auto|</.test(type)) return !declared.isPointer || mayBeNumber(model, start, type, kinds, steps);
  return mayHaveElements(model, start, type === "auto" ? value : type, kinds, steps + 1);
}

const ASSIGNMENT = /(?:^|[(){}])\s*([\w:\s]*?)\b(\w+)\s*[-+]?=(?!=)([^=]*)$/;
const POSSIBLE_CAST = /(?<![\w.])\w+(?=\s*[(){>])/g;

/** False if `statement`, which starts before `offset`, is an assignment that converts to no number of these kinds. */
export function mayConvertTo(
  model: CppModel,
  offset: number,
  statement: string,
  kinds: readonly NumberKind[],
): boolean {
  if (hasReadEnough(model, offset)) return true;
  const [, written = "", name, value = ""] = ASSIGNMENT.exec(statement) ?? [];
  if (!name || statement.indexOf("=") !== statement.lastIndexOf("=") || /\breturn\b/.test(statement)) return true;
  const isDeclaration = !/^(?:else|do)?\s*$/.test(written);
  const type = isDeclaration ? written : declarationBefore(model.file.text, offset, name)?.type;
  if (!type || type.endsWith(":") || (!isDeclaration && /auto|</.test(type))) return true;
  return mayBeNumber(model, offset, [type, ...(value.match(POSSIBLE_CAST) ?? [])].join(" "), kinds, 0);
}

/** The nearest declaration of a name, if it is plain and its block is still open at `offset`. */
function declarationBefore(text: string, offset: number, name: string) {
  const from = Math.max(0, offset - LONGEST_SEARCH);
  const code = text.slice(from, offset);
  const pattern = new RegExp(`${name}(?<=[\\w>&*,]\\s*\\b${name})\\s*[=({[;,):]`, "g");
  const last = [...code.matchAll(pattern)].findLast(
    ({ 0: match, index }) => !match.endsWith(")") || code.charAt(index - 2) !== ",",
  );
  if (!last) return undefined;
  const line = code.slice(code.lastIndexOf("\n", last.index) + 1, last.index).slice(-200);
  const type = /\/[/*]|^\s*\*|"/.test(line) ? undefined : DECLARED_TYPE.exec(line)?.[1];
  const rest = code.slice(last.index + name.length);
  if (!type || /^(?:return|else|case)\b/.test(type) || !staysInScope(rest)) return undefined;
  // Another branch may declare the name with another type.
  if (/#\s*e/.test(rest)) return undefined;
  return {
    type,
    isPointer: /\*\s*$/.test(line),
    value: /^\s*=\s*([^;]*)/.exec(rest)?.[1] ?? "",
    start: from + last.index,
  };
}

function staysInScope(code: string): boolean {
  const isParameter = /^\s*[,):>]/.test(code);
  let depth = 0;
  for (const [brace] of code.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth < Number(isParameter)) return false;
  }
  return !isParameter || depth > 0;
}

function isTemplateParameter(text: string, offset: number, word: string): boolean {
  const code = text.slice(Math.max(0, offset - LONGEST_SEARCH), offset);
  const at = code.lastIndexOf(`typename ${word}`);
  const rest = code.slice(at + `typename ${word}`.length);
  return at >= 0 && /^\s*[,>]/.test(rest) && !rest.includes(`using ${word}`) && staysInScope(rest);
}

function mayBeNumber(
  model: CppModel,
  offset: number,
  type: string,
  kinds: readonly NumberKind[],
  steps: number,
): boolean {
  return (type.match(/\b[A-Za-z_]\w*\b(?!::)/g) ?? []).some((word) => {
    const kind = numberKindOf(named(word));
    if (kind) return kinds.includes(kind);
    if (steps > MOST_STEPS || /^(?:decltype|value_type)$/.test(word)) return true;
    if (isKeyword(word) || (steps < 2 && isTemplateParameter(model.file.text, offset, word))) return false;
    if (looksLikeMacro(word) && macrosNamed(model, word).length > 0) return true;
    const alias = new RegExp(`using\\s+${word}\\s*=([^;]{0,400})|typedef\\s([^;]{0,400})\\b${word}\\b`, "g");
    const meanings = textsDefiningType(model, word).flatMap((text) =>
      Array.from(text.matchAll(alias), (match) => match[1] ?? match[2] ?? ""),
    );
    // An alias of another scope's type of the same name adds nothing: that one is among the meanings too.
    const others = new Set(meanings.filter((meaning) => !meaning.trimEnd().endsWith(`::${word}`)));
    return [...others].some((meaning) => mayBeNumber(model, offset, meaning, kinds, steps + 2));
  });
}
