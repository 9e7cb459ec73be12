/** The end of the first match at or after `from`, or -1. The pattern must be global or sticky. */
export function endOfNext(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

const WORD_CHARACTER = /[\w!]|[^\0-\x7f\p{Sm}\p{Z}]|[∂∇∞∅]/u;

export function isWordCharacter(character: string | undefined): boolean {
  return character !== undefined && WORD_CHARACTER.test(character);
}

const COMMENT_DELIMITER = /#=|=#/g;

export function commentEnd(text: string, start: number): number {
  if (text[start + 1] !== "=") {
    const lineEnd = text.indexOf("\n", start);
    return lineEnd < 0 ? text.length : lineEnd;
  }
  let at = start + 2;
  for (let depth = 1; depth > 0 && at >= 0; depth += text[at - 1] === "=" ? 1 : -1) {
    at = endOfNext(COMMENT_DELIMITER, text, at);
  }
  return at;
}

const CHARACTER = /'(?:[^\\]|\\.[^'\n]{0,16})'/uy;

/** The end of the character literal at `start`, or of the apostrophe if it is an adjoint. */
export function apostropheEnd(text: string, start: number): number {
  const before = text[start - 1] ?? " ";
  if (")]}'.".includes(before) || (before !== "!" && isWordCharacter(before))) return start + 1;
  return Math.max(endOfNext(CHARACTER, text, start), start + 1);
}

export interface Quotes {
  readonly delimiter: string;
  readonly interpolates: boolean;
}

export function quotesAt(text: string, start: number): Quotes {
  const mark = text.charAt(start);
  const isTriple = text[start + 1] === mark && text[start + 2] === mark;
  return {
    delimiter: isTriple ? mark.repeat(3) : mark,
    interpolates: mark === '"' && !isWordCharacter(text[start - 1]),
  };
}

const TEXT_STOP = /["`\\$]/g;

/** The end of a literal's text: after its closing quotes, or after the `$(` of an interpolation. */
export function textEnd(text: string, from: number, { delimiter, interpolates }: Quotes): number {
  for (let at = endOfNext(TEXT_STOP, text, from); at >= 0; at = endOfNext(TEXT_STOP, text, at)) {
    const stop = text[at - 1];
    if (stop === "\\") at++;
    else if (stop === "$" && interpolates && text[at] === "(") return at + 1;
    else if (text.startsWith(delimiter, at - 1)) return at - 1 + delimiter.length;
  }
  return -1;
}
