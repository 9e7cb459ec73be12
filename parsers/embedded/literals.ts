import { type Blank, blankOut, oncePer, type SourceFile, type Span } from "../../src/core/index.ts";
import { byStart } from "../cpp/index.ts";
import { scanLines } from "../cython/index.ts";

/** One Python string literal. The span has its prefix and quotes. */
export interface Literal extends Span {
  readonly content: Span;
  readonly quotes: string;
  readonly isRaw: boolean;
  readonly isFormat: boolean;
}

/** Literals that make one string: side by side, or added to each other with values between them. */
export interface PythonString extends Span {
  readonly literals: readonly [Literal, ...Literal[]];
  /** A statement of its own, such as a docstring. */
  readonly isProse: boolean;
}

export interface PythonText {
  readonly strings: readonly PythonString[];
  readonly comments: readonly Span[];
  /** The text with spaces for comments, and a quote and spaces for each literal. */
  readonly code: string;
}

const SIDE_BY_SIDE = /^[\s\\]*$/;
/** A plus, or two with a name, an attribute, a call or a subscript between them. */
const ADDED = /^[\s\\]*\+[\s\\]*(?:[\w.]+(?:\([^()"]*\)|\[[^[\]"]*\])*[\s\\]*\+[\s\\]*)?$/;

function literalAt(text: string, { start, end }: Span): Literal {
  const prefix = /\b[rbuft]{1,2}$/i.exec(text.slice(Math.max(0, start - 3), start))?.[0] ?? "";
  const quote = text.charAt(start);
  const quotes = end - start >= 6 && text.startsWith(quote.repeat(3), start) ? quote.repeat(3) : quote;
  const content = { start: start + quotes.length, end: end - quotes.length };
  return {
    start: start - prefix.length,
    end,
    content,
    quotes,
    isRaw: /r/i.test(prefix),
    isFormat: /[ft]/i.test(prefix),
  };
}

export const readPython = oncePer(({ text }: SourceFile): PythonText => {
  const { lines, comments, strings, formatStrings } = scanLines(text);
  const literals = [...strings, ...formatStrings].sort(byStart).map((span) => literalAt(text, span));
  const hidden: Blank[] = [...comments, ...literals.map(({ start, end }) => ({ start, end, text: '"' }))];
  const code = blankOut(text, { start: 0, end: text.length }, hidden.sort(byStart));
  const statementEnds = new Map(lines.map(({ start, end }) => [start, end]));
  const groups: [Literal, ...Literal[]][] = [];
  literals.forEach((literal, index) => {
    const gap = code.slice(literals[index - 1]?.end, literal.start);
    const isJoined = index > 0 && !statementEnds.has(literal.start) && (SIDE_BY_SIDE.test(gap) || ADDED.test(gap));
    if (isJoined) groups.at(-1)?.push(literal);
    else groups.push([literal]);
  });
  return {
    comments,
    code,
    strings: groups.map((group) => {
      const [{ start }, { end }] = [group[0], group.at(-1) ?? group[0]];
      return { start, end, literals: group, isProse: statementEnds.get(start) === end };
    }),
  };
});

const ESCAPE_RUN = /(?:\\[\\'"nt])+|\\\n/g;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", t: " " };

/** The characters that a literal's escapes stand for, padded to the escapes' length. */
export function escapesIn(text: string, { content, isRaw }: Literal): (Blank & { readonly text: string })[] {
  let isInQuotes = false;
  const written = isRaw ? "" : text.slice(content.start, content.end);
  return Array.from(written.matchAll(ESCAPE_RUN), ({ 0: run, index }) => {
    const meant =
      run === "\\\n" ? "" : run.replace(/\\(.)/g, (_, character: string) => ESCAPED[character] ?? character);
    // The padding stays outside the quotes of a C string, as in `extern \"C\"`.
    const closes = isInQuotes && meant.startsWith('"');
    if (meant.replace(/\\./g, "").split('"').length % 2 === 0) isInQuotes = !isInQuotes;
    const start = content.start + index;
    return { start, end: start + run.length, text: closes ? meant.padEnd(run.length) : meant.padStart(run.length) };
  });
}

/** Spells text inside a literal. Nothing if it cannot be spelled there. */
export function spellIn({ quotes, isRaw }: Literal, text: string): string | undefined {
  const quote = quotes.charAt(0);
  const isTriple = quotes.length > 1;
  const endsLiteral = isTriple
    ? text.includes(quotes) || text.startsWith(quote) || text.endsWith(quote)
    : text.includes(quote);
  if (isRaw) return endsLiteral || text.endsWith("\\") || (!isTriple && text.includes("\n")) ? undefined : text;
  // A backslash can only be a copy of an escape, with its padding.
  if (text.includes("\\")) return undefined;
  const quoted = endsLiteral ? text.replaceAll(quote, `\\${quote}`) : text;
  return isTriple ? quoted : quoted.replaceAll("\n", "\\n");
}
