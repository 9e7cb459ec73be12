// Searches for whole words. A few cost no index, and many take linear time in all.
import { countLeading, remember } from "./collections.ts";
import { isPlainName, NameTable } from "./name-table.ts";
import type { Span } from "./source-file.ts";

/** Indexing a text costs about as much as searching all of it this often. */
const SEARCHES_BEFORE_INDEXING = 16;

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
    if (!this.table) {
      this.table = new NameTable();
      this.table.addNamesOf(this.text);
    }
    const offsets = this.table.numbersOf(name);
    // Most texts are asked for many names that they lack, which is quickly seen again.
    if (offsets.length > 0) this.found.set(name, offsets);
    return offsets;
  }
}

/** Whether a text has a word, with no name running on past either of its ends. */
function standsIn(word: string, text: string): boolean {
  const runsOn = (at: number) => isWordCode(text.charCodeAt(at - 1)) && isWordCode(text.charCodeAt(at));
  for (let at = word ? text.indexOf(word) : -1; at >= 0; at = text.indexOf(word, at + 1)) {
    if (!runsOn(at) && !runsOn(at + word.length)) return true;
  }
  return false;
}

/** The names of many texts. Searches whose texts overlap can share one. */
export class WordIndex<Holder> {
  readonly table = new NameTable();
  private readonly numbers = new Map<Holder, number>();

  /** What the table files the holder's names under. They are added on the first call. */
  numberOf(holder: Holder, textOf: (holder: Holder) => string): number {
    return remember(this.numbers, holder, () => {
      this.table.addNamesOf(textOf(holder), this.numbers.size);
      return this.numbers.size;
    });
  }
}

/** Finds which of many texts have a word. */
export class WordSearch<Holder> {
  private readonly answers = new Map<string, readonly Holder[]>();
  /** Each holder's place in `all`, by its number in the index. */
  private places: Map<number, number> | undefined;

  constructor(
    private readonly all: readonly Holder[],
    private readonly textOf: (holder: Holder) => string,
    private readonly index = new WordIndex<Holder>(),
    private readonly isSlowToScan = false,
  ) {}

  /** In order. The word may be made of several, like a file's name. */
  holdersOf(word: string): readonly Holder[] {
    return remember(this.answers, word, () => {
      const isIndexed = this.isSlowToScan || this.answers.size >= SEARCHES_BEFORE_INDEXING;
      const [name] = (isIndexed && /\b[A-Za-z_]\w*/.exec(word)) || [];
      const candidates = name ? this.lookUp(name) : this.all;
      return name === word ? candidates : candidates.filter((holder) => standsIn(word, this.textOf(holder)));
    });
  }

  private lookUp(name: string): Holder[] {
    const { all, index, textOf } = this;
    this.places ??= new Map(all.map((holder, place) => [index.numberOf(holder, textOf), place]));
    const places = index.table.numbersOf(name).map((number) => this.places?.get(number));
    return places
      .filter((place) => place !== undefined)
      .sort((a, b) => a - b)
      .map((place) => all[place] as Holder);
  }
}
