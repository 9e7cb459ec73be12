import { UserError } from "./errors.ts";
import { didYouMean } from "./wording.ts";

/** A piece of JSON Schema. */
export type Schema = Readonly<Record<string, unknown>>;

/** Checks a value from a settings file. Throws a `UserError` that says what was expected. */
export type Reader<T> = ((value: unknown, key: string) => T) & { readonly schema?: Schema | undefined };

export function reader<T>(schema: Schema | undefined, read: (value: unknown, key: string) => T): Reader<T> {
  return Object.assign(read, { schema });
}

/** Checks or converts what another reader gives, and keeps its schema. */
export function refine<A, B>(read: Reader<A>, further: (value: A, key: string) => B): Reader<B> {
  return reader(read.schema, (value, key) => further(read(value, key), key));
}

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

export const text = reader({ type: "string", minLength: 1 }, (value, key): string => {
  if (typeof value !== "string" || value === "") throw invalid(key, "a string that is not empty");
  return value;
});

export const boolean = reader({ type: "boolean" }, (value, key): boolean => {
  if (typeof value !== "boolean") throw invalid(key, "true or false");
  return value;
});

export const positiveInteger = reader({ type: "integer", minimum: 1 }, (value, key): number => {
  if (typeof value !== "number" || !Number.isInteger(value) || value < 1) throw invalid(key, "a whole number above 0");
  return value;
});

export function oneOf<const T extends string>(choices: readonly T[]): Reader<T> {
  return reader({ enum: choices }, (value, key) => {
    const choice = choices.find((known) => known === value);
    if (choice === undefined) throw invalid(key, `one of ${choices.join(", ")}`);
    return choice;
  });
}

export function listOf<T>(readItem: Reader<T>): Reader<readonly T[]> {
  return reader({ type: "array", items: readItem.schema }, (value, key) => {
    if (!Array.isArray(value)) throw invalid(key, "a list");
    return value.map((item) => readItem(item, key));
  });
}

/** A table with keys of the user's choice. */
export function entriesOf<T>(readKey: Reader<string>, readValue: Reader<T>): Reader<readonly [string, T][]> {
  const schema = { type: "object", propertyNames: readKey.schema, additionalProperties: readValue.schema };
  return reader(schema, (value, key) => {
    if (!isTable(value)) throw invalid(key, "a table");
    return Object.entries(value).map(([name, item]) => [readKey(name, key), readValue(item, `${key}.${name}`)]);
  });
}

/** A table with fixed keys, each optional. */
export function tableOf<T extends object>(readers: { [K in keyof T]: Reader<T[K]> }): Reader<Partial<T>> {
  const known = Object.keys(readers);
  const properties = Object.fromEntries(known.map((name) => [name, readers[name as keyof T].schema ?? {}]));
  return reader({ type: "object", additionalProperties: false, properties }, (value, key) => {
    if (!isTable(value)) throw invalid(key, "a table");
    const entries = Object.entries(value).map(([name, item]) => {
      if (!known.includes(name))
        throw new UserError(`unknown key \`${name}\` in \`${key}\`; ${didYouMean(name, known)}`);
      return [name, readers[name as keyof T](item, `${key}.${name}`)];
    });
    return Object.fromEntries(entries);
  });
}

/** The settings that hold for a folder. */
export interface Settings {
  /** What the patterns and paths in the settings are relative to. */
  readonly folder: string;
  get<T>(setting: Setting<T>): T;
}
