import type { CppNode } from "../../../parsers/cpp/index.ts";
import { type Edit, insertAfter, insertBefore, insertLineAbove, surround } from "../../../src/core/index.ts";

/**
 * Makes `code` run just before `statement`, adding braces where only one statement may stand or `needsBlock` asks.
 * Nothing for the last statement of a macro, which takes its semicolon from each use.
 */
export function insertStatement(statement: CppNode, code: string, needsBlock = false): Edit[] | undefined {
  const { file, model } = statement;
  if (!/[;}]/.test(file.text.charAt(statement.end - 1))) return undefined;
  if (needsBlock || !statement.parent?.is("compound_statement", "case_statement")) {
    return statement.is("declaration") ? undefined : surround(statement, `{ ${code} `, " }");
  }
  const startsLine = file.textBefore(statement.start).trim() === "" && !model.outline.macroAt(statement.start);
  return [startsLine ? insertLineAbove(statement, code) : insertBefore(statement, `${code} `)];
}

/** Makes `code` run just after a statement of a block, on a line of its own if the statement has one. */
export function appendStatement(statement: CppNode, code: string): Edit[] | undefined {
  const { next, file } = statement;
  if (!statement.parent?.is("compound_statement") || file.text.charAt(statement.end - 1) !== ";") return undefined;
  const indent = file.textBefore(statement.start);
  const endsLine = /^[ \t]*\n/.test(file.text.slice(statement.end, next?.start));
  return [insertAfter(statement, `${endsLine && indent.trim() === "" ? `\n${indent}` : " "}${code}`)];
}
