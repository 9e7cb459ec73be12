import type { Location } from "../core/source-file.ts";
import { COLUMN_UNITS } from "./position.ts";
import { printable } from "./printable.ts";

/** Of a longer line, only this much on either side of the finding is shown. */
const MAX_CONTEXT = 100;

export interface FrameLine {
  readonly number: number;
  readonly code: string;
  /** Carets under the finding. */
  readonly marker: string;
}

const shown = (text: string) => printable(text).replaceAll("\t", "    ");
const width = (text: string) => COLUMN_UNITS.characters(text.replace(/\p{Mark}/gu, ""));

/** The first line of a location, underlined. */
export function frameLine({ file, start, end }: Location): FrameLine {
  const line = file.lineAround(start);
  const markEnd = Math.min(end, line.end, start + MAX_CONTEXT);
  const from = Math.max(line.start, start - MAX_CONTEXT);
  const to = Math.min(line.end, markEnd + MAX_CONTEXT);
  const before = (from > line.start ? "..." : "") + shown(file.text.slice(from, start));
  const marked = shown(file.text.slice(start, markEnd));
  const after = shown(file.text.slice(markEnd, to)) + (to < line.end ? "..." : "");
  return {
    number: file.lineOf(start),
    code: before + marked + after,
    marker: " ".repeat(width(before)) + "^".repeat(Math.max(1, width(marked))),
  };
}
