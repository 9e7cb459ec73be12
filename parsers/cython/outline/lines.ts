import { MAX_TREE_DEPTH, type Span, type Unread } from "../../../src/core/index.ts";

export interface Lines {
  /** Logical lines, from their first character of code to their last. */
  readonly lines: readonly Span[];
  readonly comments: readonly Span[];
  /** Without f-strings, which hold code. */
  readonly strings: readonly Span[];
  readonly formatStrings: readonly Span[];
  readonly faults: readonly Unread[];
}

const NEXT_CODE = /[^ \t\n\f\v\r]/g;
const NEXT_MARK = /[\n#"'()[\]{}\\]/g;
const IN_SINGLE_QUOTES = /['\\\n]/g;
const IN_DOUBLE_QUOTES = /["\\\n]/g;
const FORMAT_PREFIX = /\b(?:[ft]r?|r[ft])$/i;

function search(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}

/** Where the string that opens at `start` ends; negated if it never closes. */
function stringEnd(text: string, start: number, quote: string): number {
  const triple = quote + quote + quote;
  if (text.startsWith(triple, start)) {
    for (let at = text.indexOf(triple, start + 3); at >= 0; at = text.indexOf(triple, at + 1)) {
      let escapes = 0;
      while (text[at - escapes - 1] === "\\") escapes++;
      if (escapes % 2 === 0) return at + 3;
    }
    return -text.length;
  }
  const pattern = quote === '"' ? IN_DOUBLE_QUOTES : IN_SINGLE_QUOTES;
  let at = search(pattern, text, start + 1);
  while (text[at] === "\\") at = search(pattern, text, at + 2);
  return text[at] === quote ? at + 1 : -at;
}

function isFormatString(text: string, quoteAt: number): boolean {
  return text.charCodeAt(quoteAt - 1) >= 65 && FORMAT_PREFIX.test(text.slice(Math.max(0, quoteAt - 3), quoteAt));
}

/** Like `stringEnd` for an f-string, whose fields may hold strings in the same quotes. Nothing if it never closes. */
function formatStringEnd(text: string, start: number): number | undefined {
  // Innermost last: a string's quotes, a bracket, `{` for a field's code or `:` for its format.
  const open: string[] = [];
  for (let at = start; at < text.length; at++) {
    const [mark = "", inside = "{"] = [text[at], open.at(-1)];
    if (/["']/.test(inside)) {
      if (text.startsWith(inside, at)) {
        open.pop();
        at += inside.length - 1;
        if (open.length === 0) return at + 1;
      } else if (mark === "\n" && inside.length === 1) return undefined;
      else if (mark === "\\" ? text[at + 1] !== "{" : text.startsWith("{{", at)) at++;
      else if (mark === "{") open.push(mark);
    } else if (inside === ":") {
      if (mark === "{") open.push(mark);
      else if (mark === "}") open.length -= 2;
    } else if (mark === '"' || mark === "'") {
      const quotes = text.startsWith(mark.repeat(3), at) ? mark.repeat(3) : mark;
      const end = isFormatString(text, at) ? at + quotes.length : stringEnd(text, at, mark);
      if (end < 0) return undefined;
      if (isFormatString(text, at)) open.push(quotes);
      at = end - 1;
    } else if ("([{".includes(mark)) open.push("(");
    else if (mark === ":" && inside === "{") open.push(mark);
    else if (")]}".includes(mark)) open.pop();
  }
  return undefined;
}

/** Splits text that has Python's comments, strings and brackets. Meson, CMake and TOML are close enough. */
export function scanLines(text: string): Lines {
  const lines: Span[] = [];
  const comments: Span[] = [];
  const strings: Span[] = [];
  const formatStrings: Span[] = [];
  const faults: Unread[] = [];
  const skipComment = (start: number) => {
    const lineEnd = text.indexOf("\n", start);
    const end = lineEnd < 0 ? text.length : lineEnd;
    comments.push({ start, end });
    return end;
  };

  for (let start = search(NEXT_CODE, text, 0); start < text.length; ) {
    let depth = 0;
    let opened = start;
    let isWhole = true;
    let isTooDeep = false;
    let at = search(NEXT_MARK, text, start);
    for (; at < text.length; at = search(NEXT_MARK, text, at)) {
      const mark = text[at];
      if (mark === "(" || mark === "[" || mark === "{") {
        if (depth++ === 0) opened = at;
        isTooDeep ||= depth > MAX_TREE_DEPTH;
        at++;
      } else if (mark === ")" || mark === "]" || mark === "}") {
        if (depth > 0) depth--;
        at++;
      } else if (mark === "\n" || mark === "#") {
        if (depth === 0) break;
        at = mark === "#" ? skipComment(at) : at + 1;
      } else if (mark === '"' || mark === "'") {
        const isFormat = isFormatString(text, at);
        const end = (isFormat ? formatStringEnd(text, at) : undefined) ?? stringEnd(text, at, mark);
        if (end < 0) {
          faults.push({ start: at, end: -end, reason: "a string is never closed" });
          isWhole = false;
          depth = 0;
        } else (isFormat ? formatStrings : strings).push({ start: at, end });
        at = Math.abs(end);
      } else at += 2;
    }
    let end = at;
    while (end > start && text.charCodeAt(end - 1) <= 32) end--;
    if (depth > 0) faults.push({ start: opened, end: text.length, reason: `\`${text[opened]}\` is never closed` });
    else if (isTooDeep) faults.push({ start, end, reason: `nested more than ${MAX_TREE_DEPTH} levels deep` });
    else if (isWhole && end > start) lines.push({ start, end });
    start = search(NEXT_CODE, text, text[at] === "#" ? skipComment(at) : at);
  }
  return { lines, comments, strings, formatStrings, faults };
}
