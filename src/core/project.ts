import type { FileModel, Language } from "./language.ts";
import type { Settings } from "./setting.ts";
import type { SourceFile } from "./source-file.ts";

/**
 * One repository, from which models load related files on demand. Paths are absolute. To compute something once
 * for a project, use `projectFact`, or `oncePer` if the answer holds models: the engine drops projects, with all that
 * hangs on them, to bound memory.
 */
export interface Project {
  readonly root: string;
  /** The one switch for every shortcut. With it off, everything is parsed, and the findings must be the same. */
  readonly usesShortcuts: boolean;
  /** Nothing for a file that is missing or cannot be read. */
  read(path: string): SourceFile | undefined;
  /** The same for a file that is only searched, whose text a large project does not keep. */
  glance(path: string): SourceFile | undefined;
  /** A model to ask about its own file and let go. In a large project it may not be the one that `model` gives. */
  peek<Model extends FileModel>(language: Language<Model>, path: string): Model | undefined;
  /** The answer to a question about a word, also if a dropped project with this root found it. See `projectFact`. */
  recall<T>(question: object, word: string, answer: () => T): T;
  /** The one model of that file, or of its first unit in that language. */
  model<Model extends FileModel>(language: Language<Model>, path: string): Model | undefined;
  /** The models of all the code in a file: its own, and that of each unit. */
  modelsIn(path: string): readonly { readonly language: Language; readonly model: FileModel }[];
  hasFile(path: string): boolean;
  hasFolder(path: string): boolean;
  /** The files directly in a folder. */
  filesIn(folder: string): string[];
  /**
   * The project's files whose path matches, sorted, linted or not: excluded ones still shape the build. Only
   * submodules, environments and what git ignores are left out. The first call lists the project.
   */
  files(pattern: RegExp): readonly string[];
  /** Those of `files(pattern)` whose text has this word, or file name. Pass the same pattern object each time. */
  filesMentioning(pattern: RegExp, word: string): readonly string[];
  /** `folder` and each folder above it, up to the project's root. */
  foldersUpFrom(folder: string): string[];
  settingsIn(folder: string): Settings;
}
