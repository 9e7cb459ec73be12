import { basename } from "node:path";
import type { Host, Language, Project, SourceFile } from "../../../src/core/index.ts";
import { CythonModel } from "../model.ts";
import { scanLines } from "../outline/lines.ts";
import { augmentationOf, augmentingFileOf } from "./augmenting.ts";
import { PureUnit } from "./pure-unit.ts";
import { rewritesOf } from "./rewriting.ts";
import { speaksToCython } from "./vocabulary.ts";

export const PYTHON_FILES = /\.py$/;

const IMPORTS_CYTHON = /(?:from|import|,)[\s\\]+cython\b/;
const OWN_WORDS = /\b(?:cfunc|ccall|cclass|cimports|fused_type)\b/;
const SHARED_WORDS = "locals|declare|cast|address|sizeof|struct|union|typedef|NULL";
const QUALIFIED = new RegExp(String.raw`cython[\s\\]*\.[\s\\]*(?:${SHARED_WORDS})\b`);
const RENAMED = new RegExp(String.raw`cython\s+(?:as\b|c?import\s*(?:\([^)]*|.*)\b(?:${SHARED_WORDS})\b)`);

/** The `.pxd` of a package mostly offers C names to others, and then does not mean that `__init__.py` is compiled. */
function isAugmented(model: CythonModel): boolean {
  if (!augmentingFileOf(model)) return false;
  if (basename(model.file.path) !== "__init__.py") return true;
  return model.regions().some((line) => line.role !== "plain" && augmentationOf(line));
}

/** Python files that Cython compiles. */
export function pureMode(language: Language<CythonModel>): Host {
  return {
    files: PYTHON_FILES,
    comments: (file) => scanLines(file.text).comments,
    unitsIn(file, project) {
      const model = new CythonModel(file, project, language);
      const mayImport = file.text.includes("cython") && IMPORTS_CYTHON.test(file.text);
      const isCompiled = isAugmented(model) || (mayImport && speaksToCython(model));
      return isCompiled ? [new PureUnit(model, rewritesOf(model))] : [];
    },
  };
}

/** The model of a Cython file, in which any pure Python mode is rewritten too. */
export function openModel(file: SourceFile, project: Project, language: Language<CythonModel>): CythonModel {
  const model = new CythonModel(file, project, language);
  const mayBeMixed =
    !model.isPython &&
    !model.isTemplate &&
    file.text.includes("cython") &&
    [QUALIFIED, RENAMED, OWN_WORDS].some((words) => words.test(file.text));
  const rewrites = mayBeMixed ? rewritesOf(model) : [];
  return rewrites.length > 0 ? new CythonModel(new PureUnit(model, rewrites), project, language) : model;
}
