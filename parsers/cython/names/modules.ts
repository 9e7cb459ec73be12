import { basename, dirname, join } from "node:path";
import {
  groupBy,
  isInside,
  oncePer,
  oncePerName,
  type Project,
  projectFact,
  relativePath,
  WordSearch,
} from "../../../src/core/index.ts";
import { cython } from "../language.ts";
import type { CythonModel } from "../model.ts";
import type { Statement } from "../outline/statement.ts";
import { PYTHON_FILES } from "../pure/host.ts";
import { type Audience, audienceOf, isPackage } from "./copies.ts";

const INCLUDE = /include[ \t]*["']([^"'\n]+)["']/g;
const SOURCE_FOLDERS = ["src", "include"];
/** Packages whose `.pxd` files are installed, not looked for elsewhere in the project. */
const LIBRARIES = /^(?:libc|libcpp|cpython|posix|cython|openmp|numpy|scipy)(?:\.|$)/;

/** The file at `path`, or the template that it is made from. */
function modelAt(project: Project, path: string): CythonModel | undefined {
  const found = [path, `${path}.in`, `${path}.tp`, path.replace(/\.\w+$/, ".templ$&")].find((candidate) =>
    project.hasFile(candidate),
  );
  return found === undefined ? undefined : project.model(cython, found);
}

const modelsAt = (project: Project, paths: readonly string[]) =>
  paths.flatMap((path) => project.model(cython, path) ?? []);

/** A file's path without `.pyx`, `.pxd.in` or the like. */
export function stemOf({ file }: CythonModel): string {
  return file.path
    .replace(cython.files, "")
    .replace(PYTHON_FILES, "")
    .replace(/\.templ$/, "");
}

/** The path by which a build names a module's source. */
export function sourcePathOf(model: CythonModel): string {
  return `${stemOf(model)}.${model.isPython ? "py" : "pyx"}`;
}

export const projectFiles = oncePer((project: Project) => modelsAt(project, project.files(cython.files)));

/** The `.pyx` files directly in a folder. */
const implementationsIn = oncePerName((project: Project, folder: string): CythonModel[] => {
  const paths = project.filesIn(folder).filter((path) => /\.pyx(\.in|\.tp)?$/.test(path));
  return modelsAt(project, paths);
});

/** The modules directly in a folder, those in pure Python mode too. */
export const modulesIn = oncePerName((project: Project, folder: string): CythonModel[] => {
  const python = project.filesIn(folder).filter((path) => PYTHON_FILES.test(path));
  return [...implementationsIn(project, folder), ...modelsAt(project, python)];
});

/** The folders from which a file's absolute cimports and includes are tried. */
const searchFolders = oncePer(({ project, file }: CythonModel) =>
  project.foldersUpFrom(dirname(file.path)).flatMap((folder) => {
    return [folder, ...SOURCE_FOLDERS.map((name) => join(folder, name)).filter((path) => project.hasFolder(path))];
  }),
);

function firstFound(project: Project, paths: readonly string[]): CythonModel | undefined {
  for (const path of paths) {
    const model = modelAt(project, path);
    if (model) return model;
  }
  return undefined;
}

const directIncludes = oncePer((model: CythonModel): CythonModel[] =>
  [...model.code.matchAll(INCLUDE)].flatMap(({ index, 1: name = "" }) => {
    if (model.file.text[index - 1] === "#" || model.outline.codeAt(index)?.start !== index) return [];
    const paths = searchFolders(model).map((folder) => join(folder, name));
    return firstFound(model.project, paths) ?? [];
  }),
);

/** The file and all that it includes, at any depth. */
const withIncludes = oncePer((model: CythonModel) => {
  const files = new Set([model]);
  for (const file of files) for (const included of directIncludes(file)) files.add(included);
  return [...files];
});

/** By the base name of what they seem to include. */
const includersByName = oncePer((files: readonly CythonModel[]) =>
  groupBy(
    files.flatMap((model) => [...model.file.text.matchAll(INCLUDE)].map((match) => ({ model, path: match[1] ?? "" }))),
    ({ path }) => basename(path),
  ),
);

/** A folder in a package that is no package itself, as `pkg/src` is, may be on any module's include path. */
function holdsSharedSources(project: Project, folder: string): boolean {
  return (
    SOURCE_FOLDERS.includes(basename(folder)) && isPackage(project, dirname(folder)) && !isPackage(project, folder)
  );
}

