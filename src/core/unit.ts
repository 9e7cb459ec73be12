import type { Edit } from "./edit.ts";
import type { Language } from "./language.ts";
import type { Project } from "./project.ts";
import { SourceFile, type Span } from "./source-file.ts";

/**
 * Code that a file's name does not show, such as a kernel in a string. Its text is the file's with the rest blanked,
 * so offsets need no mapping, and its language reads it like any other file.
 */
export class Unit extends SourceFile {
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
}

/** A kind of file that may hold units. */
export interface Host {
  readonly files: RegExp;
  /** Must be cheap for a file that holds none. */
  unitsIn(file: SourceFile, project: Project): readonly Unit[];
  /** The comments outside the units, where a suppression may stand too. */
  comments?(file: SourceFile): readonly Span[];
}

export function wholeFileOf(file: SourceFile): SourceFile {
  return file instanceof Unit ? file.whole : file;
}
