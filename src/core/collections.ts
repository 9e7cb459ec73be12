/** The value for `key`, computed on first use. An `undefined` result is remembered too. */
export function remember<K, V>(
  cache: { has(key: K): boolean; get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  compute: (key: K) => V,
): V {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as V;
  const value = compute(key);
  cache.set(key, value);
  return value;
}

/** A function that computes its result on the first call. */
export function once<T>(compute: () => T): () => T {
  let known: { value: T } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}

/** What has been computed for one object, as a list. */
export interface Answer {
  readonly question: unknown;
  readonly value: unknown;
  readonly earlier: Answer | null;
}

/** Objects of which there are millions keep their answers under this key: so many weak entries slow the collector down. */
export const ANSWERS = Symbol("answers");

/** Computes once for each object (a node, a model, a project), and forgets when the object goes. */
export function oncePer<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  let cache: WeakMap<K, V> | undefined;
  return (key: K & { [ANSWERS]?: Answer | null }) => {
    const latest = key[ANSWERS];
    if (latest === undefined) {
      cache ??= new WeakMap();
      return remember(cache, key, compute);
    }
    for (let answer = latest; answer; answer = answer.earlier)
      if (answer.question === compute) return answer.value as V;
    const value = compute(key);
    key[ANSWERS] = { question: compute, value, earlier: key[ANSWERS] ?? null };
    return value;
  };
}

/** Computes once for each object and name. */
export function oncePerName<K extends object, V>(compute: (key: K, name: string) => V): (key: K, name: string) => V {
  const caches = oncePer((_: K) => new Map<string, V>());
  const computeFor = (key: K, name: string) => remember(caches(key), name, () => compute(key, name));
  return (key, name) => caches(key).get(name) ?? computeFor(key, name);
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first item for each key. */
export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

/** How many leading items satisfy `holds`, in a list where all that do come first. */
export function countLeading<T>(items: ArrayLike<T>, holds: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Orders by code unit, which unlike `localeCompare` is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
