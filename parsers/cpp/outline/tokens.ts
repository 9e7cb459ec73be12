import type { Span } from "../../../src/core/index.ts";

/** A token of masked code. */
export interface Token extends Span {
  readonly text: string;
  readonly isWord: boolean;
  /** For an opening bracket, `<` of template arguments included, how many tokens later it closes. Otherwise 0. */
  readonly reach: number;
}

/** A bracket and what it holds. */
export interface Group extends Span {
  /** What stands between the commas, without the space around it. */
  readonly items: readonly Span[];
}

const TOKEN =
  /([A-Za-z_$\u0080-\uffff][\w$\u0080-\uffff]*)|\.?\d[\w.']*|"[^"]*"|::|->|<<+=?|[<=!]=| >=|&&|\|\||\.\.\.|\S/g;
const OPENER_OF: Readonly<Record<string, string>> = { ")": "(", "]": "[", "}": "{" };
const LONGEST_GROUP = 4000;

/** With `isOneGroup`, stops once the first token is closed. */
export function tokenize(code: string, { start, end }: Span, isOneGroup = false): Token[] {
  const text = code.slice(start, end);
  const tokens: { -readonly [K in keyof Token]: Token[K] }[] = [];
  const open: number[] = [];
  const top = () => (open.length > 0 ? tokens[open[open.length - 1] as number] : undefined);
  const close = () => {
    const opener = top();
    if (opener) opener.reach = tokens.length - (open.pop() ?? 0);
  };
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const token = match[0] === " >=" ? ">=" : match[0];
    const stop = TOKEN.lastIndex;
    const isWord = match[1] !== undefined;
    if (isWord) {
      // The common case, with nothing to pair.
    } else if (token === "(" || token === "[" || token === "{") open.push(tokens.length);
    else if (token === "<") {
      if (opensArguments(tokens[tokens.length - 1], text, match.index)) open.push(tokens.length);
    } else if (token === ">") {
      if (top()?.text === "<") close();
    } else if (token === ";" || OPENER_OF[token]) {
      while (top()?.text === "<") open.pop();
      if (token !== ";" && top()?.text === OPENER_OF[token]) close();
    }
    tokens.push({ text: token, start: start + stop - token.length, end: start + stop, isWord, reach: 0 });
    if (isOneGroup && open.length === 0) break;
  }
  return tokens;
}

function opensArguments(previous: Token | undefined, text: string, at: number): boolean {
  if (!previous || previous.text === "template") return true;
  const isSpaced = /\s/.test(text[at - 1] ?? "") && /\s/.test(text[at + 1] ?? "");
  return previous.isWord && previous.text !== "operator" && !isSpaced;
}

/** The tokens outside all brackets. An opening bracket stands for its whole group, and spans it. With `only`, other
 * brackets are not grouped. */
export function outermost(tokens: readonly Token[], from = 0, to = tokens.length, only?: string): Token[] {
  const result = [];
  for (let index = from; index < to; index++) {
    const token = tokens[index] as Token;
    const reach = only === undefined || token.text === only ? token.reach : 0;
    index += reach;
    result.push(reach === 0 ? token : { ...token, end: (tokens[index] as Token).end });
  }
  return result;
}

/** The outermost tokens of each argument of the group that opens at `tokens[index]`. */
export function argumentsOf(tokens: readonly Token[], index: number): Token[][] {
  const lists: Token[][] = [];
  for (const token of outermost(tokens, index + 1, index + (tokens[index]?.reach ?? 0))) {
    if (lists.length === 0) lists.push([]);
    if (token.text === ",") lists.push([]);
    else lists.at(-1)?.push(token);
  }
  return lists;
}

export function spanOf(tokens: readonly Span[]): Span | undefined {
  const [first, last] = [tokens[0], tokens.at(-1)];
  return first && last && { start: first.start, end: last.end };
}

/** The group that `opener` starts right after `offset`, if there is one and it closes. */
export function groupAfter(code: string, offset: number, opener: "(" | "<" | "{"): Group | undefined {
  const start = skipSpace(code, offset);
  if (code[start] !== opener) return undefined;
  const tokens = tokenize(code, { start, end: start + LONGEST_GROUP }, true);
  const last = tokens.at(-1);
  if (!last || !tokens[0]?.reach) return undefined;
  const items = argumentsOf(tokens, 0).map((argument) => spanOf(argument) ?? { start, end: start });
  return { start, end: last.end, items };
}

const NOT_SPACE = /\S/g;

export function skipSpace(code: string, offset: number): number {
  NOT_SPACE.lastIndex = offset;
  return NOT_SPACE.test(code) ? NOT_SPACE.lastIndex - 1 : code.length;
}

/** The end of the last token before `offset`. */
export function skipSpaceBack(code: string, offset: number): number {
  let end = offset;
  while (end > 0 && code.charCodeAt(end - 1) <= 32) end--;
  return end;
}
