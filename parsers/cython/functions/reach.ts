import type { Project } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { type Coverage, filesHolding, filesMentioning, isInterface, moduleFiles, rootsOf } from "../names/modules.ts";

/** How far a declaration can be seen: in the whole project, or in the module that one file stands for. */
export type Home = Project | CythonModel;

export function homeOfNames(declaredIn: readonly CythonModel[]): Home {
  const [first] = declaredIn as [CythonModel];
  if (declaredIn.some(isInterface)) return first.project;
  const [root = first, otherRoot] = rootsOf(first);
  return otherRoot ? first : root;
}

/** The files of a home that may have a word. */
export function filesSeeing(home: Home, word: string, coverage?: Coverage): CythonModel[] {
  if ("root" in home) return filesMentioning(home, word, coverage);
  return [...filesHolding(moduleFiles(home), word)];
}
