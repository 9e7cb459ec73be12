import { oncePer, type Span, spanAt } from "../../../src/core/index.ts";
import { gilBlockAround } from "../directives.ts";
import type { CythonModel } from "../model.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { functionAround, type Signature, signatureOf } from "./signature.ts";

const NO_SIGNATURE_BEFORE = /(?:noexcept|except[^()\n]*|\bwith)\s+$/;

/** The `cdef extern` blocks at the top level, found without an outline. */
const externBlocks = oncePer(({ code }: CythonModel): Span[] => {
  const nextAtMargin = /\n[^\s#]/g;
  return [...code.matchAll(/\ncdef extern from\b/g)].map(({ index }) => {
    nextAtMargin.lastIndex = index + 1;
    return { start: index, end: nextAtMargin.exec(code)?.index ?? code.length };
  });
});

/** Whether the `nogil` at `offset` may apply to a signature that has no clause. It needs no parsing. */
export function mayLackClause(model: CythonModel, offset: number): boolean {
  if (NO_SIGNATURE_BEFORE.test(model.code.slice(Math.max(0, offset - 40), offset))) return false;
  if (model.code.startsWith("nogil=", offset) || spanAt(externBlocks(model), offset)) return false;
  const line = model.outline.codeAt(offset);
  if (!line || line.keyword === "with" || line.keyword === "for") return false;
  return ![line, ...line.ancestors].some(({ role }) => role === "extern");
}

/** The lines to whose signatures a `nogil` in this one applies. */
function linesMadeNogil(line: Statement): readonly Statement[] {
  if (line.role === "block" || line.role === "record")
    return [line, ...line.descendants.filter(({ text }) => text.includes("("))];
  let decorated: Statement | undefined = line;
  while (decorated?.text.startsWith("@")) decorated = decorated.next;
  return decorated ? [decorated] : [];
}

/** The C functions and function types, extern ones apart, that a line makes `nogil` and that have no clause. */
export function nogilSignaturesWithoutClause(line: Statement): Signature[] {
  return (line.text.includes("nogil") ? linesMadeNogil(line) : [])
    .flatMap(({ node }) => node?.findAll("signature", "function_definition") ?? [])
    .map(signatureOf)
    .filter(
      (signature) =>
        signature.isNogil && !signature.clause && !signature.isWithGil && signature.isC && !signature.isExtern,
    );
}

export function runsWithoutGil(node: CythonNode): boolean {
  const block = gilBlockAround(node);
  return block ? block === "nogil" : functionAround(node)?.isNogil === true;
}
