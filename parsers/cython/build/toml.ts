import { parse, TomlError } from "smol-toml";

/** A value that is no table or array, with the keys that lead to it. */
export interface TomlEntry {
  readonly keys: readonly string[];
  readonly value: unknown;
}

function entriesOf(value: unknown, keys: readonly string[]): TomlEntry[] {
  if (Array.isArray(value)) return value.flatMap((item) => entriesOf(item, keys));
  if (typeof value !== "object" || value === null) return [{ keys, value }];
  return Object.entries(value).flatMap(([key, inner]) => entriesOf(inner, [...keys, key]));
}

/** Nothing if the text is no valid TOML. */
export function readToml(text: string): TomlEntry[] | undefined {
  try {
    return entriesOf(parse(text), []);
  } catch (error) {
    if (error instanceof TomlError) return undefined;
    throw error;
  }
}

/** The strings under a dotted key, at any depth. */
export function stringsAt(entries: readonly TomlEntry[] | undefined, path: string): string[] {
  return (entries ?? []).flatMap(({ keys, value }) =>
    typeof value === "string" && `${keys.join(".")}.`.startsWith(`${path}.`) ? value : [],
  );
}
