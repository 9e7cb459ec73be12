import { headOfItem } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import type { Item } from "../outline/items.ts";
import { macrosNamed, wordsBehind } from "../preprocessor/macros.ts";

const HIDDEN = /visibility_*\s*\(\s*"(?:hidden|internal)"/;

/** Whether the head has the attribute for hidden visibility, also through a macro. */
function isMarkedHidden(model: CppModel, { head, tokens }: Item): boolean {
  const macros = tokens
    .flatMap(({ text, isWord }) => (isWord ? [...wordsBehind(model, text)] : []))
    .flatMap((word) => macrosNamed(model, word));
  return HIDDEN.test(model.file.slice(head)) || macros.some(({ file, body }) => HIDDEN.test(file.slice(body)));
}

function isUnderHidingPragma({ outline }: CppModel, offset: number): boolean {
  const pushed: string[] = [];
  for (const pragma of outline.directives("pragma").filter(({ start }) => start < offset)) {
    const [, action, visibility = ""] =
      /^\s*GCC\s+visibility\s+(push|pop)\W*(\w*)/.exec(outline.operandOf(pragma)) ?? [];
    if (action === "push") pushed.push(visibility);
    else if (action) pushed.pop();
  }
  return pushed.at(-1) === "hidden";
}

/** Whether a function cannot be seen from another shared library: it is static, hidden or in an unnamed namespace. */
export function hasInternalLinkage(model: CppModel, item: Item): boolean {
  const namespaces = item.ancestors().filter(({ kind }) => kind === "namespace");
  if (headOfItem(model, item).words.has("static") || namespaces.some(({ name }) => !name)) return true;
  return [item, ...namespaces].some((scope) => isMarkedHidden(model, scope)) || isUnderHidingPragma(model, item.start);
}
