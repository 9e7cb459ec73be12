import { type Project, projectFactFrom } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { conditionsAt } from "../preprocessor/configurations.ts";
import { BUILD_FILE, buildFilesMatching } from "./build-files.ts";
import { someModelMentioning } from "./project-files.ts";
import { isSideCode } from "./side-code.ts";

/** CUDA 12 removed texture and surface references. */
const BINDS_REFERENCE = ["cudaBindTexture", "cudaBindTexture2D", "cudaBindTextureToArray", "cudaBindSurfaceToArray"];

function alwaysCalls(model: CppModel, word: string): boolean {
  const isAlwaysCompiled = (at: number) =>
    model.outline.isCode(at) && !model.outline.macroAt(at) && conditionsAt(model, at).length === 0;
  return model.offsetsOf(word).some(isAlwaysCompiled) && !isSideCode(model);
}

const ARCHITECTURE = /\b(?:sm|compute)_(\d{2,3})/g;
const BUILD_SETTINGS = new RegExp(`${BUILD_FILE.source}|\\.vcxproj$`);
const FIRST_OF_CUDA_12 = 50;
const FIRST_OF_CUDA_13 = 75;

/** Whether the build names a GPU that CUDA 12 dropped, and none that CUDA 13 has. */
function buildsOnlyForOldGpus(project: Project): boolean {
  const files = [...buildFilesMatching(project, BUILD_SETTINGS, /\b(?:sm|compute)_\d|CUDA_ARCHITECTURES/)];
  const named = files.flatMap(({ text }) => Array.from(text.matchAll(ARCHITECTURE), ([, number]) => Number(number)));
  return (
    named.some((number) => number < FIRST_OF_CUDA_12) &&
    named.every((number) => number < FIRST_OF_CUDA_13) &&
    !files.some(({ text }) => text.includes("CUDA_ARCHITECTURES"))
  );
}

/** Whether a project does not build even with CUDA 12, so that what CUDA 13 removed is not yet its concern. */
export const needsOldToolkit = projectFactFrom(
  (model: CppModel) =>
    BINDS_REFERENCE.some((word) => someModelMentioning(model, word, (user) => alwaysCalls(user, word))) ||
    buildsOnlyForOldGpus(model.project),
);
