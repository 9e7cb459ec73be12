/** Which package a file belongs to. */

import { dirname, join, relative, sep } from "node:path";
import { parse, TomlError } from "smol-toml";
import { oncePer, oncePerName, type Project } from "../../../src/core/index.ts";
import type { JuliaModel } from "../model.ts";

export interface Package {
  readonly folder: string;
  readonly name: string;
}

const SOURCE_FOLDERS = ["src", "ext", "lib"];

/** A project file that is not TOML declares no package, for Julia either. */
const packageIn = oncePerName((project: Project, folder: string): Package | undefined => {
  const file = project.read(join(folder, "JuliaProject.toml")) ?? project.read(join(folder, "Project.toml"));
  if (!file) return undefined;
  try {
    const { name, uuid } = parse(file.text);
    return typeof name === "string" && uuid ? { folder, name } : undefined;
  } catch (error) {
    if (error instanceof TomlError) return undefined;
    throw error;
  }
});

/** The nearest package above a file, if the file is in its `src/`, `ext/` or `lib/`. */
export function packageAround(project: Project, path: string): Package | undefined {
  const isSourceOf = (folder: string) => SOURCE_FOLDERS.some((name) => path.startsWith(join(folder, name) + sep));
  const folders = project.foldersUpFrom(dirname(path));
  if (!folders.some(isSourceOf)) return undefined;
  const [nearest] = folders.flatMap((folder) => packageIn(project, folder) ?? []);
  return nearest && isSourceOf(nearest.folder) ? nearest : undefined;
}

const SIDE_FOLDER = /^(?:tests?|docs?|bench(?:marks?)?|perf|examples?)$/i;

/** Tests, docs, benchmarks and examples. A folder of such a name under `src/` is part of the product. */
export function isSideCode({ project, file }: JuliaModel): boolean {
  const folders = relative(project.root, dirname(file.path)).split(sep);
  return SIDE_FOLDER.test(folders.find((name) => name === "src" || SIDE_FOLDER.test(name)) ?? "");
}

export const packageOf = oncePer(({ project, file }: JuliaModel) => packageAround(project, file.path));
