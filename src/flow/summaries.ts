import { LimitError } from "../core/limits.ts";

/** A deeper question waits its turn, since a call chain can be longer than the stack is deep. */
const MAX_NESTING = 24;
/** A summary that changes more often than this does not settle, and is unknown. */
const MAX_CHANGES = 24;

export interface Summarizer<Key extends object, Summary> {
  /** What is assumed while a summary is still being worked out, as in recursion: usually "does nothing". */
  readonly assumed: Summary;
  /** For a function that is too large to analyse: usually "may do anything". */
  readonly unknown: Summary;
  /**
   * May ask for any summary, of callees or of callers, and is run again if an answer changes. So it must not keep
   * what it derives from one anywhere else, such as in `oncePer`.
   */
  compute(key: Key): Summary;
  /** `===` unless given. A summary that equals the one before it is dropped, so compare only what callers depend on. */
  equals?(a: Summary, b: Summary): boolean;
}

interface Entry {
  /** Whether the summary changed. */
  recompute(): boolean;
  forget(): void;
  /** Those that have read it. Nothing once it is final. */
  readers: Set<Entry> | undefined;
}

/** One for all kinds of summary, so that they may depend on each other. */
const work = { open: [] as Entry[], due: [] as Entry[], isDue: new Set<Entry>(), running: [] as Entry[] };

/** A function that gives each key's summary. It is computed on demand, once, to a fixed point over recursion. */
export function summarize<Key extends object, Summary>(summarizer: Summarizer<Key, Summary>): (key: Key) => Summary {
  const entries = new WeakMap<Key, SummaryEntry<Key, Summary>>();
  return (key) => {
    let entry = entries.get(key);
    if (!entry) {
      entry = new SummaryEntry(summarizer, key, () => entries.delete(key));
      entries.set(key, entry);
      begin(entry);
    }
    const reader = work.running.at(-1);
    if (reader) entry.readers?.add(reader);
    return entry.summary;
  };
}

class SummaryEntry<Key extends object, Summary> implements Entry {
  readers: Set<Entry> | undefined = new Set();
  summary: Summary;
  private changes = 0;

  constructor(
    private readonly summarizer: Summarizer<Key, Summary>,
    private readonly key: Key,
    readonly forget: () => void,
  ) {
    this.summary = summarizer.assumed;
  }

  recompute(): boolean {
    if (this.changes > MAX_CHANGES) return false;
    const summary = this.computeWithinLimits();
    if (summary === this.summary || this.summarizer.equals?.(this.summary, summary)) return false;
    this.summary = ++this.changes > MAX_CHANGES ? this.summarizer.unknown : summary;
    return true;
  }

  private computeWithinLimits(): Summary {
    try {
      return this.summarizer.compute(this.key);
    } catch (error) {
      if (error instanceof LimitError) return this.summarizer.unknown;
      throw error;
    }
  }
}

function begin(entry: Entry): void {
  work.open.push(entry);
  if (work.running.length === 0) settle(entry);
  else if (work.running.length < MAX_NESTING) run(entry);
  else schedule(entry);
}

function settle(first: Entry): void {
  try {
    for (let entry: Entry | undefined = first; entry; entry = work.due.pop()) {
      work.isDue.delete(entry);
      run(entry);
    }
    for (const entry of work.open) entry.readers = undefined;
  } finally {
    for (const entry of work.open) if (entry.readers) entry.forget();
    Object.assign(work, { open: [], due: [], isDue: new Set(), running: [] });
  }
}

function run(entry: Entry): void {
  work.running.push(entry);
  const hasChanged = entry.recompute();
  work.running.pop();
  if (hasChanged) for (const reader of entry.readers ?? []) schedule(reader);
}

function schedule(entry: Entry): void {
  if (work.isDue.has(entry)) return;
  work.isDue.add(entry);
  work.due.push(entry);
}

/** What a search of the call graph found, with the functions on the way to it. */
export interface Chain<Key, Found> {
  readonly key: Key;
  /** The next function on the way. Nothing if `key` itself has what was sought. */
  readonly via: Chain<Key, Found> | undefined;
  readonly found: Found;
}

/** The commonest summary: whether a function, or one that `next` leads to at any depth, has something. */
export function searchCalls<Key extends object, Found>(search: {
  own(key: Key): Found | undefined;
  /** Its callees, or its callers. */
  next(key: Key): Iterable<Key>;
}): (key: Key) => Chain<Key, Found> | undefined {
  const chainFrom: (key: Key) => Chain<Key, Found> | undefined = summarize<Key, Chain<Key, Found> | undefined>({
    assumed: undefined,
    unknown: undefined,
    compute(key) {
      const found = search.own(key);
      if (found !== undefined) return { key, via: undefined, found };
      for (const other of search.next(key)) {
        const via = chainFrom(other);
        if (via) return { key, via, found: via.found };
      }
      return undefined;
    },
    equals: (a, b) => !a === !b,
  });
  return chainFrom;
}
