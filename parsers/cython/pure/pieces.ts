import { countLeading, type SourceFile, type Span } from "../../../src/core/index.ts";
import type { CythonNode } from "../node.ts";

/** What a piece is, for the edits that have another form in pure Python mode. */
export type Meaning =
  | { readonly kind: "expression" }
  | { readonly kind: "type"; readonly element: Span }
  | { readonly kind: "declare"; readonly type: Span }
  | { readonly kind: "clauses"; readonly header: Span; readonly exceptval: CythonNode | undefined }
  /** Repeats what the `.pxd` says. */
  | { readonly kind: "borrowed" };

/** A stretch of the rewritten text, and the stretch of the saved file that it comes from. */
export interface Piece {
  /**
   * A "copy" is its source's text. The parts of a "splice" cover its source in order. A "rewrite" says what its source
   * says in other words. An "addition" only points at its source, so no edit of it can be made there.
   */
  readonly form: "copy" | "splice" | "rewrite" | "addition";
  readonly source: Span;
  readonly parts: readonly Part[];
  readonly meaning?: Meaning;
}

export type Part = Piece | string;

export const copy = (source: Span): Piece => ({ form: "copy", source, parts: [] });
export const rewrite = (source: Span, ...parts: Part[]): Piece => ({ form: "rewrite", source, parts });
export const addition = (source: Span, ...parts: Part[]): Piece => ({ form: "addition", source, parts });
export const pointAt = (offset: number): Span => ({ start: offset, end: offset });

/** The source with these pieces in the place of theirs. */
export function splice(source: Span, pieces: readonly Piece[]): Piece {
  const parts: Piece[] = [];
  let start = source.start;
  for (const piece of pieces.toSorted((a, b) => a.source.start - b.source.start || a.source.end - b.source.end)) {
    if (piece.source.start > start) parts.push(copy({ start, end: piece.source.start }));
    parts.push(piece);
    start = piece.source.end;
  }
  if (start < source.end) parts.push(copy({ start, end: source.end }));
  return { form: "splice", source, parts };
}

export function textOf(part: Part, file: SourceFile): string {
  if (typeof part === "string") return part;
  return part.form === "copy" ? file.slice(part.source) : part.parts.map((inner) => textOf(inner, file)).join("");
}

/** A piece with its offsets in the rewritten text. */
export interface Placed extends Span, Omit<Piece, "parts"> {
  readonly parts: readonly Placed[];
}

export function place(piece: Piece, start = 0): Placed {
  const parts = [];
  let end = piece.form === "copy" ? start + piece.source.end - piece.source.start : start;
  for (const part of piece.parts) {
    const placed = typeof part === "string" ? undefined : place(part, end);
    if (placed) parts.push(placed);
    end = placed?.end ?? end + (part as string).length;
  }
  return { ...piece, start, end, parts };
}

/** The parts that overlap a span or touch it. */
function partsTouching({ parts }: Placed, { start, end }: Span): Placed[] {
  return parts.slice(
    countLeading(parts, (part) => part.end < start),
    countLeading(parts, (part) => part.start <= end),
  );
}

export const holds = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;

/** The pieces that hold a span, the outer before the inner. */
export function piecesAround(piece: Placed, span: Span): Placed[] {
  const inner = partsTouching(piece, span).filter((part) => holds(part, span));
  return [piece, ...inner.flatMap((part) => piecesAround(part, span))];
}

/** The offset in the saved file that stands between the same things, if there is one. */
function exactOffset(piece: Placed, offset: number): number | undefined {
  const { form, source } = piece;
  if (form === "copy") return source.start + offset - piece.start;
  if (form !== "addition" && offset === piece.start) return source.start;
  if (form !== "addition" && offset === piece.end) return source.end;
  return partsTouching(piece, pointAt(offset))
    .map((part) => exactOffset(part, offset))
    .find((found) => found !== undefined);
}

/** The stretch of the saved file that says just what a span says, if there is one. */
export function exactSource(piece: Placed, span: Span): Span | undefined {
  const isWhole = span.start === piece.start && span.end === piece.end;
  const isPoint = span.start === span.end;
  const inner = isWhole || isPoint ? undefined : partsTouching(piece, span).find((part) => holds(part, span));
  if (inner) return exactSource(inner, span);
  const isInOrder = piece.form === "copy" || piece.form === "splice";
  if (!isInOrder && !isPoint) return isWhole && piece.form === "rewrite" ? piece.source : undefined;
  const cutsRewrite = ({ form, start, end }: Placed) =>
    form !== "copy" && [span.start, span.end].some((offset) => start < offset && offset < end);
  const cut = isPoint ? [] : partsTouching(piece, span).filter(cutsRewrite);
  const overlapWith = (part: Placed) => ({
    start: Math.max(part.start, span.start),
    end: Math.min(part.end, span.end),
  });
  if (cut.some((part) => part.form !== "splice" || !exactSource(part, overlapWith(part)))) return undefined;
  const [start, end] = [exactOffset(piece, span.start), exactOffset(piece, span.end)];
  return start === undefined || end === undefined ? undefined : { start, end };
}

/** Where to show what is said of a span. */
export function nearestSource(root: Placed, span: Span): Span {
  const exact = exactSource(root, span);
  if (exact) return exact;
  const innermost = piecesAround(root, span).at(-1) ?? root;
  if (innermost.form !== "splice") return innermost.source;
  const parts = partsTouching(innermost, span);
  const [first = innermost, last = innermost] = [parts[0], parts.at(-1)];
  return {
    start: first.form === "copy" ? (exactOffset(first, span.start) ?? 0) : first.source.start,
    end: last.form === "copy" ? (exactOffset(last, span.end) ?? 0) : last.source.end,
  };
}
