import type { CppModel } from "../model.ts";
import { conditionsAt } from "./configurations.ts";
import { bodyOf, macrosNamed } from "./macros.ts";

const FLAG = /^(?:defined\((\w+)\)|(\w+))$/;
const DIAGNOSTIC = /(?<!N|NO_)(?:DEBUG|DBG)|(?:^|_)(?:TEST(?:S|ING)?|VERBOSE|PRINT|DUMP|TRACE)(?:_|$)/;

/** Whether code is compiled only with a macro for debugging or testing, which the project's sources leave off. */
export function isInDebugBranch(model: CppModel, offset: number): boolean {
  return conditionsAt(model, offset).some((condition) => {
    const [, asked, read] = FLAG.exec(condition.trim()) ?? [];
    const name = asked ?? read ?? "";
    return DIAGNOSTIC.test(name) && macrosNamed(model, name).every((macro) => read && bodyOf(macro).trim() === "0");
  });
}
