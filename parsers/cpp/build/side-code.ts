import { relativePath } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { isLeftOutOfBuild } from "./named-sources.ts";
import { isBundled } from "./project-files.ts";
import { isExampleCode } from "./test-code.ts";

const RETIRED_FOLDER =
  /(?:^|\/)_*(?:deprecated|archived?|obsolete|attic|old|unused|backup|scratch|playground|sandbox)_*\//i;

/** In a folder of code that is kept only for the record, or in a source that the build leaves out. */
export function isRetired(model: CppModel): boolean {
  return RETIRED_FOLDER.test(relativePath(model.project.root, model.file.path)) || isLeftOutOfBuild(model);
}

/** Code that the project's users do not run, or that another project maintains. */
export function isSideCode(model: CppModel): boolean {
  return isExampleCode(model) || isBundled(model) || isRetired(model);
}
