import { dirname, join } from "node:path";
import { oncePer } from "../../../src/core/index.ts";
import { headerValue } from "../header.ts";
import type { CythonModel } from "../model.ts";
import { isPackage } from "../names/copies.ts";
import { rootsOf } from "../names/modules.ts";
import type { CythonNode } from "../node.ts";
import { cythonRequirements } from "./requirements.ts";
import { type BuildScript, buildScriptsOf, type Command } from "./scripts.ts";

const levelsIn = oncePer((script: BuildScript): string[] => {
  const texts =
    script.toml()?.map(({ keys, value }) => `${keys.at(-1)}=${value}`) ?? script.commands().map(({ text }) => text);
  const settings = /language.level\W*(\w*)|(?<![\w)\]-])--?([23])(?:str)?(?=["'\s)])/gi;
  // The version of the Python that runs the build.
  const known = texts.map((text) => text.replace(/sys\.version_info(?:\[0\]|\.major)/g, "3"));
  return known.flatMap((text) => [...text.matchAll(settings)].map((match) => match[1] ?? match[2] ?? ""));
});

function requiresCython3(model: CythonModel): boolean {
  const requirements = cythonRequirements(model);
  return requirements.length > 0 && !requirements.some((requirement) => requirement.allowsBelow("3"));
}

const isBuildSeen = (model: CythonModel) =>
  buildScriptsOf(model).some((script) => /\.py$/.test(script.name) && namesCython(script));

/** setuptools runs Cython by itself, where that is among the requirements. */
const namesCython = (script: BuildScript) =>
  script.mentions("Cython.").length > 0 ||
  script.mentions("setup_requires").some(({ text }) => /["']cython\b/i.test(text));

/** Unlike `cythonize`, Cython's `build_ext` looks in the C compiler's include folders too. NumPy's holds no module of the project. */
function mayShareIncludeFolders(script: BuildScript): boolean {
  const isByBuildExt = script.mentions("Distutils").length > 0 || script.mentions("cythonize").length === 0;
  const givesFolders = ({ text }: Command) =>
    /include_dirs(?!\s*=\s*\[\s*(?:np|numpy)\.get_include\(\)\s*\])/.test(text);
  return isByBuildExt && script.mentions("include_dirs").some(givesFolders);
}

function levelOfRoot(root: CythonModel): "3" | "may be 2" | "unset" {
  const own = headerValue(root, "language_level");
  const scripts = buildScriptsOf(root);
  const levels = own === undefined ? scripts.flatMap(levelsIn) : [own];
  if (levels.length > 0) return levels.every((level) => level.startsWith("3")) ? "3" : "may be 2";
  if (requiresCython3(root)) return "3";
  // A `.pxd` is read at the level of each module that uses it, and a build that was not found may set any.
  return root.kind === "pyx" && isBuildSeen(root) ? "unset" : "may be 2";
}

/** "unset" if the build was found and leaves the level to a Cython that may be 0.29. */
export const languageLevelOf = oncePer((model: CythonModel) => {
  const [level = "may be 2", ...others] = rootsOf(model).map(levelOfRoot);
  return others.every((other) => other === level) ? level : "may be 2";
});

/**
 * Whether a file's cimports were looked for beside it by Cython 0.29, which did so at every level, and are not by
 * Cython 3. A module's header does not reach its own `.pxd`.
 */
export const losesRelativeCimports = oncePer((model: CythonModel): boolean => {
  const isAtLevel3 =
    model.kind === "pxd"
      ? headerValue(model, "language_level") !== "2" &&
        buildScriptsOf(model)
          .flatMap(levelsIn)
          .every((level) => level.startsWith("3"))
      : languageLevelOf(model) === "3";
  return isAtLevel3 && isBuildSeen(model) && !requiresCython3(model);
});

/** Whether a cimport finds its module only as Python 2 did, beside the file and inside its package. */
export function isImplicitlyRelative(module: CythonNode): boolean {
  const { project, file } = module.model;
  const [first, ...rest] = module.is("dotted_name") ? module.children.map(({ text }) => text) : [];
  const holds = (folder: string) => first !== undefined && project.hasFile(`${join(folder, first, ...rest)}.pxd`);
  const [folder = "", ...above] = project.foldersUpFrom(dirname(file.path));
  const mayAddPath = (script: BuildScript) =>
    /^(?:meson|CMake)/.test(script.name) ||
    ["include_path", "sys.path"].some((word) => script.mentions(word).length > 0) ||
    mayShareIncludeFolders(script) ||
    script.mentions("-I").some(({ text }) => /(?<!\w)-I/.test(text));
  return (
    holds(folder) &&
    isPackage(project, folder) &&
    above.length > 0 &&
    !above.some(holds) &&
    !buildScriptsOf(module.model).some(mayAddPath)
  );
}
