const CHARACTERS_A_BUCKET = 32;
const NAME = /^[A-Za-z_]\w*$/;

/** Whether a `NameTable` can hold this word. */
export const isPlainName = (word: string) => NAME.test(word);

/** A hash table from the names in some text to numbers, in typed arrays. A `Map` is ten times as slow and as large. */
export class NameTable {
  /** For each bucket, its latest entry, or 0. */
  private readonly latest: Int32Array;
  /** Pairs: a number, and the bucket's entry before this one. */
  private entries: Int32Array;
  private size = 2;

  constructor(characters: number) {
    this.latest = new Int32Array(2 ** Math.min(22, Math.ceil(Math.log2(2 + characters / CHARACTERS_A_BUCKET))));
    this.entries = new Int32Array(4 * this.latest.length);
  }

  /** Files each name of a text under `number`, or else under its offset. */
  addNamesOf(text: string, number?: number): void {
    forEachName(text, (hash, offset) => this.add(hash, number ?? offset));
  }

  /** In the order in which they were added. Names that share a bucket bring numbers of their own. */
  numbersLikelyFor(name: string): number[] {
    const found: number[] = [];
    forEachName(name, (hash) => {
      for (let at = this.latest[this.bucketOf(hash)]; at; at = this.entries[at + 1]) {
        found.push(this.entries[at] as number);
      }
    });
    return found.reverse();
  }

  private bucketOf(hash: number): number {
    return (hash ^ (hash >>> 15)) & (this.latest.length - 1);
  }

  private add(hash: number, number: number): void {
    const bucket = this.bucketOf(hash);
    const earlier = this.latest[bucket] as number;
    if (earlier !== 0 && this.entries[earlier] === number) return;
    if (this.size === this.entries.length) {
      const larger = new Int32Array(this.size * 2);
      larger.set(this.entries);
      this.entries = larger;
    }
    this.entries[this.size] = number;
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
function forEachName(text: string, take: (hash: number, offset: number) => void): void {
  let first = OTHER;
  let start = 0;
  let hash = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const kind = code < KINDS.length ? (KINDS[code] as number) : OTHER;
    if (kind !== OTHER) {
      first ||= kind;
      hash = Math.imul(hash ^ code, FNV_PRIME);
      continue;
    }
    if (first === LETTER) take(hash, start);
    first = OTHER;
    start = at + 1;
    hash = 0;
  }
  if (first === LETTER) take(hash, start);
}
