import type { FileModel, Language } from "./language.ts";
import type { Settings } from "./setting.ts";
import type { SourceFile } from "./source-file.ts";

/**
 * One repository, from which models load related files on demand. Paths are absolute. To compute something once
 * for a project, use `oncePer(project)`: the engine drops projects, with all that hangs on them, to bound memory.
 */
export interface Project {
  readonly root: string;
  /** The one switch for every shortcut. With it off, everything is parsed, and the findings must be the same. */
  readonly usesShortcuts: boolean;
  /** Nothing for a file that is missing or cannot be read. */
  read(path: string): SourceFile | undefined;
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
  files(pattern: RegExp): string[];
  /** Those of `files(pattern)` whose text has this word, or file name. Pass the same pattern object each time. */
  filesMentioning(pattern: RegExp, word: string): readonly string[];
  /** Whether one of `files` matches. Unlike `read`, it need not keep the text. Pass the same pattern object each time. */
  textMatches(path: string, pattern: RegExp): boolean;
  /** `folder` and each folder above it, up to the project's root. */
  foldersUpFrom(folder: string): string[];
  settingsIn(folder: string): Settings;
}
