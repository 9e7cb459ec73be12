// Questions that are answered without parsing. Each errs towards "maybe", and so can only spare a parse.
import { oncePer } from "../../../src/collections.ts";
import type { Span } from "../../../src/source-file.ts";
import type { CppModel } from "../model.ts";
import type { Item } from "../outline/items.ts";
import { groupAfter, type Token, tokenize } from "../outline/tokens.ts";
import { isHostSource } from "../project-files.ts";

/** Whether `test` holds for an item at `offset`. In a macro's body, which need not hold whole items, it always may. */
export function someItemAt({ outline }: CppModel, offset: number, test: (item: Item) => boolean): boolean {
  return outline.isCode(offset) && (outline.macroAt(offset) !== undefined || outline.itemsAt(offset).some(test));
}

/** False for a host compiler's source file that has none of CUDA's keywords. */
export const mayHoldDeviceCode = oncePer(
  ({ file }: CppModel) => !isHostSource(file) || /__(?:device|global|shared)__/.test(file.text),
);

export function codeOf(item: Item, { start, end }: Span = item): string {
  return item.source.code.slice(start, end);
}

/** Past so many calls in one file, parsing is cheaper than reading each. */
const MOST_CALLS = 200;
const callsRead = oncePer((_: CppModel) => new Set<number>());

/**
 * The arguments in the parentheses right after `offset`, if they are quick to find. The file is masked only if they
 * hold a comment or a literal.
 */
export function argumentTexts(model: CppModel, offset: number): string[] | undefined {
  if (callsRead(model).add(offset).size > MOST_CALLS) return undefined;
  const read = (code: string) => groupAfter(code, offset, "(")?.items.map(({ start, end }) => code.slice(start, end));
  const plain = read(model.file.text);
  return plain && !plain.some((text) => /\/[/*]|["'#\\]/.test(text)) ? plain : read(model.outline.code());
}

const LONGEST_STATEMENT = 600;

/** The text from the semicolon before `offset` up to it, and from there up to the next. Line comments are blank. */
export function statementText({ file: { text } }: CppModel, offset: number): [before: string, after: string] {
  const before = text.slice(Math.max(0, offset - LONGEST_STATEMENT), offset);
  const after = text.slice(offset, offset + LONGEST_STATEMENT);
  const code = (part: string) =>
    part.includes("//") ? part.replace(/\/\/.*(?=\n)/g, (comment) => " ".repeat(comment.length)) : part;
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

export const statementsIn = oncePer((item: Item): readonly StatementSketch[] => {
  const tokens = tokenize(item.source.code, item);
  const ends = statementEnds(tokens);
  const statements: StatementSketch[] = [];
  tokens.forEach(({ text: keyword, start }, index) => {
    if (keyword !== "if" && keyword !== "for" && keyword !== "while" && keyword !== "do") return;
    const open = tokens[index + 1];
    const end = open?.text === "(" ? tokens[index + 1 + open.reach]?.end : undefined;
    const head = open && end ? codeOf(item, { start: open.start, end: Math.min(end, start + LONGEST_STATEMENT) }) : "";
    statements.push({ keyword, head, start, end: ends[index] ?? item.end });
  });
  return statements;
});

/** For each token, where a statement that starts there ends at the latest. */
function statementEnds(tokens: readonly Token[]): (number | undefined)[] {
  const ends = new Array<number | undefined>(tokens.length).fill(undefined);
  for (let index = tokens.length - 1; index >= 0; index--) {
    const { text, reach } = tokens[index] as Token;
    const after = index + reach + 1;
    const goesOn = (text !== ";" && text !== "{") || tokens[after]?.text === "else" || tokens[after]?.text === ";";
    ends[index] = goesOn ? ends[after] : tokens[after - 1]?.end;
  }
  return ends;
}
