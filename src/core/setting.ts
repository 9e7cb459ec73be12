import { UserError } from "./errors.ts";
import { didYouMean } from "./wording.ts";

/** Checks a value from a settings file. Throws a `UserError` that says what was expected. */
export type Reader<T> = (value: unknown, key: string) => T;

export interface Setting<T> {
  /** Dotted for a key inside a table: "cuda.cccl-min". */
  readonly key: string;
  /** Markdown for the settings page. */
  readonly description: string;
  /** A value in TOML, for the settings page. Tested. */
  readonly example: string;
  readonly read: Reader<T>;
  readonly default: T;
}

export function defineSetting<T>(setting: Setting<T>): Setting<T> {
  return setting;
}

export function invalid(key: string, expected: string): UserError {
  return new UserError(`\`${key}\` must be ${expected}`);
}

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

export function text(value: unknown, key: string): string {
  if (typeof value !== "string" || value === "") throw invalid(key, "a string that is not empty");
  return value;
}

export function boolean(value: unknown, key: string): boolean {
  if (typeof value !== "boolean") throw invalid(key, "true or false");
  return value;
}

export function positiveInteger(value: unknown, key: string): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < 1) throw invalid(key, "a whole number above 0");
  return value;
}

export function oneOf<const T extends string>(choices: readonly T[]): Reader<T> {
  return (value, key) => {
    const choice = choices.find((known) => known === value);
    if (choice === undefined) throw invalid(key, `one of ${choices.join(", ")}`);
    return choice;
  };
}

export function listOf<T>(readItem: Reader<T>): Reader<readonly T[]> {
  return (value, key) => {
    if (!Array.isArray(value)) throw invalid(key, "a list");
    return value.map((item) => readItem(item, key));
  };
}

/** A table with keys of the user's choice. */
export function entriesOf<T>(readKey: Reader<string>, readValue: Reader<T>): Reader<readonly [string, T][]> {
  return (value, key) => {
    if (!isTable(value)) throw invalid(key, "a table");
    return Object.entries(value).map(([name, item]) => [readKey(name, key), readValue(item, `${key}.${name}`)]);
  };
}

/** A table with fixed keys, each optional. */
export function tableOf<T extends object>(readers: { [K in keyof T]: Reader<T[K]> }): Reader<Partial<T>> {
  const known = Object.keys(readers);
  return (value, key) => {
    if (!isTable(value)) throw invalid(key, "a table");
    const entries = Object.entries(value).map(([name, item]) => {
      if (!known.includes(name))
        throw new UserError(`unknown key \`${name}\` in \`${key}\`; ${didYouMean(name, known)}`);
      return [name, readers[name as keyof T](item, `${key}.${name}`)];
    });
    return Object.fromEntries(entries);
  };
}

/** The settings that hold for a folder. */
export interface Settings {
  /** What the patterns and paths in the settings are relative to. */
  readonly folder: string;
  get<T>(setting: Setting<T>): T;
}
