// Questions that are answered without parsing. Each errs towards "maybe", and so can only spare a parse.
import { oncePer } from "../../../src/collections.ts";
import type { Span } from "../../../src/source-file.ts";
import type { CppModel } from "../model.ts";
import type { Item } from "../outline/items.ts";
import { groupAfter, type Token, tokenize } from "../outline/tokens.ts";

/** Whether `test` holds for an item at `offset`. In a macro's body, which need not hold whole items, it always may. */
export function someItemAt({ outline }: CppModel, offset: number, test: (item: Item) => boolean): boolean {
  return outline.isCode(offset) && (outline.macroAt(offset) !== undefined || outline.itemsAt(offset).some(test));
}

export function codeOf(item: Item, { start, end }: Span = item): string {
  return item.source.code.slice(start, end);
}

/** The arguments in the parentheses right after `offset`. The file is masked only if they hold a comment or a literal. */
export function argumentTexts(model: CppModel, offset: number): string[] | undefined {
  const read = (code: string) => groupAfter(code, offset, "(")?.items.map(({ start, end }) => code.slice(start, end));
  const plain = read(model.file.text);
  return plain && !plain.some((text) => /\/[/*]|["'#\\]/.test(text)) ? plain : read(model.outline.code());
}

/** An `if` with all its arms. */
export interface IfSketch extends Span {
  readonly condition: string;
}

export const ifStatementsIn = oncePer((item: Item): readonly IfSketch[] => {
  const tokens = tokenize(item.source.code, item);
  const ends = statementEnds(tokens);
  return tokens.flatMap(({ text, start }, index) => {
    const open = tokens[index + 1];
    if (text !== "if" || open?.text !== "(") return [];
    const condition = codeOf(item, { start: open.start, end: tokens[index + 1 + open.reach]?.end ?? item.end });
    return { start, end: ends[index] ?? item.end, condition };
  });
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
