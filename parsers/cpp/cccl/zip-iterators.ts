import { oncePer } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { argumentsAfter, codeAfter, templateArgumentsAfter } from "../names/written-names.ts";
import type { Item } from "../outline/items.ts";
import type { Use } from "./uses.ts";

/** Whether the arguments of a use name a `zip_iterator`, or a variable or alias of its function that is made of one. */
export function takesZipIterator(model: CppModel, use: Use): boolean {
  const [item] = model.outline.itemsAt(use.start);
  const types = templateArgumentsAfter(model, use.end);
  const variable = codeAfter(model, types?.end ?? use.end, /^\w*/);
  const values = variable && argumentsAfter(model, variable.index + variable[0].length);
  const code = model.outline.code().slice(use.end, (values ?? types ?? use).end);
  return item !== undefined && namesAny(code, zipNamesIn(item));
}

function namesAny(code: string, names: ReadonlySet<string>): boolean {
  return code.split(/\W+/).some((word) => names.has(word));
}

/** The name in `T name = ...`, `T name(...)` or `using name = ...`. */
const DECLARED = /[\w>&]\s+(\w+)\s*(?:=(?!=)|\(|$)/;

const zipNamesIn = oncePer(({ source, body, start, end }: Item): ReadonlySet<string> => {
  const names = new Set(["zip_iterator", "make_zip_iterator"]);
  for (const statement of source.code.slice(body?.start ?? start, end).split(";")) {
    const name = DECLARED.exec(statement)?.[1];
    if (name && namesAny(statement, names)) names.add(name);
  }
  return names;
});
