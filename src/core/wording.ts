import { closest } from "fastest-levenshtein";

export function count(n: number, noun: string, plural = `${noun}s`): string {
  return `${n} ${n === 1 ? noun : plural}`;
}

export function didYouMean(name: string, known: readonly string[]): string {
  return `did you mean \`${known.find((other) => other.endsWith(`/${name}`)) ?? closest(name, known)}\`?`;
}

/** Source text for a message: on one line, shortened, in backticks. */
export function quote(code: string): string {
  const flat = code.replace(/\s+/g, " ").trim();
  return `\`${flat.length > 60 ? `${flat.slice(0, 57)}...` : flat}\``;
}
