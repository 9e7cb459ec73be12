import type { Edit } from "./edit.ts";
import type { Language } from "./language.ts";
import type { Project } from "./project.ts";
import { type Location, SourceFile, type Span } from "./source-file.ts";

/** A fix's edits in the whole file, or as a clause why it has none there. */
export type Embedded =
  { readonly edits: readonly Edit[]; readonly unsafeBecause?: string | undefined } | { readonly noFixBecause: string };

/**
 * Code that a file's name does not show, such as a kernel in a string. Its text is the file's with the rest blanked,
 * or else all of it rewritten, and its language reads it like any other file.
 */
export class Unit extends SourceFile {
  /** Whether it stands for all of the file, in other words and at other offsets. */
  readonly isRewritten: boolean = false;

  constructor(
    readonly whole: SourceFile,
    readonly language: Language,
    text: string,
  ) {
    super(whole.path, whole.raw, text);
  }

  /** How the edit's text must be spelled in the whole file. Nothing if the edit cannot be made there. */
  embed(edit: Edit): string | undefined {
    return edit.text;
  }

  /** Takes those of a fix's edits that are in this unit to the whole file. */
  embedFix(edits: readonly Edit[]): Embedded {
    const own = edits.filter(({ file }) => file === this);
    const embedded = own.flatMap((edit) => {
      const text = this.embed(edit);
      return text === undefined ? [] : { ...edit, file: this.whole, text };
    });
    return embedded.length < own.length
      ? { noFixBecause: "the edit cannot be spelled in this string" }
      : { edits: embedded };
  }

  /** Where a span stands in the whole file. */
  locate(span: Span): Span {
    return span;
  }

  /** A sentence with the code in it spelled as the whole file does. An order may name code that is yet to be written. */
  reword(sentence: string, _isOrder: boolean): string {
    return sentence;
  }
}

/** A kind of file that may hold units. */
export interface Host {
  readonly files: RegExp;
  /** Must be cheap for a file that holds none. */
  unitsIn(file: SourceFile, project: Project): readonly Unit[];
  /** The unit that stands for a file whose name shows a language, if the file is really a template for that. */
  inPlaceOf?(file: SourceFile, language: Language, project: Project): Unit | undefined;
  /** The comments outside the units, where a suppression may stand too. */
  comments?(file: SourceFile): readonly Span[];
}

/** The place in the file as it is saved. */
export function inWholeFile({ file, start, end }: Location): Location {
  const span = file instanceof Unit ? file.locate({ start, end }) : { start, end };
  return wholeFileOf(file).at(span.start, span.end);
}

function wholeFileOf(file: SourceFile): SourceFile {
  return file instanceof Unit ? file.whole : file;
}
