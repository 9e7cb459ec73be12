import { modelsMentioning } from "../build/project-files.ts";
import type { CppModel } from "../model.ts";
import { conditionsAt } from "./configurations.ts";
import { includesOf } from "./includes.ts";
import { bodyOf, macrosNamed } from "./macros.ts";

const FLAG = /^(?:defined\((\w+)\)|(\w+))$/;
const DIAGNOSTIC = /(?<!N|NO_)(?:DEBUG|DBG)|(?:^|_)(?:TEST(?:S|ING)?|VERBOSE|PRINT|DUMP|TRACE)(?:_|$)/;

/** Whether code is compiled only with a macro for debugging or testing, which the project's sources leave off. */
export function isInDebugBranch(model: CppModel, offset: number): boolean {
  return conditionsAt(model, offset).some((condition) => {
    const [, asked, read] = FLAG.exec(condition.trim()) ?? [];
    const name = asked ?? read ?? "";
    return (
      DIAGNOSTIC.test(name) && macrosNamed(model, name).every((macro) => read && /^\(?0\)?$/.test(bodyOf(macro).trim()))
    );
  });
}

/** NVIDIA's helpers ask for a library by the guard of its header. */
const LIBRARY_GUARD = /^defined\(_?(CU[A-Z]+)(?:_API)?_H_\)$/;
const HEADER_SUFFIXES = ["", "_v2", "_kernel", "Dn", "Lt", "Sp", "Xt"];

/** Whether code is compiled only beside a CUDA library that the project never includes. */
export function isForUnusedLibrary(model: CppModel, offset: number): boolean {
  return conditionsAt(model, offset).some((condition) => {
    const library = LIBRARY_GUARD.exec(condition.trim())?.[1]?.toLowerCase();
    const includesIt = (file: CppModel) => includesOf(file).some(({ header }) => header.includes(`${library}`));
    const users = (suffix: string) => modelsMentioning(model, `${library}${suffix}`);
    return library !== undefined && !HEADER_SUFFIXES.flatMap(users).some(includesIt);
  });
}
