import type { CppModel, CppNode } from "../../../parsers/cpp/index.ts";
import { type Edit, insertBefore, insertLineAbove, surround } from "../../../src/core/index.ts";

/**
 * Makes `code` run just before `statement`, adding braces where only one statement may stand or `needsBlock` asks.
 * Nothing for the last statement of a macro, which takes its semicolon from each use.
 */
export function insertStatement(
  model: CppModel,
  statement: CppNode,
  code: string,
  needsBlock = false,
): Edit[] | undefined {
  const { file } = model;
  if (!/[;}]/.test(file.text.charAt(statement.end - 1))) return undefined;
  if (needsBlock || !statement.parent?.is("compound_statement", "case_statement")) {
    return statement.is("declaration") ? undefined : surround(statement, `{ ${code} `, " }");
  }
  const startsLine = file.textBefore(statement.start).trim() === "" && !model.outline.macroAt(statement.start);
  return [startsLine ? insertLineAbove(statement, code) : insertBefore(statement, `${code} `)];
}
