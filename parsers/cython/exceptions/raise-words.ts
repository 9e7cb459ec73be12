import { oncePer } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import { resolveGlobal } from "../names/resolve.ts";
import { definitionsNamed } from "../names/vocabulary.ts";
import type { Statement } from "../outline/statement.ts";

/** A word that may be called, with the word before its dot, if it has one. */
const CALLED =
  /\b([a-zA-Z_]\w*)\b(?=(?:[\s\\)]|#.*\n)*(?:\[[^\]]{0,200}\](?:[\s\\]|#.*\n)*)?\()(?<=(?:(\w*)(\.)(?:[\s\\]|#.*\n)*)?\1)/g;

/** What a function may call. Nothing if it has a `raise`, or may call a method, which words cannot follow. */
const calleesByWords = oncePer(({ model, extent }: Statement): Statement[] | undefined => {
  if (model.outline.occurrences("raise", extent).length > 0) return undefined;
  const callees = new Set<Statement>();
  for (const match of model.code.slice(extent.start, extent.end).matchAll(CALLED)) {
    const { index, 1: word = "", 2: owner = "", 3: dot } = match;
    if (!model.outline.codeAt(extent.start + index)) continue;
    if (dot && !resolveGlobal(model, owner).some(({ kind }) => kind === "external")) return undefined;
    for (const definition of definitionsNamed(model, word)) callees.add(definition);
  }
  return [...callees];
});

const wayToRaise = searchCalls({
  own: (header: Statement) => (calleesByWords(header) ? undefined : true),
  next: (header: Statement) => calleesByWords(header) ?? [],
});

/** A shortcut: whether a function can reach a `raise`, going by its words and those of the functions that it names. */
export function mayReachRaise(header: Statement): boolean {
  return !header.model.project.usesShortcuts || wayToRaise(header) !== undefined;
}
