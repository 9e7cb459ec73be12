import type { SyntaxNode } from "../../syntax/node.ts";
import { gilBlockAround } from "../directives.ts";
import type { CythonModel } from "../model.ts";
import type { Statement } from "../outline/statement.ts";
import { functionAround, type Signature, signatureOf } from "./signature.ts";

const CLAUSE_BEFORE = /(?:noexcept|except[^()\n]*)\s+$/;

/** The lines whose signatures a `nogil` at `offset` applies to. */
function linesMadeNogil(model: CythonModel, offset: number): readonly Statement[] {
  const statement = model.outline.codeAt(offset);
  if (!statement || statement.keyword === "with" || statement.keyword === "for") return [];
  const { role, container } = statement;
  if (role === "extern" || container?.role === "extern") return [];
  if (role === "block" || role === "record")
    return [statement, ...statement.descendants.filter(({ text }) => text.includes("("))];
  if (model.code[statement.start] !== "@")
    return CLAUSE_BEFORE.test(model.code.slice(Math.max(0, offset - 40), offset)) ? [] : [statement];
  let decorated = statement.next;
  while (decorated?.role === "plain") decorated = decorated.next;
  return decorated ? [decorated] : [];
}

/** The `nogil` C functions and function types that a file declares with no exception clause, extern ones apart. */
export function nogilSignaturesWithoutClause(model: CythonModel): Signature[] {
  const lines = new Set(model.outline.occurrences("nogil").flatMap((offset) => linesMadeNogil(model, offset)));
  return [...lines]
    .filter(({ ancestors }) => !ancestors.some(({ role }) => role === "extern"))
    .flatMap(({ node }) => node?.findAll("signature", "function_definition") ?? [])
    .map(signatureOf)
    .filter(
      (signature) =>
        signature.isNogil && !signature.clause && !signature.isWithGil && signature.isC && !signature.isExtern,
    );
}

export function runsWithoutGil(node: SyntaxNode): boolean {
  const block = gilBlockAround(node);
  return block ? block === "nogil" : functionAround(node)?.isNogil === true;
}
