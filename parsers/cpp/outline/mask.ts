import type { Blank, Span } from "../../../src/core/index.ts";

const SPACES = " ".repeat(4096);

/**
 * Like `blankOut` for a whole file, but line ends are hidden too, which is several times faster. A blank that starts
 * inside an earlier one hides only the rest.
 */
export function mask(text: string, blanks: readonly Blank[]): string {
  let result = "";
  let done = 0;
  for (const blank of blanks) {
    if (blank.end <= done) continue;
    const standIn = blank.start < done ? "" : (blank.text ?? "");
    const start = Math.max(blank.start, done);
    const length = blank.end - start - standIn.length;
    result +=
      text.slice(done, start) + standIn + (length <= SPACES.length ? SPACES.slice(0, length) : " ".repeat(length));
    done = blank.end;
  }
  return done === 0 ? text : result + text.slice(done);
}

export function byStart(a: Span, b: Span): number {
  return a.start - b.start;
}

/** What stands in for a literal: one of its kind and length that holds no code. */
export function literalBlank(text: string, { start, end }: Span): Blank {
  const length = end - start;
  if (length < 2) return { start, end };
  if (text[start] === "'") return { start, end, text: length < 3 ? "''" : `'${"_".repeat(length - 2)}'` };
  return { start, end, text: `"${" ".repeat(length - 2)}"` };
}

/** Makes a macro's body read as code: no line splices, `a ## b` one name, and `#a` a string. */
export function plainMacroBody(body: string): string {
  if (!/[\\#]/.test(body)) return body;
  return body
    .replace(/\\(?=[ \t]*\n)/g, " ")
    .replace(/(?<=\w)\s*##\s*(?=\w)/g, (paste) => "_".repeat(paste.length))
    .replaceAll("##", "  ")
    .replace(/#\s*\w+/g, (name) => `"${" ".repeat(name.length - 2)}"`);
}
