import type { Project } from "./project.ts";
import type { Region } from "./region.ts";
import type { Setting } from "./setting.ts";
import type { SourceFile, Span } from "./source-file.ts";
import type { Grammar } from "./syntax/grammar.ts";

/** A stretch of code that could not be read. */
export interface Unread extends Span {
  readonly reason: string;
}

/** What the engine needs from a language's model of one file. Each language adds the questions its rules ask. */
export interface FileModel {
  readonly file: SourceFile;
  readonly project: Project;
  /** Every region, in order. Together they cover all the code in the file. */
  regions(): readonly Region[];
  /** The regions that hold code at `offset`: none inside a comment or string, several where branches overlap. */
  regionsAt(offset: number): readonly Region[];
  /** Every comment, with its delimiters, in order. */
  comments(): readonly Span[];
  /** What is wrong outside any one region's tree, such as a comment that never closes. */
  unread(): readonly Unread[];
}

export interface Language<Model extends FileModel = FileModel> {
  /** As users write it: "Cython". */
  readonly name: string;
  readonly grammar: Grammar;
  /** What opens a comment that runs to the end of the line. */
  readonly lineComment: string;
  /** Matches the paths of the files that are linted. */
  readonly files: RegExp;
  /** Files that mark a folder as part of a project, where there is no repository to say so. */
  readonly projectMarkers: readonly string[];
  /** Matches the paths of other files that the model may read; a change to one can change findings. */
  readonly relatedFiles: RegExp;
  readonly settings: readonly Setting<unknown>[];
  /** What a byte costs to lint, beside one of C++, for deciding whether threads pay. 1 unless given. */
  readonly relativeCost?: number;
  /** A walk leaves out generated files. */
  isGenerated?(file: SourceFile): boolean;
  /** For `--since`: the files whose findings can depend on these lines of a file. Nothing if that may be any file. */
  filesAffectedBy?(model: Model, lines: readonly Span[]): readonly string[] | undefined;
  /** Must be cheap: the outline and the trees are built when first asked for. */
  open(file: SourceFile, project: Project): Model;
}
