import { mayMention } from "../../../src/core/index.ts";
import { gilBlockAround } from "../directives.ts";
import type { CythonModel } from "../model.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { functionAround, type Signature, signatureOf } from "./signature.ts";

/** Whether the `nogil` at `offset` may apply to a signature that has no clause, going by the words around it. */
export function mayLackClause(model: CythonModel, offset: number): boolean {
  if (/\b(?:noexcept|with)[ \t]+$/.test(model.code.slice(Math.max(0, offset - 20), offset))) return false;
  const line = model.outline.codeAt(offset);
  return line !== undefined && ![line, ...line.ancestors].some(({ role }) => role === "extern");
}

/** The lines to whose signatures a `nogil` in this one applies. */
function linesMadeNogil(line: Statement): readonly Statement[] {
  if (line.role === "block" || line.role === "record") return [line, ...line.descendants];
  let decorated: Statement | undefined = line;
  while (decorated?.text.startsWith("@")) decorated = decorated.next;
  return decorated ? [decorated] : [];
}

/** The C functions and function types, extern ones apart, that a line makes `nogil` and that have no clause. */
export function nogilSignaturesWithoutClause(line: Statement): Signature[] {
  const lines = line.model.outline.occurrences("nogil", line).length > 0 ? linesMadeNogil(line) : [];
  return lines
    .filter((other) => mayMention(other.model, other, /\(/))
    .flatMap(({ node }) => node?.findAll("signature", "function_definition") ?? [])
    .map(signatureOf)
    .filter(({ isNogil, clause, isWithGil, isC, isExtern }) => isNogil && !clause && !isWithGil && isC && !isExtern);
}

export function runsWithoutGil(node: CythonNode): boolean {
  const block = gilBlockAround(node);
  if (block) return block === "nogil";
  const owner = functionAround(node);
  return owner?.isNogil === true && !owner.isWithGil;
}
