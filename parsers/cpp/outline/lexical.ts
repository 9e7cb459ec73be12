import type { Span, Unread } from "../../../src/core/index.ts";

/** From the `#` to the end of its last line. */
export interface Directive extends Span {
  /** "include", "if", "define"... */
  readonly keyword: string;
  /** Where the text after the keyword starts. */
  readonly operandStart: number;
}

/** What one pass over a file finds. Each list is sorted. */
export interface Lexical {
  readonly comments: readonly Span[];
  /** String and character literals with their quotes, and the prefix of a raw one. */
  readonly literals: readonly Span[];
  readonly directives: readonly Directive[];
  readonly faults: readonly Unread[];
}

const OPENER = /\/[/*]|["'#]/g;
const OPENER_OR_LINE_END = /\/[/*]|["'\n]/g;
const KEYWORD = /#(?:[ \t]|\\\n)*(\w*)(?:[ \t]*(?=<))?/y;
const HEADER_NAME = /<[^>\n]*>/y;
const STRING_STOP = /["\\\n]/g;
const CHARACTER_STOP = /['\\\n]/g;
const RAW_PREFIX = /(?<!\w)(?:u8|[uUL])?R$/;
const RAW_DELIMITER = /"([^\s()\\]{0,16})\(/y;
const NUMBER_BEFORE = /(?<![\w'])\d[\w.']*$/;

export function scan(text: string): Lexical {
  const comments: Span[] = [];
  const literals: Span[] = [];
  const directives: Directive[] = [];
  const faults: Unread[] = [];
  let open: Omit<Directive, "end"> | undefined;
  let at = 0;

  const unclosed = (start: number, end: number, what: string) => {
    faults.push({ start, end, reason: `this ${what} is never closed` });
    return end;
  };
  const endOfComment = (start: number) => {
    if (text[start + 1] === "/") return endOfLine(text, start);
    const close = text.indexOf("*/", start + 2);
    return close < 0 ? unclosed(start, text.length, "comment") : close + 2;
  };
  const readLiteral = (quote: number): number => {
    const raw = text[quote - 1] === "R" ? rawStringAt(text, quote) : undefined;
    const end = raw ? raw.end : endOfQuoted(text, quote);
    // Directives such as `#error` hold prose, with its apostrophes.
    if (end < 0 && open) return endOfLine(text, quote);
    const start = raw?.start ?? quote;
    const stop = end < 0 ? unclosed(start, raw ? text.length : endOfLine(text, quote), "string") : end;
    literals.push({ start, end: stop });
    return stop;
  };

  for (;;) {
    const pattern = open ? OPENER_OR_LINE_END : OPENER;
    pattern.lastIndex = at;
    if (!pattern.test(text)) break;
    at = pattern.lastIndex;
    const last = text[at - 1];
    if (last === "/" || last === "*") {
      const start = at - 2;
      at = endOfComment(start);
      comments.push({ start, end: at });
    } else if (last === "\n") {
      if (!open || isSpliced(text, at - 1)) continue;
      directives.push({ keyword: open.keyword, start: open.start, operandStart: open.operandStart, end: at - 1 });
      open = undefined;
    } else if (last === "#") {
      if (!startsLine(text, at - 1, comments.at(-1))) continue;
      KEYWORD.lastIndex = at - 1;
      open = { keyword: KEYWORD.exec(text)?.[1] ?? "", start: at - 1, operandStart: KEYWORD.lastIndex };
      HEADER_NAME.lastIndex = open.operandStart;
      at = HEADER_NAME.test(text) ? HEADER_NAME.lastIndex : open.operandStart;
    } else if (last === '"' || !isDigitSeparator(text, at - 1)) at = readLiteral(at - 1);
  }
  if (open) directives.push({ ...open, end: text.length });
  return { comments, literals, directives, faults };
}

function isSpliced(text: string, lineEnd: number): boolean {
  let before = lineEnd - 1;
  while (text[before] === " " || text[before] === "\t") before--;
  return text[before] === "\\";
}

function endOfLine(text: string, from: number): number {
  let end = text.indexOf("\n", from);
  while (end >= 0 && isSpliced(text, end)) end = text.indexOf("\n", end + 1);
  return end < 0 ? text.length : end;
}

function startsLine(text: string, offset: number, lastComment: Span | undefined): boolean {
  let before = offset - 1;
  while (text[before] === " " || text[before] === "\t" || text[before] === "\f") before--;
  if (lastComment?.end === before + 1) return startsLine(text, lastComment.start, undefined);
  return before < 0 || text[before] === "\n";
}

/** -1 if the line ends first. */
function endOfQuoted(text: string, quote: number): number {
  const stop = text[quote] === '"' ? STRING_STOP : CHARACTER_STOP;
  stop.lastIndex = quote + 1;
  while (stop.test(text)) {
    const found = text[stop.lastIndex - 1];
    if (found !== "\\") return found === "\n" ? -1 : stop.lastIndex;
    stop.lastIndex += 1;
  }
  return -1;
}

/** `end` is -1 if it never closes. */
function rawStringAt(text: string, quote: number): Span | undefined {
  const prefix = RAW_PREFIX.exec(text.slice(Math.max(0, quote - 4), quote))?.[0];
  RAW_DELIMITER.lastIndex = quote;
  const delimiter = RAW_DELIMITER.exec(text)?.[1];
  if (!prefix || delimiter === undefined || text[quote] !== '"') return undefined;
  const close = text.indexOf(`)${delimiter}"`, quote);
  return { start: quote - prefix.length, end: close < 0 ? -1 : close + delimiter.length + 2 };
}

function isDigitSeparator(text: string, quote: number): boolean {
  return /[\da-f]/i.test(text[quote - 1] ?? "") && NUMBER_BEFORE.test(text.slice(Math.max(0, quote - 100), quote));
}
