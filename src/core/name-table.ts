const NAME = /^[A-Za-z_]\w*$/;

/** Whether a `NameTable` can hold this word. */
export const isPlainName = (word: string) => NAME.test(word);

/** A slot holds the two halves of a name's hash, its latest entry or 0, and that entry's number. */
const [HIGH, LOW, LATEST, NUMBER, SLOT_SIZE] = [0, 1, 2, 3, 4];

/** From here on, spare room costs more than growing does. */
const LARGE_TABLE = 2 ** 20;

/**
 * A hash table from the names in some text to numbers, in typed arrays. A `Map` is ten times as slow and as large.
 * A name is known by 64 bits of hash, so that the text need not be kept.
 */
export class NameTable {
  private slots = new Int32Array(256 * SLOT_SIZE);
  private names = 0;
  /** Pairs: a number, and the name's entry before this one. */
  private entries = new Int32Array(2048);
  private size = 2;

  get bytes(): number {
    return this.slots.byteLength + this.entries.byteLength;
  }

  /** Files each name of a text under `number`, or else under its offset. */
  addNamesOf(text: string, number?: number): void {
    forEachName(text, (high, low, offset) => this.add(high, low, number ?? offset));
  }

  /** In the order in which they were added. */
  numbersOf(name: string): number[] {
    const found: number[] = [];
    forEachName(name, (high, low) => {
      for (let at = this.slots[this.slotOf(high, low) + LATEST]; at; at = this.entries[at + 1]) {
        found.push(this.entries[at] as number);
      }
    });
    return found.reverse();
  }

  /** Where the name is, or would go. */
  private slotOf(high: number, low: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = ((high ^ (high >>> 15)) << 2) & mask;
    while (slots[slot + LATEST] !== 0 && (slots[slot + HIGH] !== high || slots[slot + LOW] !== low)) {
      slot = (slot + SLOT_SIZE) & mask;
    }
    return slot;
  }

  private add(high: number, low: number, number: number): void {
    const { slots } = this;
    const slot = this.slotOf(high, low);
    const earlier = slots[slot + LATEST] as number;
    if (earlier !== 0 && slots[slot + NUMBER] === number) return;
    if (this.size === this.entries.length) {
      const larger = new Int32Array(this.size * 2);
      larger.set(this.entries);
      this.entries = larger;
    }
    this.entries[this.size] = number;
    this.entries[this.size + 1] = earlier;
    slots[slot + HIGH] = high;
    slots[slot + LOW] = low;
    slots[slot + LATEST] = this.size;
    slots[slot + NUMBER] = number;
    this.size += 2;
    if (earlier === 0 && ++this.names * 2 * SLOT_SIZE > slots.length) this.grow();
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * (old.length < LARGE_TABLE ? 4 : 2));
    for (let from = 0; from < old.length; from += SLOT_SIZE) {
      if (old[from + LATEST] === 0) continue;
      const to = this.slotOf(old[from + HIGH] as number, old[from + LOW] as number);
      for (let part = 0; part < SLOT_SIZE; part++) this.slots[to + part] = old[from + part] as number;
    }
  }
}

const FNV_PRIME = 0x01000193;
const MURMUR_FACTOR = 0x5bd1e995;
const [OTHER, DIGIT, LETTER] = [0, 1, 2];
const KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return /\d/.test(character) ? DIGIT : Number(/\w/.test(character)) * LETTER;
});

/** Numbers are passed over: generated tables hold millions. */
function forEachName(text: string, take: (high: number, low: number, offset: number) => void): void {
  let first = OTHER;
  let start = 0;
  let high = 0;
  let low = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const kind = code < KINDS.length ? (KINDS[code] as number) : OTHER;
    if (kind !== OTHER) {
      first ||= kind;
      high = Math.imul(high ^ code, FNV_PRIME);
      low = Math.imul(low ^ (low >>> 15) ^ code, MURMUR_FACTOR);
      continue;
    }
    if (first === LETTER) take(high, low, start);
    first = OTHER;
    start = at + 1;
    high = 0;
    low = 0;
  }
  if (first === LETTER) take(high, low, start);
}
