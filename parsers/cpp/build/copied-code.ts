import { basename, dirname } from "node:path";
import {
  groupBy,
  isInside,
  isWrittenByTool,
  oncePer,
  type Project,
  projectFact,
  relativePath,
} from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { includedFile, includesOf } from "../preprocessor/includes.ts";
import { ANY_SOURCE } from "./project-files.ts";

const BUNDLED_FOLDER =
  /(?:^|\/)_?(?:(?:3rd|third)[-_]?part(?:y|ies)|bundled|vendor(?:ed)?|deps|dependencies|submodules|extlibs?|extern(?:als?)?(?:[-_]?libs?)?|boost|Eigen|nlohmann|moderngpu|cudpp|cusp|stb)\//i;
/** The helpers of the CUDA samples, which projects copy one by one. */
const SAMPLE_HELPER = /^(?:helper_(?:cuda\w*|math|string|timer|image|functions|gl)|cutil\w*)\.h$/;
const NOTICE =
  /(?:copyright(?:text)?|©)(?:\W|\d|\bc\b|\bby\b|\bthe\b|\bpresent\b)*\d(?:\W|\d|\bby\b|\bthe\b|\bpresent\b)*([a-z]\w+)/gi;
const SOURCE = /\.(?:cu|cpp|cc|cxx)$/;
const NOTICE_LENGTH = 1500;
const FEWEST_FILES = 5;

function isInBundledFolder(project: Project, path: string): boolean {
  return BUNDLED_FOLDER.test(relativePath(project.root, path));
}

/** The first word of each name in the copyright notices at the top of a file. */
const holdersOf = projectFact((project: Project, path: string): readonly string[] => {
  const top = project.glance(path)?.text.slice(0, NOTICE_LENGTH) ?? "";
  return Array.from(top.matchAll(NOTICE), ([, holder = ""]) => holder.toLowerCase());
});

function commonestHolder(project: Project, paths: readonly string[]): { holder: string; share: number } {
  const groups = groupBy(paths, (path) => holdersOf(project, path)[0] ?? "");
  const [holder = "", { length } = []] = [...groups].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  return { holder, share: length / paths.length };
}

/** Empty if most files have no notice. */
const ownerOf = projectFact((project: Project) => {
  const own = project.files(ANY_SOURCE).filter((path) => !isInBundledFolder(project, path));
  return commonestHolder(project, own).holder;
});

/** A folder whose files are someone else's by their notices, and that needs nothing from the rest of the project. */
function isCopiedFolder(model: CppModel, folder: string): boolean {
  const { project } = model;
  const paths = project.files(ANY_SOURCE).filter((path) => isInside(folder, path));
  const { holder, share } = commonestHolder(project, paths);
  if (paths.length < FEWEST_FILES || holder === "" || share < 0.8) return false;
  if (paths.some((path) => holdersOf(project, path).includes(ownerOf(project)))) return false;
  const isOwnSource = (path: string) =>
    SOURCE.test(path) && !isInside(folder, path) && !isInBundledFolder(project, path);
  // Whoever also wrote a good part of the sources outside is one of the project's authors.
  const sources = project.files(ANY_SOURCE).filter(isOwnSource);
  if (20 * sources.filter((path) => holdersOf(project, path).includes(holder)).length > sources.length) return false;
  const needsProject = (file: CppModel) =>
    includesOf(file).some((include) => {
      const path = includedFile(file, include)?.file.path;
      return path !== undefined && !isInside(folder, path);
    });
  // A library is included by the project, whereas an extension that started from another's code has sources to build.
  const isMostlyHeaders = 4 * paths.filter((path) => SOURCE.test(path)).length < paths.length;
  return isMostlyHeaders && !paths.flatMap((path) => model.other(path) ?? []).some(needsProject);
}

/** A copy of another library, going by its folder or by the copyright notices there, or the output of a tool. */
export const isBundled = oncePer((model: CppModel): boolean => {
  const { file, project } = model;
  if (isInBundledFolder(project, file.path) || isWrittenByTool(file.text)) return true;
  const holders = holdersOf(project, file.path);
  if (holders.length === 0 || holders.includes(ownerOf(project))) return false;
  if (SAMPLE_HELPER.test(basename(file.path))) return true;
  const folders = project.foldersUpFrom(dirname(file.path)).filter((folder) => folder !== project.root);
  return folders.some((folder) => project.recall(isCopiedFolder, folder, () => isCopiedFolder(model, folder)));
});
