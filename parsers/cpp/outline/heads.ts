import type { Span } from "../../../src/core/index.ts";
import type { ItemKind } from "./items.ts";
import type { Token } from "./tokens.ts";
import { CLASS_KEYS, isKeyword, looksLikeMacro, SPECIFIER_CALLS } from "./words.ts";

/** A declared name. The span is that of its last part. */
export interface NameParts extends Span {
  /** `a::B<int>::f` has the parts a, B and f. An operator is spelled without spaces: `operator<<`. */
  readonly parts: readonly string[];
  /** The `<...>` after each part that has one. */
  readonly templateArguments: readonly (Span | undefined)[];
  /** A parameter list follows. */
  readonly isFunction: boolean;
}

const TYPE_CALLS = new Set(["decltype", "typeof", "__typeof__", "requires", "noexcept", "explicit", "static_assert"]);

/** Where `class`, `struct` or `union` stands, if these outermost tokens are the head of one; else -1. */
export function classKeyIn(tokens: readonly Token[]): number {
  const key = tokens.findLastIndex(({ text }) => CLASS_KEYS.has(text));
  if (key < 0 || tokens[key - 1]?.text === "enum") return -1;
  for (let index = key + 1; index < tokens.length; index++) {
    const { text, isWord } = tokens[index] as Token;
    if (text === ":") break;
    const before = tokens[index - 1]?.text ?? "";
    const isAttribute = text === "(" && (SPECIFIER_CALLS.has(before) || (looksLikeMacro(before) && index <= key + 2));
    const isBracket =
      text === "<" || (text === "[" && !tokens[index - 1]?.isWord) || (text === "[" && index === key + 1);
    if (!isWord && text !== "::" && !isAttribute && !isBracket) return -1;
  }
  return key;
}

/** The name that an item with these outermost head tokens declares. */
export function declaredName(kind: ItemKind, tokens: readonly Token[], code: string): NameParts | undefined {
  if (kind === "linkage") return undefined;
  const isCall = (index: number) => tokens[index + 1]?.text === "(";
  const isName = ({ text, isWord }: Token) => isWord && !isKeyword(text) && text !== "enum";
  if (kind === "namespace") {
    const words = tokens.filter((token, index) => isName(token) && !isCall(index));
    // Visibility macros stand beside the name.
    const plain = words.filter(({ text }) => !looksLikeMacro(text));
    const names =
      tokens.some(({ text }) => text === "::") && plain.length === 0
        ? words
        : plain.length > 0
          ? plain
          : words.slice(-1);
    const last = names.at(-1);
    return last && { ...last, parts: names.map(({ text }) => text), templateArguments: [], isFunction: false };
  }
  let last = -1;
  for (let index = kind === "class" ? classKeyIn(tokens) : 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (token.text === "operator") return operatorName(tokens, index);
    const pointer =
      token.text === "(" && /^[([]$/.test(tokens[index + 1]?.text ?? "") ? pointerName(code, token) : undefined;
    if (pointer) return pointer;
    if (token.text === "{" && /^requires$/.test(tokens[index - (tokens[index - 1]?.text === "(" ? 2 : 1)]?.text ?? ""))
      continue;
    if (token.text === "(" && last >= 0 && isParameterList(tokens, last, index))
      return nameEndingAt(tokens, last, kind !== "class");
    if (/^[=;:,{]$/.test(token.text)) break;
    if (isName(token) && !(TYPE_CALLS.has(token.text) && isCall(index))) last = index;
  }
  return last < 0 ? undefined : nameEndingAt(tokens, last, false);
}

/** The name in `(*name)`. */
function pointerName(code: string, group: Span): NameParts | undefined {
  const match = /^(\(\s*(?:[A-Z_]+\s+|[\w:]+::)?[*&]\s*)(\w+)\s*\)$/.exec(
    code.slice(group.start, Math.min(group.end, group.start + 200)),
  );
  if (!match?.[1] || !match[2]) return undefined;
  const start = group.start + match[1].length;
  return { start, end: start + match[2].length, parts: [match[2]], templateArguments: [], isFunction: false };
}

function isParameterList(tokens: readonly Token[], name: number, list: number): boolean {
  if (list - name !== (tokens[name + 1]?.text === "<" ? 2 : 1)) return false;
  // `MACRO(...) int f()` and `MACRO(...) [[nodiscard]] f()` go on to the real name.
  const next = tokens[list + 1];
  const goesOn =
    next &&
    (next.isWord ? !/^(const|noexcept|override|final|try|requires)$/.test(next.text) : /^[[*&~]$/.test(next.text));
  return !(goesOn && looksLikeMacro(tokens[name]?.text ?? ""));
}

function operatorName(tokens: readonly Token[], index: number): NameParts {
  const list = tokens.findIndex(({ text }, at) => at > index + 1 && (text === "(" || text === ";"));
  const symbol = tokens.slice(index + 1, list < 0 ? index + 2 : list);
  const name = nameEndingAt(tokens, index, true);
  const spelled = symbol.map(({ text }) => (text === "(" ? "()" : text === "[" ? "[]" : text)).join("");
  return { ...name, end: symbol.at(-1)?.end ?? name.end, parts: [...name.parts.slice(0, -1), `operator${spelled}`] };
}

function nameEndingAt(tokens: readonly Token[], last: number, isFunction: boolean): NameParts {
  const parts: string[] = [];
  const templateArguments: (Span | undefined)[] = [];
  for (let index = last; tokens[index]?.isWord && (index === last || !isKeyword(tokens[index]?.text ?? "")); ) {
    const isDestructor = tokens[index - 1]?.text === "~";
    parts.unshift(`${isDestructor ? "~" : ""}${tokens[index]?.text}`);
    const next = tokens[index + 1];
    templateArguments.unshift(next?.text === "<" && next.reach > 0 ? next : undefined);
    index -= isDestructor ? 2 : 1;
    const separator = tokens[index];
    const before = tokens[index - 1];
    // In `int ::f()` and `T ::lib::f()` the name starts at the colons.
    if (
      separator?.text !== "::" ||
      !before ||
      (before.end < separator.start && tokens[index + 1]?.start === separator.end)
    )
      break;
    index -= before.text === "<" ? 2 : 1;
  }
  const { start, end } = tokens[last] as Token;
  return { start, end, parts, templateArguments, isFunction };
}
