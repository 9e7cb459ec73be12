import { type Edit, type Embedded, type Location, once, type Span, Unit, uniqueBy } from "../../../src/core/index.ts";
import { CythonModel } from "../model.ts";
import { augmentingFileOf } from "./augmenting.ts";
import { carry, NO_COUNTERPART, splitsBrackets } from "./edits.ts";
import { nearestSource, type Piece, type Placed, place, pointAt, splice, textOf } from "./pieces.ts";
import { asWritten, Speller, type Synonym } from "./spelling.ts";

const expressionsIn = (piece: Placed): Placed[] => [
  ...(piece.meaning?.kind === "expression" ? [piece] : []),
  ...piece.parts.flatMap(expressionsIn),
];

/**
 * A file whose pure Python mode is rewritten in the syntax of a `.pyx`, which is all that the model and the rules
 * know. It maps their places, words and edits back.
 */
export class PureUnit extends Unit {
  override readonly isRewritten = true;
  private readonly root: Placed;
  private readonly shown = once(() => new CythonModel(this, this.written.project, this.written.language));
  /** The longest first. */
  private readonly synonyms = once((): Synonym[] => {
    const all = expressionsIn(this.root).map((piece) => ({
      shown: this.slice(piece),
      written: this.whole.slice(piece.source),
    }));
    const compound = all.filter(({ shown }) => /\W/.test(shown));
    return uniqueBy(compound, ({ shown }) => shown).sort((a, b) => b.shown.length - a.shown.length);
  });

  /** `written` is the model of the file as it was saved. */
  constructor(
    readonly written: CythonModel,
    rewrites: readonly Piece[],
  ) {
    const { file, language } = written;
    const root = splice({ start: 0, end: file.text.length }, rewrites);
    super(file, language, textOf(root, file));
    this.root = place(root);
  }

  override locate(span: Span): Span {
    return nearestSource(this.root, span);
  }

  /** The number that users see, which a rewrite may have shifted. */
  override lineOf(offset: number): number {
    return this.whole.lineOf(this.locate(pointAt(offset)).start);
  }

  override lineAround(offset: number): Location {
    return this.line(super.lineOf(offset));
  }

  override embedFix(edits: readonly Edit[]): Embedded {
    const own = edits.filter(({ file }) => file === this);
    if (splitsBrackets(own, this.root)) return { noFixBecause: NO_COUNTERPART };
    const speller = new Speller(this.written, this.synonyms());
    const editsInterface = edits.some(({ file }) => file === augmentingFileOf(this.written)?.file);
    const carried = own.map((edit) => carry(edit, { root: this.root, shown: this.shown(), speller, editsInterface }));
    const noFixBecause = carried.find((result) => typeof result === "string") ?? speller.noFixBecause;
    if (noFixBecause) return { noFixBecause };
    const made = carried.flatMap((result) => (typeof result === "string" ? [] : result));
    // A name that is written once may stand twice in the rewritten text.
    const distinct = uniqueBy([...speller.imports, ...made], ({ start, end, text }) => `${start} ${end} ${text}`);
    return { edits: distinct, unsafeBecause: speller.unsafeBecause };
  }

  override reword(text: string, isOrder: boolean): string {
    return text.replace(/`([^`]+)`/g, (_, code: string) =>
      isOrder && this.written.isPython ? this.asOrdered(code) : `\`${asWritten(code, this.synonyms())}\``,
    );
  }

  /** What to tell users to write. Code that only a `.pxd` could hold stays as it is. */
  private asOrdered(code: string): string {
    if (code === "not None") return "an annotation, which rejects None";
    const speller = new Speller(this.written, this.synonyms());
    const end = pointAt(this.whole.text.length);
    // Without these decorators, the clauses of its functions are in the `.pxd`.
    const decorator = /\bc(?:func|call)\b/.test(this.text) ? speller.exceptval(code, end) : undefined;
    const spelled = decorator ? `@${decorator}` : speller.code(code, end);
    return `\`${speller.noFixBecause ? code : spelled}\``;
  }
}

/** Whether the rewriting dropped a use of a name: `cast`, `Optional`, or one in code that is never compiled. */
export function isUsedByPureMode({ file }: CythonModel, name: string): boolean {
  const countIn = (text: string) => text.split(new RegExp(`(?<![\\w.])${name}(?!\\w)`)).length;
  return file instanceof PureUnit && countIn(file.whole.text) > countIn(file.text);
}
