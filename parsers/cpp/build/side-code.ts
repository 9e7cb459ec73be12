import { projectFactFrom, relativePath } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import type { CppNode } from "../node.ts";
import { isInDebugBranch } from "../preprocessor/debug-branches.ts";
import { isBundled } from "./copied-code.ts";
import { sourcesMentioning } from "./project-files.ts";
import { isExampleCode, isTestCode } from "./test-code.ts";
import { isInUnusedFunction, isUnusedFile } from "./unused-code.ts";

const RETIRED_FOLDER =
  /(?:^|\/)_*(?:(?:deprecated|obsolete|backup)(?:[-_]\w+)?|archived?|attic|old|unused|scratch|playground|sandbox)_*\//i;

/** In a folder of code that is kept only for the record, or in a file that the build never compiles. */
export function isRetired(model: CppModel): boolean {
  return RETIRED_FOLDER.test(relativePath(model.project.root, model.file.path)) || isUnusedFile(model);
}

/** A file that the project's users do not run, or that another project maintains. */
export function isSideCode(model: CppModel): boolean {
  return isExampleCode(model) || isBundled(model) || isRetired(model);
}

/** Code that the project does not maintain or runs only while it is debugged, if at all. Tests and samples do run. */
export function isIdleAt({ model, start }: CppNode): boolean {
  return isBundled(model) || isRetired(model) || isInDebugBranch(model, start) || isInUnusedFunction(model, start);
}

const FEWEST_PROGRAMS = 10;

/** A project of many small programs, such as samples or benchmarks, which are then its product. */
export const isCollectionOfPrograms = projectFactFrom((model: CppModel) => {
  const { project, language } = model;
  const isProgram = (path: string) => {
    const source = project.peek(language, path);
    return source && !isTestCode(source) && /\bint\s+main\s*\(/.test(source.file.text);
  };
  const needed = Math.max(FEWEST_PROGRAMS, project.files(/\.(?:cu|cpp|cc|cxx)$/).length / 4);
  return sourcesMentioning(model, "main").filter(isProgram).length >= needed;
});

/** In side code, or in a function that nothing uses. */
export function isSideCodeAt(node: CppNode): boolean {
  return isExampleCode(node.model) || isIdleAt(node);
}
