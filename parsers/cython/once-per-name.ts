import { oncePer, remember } from "../../src/collections.ts";

/** Computes once for each object and name. */
export function oncePerName<K extends object, V>(compute: (key: K, name: string) => V): (key: K, name: string) => V {
  const caches = oncePer((_: K) => new Map<string, V>());
  return (key, name) => remember(caches(key), name, () => compute(key, name));
}
