import { countLeading } from "./collections.ts";

/** A half-open range of offsets in `SourceFile.text`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Location extends Span {
  readonly file: SourceFile;
}

export function spanContains(span: Span, offset: number): boolean {
  return span.start <= offset && offset < span.end;
}

/** The span that holds `offset`, among spans that are sorted and do not overlap. */
export function spanAt<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  const count = countLeading(spans, ({ start }) => start <= offset);
  const span = count > 0 ? spans[count - 1] : undefined;
  return span && offset < span.end ? span : undefined;
}

/** Each place where `sought` starts. */
export function offsetsOf(sought: string, text: string): number[] {
  const offsets = [];
  for (let at = sought ? text.indexOf(sought) : -1; at >= 0; at = text.indexOf(sought, at + sought.length)) {
    offsets.push(at);
  }
  return offsets;
}

const BOM = "\uFEFF";

/** One file's contents. Parsers and rules see only `text`, so how the file was saved cannot change a finding. */
export class SourceFile {
  /** The contents without a byte order mark, and with `\n` for every line end. */
  readonly text: string;
  #lineStarts: number[] | undefined;
  #rawLineStarts: number[] | undefined;

  constructor(
    /** Absolute. */
    readonly path: string,
    /** The contents as saved. */
    readonly raw: string,
    /** For a unit: the text with all but the unit blanked. */
    shown?: string,
  ) {
    const body = raw.startsWith(BOM) ? raw.slice(1) : raw;
    this.text = shown ?? (body.includes("\r") ? body.replace(/\r\n?/g, "\n") : body);
  }

  at(start: number, end = start): Location {
    return { file: this, start, end };
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** Counts from 1. */
  lineOf(offset: number): number {
    return countLeading(this.lineStarts, (start) => start <= offset);
  }

  /** The line with that number, without its line end. */
  line(number: number): Location {
    const end = (this.lineStarts[number] ?? this.text.length + 1) - 1;
    return this.at(this.lineStarts[number - 1] ?? end, end);
  }

  /** The line that holds `offset`, without its line end. */
  lineAround(offset: number): Location {
    return this.line(this.lineOf(offset));
  }

  /** What stands on the line before `offset`. */
  textBefore(offset: number): string {
    return this.text.slice(this.lineAround(offset).start, offset);
  }

  indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.slice(this.lineAround(offset)))?.[0] ?? "";
  }

  /** The place in `raw` that corresponds to an offset in `text`. */
  rawOffset(offset: number): number {
    if (this.raw.length === this.text.length) return offset;
    const line = this.lineOf(offset);
    return (this.rawLineStarts[line - 1] ?? 0) + offset - this.line(line).start;
  }

  /** `text` with the line ends that the file uses at `offset`. */
  withLineEnds(text: string, offset: number): string {
    if (!text.includes("\n")) return text;
    const next = this.rawLineStarts[this.lineOf(offset)] ?? this.rawLineStarts.at(-1) ?? 0;
    const lineEnd = /\r\n?$/.exec(this.raw.slice(Math.max(0, next - 2), next))?.[0];
    return lineEnd ? text.replaceAll("\n", lineEnd) : text;
  }

  private get lineStarts(): number[] {
    if (this.#lineStarts) return this.#lineStarts;
    this.#lineStarts = [0];
    for (let at = this.text.indexOf("\n"); at >= 0; at = this.text.indexOf("\n", at + 1)) this.#lineStarts.push(at + 1);
    return this.#lineStarts;
  }

  private get rawLineStarts(): number[] {
    this.#rawLineStarts ??= [
      Number(this.raw.startsWith(BOM)),
      ...Array.from(this.raw.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length),
    ];
    return this.#rawLineStarts;
  }
}
