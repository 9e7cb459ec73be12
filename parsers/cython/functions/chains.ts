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
