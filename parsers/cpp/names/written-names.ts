import { type Location, remember } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { type Group, groupAfter, skipSpace, skipSpaceBack } from "../outline/tokens.ts";
import { isKeyword } from "../outline/words.ts";

/** A name as it is written in code, with its qualifiers but up to its first template arguments. Found without parsing. */
export interface WrittenName extends Location {
  /** `::thrust::pair` has the parts thrust and pair. */
  readonly parts: readonly Part[];
  /** It starts with `::`. */
  readonly isGlobal: boolean;
  /** It follows `.`, `->` or `Type<...>::`, so it is looked up in a class. */
  readonly isMember: boolean;
}

interface Part extends Location {
  readonly text: string;
}

const WORD = /[\w$\u0080-\uffff]+/y;
const MOST_PARTS = 32;

function wordStart(code: string, end: number): number {
  let start = end;
  while (start > 0 && /[\w$\u0080-\uffff]/.test(code[start - 1] as string)) start--;
  return start;
}

/** The name that the word at `offset` is a part of. Nothing in a comment, a literal or `#if 0`. */
export function nameAt({ file, outline }: CppModel, offset: number): WrittenName | undefined {
  if (!outline.isCode(offset)) return undefined;
  const code = outline.code();
  const partAt = (start: number): Part | undefined => {
    WORD.lastIndex = start;
    const text = WORD.exec(code)?.[0];
    return text === undefined ? undefined : { file, start, end: start + text.length, text };
  };
  const own = partAt(wordStart(code, offset));
  if (!own) return undefined;
  const parts = [own];
  let { start, end } = own;
  let isGlobal = false;
  let before = skipSpaceBack(code, start);
  while (parts.length < MOST_PARTS && code.endsWith("::", before)) {
    start = before - 2;
    before = skipSpaceBack(code, start);
    const scope = wordStart(code, before) < before ? partAt(wordStart(code, before)) : undefined;
    // In `return ::f` and `API ::lib::T` the colons start the name.
    isGlobal = !scope || isKeyword(scope.text) || (before < start && /\S/.test(code[start + 2] ?? ""));
    if (!scope || isGlobal) break;
    parts.unshift(scope);
    start = scope.start;
    before = skipSpaceBack(code, start);
  }
  while (parts.length < MOST_PARTS && code.startsWith("::", skipSpace(code, end))) {
    const next = partAt(skipSpace(code, skipSpace(code, end) + 2));
    const part = next?.text === "template" ? partAt(skipSpace(code, next.end)) : next;
    if (!part) break;
    parts.push(part);
    end = part.end;
  }
  const isInClass = isGlobal && before === start && /[>)]/.test(code[before - 1] ?? "") && !code.endsWith("->", before);
  const isAccess = !isGlobal && /(?:(?<!\.)\.|->)\s*(?:template)?$/.test(code.slice(Math.max(0, before - 12), before));
  // After `) ->` stands a return type, unless the name is a plain one.
  const isMember = isInClass || (isAccess && (parts.length === 1 || !code.endsWith("->", before)));
  return { file, start, end, parts, isGlobal: isGlobal && !isInClass, isMember };
}

/** The names in which `pattern`, a global one, matches at the start of a part. Each is listed once, in order. */
export function namesMatching(model: CppModel, pattern: RegExp): WrittenName[] {
  return namesAt(
    model,
    Array.from(model.file.text.matchAll(pattern), ({ index }) => index),
  );
}

function namesAt(model: CppModel, offsets: readonly number[]): WrittenName[] {
  const names: WrittenName[] = [];
  for (const index of offsets) {
    if (index < (names.at(-1)?.end ?? 0)) continue;
    const name = nameAt(model, index);
    if (name?.parts.some(({ start }) => start === index)) names.push(name);
  }
  return names;
}

/** The names that have `word` as one of their parts. */
export function namesWith(model: CppModel, word: string): WrittenName[] {
  return namesAt(model, model.offsetsOf(word));
}

/** What may stand between two tokens. */
export const GAP = String.raw`(?:\s|\\\n|/\*[^*]*\*+(?:[^/*][^*]*\*+)*/|//.*\n)*`;

const memberPatterns = new Map<string, RegExp>();

/** Where one of `members` follows `scope::`, comments and strings included. `scope` is a word, or several with `|`. */
export function offsetsOfMembers(text: string, scope: string, members: { has(word: string): boolean }): number[] {
  const pattern = remember(
    memberPatterns,
    scope,
    () => new RegExp(String.raw`(?:${scope})(?=${GAP}::${GAP}(?:template\b${GAP})?(\w+))`, "g"),
  );
  const offsets: number[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (members.has(match[1] ?? "")) offsets.push(match.index);
  }
  return offsets;
}

/** The names in which one of `members` follows `scope::`, but for those of `cuda::std`. */
export function namesIn(model: CppModel, scope: string, members: { has(word: string): boolean }): WrittenName[] {
  const { text } = model.file;
  return namesAt(
    model,
    offsetsOfMembers(text, scope, members).filter((offset) => !text.endsWith("cuda::", offset)),
  );
}

export function spell({ parts }: Pick<WrittenName, "parts">): string {
  return parts.map(({ text }) => text).join("::");
}

/** The `<...>` right after `offset`. */
export function templateArgumentsAfter({ outline }: CppModel, offset: number): Group | undefined {
  return groupAfter(outline.code(), offset, "<");
}

/** The `(...)` right after `offset`. */
export function argumentsAfter({ outline }: CppModel, offset: number): Group | undefined {
  return groupAfter(outline.code(), offset, "(");
}

/** Matches `pattern`, which must end in `$`, against the code just before `offset`, without its trailing space. */
export function codeBefore({ outline }: CppModel, offset: number, pattern: RegExp): RegExpExecArray | undefined {
  const end = skipSpaceBack(outline.code(), offset);
  const start = Math.max(0, end - 200);
  const match = pattern.exec(outline.code().slice(start, end));
  return match ? Object.assign(match, { index: start + match.index }) : undefined;
}

/** Matches `pattern`, which must start with `^`, against the code after `offset`, without its leading space. */
export function codeAfter({ outline }: CppModel, offset: number, pattern: RegExp): RegExpExecArray | undefined {
  const start = skipSpace(outline.code(), offset);
  const match = pattern.exec(outline.code().slice(start, start + 200));
  return match ? Object.assign(match, { index: start }) : undefined;
}
