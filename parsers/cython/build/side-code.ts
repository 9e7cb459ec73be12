import { relativePath } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";

/** Code that is not part of the library which a project's users run. */

const EXAMPLE_FOLDER = /(?:^|\/)(?:tests?|samples?|examples?|demos?|tutorials?|docs?)\//i;
const PROGRAM_FOLDER = /(?:^|\/)(?:scripts?|bench(?:marks?)?)\//i;

const pathOf = ({ project, file }: CythonModel) => relativePath(project.root, file.path);

/** In a folder of tests or examples, whose speed matters to nobody. */
export const isExampleCode = (model: CythonModel) => EXAMPLE_FOLDER.test(pathOf(model));

/** In a folder of programs that do one job and exit. */
export const isShortLived = (model: CythonModel) => isExampleCode(model) || PROGRAM_FOLDER.test(pathOf(model));
