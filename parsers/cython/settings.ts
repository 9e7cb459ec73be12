import { defineSetting, invalid, listOf, tableOf, text } from "../../src/core/index.ts";

export interface ResourcePair {
  readonly acquire: readonly string[];
  readonly release: readonly string[];
}

const functionNames = listOf((value, key) => {
  const name = text(value, key);
  if (!/^[A-Za-z_]\w*$/.test(name)) throw invalid(key, `a list of C function names, which \`${name}\` is not`);
  return name;
});

export const RESOURCES = defineSetting<readonly ResourcePair[]>({
  key: "cython.resources",
  description:
    "C functions that acquire a resource, and those that release it. The rules on leaks and frees treat each pair " +
    "like `malloc` and `free`. See [Ownership in Cython](cython-ownership.md).",
  example: '[{ acquire = ["atlas_open"], release = ["atlas_close"] }]',
  read: listOf((value, key) => {
    const { acquire = [], release = [] } = tableOf({ acquire: functionNames, release: functionNames })(value, key);
    if (acquire.length === 0 || release.length === 0)
      throw invalid(key, "a list of tables that each name functions in both `acquire` and `release`");
    return { acquire, release };
  }),
  default: [],
});
