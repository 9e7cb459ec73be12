import { basename, dirname } from "node:path";
import {
  isInside,
  oncePer,
  PathPatterns,
  type Project,
  pathsByWord,
  projectFact,
  type Settings,
} from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { isOnlyFor } from "../preprocessor/configurations.ts";
import { filesReaching, type IncludeFilter } from "../preprocessor/includes.ts";
import { NVRTC_SOURCES } from "../settings.ts";
import { compilerOfUnit } from "./cuda-unit.ts";
import { ANY_SOURCE } from "./project-files.ts";

const configured = oncePer((settings: Settings) => new PathPatterns(settings.get(NVRTC_SOURCES)));

function isKnownInput({ file }: CppModel, settings: Settings): boolean {
  return compilerOfUnit(file) === "nvrtc" || configured(settings).match(settings.folder, file.path) === true;
}

function testsForNvrtc({ file, outline }: CppModel): boolean {
  return (
    file.text.includes("__CUDACC_RTC__") &&
    outline.branches.all.some(({ test, isDead }) => !isDead && /\b__CUDACC_RTC__\b/.test(test))
  );
}

/** A file that the settings name as NVRTC's, a string that goes to it, or a file that tests `__CUDACC_RTC__`. */
export function mayBeNvrtcInput(model: CppModel, settings: Settings): boolean {
  return isKnownInput(model, settings) || testsForNvrtc(model);
}

const CALLS_NVRTC = /\bnvrtc(?:Create|Compile)Program\b|\bRaw(?:Kernel|Module)\s*\(|\bnvrtc\.\w*[pP]rogram\b/;
const MAY_CALL_NVRTC = new RegExp(`${ANY_SOURCE.source}|\\.(?:py|pyx|rs|jl)$`, "i");
/** A file's name anywhere but in a directive that stands first on its line, outside a string of several lines. */
const FILE_NAME = /[\w.-]+\.(?:cuh?|h|hpp|inl)\b/g;
const DIRECTIVE_OR_RAW_STRING = /(\bR"(\w*)\([\s\S]*?\)\2")|^[ \t]*#[ \t]*include.*|\/\/.*|\/\*[\s\S]*?\*\//gm;

/** The files that call NVRTC, and the names of the files that they hand to it. */
const callersOfNvrtc = projectFact((project: Project) => {
  const folders: string[] = [];
  const names = pathsByWord(project, MAY_CALL_NVRTC, ({ path, text }) => {
    if (!CALLS_NVRTC.test(text)) return [];
    folders.push(dirname(path));
    return (ANY_SOURCE.test(path) ? text.replace(DIRECTIVE_OR_RAW_STRING, "$1") : text).match(FILE_NAME) ?? [];
  });
  return { folders, names };
});

const isOpenToNvrtc: IncludeFilter = (includer, { start }) => !isOnlyFor(includer, start, "ahead-of-time");

/**
 * Whether there is evidence that NVRTC gets a file. Many headers test `__CUDACC_RTC__` only because they were copied, so
 * the project must also call NVRTC, and includes that are open to it must lead here from a file that it may be given.
 */
export function isNvrtcInput(model: CppModel, settings: Settings): boolean {
  if (isKnownInput(model, settings)) return true;
  if (!testsForNvrtc(model)) return false;
  const { folders, names } = callersOfNvrtc(model.project);
  const isEntry = (root: CppModel) => {
    const { path } = root.file;
    if (names.has(basename(path)) || isKnownInput(root, settings)) return true;
    const [, includer] = filesReaching(root);
    return !includer && folders.some((folder) => names.size === 0 || isInside(folder, path));
  };
  return [...filesReaching(model, isOpenToNvrtc)].some(isEntry);
}

/** Whether a caller of NVRTC may hand it a header of this name as a string. */
export function isSuppliedToNvrtc({ file, project }: CppModel, header: string): boolean {
  return compilerOfUnit(file) === undefined && callersOfNvrtc(project).names.has(header);
}
