import type { Span } from "../source-file.ts";

/** A stretch to hide from the parser. `text` stands in for it, padded with spaces; it must not be longer. */
export interface Blank extends Span {
  readonly text?: string;
}

/**
 * The text of `within` with the blanks hidden. Offsets and line ends are kept. Blanks must be sorted by start;
 * one that overlaps an earlier one hides only the rest.
 */
export function blankOut(text: string, within: Span, blanks: Iterable<Blank>): string {
  let result = "";
  let done = within.start;
  for (const blank of blanks) {
    const start = Math.max(blank.start, done);
    const end = Math.min(blank.end, within.end);
    if (start >= end) continue;
    const standIn = start === blank.start ? (blank.text ?? "").slice(0, end - start) : "";
    const spaces = text.slice(start + standIn.length, end).replace(/[^\n]+/g, (line) => " ".repeat(line.length));
    result += text.slice(done, start) + standIn + spaces;
    done = end;
  }
  return result + text.slice(done, within.end);
}
