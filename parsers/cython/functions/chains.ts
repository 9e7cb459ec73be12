/** A function that follows `next` to the end of its chain, once for all the items on the way. A cycle ends where it closes. */
export function chainEnds<T extends object>(next: (item: T) => T | undefined): (item: T) => T {
  const ends = new WeakMap<T, T>();
  return (first) => {
    const walked = new Set([first]);
    let end = first;
    for (const item of walked) {
      end = ends.get(item) ?? item;
      const following = ends.has(item) ? undefined : next(item);
      if (following) walked.add(following);
    }
    for (const item of walked) ends.set(item, end);
    return end;
  };
}

/** An item of a chain, with a way to skip ahead. */
interface Link<T> {
  readonly item: T;
  readonly next: Link<T> | undefined;
  /** Where the skip leads, how many items it passes, this one included, and their names. */
  readonly beyond: Link<T> | undefined;
  readonly length: number;
  readonly names: ReadonlySet<string>;
}

/**
 * A function that yields at least the items of a chain that have a name, nearest first. Two skips of equal length make
 * the next one, as in a skew-binary list, so that passing any number of items takes logarithmic time.
 */
export function chainSearch<T extends object>(
  next: (item: T) => T | undefined,
  namesOf: (item: T) => Iterable<string>,
): (first: T, name: string) => Generator<T> {
  const links = new WeakMap<T, Link<T>>();
  const linkBefore = (item: T, following: Link<T> | undefined): Link<T> => {
    const joined = following && following.length === following.beyond?.length ? [following, following.beyond] : [];
    return {
      item,
      next: following,
      beyond: joined[1] ? joined[1].beyond : following,
      length: 1 + 2 * (joined[0]?.length ?? 0),
      names: new Set([...namesOf(item), ...joined.flatMap(({ names }) => [...names])]),
    };
  };
  return function* (first, name) {
    const unlinked = new Set<T>();
    let known: T | undefined = first;
    for (; known && !links.has(known) && !unlinked.has(known); known = next(known)) unlinked.add(known);
    let link = known && links.get(known);
    for (const item of [...unlinked].reverse()) {
      link = linkBefore(item, link);
      links.set(item, link);
    }
    for (; link; link = link.names.has(name) ? link.next : link.beyond) if (link.names.has(name)) yield link.item;
  };
}
