// A repository may hold a package several times, as for each version or platform. Each copy cimports only itself.
import { basename, dirname, join } from "node:path";
import { groupBy, isInside, oncePer, oncePerName, type Project, projectFact } from "../../../src/core/index.ts";
import { cython } from "../language.ts";
import type { CythonModel } from "../model.ts";
import { PYTHON_FILES } from "../pure/host.ts";

/** The part of a project that can cimport a module. */
export interface Audience {
  readonly project: Project;
  /** The folders that are left out. */
  readonly hidden: readonly string[];
}

const pathsByName = projectFact((project) =>
  groupBy(
    [cython.files, PYTHON_FILES].flatMap((files) => project.files(files)),
    (path) => basename(path),
  ),
);

export const isPackage = (project: Project, folder: string) => project.hasFile(join(folder, "__init__.py"));

/** One object for all the modules that have the same audience, so that they share what is found in it. */
const audienceWithout = oncePerName(
  (project: Project, folders: string): Audience => ({ project, hidden: folders ? folders.split("\0") : [] }),
);

export const wholeProject = (project: Project) => audienceWithout(project, "");

/** All of the project but the folders in which the file's dotted name leads to another copy of it. */
export const audienceOf = oncePer(({ project, file: { path } }: CythonModel): Audience => {
  const root = project.foldersUpFrom(dirname(path)).find((folder) => !isPackage(project, folder));
  if (root === undefined || root === dirname(path)) return wholeProject(project);
  const ending = path.slice(root.length);
  const others = (pathsByName(project).get(basename(path)) ?? [])
    .flatMap((other) => (other.endsWith(ending) ? other.slice(0, -ending.length) : []))
    .filter((folder) => !isInside(folder, root) && !isPackage(project, folder));
  return audienceWithout(project, others.join("\0"));
});
