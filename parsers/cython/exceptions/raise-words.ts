import { oncePer } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import { signaturesAmong } from "../functions/signature.ts";
import { resolveGlobal, resolveMember } from "../names/resolve.ts";
import type { Statement } from "../outline/statement.ts";

/** A word that may be called, with the word before its dot, if it has one. A comment may hide the parenthesis. */
const CALLED = /(?:(\w*)(\.)[\s\\]*)?([a-zA-Z_]\w*)(?=[\s\\]*(?:(?:\)|\[[^\]]{0,200}\])[\s\\]*)?[(#])/g;

/** What a function may call. Nothing if it has a `raise`, or may call a method, which words cannot follow. */
const calleesByWords = oncePer(({ model, extent }: Statement): Statement[] | undefined => {
  const code = model.code.slice(extent.start, extent.end);
  if (/\braise\b|\.[\s\\]*#/.test(code)) return undefined;
  const callees = new Set<Statement>();
  for (const [, owner = "", dot, word = ""] of code.matchAll(CALLED)) {
    const modules = dot ? resolveGlobal(model, owner).filter(({ kind }) => kind === "external") : [];
    if (dot && modules.length === 0) return undefined;
    for (const { definition } of signaturesAmong(dot ? resolveMember(modules, word) : resolveGlobal(model, word)))
      if (definition) callees.add(definition.statement);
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