function directIncluders(model: CythonModel): CythonModel[] {
  const { project, file, kind } = model;
  if (kind === "pxd" || model.isPython) return [];
  // Few `.pyx` files are included, and then from nearby: that spares a walk of the project for each.
  const folder = dirname(file.path);
  const nearby = () => project.foldersUpFrom(folder).map((each) => implementationsIn(project, each));
  const name = `${basename(stemOf(model))}.${kind}`;
  return (kind === "pyx" && !holdsSharedSources(project, folder) ? nearby() : [projectFiles(project)])
    .flatMap((files) => includersByName(files).get(name) ?? [])
    .flatMap((includer) => (directIncludes(includer.model).includes(model) ? includer.model : []));
}

/** The files that Cython starts from when it reads this one: its includers, or else itself. */
export const rootsOf = oncePer((model: CythonModel): CythonModel[] => {
  const reached = new Set([model]);
  const roots = [];
  for (const file of reached) {
    const includers = directIncluders(file);
    if (includers.length === 0) roots.push(file);
    for (const includer of includers) reached.add(includer);
  }
  return roots.length > 0 ? roots : [model];
});

/** The `.pxd` of a `.pyx` or `.py`, and the other way round. */
export const companionOf = oncePer((model: CythonModel) => {
  const withEnding = (ending: string) => modelAt(model.project, `${stemOf(model)}.${ending}`);
  if (model.kind === "pxd") return withEnding("pyx") ?? withEnding("py");
  return model.kind === "pxi" || (model.isPython && withEnding("pyx")) ? undefined : withEnding("pxd");
});

/** A list of files for each file. All that one root includes share its list, so what is derived from it is shared too. */
function filesFrom(companions: (root: CythonModel) => CythonModel | undefined): (model: CythonModel) => CythonModel[] {
  const filesOf = oncePer((model: CythonModel): CythonModel[] => {
    const [root = model, otherRoot] = rootsOf(model);
    if (root !== model && !otherRoot) return filesOf(root);
    const starts = rootsOf(model).flatMap((each) => [companions(each) ?? [], each].flat());
    return [...new Set([...starts.flatMap(withIncludes), model])];
  });
  return filesOf;
}

/** The files whose top-level names this one sees. */
export const visibleFiles = filesFrom((root) => (root.kind === "pyx" ? companionOf(root) : undefined));

/** Every file of the module: the `.pxd`, the `.pyx` and what they include. */
export const moduleFiles = filesFrom(companionOf);

/** Up to this many files, asking each costs less than an index of their words. */
const FEW_FILES = 128;

const wordsOf = oncePer((files: readonly CythonModel[]) => new WordSearch(files, ({ file }) => file.text));

/** At least those of a list that have a word, in order. Pass the same list each time. */
export function filesHolding(files: readonly CythonModel[], word: string): readonly CythonModel[] {
  return files.length <= FEW_FILES || !/^\w+$/.test(word) ? files : wordsOf(files).holdersOf(word);
}

/** Whether some of a module's code is out of sight: generated, unreadable, or in a file that was not found. */
export function hasUnseenParts(model: CythonModel): boolean {
  const isOrphan = rootsOf(model).some(({ kind }) => kind === "pxi");
  // The build may give a `.pxd` to a module of another name.
  const needsBody = ({ role, keyword, parent }: Statement) => !parent && (keyword === "cpdef" || role === "class");
  const lacksModule = model.kind === "pxd" && !companionOf(model) && model.regions().some(needsBody);
  return isOrphan || lacksModule || hasUnseenFile(moduleFiles(model));
}

const hasUnseenFile = oncePer((files: readonly CythonModel[]) =>
  files.some((file) => file.isTemplate || file.unread().length > 0 || lacksInclude(file)),
);

function lacksInclude(file: CythonModel): boolean {
  const includes = file.regions().filter((line) => line.keyword === "include" && line.node?.is("include_statement"));
  return includes.length > directIncludes(file).length;
}

/** Whether Cython reads the file as a `.pxd`. */
export function isInterface(model: CythonModel): boolean {
  return model.kind !== "pyx" && rootsOf(model).some(({ kind }) => kind === "pxd");
}

