import { remember } from "../core/collections.ts";
import type { SourceFile } from "../core/source-file.ts";
import { WordSearch } from "../core/word-search.ts";
import { type FileTree, UnreadableError } from "./file-tree.ts";

/** The text of a project's files. It is much smaller than what is built on it, and so is kept longer. */
export class Texts {
  /** How much has been read. */
  characters = 0;
  private readonly files = new Map<string, SourceFile | UnreadableError>();
  private readonly searches = new WeakMap<RegExp, WordSearch<SourceFile>>();

  constructor(private readonly tree: FileTree) {}

  has(path: string): boolean {
    return this.files.has(path);
  }

  load(path: string): SourceFile | UnreadableError {
    return remember(this.files, path, () => {
      try {
        const file = this.tree.read(path);
        this.characters += file.raw.length;
        return file;
      } catch (error) {
        if (error instanceof UnreadableError) return error;
        throw error;
      }
    });
  }

  /** `files` are those that the pattern chooses. */
  searchOf(pattern: RegExp, files: readonly SourceFile[]): WordSearch<SourceFile> {
    return remember(this.searches, pattern, () => new WordSearch(files, ({ text }) => text));
  }
}
