import type { Location, SourceFile } from "../core/source-file.ts";

/** How a format counts columns. */
export const COLUMN_UNITS = {
  characters: (text: string) => text.length - (text.match(/[\uDC00-\uDFFF]/g)?.length ?? 0),
  utf16: (text: string) => text.length,
  bytes: (text: string) => Buffer.byteLength(text),
};

/** Counted from 1; the end is exclusive. */
export interface Range {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export function rangeOf({ file, start, end }: Location, unit: keyof typeof COLUMN_UNITS = "characters"): Range {
  const columnOf = (offset: number) => bomWidth(file, offset, unit) + COLUMN_UNITS[unit](file.textBefore(offset)) + 1;
  return { line: file.lineOf(start), column: columnOf(start), endLine: file.lineOf(end), endColumn: columnOf(end) };
}

/** A byte order mark is no character, but it does take up bytes. */
function bomWidth(file: SourceFile, offset: number, unit: string): number {
  return unit === "bytes" && file.lineOf(offset) === 1 ? Buffer.byteLength(file.raw.slice(0, file.rawOffset(0))) : 0;
}
