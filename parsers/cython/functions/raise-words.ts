import { searchCalls } from "../../../src/flow/index.ts";
import { resolveGlobal } from "../names/resolve.ts";
import type { Statement } from "../outline/statement.ts";
import { signaturesAmong } from "./signature.ts";

/** A `raise`, or what may be the call of a method. */
const OWN_SIGNS = /raise|\.[\s\\]*(?:#|\w+[\s\\]*[(#])/;

const wordsOf = ({ model, extent }: Statement) => model.code.slice(extent.start, extent.end);

const wayToRaise = searchCalls({
  own: (line: Statement) => OWN_SIGNS.test(wordsOf(line)) || undefined,
  next: (line: Statement) =>
    [...new Set(wordsOf(line).match(/[a-zA-Z_]\w*(?=[\s\\]*[(#[)])/g))]
      .flatMap((word) => signaturesAmong(resolveGlobal(line.model, word)))
      .flatMap(({ definition }) => definition?.statement ?? []),
});

/** A shortcut: whether a function can reach a `raise`, going by its words and those of the functions that it names. */
export function mayReachRaise(header: Statement): boolean {
  return !header.model.project.usesShortcuts || wayToRaise(header) !== undefined;
}
