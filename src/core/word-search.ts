// Searches for whole words. A few cost no index, and many take linear time in all.
import { countLeading, remember } from "./collections.ts";
import { isPlainName, NameTable } from "./name-table.ts";
import type { Span } from "./source-file.ts";

/** Indexing a text costs about as much as searching all of it this often. */
const SEARCHES_BEFORE_INDEXING = 16;
const SHORT_BUCKET = 8;

const isWordCode = (code: number) =>
  (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || (code >= 48 && code <= 57) || code === 95;

const isJoined = (text: string, start: number, end: number) =>
  (start > 0 && isWordCode(text.charCodeAt(start - 1))) || (end < text.length && isWordCode(text.charCodeAt(end)));

/** The first place from `from` on where a word stands with no ASCII letter, digit or `_` beside it, or -1. */
export function indexOfWord(word: string, text: string, from = 0): number {
  for (let at = word ? text.indexOf(word, from) : -1; at >= 0; at = text.indexOf(word, at + word.length)) {
    if (!isJoined(text, at, at + word.length)) return at;
  }
  return -1;
}

/** Each such place. To ask one text for many words, use a `WordPlaces`. */
export function offsetsOfWord(text: string, word: string): number[] {
  const offsets = [];
  for (let at = indexOfWord(word, text); at >= 0; at = indexOfWord(word, text, at + word.length)) offsets.push(at);
  return offsets;
}

/** Finds where words stand in one text. */
export class WordPlaces {
  /** How many characters it has been asked to search. */
  private searched = 0;
  private table: NameTable | undefined;
  private readonly found = new Map<string, readonly number[]>();

  constructor(private readonly text: string) {}

  /** In order. */
  of(word: string, within?: Span): readonly number[] {
    const { start = 0, end = this.text.length } = within ?? {};
    this.searched += end - start;
    if (this.searched <= SEARCHES_BEFORE_INDEXING * this.text.length || !isPlainName(word)) {
      return offsetsOfWord(this.text.slice(start, end), word).map((offset) => start + offset);
    }
    const all = this.found.get(word) ?? this.lookUp(word);
    if (!within) return all;
    return all.slice(
      countLeading(all, (offset) => offset < start),
      countLeading(all, (offset) => offset + word.length <= end),
    );
  }

  private lookUp(name: string): readonly number[] {
    const { text } = this;
    if (!this.table) {
      this.table = new NameTable(text.length);
      this.table.addNamesOf(text);
    }
    const likely = this.table.numbersLikelyFor(name);
    const offsets = likely.filter((at) => text.startsWith(name, at) && !isJoined(text, at, at + name.length));
    // Most texts are asked for many names that they lack, which is quickly seen again.
    if (offsets.length > 0 || likely.length > SHORT_BUCKET) this.found.set(name, offsets);
    return offsets;
  }
}

/** Finds which of many texts have a word. */
export class WordSearch<Holder> {
  private readonly answers = new Map<string, readonly Holder[]>();
  private table: NameTable | undefined;

  constructor(
    private readonly all: readonly Holder[],
    private readonly textOf: (holder: Holder) => string,
  ) {}

  /** In order. What is not one word may stand anywhere. */
  holdersOf(word: string): readonly Holder[] {
    return remember(this.answers, word, () => {
      const isIndexed = this.answers.size >= SEARCHES_BEFORE_INDEXING && isPlainName(word);
      const isWord = /^\w+$/.test(word);
      const holds = (text: string) => (isWord ? indexOfWord(word, text) >= 0 : text.includes(word));
      return (isIndexed ? this.likelyHoldersOf(word) : this.all).filter((holder) => holds(this.textOf(holder)));
    });
  }

  private likelyHoldersOf(name: string): Holder[] {
    if (!this.table) {
      const texts = this.all.map(this.textOf);
      this.table = new NameTable(texts.reduce((sum, { length }) => sum + length, 0));
      for (const [number, text] of texts.entries()) this.table.addNamesOf(text, number);
    }
    return this.table.numbersLikelyFor(name).map((number) => this.all[number] as Holder);
  }
}
