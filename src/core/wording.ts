import { closest, distance } from "fastest-levenshtein";

export function count(n: number, noun: string, plural = `${noun}s`): string {
  return `${n} ${n === 1 ? noun : plural}`;
}

/** A question for a near miss: a slip of the keys, another case, or a name without its group. Else `otherwise`. */
export function didYouMean(
  name: string,
  known: readonly string[],
  otherwise = `choose from ${known.join(", ")}`,
): string {
  const lower = name.toLowerCase();
  const withoutGroup = (text: string) => text.replace(/^.*\/|^-+/, "").toLowerCase();
  const letters = (text: string) => [...withoutGroup(text)].sort().join("");
  const nearest = closest(
    lower,
    known.map((other) => other.toLowerCase()),
  );
  const meant =
    known.find((other) => withoutGroup(other) === withoutGroup(name)) ??
    known.find((other) => letters(other) === letters(name)) ??
    known.find((other) => other.toLowerCase() === nearest && distance(lower, nearest) <= withoutGroup(name).length / 4);
  return meant ? `did you mean \`${meant}\`?` : otherwise;
}

/** Source text for a message: on one line, shortened, in backticks. */
export function quote(code: string): string {
  const flat = code.replace(/\s+/g, " ").trim();
  return `\`${flat.length > 60 ? `${flat.slice(0, 57)}...` : flat}\``;
}