/** Whether Python code outside the package is meant to reach a name of this module. */
export function isPublicName(model: CythonModel, name: string): boolean {
  if (/(?:^|\/)tests?\//.test(relativePath(model.project.root, model.file.path))) return false;
  const module = basename(stemOf(model));
  const init = module.startsWith("_") ? model.project.read(join(dirname(model.file.path), "__init__.py")) : undefined;
  // A package that imports nothing has not chosen what is public.
  if (!init?.text.includes("import")) return true;
  return init.text.includes(`${module} import *`) || new RegExp(`\\b${name}\\b`).test(init.text);
}

const interfacePaths = projectFact((project: Project) => project.files(/\.pxd$/));

/** The Python files that could see another file's C names: through `cimports`, or their own `.pxd`. */
function linkedAmong(project: Project, cimporting: readonly string[]): string[] {
  const augmented = interfacePaths(project).map((path) => path.replace(/pxd$/, "py"));
  return [...new Set([...cimporting, ...augmented])].filter((path) => project.hasFile(path)).sort();
}

const linkedPythonFiles = projectFact((project: Project) =>
  linkedAmong(project, project.filesMentioning(PYTHON_FILES, "cimports")),
);

const hasPythonModuleBesideInterface = projectFact((project: Project): boolean => {
  const paths = [...new Set(interfacePaths(project).map(dirname))].flatMap((folder) => project.filesIn(folder));
  const cimporting = paths.filter((path) => PYTHON_FILES.test(path) && project.read(path)?.text.includes("cimports"));
  return linkedAmong(project, cimporting).some((path) => project.model(cython, path));
});

/**
 * "likely" spares reading every `.py` of a project that shows no sign of pure Python mode. It may miss a file, so it
 * is for finding a fault, never for showing that a fix is safe.
 */
export type Coverage = "all" | "likely";

/** The Cython files, those in pure Python mode too, that have a word and can see other files' names. */
export function filesMentioning(
  { project, hidden }: Audience,
  word: string,
  coverage: Coverage = "all",
): CythonModel[] {
  const python = coverage === "all" || hasPythonModuleBesideInterface(project) ? linkedPythonFiles(project) : [];
  const isSeen = (path: string) => !hidden.some((folder) => isInside(folder, path));
  // To open such a module rewrites it, so its own text is asked first.
  const holders = python.filter((path) => isSeen(path) && project.read(path)?.text.includes(word));
  return modelsAt(project, [...project.filesMentioning(cython.files, word).filter(isSeen), ...holders]);
}

/** The files that could use `name`, which is declared in these files. */
export function filesThatMayUse(declaredIn: readonly CythonModel[], name: string): CythonModel[] {
  const exported = declaredIn.find(isInterface);
  if (exported) return filesMentioning(audienceOf(exported), name);
  return [...new Set(declaredIn.flatMap((model) => filesHolding(moduleFiles(model), name)))].filter(
    ({ outline }) => outline.occurrences(name).length > 0,
  );
}

/** The `.pxd` of the module at a path without an ending, such as `pkg/tools`. */
const moduleAt = oncePerName(
  (project: Project, stem: string) => modelAt(project, `${stem}.pxd`) ?? modelAt(project, join(stem, "__init__.pxd")),
);

/** The `.pxd` that a dotted path names in a cimport, if it is in the project. */
export const findModule = oncePerName((from: CythonModel, path: string): CythonModel | undefined => {
  const { project } = from;
  const dots = path.search(/[^.]|$/);
  const relative = path.slice(dots).replaceAll(".", "/");
  const under = (folders: readonly string[]) => {
    for (const folder of folders) {
      const module = moduleAt(project, join(folder, relative));
      if (module) return module;
    }
    return undefined;
  };
  if (dots > 0) {
    const packageOf = ({ file }: CythonModel) => join(dirname(file.path), "../".repeat(dots - 1), ".");
    return under(rootsOf(from).map(packageOf));
  }
  const folders = searchFolders(from);
  if (LIBRARIES.test(path)) return under(folders.filter((folder) => !isPackage(project, folder)));
  // A package, or a name in a module, that is found nearby is not also a module somewhere else.
  const isAccountedFor = (folder: string) =>
    isPackage(project, join(folder, relative)) ||
    (relative.includes("/") && project.hasFile(join(folder, `${dirname(relative)}.pxd`)));
  return under(folders) ?? (folders.some(isAccountedFor) ? undefined : onlyFileEndingIn(project, relative));
});

/** A repository may hold several packages that cimport each other. */
const onlyFileEndingIn = oncePerName((project: Project, stem: string): CythonModel | undefined => {
  const endings = [`/${stem}.pxd`, `/${stem}/__init__.pxd`];
  const isNamed = (path: string) => endings.some((ending) => path.replaceAll("\\", "/").endsWith(ending));
  const [only, other] = interfacePaths(project).filter(isNamed);
  return only === undefined || other !== undefined ? undefined : project.model(cython, only);
});
