import { type CythonNode, literalKey } from "../../../parsers/cython/index.ts";
import { groupBy } from "../../../src/core/index.ts";

function keyOf(item: CythonNode): string | CythonNode {
  if (item.model.placeholdersIn(item).length > 0) return item;
  const isName = !item.find((part) => !part.is("identifier", "attribute"));
  return literalKey(item) ?? (isName ? `name ${item.spelling}` : item);
}

/** The literals and names that equal an earlier one. */
export function repeatsAmong(items: readonly CythonNode[]): { first: CythonNode; repeat: CythonNode }[] {
  return [...groupBy(items, keyOf).values()].flatMap(([first, ...rest]) => rest.map((repeat) => ({ first, repeat })));
}
