import { oncePer, remember } from "../core/collections.ts";
import type { SourceFile } from "../core/source-file.ts";
import { WordIndex, WordSearch } from "../core/word-search.ts";
import { type FileTree, UnreadableError } from "./file-tree.ts";
import { whyNotText } from "./text-check.ts";

type Contents = SourceFile | UnreadableError;

/** Past this many characters, a file that is only searched is not kept. */
const MUCH_TEXT = 50e6;
/** Past this many, files that have gone out of use are forgotten. */
const TEXT_BUDGET = 200e6;

/** The files that a pattern chooses. */
export interface FileSearch {
  readonly words: WordSearch<string>;
  /** Those that cannot be read as text. */
  readonly faulty: readonly string[];
}

/** The text of a project's files, and what searches found in it. Both outlive what is built on them, being smaller. */
export class Texts {
  /** How much is kept. */
  characters = 0;
  private readonly files = new Map<string, Contents>();
  /** The files that were not loaded since the last `trim`. */
  private idle = new Set<string>();
  private readonly index = new WordIndex<string>();
  private readonly searches = new WeakMap<RegExp, FileSearch>();
  private readonly verdicts = oncePer((_: RegExp) => new Map<string, boolean | undefined>());

  constructor(private readonly tree: FileTree) {}

  has(path: string): boolean {
    return this.files.has(path);
  }

  load(path: string): Contents {
    this.idle.delete(path);
    return remember(this.files, path, () => {
      const file = this.read(path);
      this.characters += lengthOf(file);
      return file;
    });
  }

  /** For a file on which nothing was built. */
  release(path: string): void {
    if (this.characters > MUCH_TEXT) this.forget(path);
  }

  /** Call it only when nothing that was built on the texts is in use. */
  trim(): void {
    for (const path of this.idle) if (this.characters > TEXT_BUDGET) this.forget(path);
    this.idle = new Set(this.files.keys());
  }

  /** Nothing for a file that cannot be read as text. */
  matches(path: string, pattern: RegExp): boolean | undefined {
    return remember(this.verdicts(pattern), path, () => {
      const file = this.glance(path);
      return isText(file) ? pattern.test(file.text) : undefined;
    });
  }

  /** `paths` are those that the pattern chooses. */
  searchOf(pattern: RegExp, paths: readonly string[]): FileSearch {
    return remember(this.searches, pattern, () => {
      const faulty = paths.filter((path) => !isText(this.glance(path)));
      const textOf = (path: string) => {
        const file = this.glance(path);
        return file instanceof UnreadableError ? "" : file.text;
      };
      const isSlowToScan = this.characters > MUCH_TEXT;
      return { faulty, words: new WordSearch(paths, textOf, this.index, isSlowToScan) };
    });
  }

  private glance(path: string): Contents {
    return this.files.get(path) ?? (this.characters > MUCH_TEXT ? this.read(path) : this.load(path));
  }

  private read(path: string): Contents {
    try {
      return this.tree.read(path);
    } catch (error) {
      if (error instanceof UnreadableError) return error;
      throw error;
    }
  }

  private forget(path: string): void {
    this.characters -= lengthOf(this.files.get(path));
    this.files.delete(path);
  }
}

function lengthOf(file: Contents | undefined): number {
  return !file || file instanceof UnreadableError ? 0 : file.raw.length;
}

function isText(file: Contents): file is SourceFile {
  return !(file instanceof UnreadableError || whyNotText(file));
}
