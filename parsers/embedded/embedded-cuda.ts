import {
  type Blank,
  type Edit,
  type Location,
  once,
  oncePer,
  type SourceFile,
  type Span,
} from "../../src/core/index.ts";
import { byStart, CudaUnit, cpp } from "../cpp/index.ts";
import { escapesIn, type Literal, spellIn } from "./literals.ts";
import { type Mark, marksIn, protect, type Style } from "./placeholders.ts";

/** A stretch of the file that is code. */
export interface Piece extends Span {
  readonly styles: readonly Style[];
  /** Nothing in a template. */
  readonly literal?: Literal;
}

export interface Layout {
  /** In order. */
  readonly pieces: readonly Piece[];
  /** Code that stands for what lies around or between the pieces. */
  readonly additions: readonly Mark[];
  readonly compiler: CudaUnit["compiler"];
  /** Whether the pieces are known to be all of a source file. */
  readonly isWhole: boolean;
  /** Whether it lies inside a function or a linkage block, where no include can go. */
  readonly isEnclosed: boolean;
}

const blanked = oncePer(({ text }: SourceFile) => text.replace(/[^\n]+/g, (line) => " ".repeat(line.length)));

/** `text` with each change in place of what it covers. Changes are sorted; one inside an earlier one is left out. */
function withChanges(text: string, within: Span, changes: readonly Blank[]): string {
  let result = "";
  let done = within.start;
  for (const { start, end, text: shown = "" } of changes) {
    if (start < done) continue;
    result += text.slice(done, start) + shown.padEnd(end - start);
    done = end;
  }
  return result + text.slice(done, within.end);
}

/** CUDA as its compiler will get it, at the offsets where the file has it. */
export class EmbeddedCuda extends CudaUnit {
  readonly span: Span;
  readonly compiler: CudaUnit["compiler"];
  private readonly marks: readonly Mark[];

  constructor(
    whole: SourceFile,
    private readonly layout: Layout,
  ) {
    const { text } = whole;
    const marksByPiece = layout.pieces.map((piece) => {
      const escapes = piece.literal ? escapesIn(text, piece.literal) : [];
      return [
        ...marksIn(text, piece, piece.styles),
        ...escapes.map((found) => ({ ...found, isPlaceholder: false })),
      ].sort(byStart);
    });
    const shown = layout.pieces.map((piece, index) => ({
      ...piece,
      text: withChanges(text, piece, marksByPiece[index] ?? []),
    }));
    const parts = [...shown, ...layout.additions].sort(byStart);
    const span = { start: parts[0]?.start ?? 0, end: parts.at(-1)?.end ?? 0 };
    // A line break between two literals is none in the string.
    super(whole, cpp, blanked(whole).slice(0, span.start) + withChanges(" ".repeat(span.end), span, parts));
    this.span = span;
    this.compiler = layout.compiler;
    this.marks = [...marksByPiece.flat(), ...layout.additions];
  }

  /** The file's own number, although escapes make lines here and joined literals do not. */
  override lineOf(offset: number): number {
    return this.whole.lineOf(offset);
  }

  override lineAround(offset: number): Location {
    return this.line(super.lineOf(offset));
  }

  mayBeFragment({ start, end }: Span): boolean {
    const isFilledIn = this.marks.some((mark) => mark.isPlaceholder && mark.start < end && start < mark.end);
    return !this.layout.isWhole || (isFilledIn && this.layout.pieces.some(({ literal }) => literal));
  }

  private readonly standIns = once(() =>
    this.marks
      .flatMap(({ text, isPlaceholder }) => (isPlaceholder && /\w+$/.exec(text)?.[0]) || [])
      .filter((word) => /[A-Z]/.test(word)),
  );

  override embed({ start, end, text }: Edit): string | undefined {
    const piece = this.layout.pieces.find((candidate) => candidate.start <= start && end <= candidate.end);
    const splits = (mark: Mark) =>
      mark.isPlaceholder
        ? mark.start < end && start < mark.end
        : [start, end].some((edge) => mark.start < edge && edge < mark.end);
    if (!piece || this.marks.some(splits) || this.standIns().some((word) => text.includes(word))) return undefined;
    if (this.layout.isEnclosed && text.includes("#include")) return undefined;
    const spelled = piece.literal ? spellIn(piece.literal, text) : text;
    return spelled && protect(spelled, piece.styles);
  }
}
