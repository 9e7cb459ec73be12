import type { CythonModel } from "../model.ts";
import { type Audience, audienceOf } from "../names/copies.ts";
import { type Coverage, filesHolding, filesMentioning, isInterface, moduleFiles, rootsOf } from "../names/modules.ts";

/** How far a declaration can be seen: wherever its `.pxd` can be cimported, or in the module that one file stands for. */
export type Home = Audience | CythonModel;

export function homeOfNames(declaredIn: readonly CythonModel[]): Home {
  const [first] = declaredIn as [CythonModel];
  const exported = declaredIn.find(isInterface);
  if (exported) return audienceOf(exported);
  const [root = first, otherRoot] = rootsOf(first);
  return otherRoot ? first : root;
}

/** The files of a home that may have a word. */
export function filesSeeing(home: Home, word: string, coverage?: Coverage): CythonModel[] {
  if ("hidden" in home) return filesMentioning(home, word, coverage);
  return [...filesHolding(moduleFiles(home), word)];
}
