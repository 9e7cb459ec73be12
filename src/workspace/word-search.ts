import { remember } from "../core/collections.ts";
import { indexOfWord, type SourceFile } from "../core/source-file.ts";

/** Searching every file for one word is this many times cheaper than indexing all their words. */
const SEARCHES_BEFORE_INDEXING = 16;
const NAME = /^[A-Za-z_]\w*$/;

/** Finds the files that have a word. Many searches take linear time in all, and a few cost no index. */
export class WordSearch {
  private readonly answers = new Map<string, readonly string[]>();
  private index: NameIndex | undefined;

  constructor(private readonly files: readonly SourceFile[]) {}

  pathsWith(word: string): readonly string[] {
    return remember(this.answers, word, () => {
      if (this.answers.size >= SEARCHES_BEFORE_INDEXING) this.index ??= new NameIndex(this.files);
      const likely = this.index && NAME.test(word) ? this.index.filesLikelyWith(word) : this.files;
      const isWord = /^\w+$/.test(word);
      const holds = ({ text }: SourceFile) => (isWord ? indexOfWord(word, text) >= 0 : text.includes(word));
      return likely.filter(holds).map(({ path }) => path);
    });
  }
}

const CHARACTERS_A_BUCKET = 32;

/** A hash table from names to files, in typed arrays. A `Map` of the names is ten times as slow and as large. */
class NameIndex {
  /** For each bucket, its latest entry, or 0. */
  private readonly latest: Int32Array;
  /** Pairs: a file's number, and the bucket's entry before this one. */
  private entries = new Int32Array(1024);
  private size = 2;

  constructor(private readonly files: readonly SourceFile[]) {
    const characters = files.reduce((sum, { text }) => sum + text.length, 0);
    this.latest = new Int32Array(2 ** Math.min(22, Math.ceil(Math.log2(2 + characters / CHARACTERS_A_BUCKET))));
    for (const [number, { text }] of files.entries()) forEachNameHash(text, (hash) => this.add(hash, number));
  }

  /** In order. Names that share a bucket add files that lack this one. */
  filesLikelyWith(name: string): SourceFile[] {
    const found: SourceFile[] = [];
    forEachNameHash(name, (hash) => {
      for (let at = this.latest[this.bucketOf(hash)]; at; at = this.entries[at + 1]) {
        found.push(this.files[this.entries[at] as number] as SourceFile);
      }
    });
    return found.reverse();
  }

  private bucketOf(hash: number): number {
    return (hash ^ (hash >>> 15)) & (this.latest.length - 1);
  }

  private add(hash: number, file: number): void {
    const bucket = this.bucketOf(hash);
    const earlier = this.latest[bucket] as number;
    if (earlier !== 0 && this.entries[earlier] === file) return;
    if (this.size === this.entries.length) {
      const larger = new Int32Array(this.size * 2);
      larger.set(this.entries);
      this.entries = larger;
    }
    this.entries[this.size] = file;
    this.entries[this.size + 1] = earlier;
    this.latest[bucket] = this.size;
    this.size += 2;
  }
}

const FNV_PRIME = 0x01000193;
const [OTHER, DIGIT, LETTER] = [0, 1, 2];
const KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return /\d/.test(character) ? DIGIT : Number(/\w/.test(character)) * LETTER;
});

/** Numbers are passed over: generated tables hold millions. */
function forEachNameHash(text: string, take: (hash: number) => void): void {
  let first = OTHER;
  let hash = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const kind = code < KINDS.length ? (KINDS[code] as number) : OTHER;
    if (kind !== OTHER) {
      first ||= kind;
      hash = Math.imul(hash ^ code, FNV_PRIME);
    } else if (first !== OTHER) {
      if (first === LETTER) take(hash);
      first = OTHER;
      hash = 0;
    }
  }
  if (first === LETTER) take(hash);
}
