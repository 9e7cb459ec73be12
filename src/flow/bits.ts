/** Sets of small numbers as big integers, which makes the solver's joins and comparisons cheap. */

export function bit(index: number): bigint {
  return 1n << BigInt(index);
}

/** The items whose bits are set. */
export function itemsIn<T>(bits: bigint, items: readonly T[]): T[] {
  const digits = bits.toString(2);
  const found: T[] = [];
  for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1)) {
    found.push(items[digits.length - 1 - at] as T);
  }
  return found.reverse();
}

export const union = (a: bigint, b: bigint): bigint => a | b;
export const intersection = (a: bigint, b: bigint): bigint => a & b;
