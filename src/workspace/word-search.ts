import { remember } from "../core/collections.ts";
import type { SourceFile } from "../core/source-file.ts";

/** Searching every file for one word is this many times cheaper than indexing all their words. */
const SEARCHES_BEFORE_INDEXING = 60;
const WORD = /^\w+$/;

/** Finds the files that have a word. Many searches take linear time in all, and a few cost no index. */
export class WordSearch {
  private readonly answers = new Map<string, readonly string[]>();
  private index: Map<string, string[]> | undefined;

  constructor(private readonly files: readonly SourceFile[]) {}

  pathsWith(word: string): readonly string[] {
    return remember(this.answers, word, () => {
      if (!WORD.test(word)) return this.search((text) => text.includes(word));
      if (this.answers.size >= SEARCHES_BEFORE_INDEXING) this.index ??= this.indexAll();
      if (this.index) return this.index.get(word) ?? [];
      const whole = new RegExp(`\\b${word}\\b`);
      return this.search((text) => text.includes(word) && whole.test(text));
    });
  }

  private search(holds: (text: string) => boolean): string[] {
    return this.files.filter(({ text }) => holds(text)).map(({ path }) => path);
  }

  private indexAll(): Map<string, string[]> {
    const index = new Map<string, string[]>();
    for (const { path, text } of this.files) {
      for (const word of text.match(/\w+/g) ?? []) {
        const paths = index.get(word);
        if (!paths) index.set(word, [path]);
        else if (paths.at(-1) !== path) paths.push(path);
      }
    }
    return index;
  }
}
