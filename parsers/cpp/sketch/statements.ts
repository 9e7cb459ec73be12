// Questions that are answered without parsing. Each errs towards "maybe", and so can only spare a parse.
import { oncePer, type Span } from "../../../src/core/index.ts";
import { isHostSource } from "../build/project-files.ts";
import type { CppModel } from "../model.ts";
import type { Item } from "../outline/items.ts";
import { groupAfter } from "../outline/tokens.ts";
import { mentionsAny } from "./mentions.ts";

/** Whether `test` holds for an item at `offset`. In a macro's body, which need not hold whole items, it always may. */
export function someItemAt({ outline }: CppModel, offset: number, test: (item: Item) => boolean): boolean {
  return outline.isCode(offset) && (outline.macroAt(offset) !== undefined || outline.itemsAt(offset).some(test));
}

const mentionsDeviceCode = mentionsAny("__device__", "__global__");

/** False for a host compiler's source file that has none of CUDA's keywords. */
export function mayHoldDeviceCode(model: CppModel): boolean {
  return !isHostSource(model.file) || mentionsDeviceCode(model);
}

export function codeOf(item: Item, { start, end }: Span = item): string {
  return item.source.code.slice(start, end);
}

const MOST_PLACES = 200;
const placesRead = oncePer((_: CppModel) => new Set<number>());

/** Past so many places in one file, parsing is cheaper than reading around each. */
export function hasReadEnough(model: CppModel, offset: number): boolean {
  return placesRead(model).add(offset).size > MOST_PLACES;
}

/**
 * The arguments in the parentheses right after `offset`, if they are quick to find. The file is masked only if they
 * hold a comment or a literal.
 */
export function argumentTexts(model: CppModel, offset: number): string[] | undefined {
  if (hasReadEnough(model, offset)) return undefined;
  const read = (code: string) => groupAfter(code, offset, "(")?.items.map(({ start, end }) => code.slice(start, end));
  const plain = read(model.file.text);
  return plain && !plain.some((text) => /\/[/*]|["'#\\]/.test(text)) ? plain : read(model.outline.code());
}

const LONGEST_STATEMENT = 600;
const LONGEST_HEAD = 4000;

/** The text from the semicolon before `offset` up to it, and from there up to the next. Comments are blank. */
export function statementText({ file: { text } }: CppModel, offset: number): [before: string, after: string] {
  const before = text.slice(Math.max(0, offset - LONGEST_STATEMENT), offset);
  const after = text.slice(offset, offset + LONGEST_STATEMENT);
  const code = (part: string) =>
    part.includes("/") ? part.replace(/\/\/.*(?=\n)|\/\*.*?\*\//g, (comment) => " ".repeat(comment.length)) : part;
  const start = code(before);
  return [start.slice(start.lastIndexOf(";") + 1), code(after).split(";", 1)[0] ?? ""];
}

/** Tells most comments and strings from code by their line alone, which spares the file its outline. */
export function isPlainlyProse({ file: { text } }: CppModel, offset: number): boolean {
  const before = text.slice(Math.max(0, offset - LONGEST_STATEMENT), offset);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  if (/^[^"'/]*(?:\/\/|"[^"]*$)/.test(line)) return true;
  return /^\s*\/?\*(?!.*\*\/)/.test(line) && text.lastIndexOf("/*", offset) > text.lastIndexOf("*/", offset);
}

/** An `if` with all its arms, or a loop. */
export interface StatementSketch extends Span {
  readonly keyword: string;
  /** What stands in the parentheses after the keyword. */
  readonly head: string;
}

/** A bracket with all that it holds, a semicolon or a keyword. */
interface Mark {
  readonly text: string;
  readonly start: number;
  end: number;
  /** The index of the mark after it. */
  next: number;
}

const marksIn = oncePer((item: Item): readonly Mark[] => {
  const marks: Mark[] = [];
  const open: Mark[] = [];
  for (const { 0: text, index } of codeOf(item).matchAll(/[(){};]|\b(?:if|for|while|do)\b/g)) {
    const mark = { text, start: index, end: index + text.length, next: marks.length + 1 };
    marks.push(mark);
    if (text === "(" || text === "{") open.push(mark);
    const opener = text === ")" || text === "}" ? open.pop() : undefined;
    if (opener) [opener.end, opener.next] = [mark.end, mark.next];
  }
  return marks;
});

/** What stands before each block of an item that holds `offset`, back to a semicolon. Outermost first. */
export function headsOfBlocksAround(item: Item, offset: number): string[] {
  const marks = marksIn(item);
  const heads: string[] = [];
  const at = offset - item.start;
  for (let index = 0, mark = marks[0]; mark && mark.start < at; mark = marks[index]) {
    index = mark.end > at ? index + 1 : mark.next;
    if (mark.end <= at || mark.text !== "{") continue;
    const end = item.start + mark.start;
    const head = codeOf(item, { start: Math.max(item.start, end - LONGEST_HEAD), end });
    heads.push(head.slice(head.lastIndexOf(";") + 1));
  }
  return heads;
}

const GOES_ON = /\s*(?:else\b|;)/y;

/** The last comes first. */
export const statementsIn = oncePer((item: Item): readonly StatementSketch[] => {
  const code = codeOf(item);
  const marks = marksIn(item);
  // For each mark, where a statement that starts there ends at the latest.
  const ends = new Array<number>(marks.length + 1).fill(code.length);
  const statements: StatementSketch[] = [];
  for (let index = marks.length - 1; index >= 0; index--) {
    const { text, start, end, next } = marks[index] as Mark;
    GOES_ON.lastIndex = end;
    const last = (text === ";" || text === "{") && !GOES_ON.test(code) ? end : (ends[next] ?? end);
    ends[index] = last;
    if (text.length === 1) continue;
    const head = code.slice(end, Math.min(marks[next]?.end ?? end, end + LONGEST_STATEMENT));
    statements.push({ keyword: text, head, start: item.start + start, end: item.start + last });
  }
  return statements;
});
