import { someModelMentioning } from "../build/project-files.ts";
import type { CppModel } from "../model.ts";

/** Whether an offset lies in a macro that the project's code never names, its definitions aside. */
export function isInUnusedMacro(model: CppModel, offset: number): boolean {
  const name = model.outline.macroAt(offset)?.name;
  if (name === undefined) return false;
  const word = new RegExp(`\\b${name.replaceAll("$", "\\$")}\\b`);
  return !someModelMentioning(model, name, ({ outline }) => word.test(outline.code()));
}
