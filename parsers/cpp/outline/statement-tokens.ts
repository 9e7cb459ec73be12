import type { CppModel } from "../model.ts";
import { tokenize } from "./tokens.ts";

/** The tokens from the last semicolon up to `offset`. Nothing is parsed. */
export function statementBefore({ outline }: CppModel, offset: number): string[] {
  const code = outline.code();
  return tokenize(code, { start: code.lastIndexOf(";", offset) + 1, end: offset }).map(({ text }) => text);
}
