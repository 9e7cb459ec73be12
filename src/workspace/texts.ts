import { oncePer, remember } from "../core/collections.ts";
import type { SourceFile } from "../core/source-file.ts";
import { WordIndex, WordSearch } from "../core/word-search.ts";
import { type FileTree, UnreadableError } from "./file-tree.ts";

type Contents = SourceFile | UnreadableError;

/** Past this many characters, a file that is only searched is not kept. */
const MUCH_TEXT = 40e6;
/** Past this many, files that have gone out of use are forgotten. */
const TEXT_BUDGET = 60e6;

/** An answer about the whole project, and the first gap that its project had met by then. */
interface Fact {
  readonly value: unknown;
  readonly gap: string | undefined;
}

/** The text of a project's files, and the facts that were found in it. Both outlive what is built on them, being smaller. */
export class Texts {
  /** How much is kept. */
  characters = 0;
  private wasLarge = false;
  private readonly files = new Map<string, Contents>();
  /** The files that were not loaded since the last `trim`. */
  private idle = new Set<string>();
  private readonly index = new WordIndex<string>();
  readonly answersTo = oncePer((_question: object) => new Map<string, Fact>());

  constructor(private readonly tree: FileTree) {}

  /** Once so, it stays so. */
  get isLarge(): boolean {
    this.wasLarge ||= this.characters > MUCH_TEXT;
    return this.wasLarge;
  }

  get indexBytes(): number {
    return this.index.table.bytes;
  }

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
    if (this.isLarge) this.forget(path);
  }

  /** Call it only when nothing that was built on the texts is in use. */
  trim(): void {
    for (const path of this.idle) if (this.characters > TEXT_BUDGET) this.forget(path);
    this.idle = new Set(this.files.keys());
  }

  /** Each file is first read through `check`. */
  searchOf(paths: readonly string[], check: (path: string) => SourceFile | undefined): WordSearch<string> {
    for (const path of paths) {
      const file = check(path);
      // The text is let go, so it is indexed now.
      if (this.isLarge) this.index.numberOf(path, () => file?.text ?? "");
    }
    return new WordSearch(paths, this.textOf, this.index, this.isLarge);
  }

  glance(path: string): Contents {
    return this.files.get(path) ?? (this.isLarge ? this.read(path) : this.load(path));
  }

  /** A field, since a closure in `searchOf` would keep a project alive through `check`. */
  private readonly textOf = (path: string) => {
    const file = this.glance(path);
    return file instanceof UnreadableError ? "" : file.text;
  };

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
