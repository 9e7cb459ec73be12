import type { Blank, Span } from "../../../src/core/index.ts";
import { type Token, tokenize } from "../outline/tokens.ts";

/** Changes to valid C++ that let the grammar read it. */
export function standIns(code: string, span: Span): Blank[] {
  return [
    ...memberPointerScopes(code, span),
    ...launchEnds(code, span),
    ...macroHandlers(code, span),
    ...rangeTests(code, span),
  ];
}

const RANGE_TEST = /\s<\s(?:[^;{}<>?&|]|->|[&|](?![&|]))*(?:&&|\|\|)(?:[^;{}<>]|->)*\s> (?=\s*\()/g;

/** `i < 0 || i > (n - 1)` could be a call of the template `i`, so the `>` is marked. */
function rangeTests(code: string, { start, end }: Span): Blank[] {
  return Array.from(code.slice(start, end).matchAll(RANGE_TEST), ({ 0: found, index }) => {
    const gapEnd = start + index + found.length;
    return { start: gapEnd - 1, end: gapEnd, text: "\f" };
  });
}

/** Where a macro stands for `catch`, the `try` is hidden, and where one stands for `try`, it is spelled out. */
function macroHandlers(code: string, span: Span): Blank[] {
  if (!/\b(?:try|catch)\b/.test(code.slice(span.start, span.end))) return [];
  const tokens = tokenize(code, span);
  return tokens.flatMap(({ text, reach }, index): Blank[] => {
    const word = tokens[index - 1];
    if (text !== "{" || reach === 0 || !word?.isWord) return [];
    const isCaught = tokens[index + reach + 1]?.text === "catch";
    if (isCaught === (word.text === "try")) return [];
    const keyword = { start: word.start, end: word.end, text: isCaught ? "try" : "" };
    return isCaught ? [keyword] : [keyword, ...handlerAt(tokens, index + reach + 1)];
  });
}

/** A block after the macro runs only sometimes. */
function handlerAt(tokens: readonly Token[], index: number): Blank[] {
  const [macro, next] = [tokens[index], tokens[index + 1]];
  const last = next?.text === "(" ? index + 1 + next.reach : index;
  const text = tokens[last + 1]?.text === "{" ? "if(_)" : "";
  return macro?.isWord ? [{ start: macro.start, end: tokens[last]?.end ?? macro.end, text }] : [];
}

/** Marks the `>>>` of each launch: the first after `<<<` that arguments follow, outside parentheses. */
function launchEnds(code: string, { start, end }: Span): Blank[] {
  const text = code.slice(start, end);
  if (!text.includes("<<")) return [];
  const ends: Blank[] = [];
  const openAt: number[] = [];
  let depth = 0;
  for (const { 0: found, index } of text.matchAll(/[()]|<(?<!operator\s*<)\s*<\s*<|>\s*>\s*>(?=\s*\()/g)) {
    if (found.length === 1) depth += found === "(" ? 1 : -1;
    else if (found.startsWith("<")) openAt.push(depth);
    else if (openAt.at(-1) === depth) {
      openAt.pop();
      ends.push({ start: start + index, end: start + index + found.length, text: "\u0003>>" });
    }
  }
  return ends;
}

/** The `C::` of each `C::*`. To the grammar, a pointer to member is then a pointer, wherever one may stand. */
function memberPointerScopes(code: string, span: Span): Span[] {
  if (!/::\s*\*/.test(code.slice(span.start, span.end))) return [];
  const tokens = tokenize(code, span);
  const openers = new Map(tokens.map(({ reach }, index) => [index + reach, index] as const).reverse());
  return tokens.flatMap((token, index) => {
    if (token.text !== "::" || tokens[index + 1]?.text !== "*") return [];
    let first = index;
    while (tokens[first]?.text === "::" && first > 0)
      first = (tokens[first - 1]?.text === ">" ? (openers.get(first - 1) ?? 0) - 1 : first - 1) - 1;
    return { start: (tokens[first + 1] ?? token).start, end: token.end };
  });
}
