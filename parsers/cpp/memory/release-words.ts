// Shortcuts: which functions could leak, or release memory of another family. They go by the names in each statement.

import { oncePer } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";

export const RELEASE_WORD = /free|delete|destroy|release|dealloc/i;

/** For each family, the words of its allocations and of its releases. */
const FAMILIES = [
  [/\b(?:[mc]alloc|realloc)\b/, /\bfree\b/],
  [/\bnew\b[^;]*\[/, /\bdelete\s*\[/],
  [/\bnew\b(?![\w\s:<>,*]*\[)/, /\bdelete\b(?!\s*\[)/],
  [/cudaMalloc(?!Host)/, /cudaFree(?:Async)?\b/],
  [/cudaMallocHost|cudaHostAlloc/, /cudaFreeHost/],
] as const;

/** The words of those statements that have `word`, outside their subscripts. */
function wordsBeside(code: string, word: RegExp): string[][] {
  const statements = word.test(code) ? code.split(";").filter((statement) => word.test(statement)) : [];
  return statements.map((statement) => statement.replace(/\[[^\]]*\]/g, " ").match(/\w+/g) ?? []);
}

/** For each family, the words of the file's statements that allocate from it. */
const allocatingWordsIn = oncePer(({ outline }: CppModel) =>
  FAMILIES.map(([allocates]) => new Set(wordsBeside(outline.code(), allocates).flat())),
);

/** Whether a released name is allocated from another family, or is not allocated itself while another family is. */
export function mayMixFamilies(code: string, model: CppModel): boolean {
  return FAMILIES.some(([, releases], family) =>
    wordsBeside(code, releases).some((words) => {
      // The stream follows the pointer.
      const names = words.includes("cudaFreeAsync") ? words : words.slice(-1);
      const isAllocated = allocatingWordsIn(model).map((known) => names.some((name) => known.has(name)));
      return FAMILIES.some(
        ([allocates], other) =>
          other !== family && (isAllocated[other] || (!isAllocated[family] && allocates.test(code))),
      );
    }),
  );
}

const ADDRESSED = /&[\s(]*(?:this\s*->\s*)?(\w+)[\s)]*[,)]/g;
const ASSIGNED = /(\w+)\s*(?:=(?!=)|[({]\s*(?=new\b|\(|\w*(?:_cast|alloc)\b))/g;

/** Whether a statement with `acquires` fills a name that no statement of the function hands to a release. */
export function mayLeak(acquires: RegExp, fills: "address" | "result"): (code: string) => boolean {
  return (code) => {
    const statements = acquires.test(code) ? code.split(";") : [];
    const released = new Set(statements.flatMap(releasedIn));
    return statements.some(
      (statement) =>
        acquires.test(statement) &&
        [...statement.matchAll(fills === "address" ? ADDRESSED : ASSIGNED)].some(([, name]) => !released.has(name)),
    );
  };
}

/** The name with which a statement that releases or returns ends. */
function releasedIn(statement: string): (string | undefined)[] {
  const isEnd = RELEASE_WORD.test(statement) || /\breturn\s+\w+\s*$/.test(statement);
  return isEnd ? [/(?<![\w*])(\w+)[\s)]*$/.exec(statement)?.[1]] : [];
}

/** Whether a function has an allocation, then a `return`, and then a release. */
export function mayReturnBeforeRelease(code: string): boolean {
  const allocation = code.search(/alloc|Alloc|\bnew\b/);
  const exit = allocation < 0 ? -1 : code.indexOf("return", allocation);
  return exit >= 0 && /\b(?:free|delete|cudaFree\w*)\b/.test(code.slice(exit));
}
