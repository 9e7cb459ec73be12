// A shortcut: which functions could release memory of another family.

import { oncePer } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";

/** For each family, the words of its allocations and of its releases. */
const FAMILIES = [
  [/\b(?:[mc]alloc|realloc)\b/, /\bfree\b/],
  [/\bnew\b[^;]*\[/, /\bdelete\s*\[/],
  [/\bnew\b(?![\w\s:<>,*]*\[)/, /\bdelete\b(?!\s*\[)/],
  [/cudaMalloc(?!Host)/, /cudaFree(?:Async)?\b/],
  [/cudaMallocHost|cudaHostAlloc/, /cudaFreeHost/],
] as const;

const COMMON_WORD = /^(?:void|char|int|float|double|this|if|for|NULL|nullptr|size_t|\d+|\w+_cast)$/;

function wordsOf(statement: string): string[] {
  return statement.split(/\W+/).filter((word) => word !== "" && !COMMON_WORD.test(word));
}

/** For each family, the words of the file's statements that allocate from it. */
const allocatingWordsIn = oncePer(({ outline }: CppModel) => {
  const statements = outline
    .code()
    .split(/[;}]/)
    .filter((statement) => /[aA]lloc|\bnew\b/.test(statement));
  return FAMILIES.map(([allocates]) => new Set(statements.filter((one) => allocates.test(one)).flatMap(wordsOf)));
});

/** Whether a function has a release, and an allocation of another family is in it or shares a word with that release. */
export function mayMixFamilies(code: string, model: CppModel): boolean {
  return FAMILIES.some(([, releases], family) => {
    if (!releases.test(code)) return false;
    if (FAMILIES.some(([allocates], other) => other !== family && allocates.test(code))) return true;
    const words = code.split(/[;{]/).flatMap((statement) => (releases.test(statement) ? wordsOf(statement) : []));
    return allocatingWordsIn(model).some((known, other) => other !== family && words.some((word) => known.has(word)));
  });
}
