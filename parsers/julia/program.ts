/** Finds the files that run together with one: a package, or a script with what it includes. */

import { basename, dirname, join, resolve, sep } from "node:path";
import { oncePer, type Project, remember } from "../../src/core/index.ts";
import { callNamedBy, callOf, type MaybeNode, macroOf, textOf } from "./expressions.ts";
import { functionsAround } from "./functions.ts";
import { julia } from "./language.ts";
import type { JuliaModel } from "./model.ts";
import type { JuliaNode } from "./node.ts";
import type { ModuleHeader } from "./outline.ts";

interface Module {
  /** "Outer.Inner"; empty outside any module, and where it is not known. */
  readonly path: string;
  readonly isBare: boolean;
}

interface Placement {
  /** The file at the top of its chain of includes: the main file of a package or an extension, or a script. */
  readonly entry: JuliaModel;
  /** The module that the file is included into. */
  readonly module: Module;
  /** False if a function includes it, which happens at run time. */
  readonly isLoadedFirst: boolean;
}

interface Program {
  readonly isPackage: boolean;
  readonly files: ReadonlyMap<JuliaModel, Placement>;
}

const TOP: Module = { path: "", isBare: false };

/** The files of the program that a file belongs to, itself first. The others are looked for only when reached. */
export function* filesWith(model: JuliaModel): Generator<JuliaModel> {
  yield model;
  for (const other of programOf(model).files.keys()) if (other !== model) yield other;
}

export function moduleOf(node: JuliaNode): Module {
  const model = node.model;
  return moduleWithin(programOf(model).files.get(model)?.module ?? TOP, node);
}

/** The module around a node, and where its code can be. If it is declared in the node's file, no includer is needed. */
export function moduleAround(node: JuliaNode) {
  const model = node.model;
  const files = model.moduleAt(node.start) ? includeTree([model]) : programOf(model).files;
  const outerOf = (file: JuliaModel) => files.get(file)?.module ?? TOP;
  const { path, isBare } = moduleWithin(outerOf(model), node);
  return {
    isBare,
    files: [...new Set([model, ...files.keys()])],
    holds: (other: JuliaNode) => moduleWithin(outerOf(other.model), other).path === path,
    isParentOf: (file: JuliaModel, header: ModuleHeader) => nested(outerOf(file), header.parent).path === path,
  };
}

/** Whether a file's top level runs once, when its package is precompiled, and not each time that it is loaded. */
export function isPrecompiled(model: JuliaModel): boolean {
  if (!packageFolderOf(model)) return false;
  const program = programOf(model);
  const placement = program.isPackage ? program.files.get(model) : undefined;
  if (!placement?.isLoadedFirst) return false;
  // An extension opts out for itself, and the package for its extensions too.
  return !entriesOptingOut(program).some((entry) => entry === placement.entry || !isExtension(entry));
}

const entriesOptingOut = oncePer(({ files }: Program) =>
  [...files].flatMap(([file, { entry }]) =>
    [...file.mentions("__precompile__")].some((name) => callNamedBy(name)?.args[0]?.text === "false") ? [entry] : [],
  ),
);

/** `ext/Name.jl` or `ext/Name/Name.jl`. */
function isExtension(model: JuliaModel): boolean {
  const { path } = model.file;
  const ext = join(packageFolderOf(model) ?? "", "ext");
  return dirname(path) === ext || path === join(ext, basename(path, ".jl"), basename(path));
}

function nested(outer: Module, header: ModuleHeader | undefined): Module {
  const names = [];
  for (let module = header; module; module = module.parent) names.unshift(module.name);
  return header ? { path: [outer.path, ...names].filter(Boolean).join("."), isBare: header.isBare } : outer;
}

function moduleWithin(outer: Module, node: JuliaNode): Module {
  // A module that does not start its statement, as in `@eval module M`, is in the tree and not in the outline.
  const header = node
    .ancestors()
    .filter((ancestor) => ancestor.is("module_definition"))
    .reduceRight(
      (parent, module) => ({ name: module.field("name")?.text ?? "", isBare: !module.token("module"), parent }),
      node.model.moduleAt(node.start),
    );
  return nested(outer, header);
}

const programsIn = oncePer((_: Project) => new Map<string, Program>());

const programOf = oncePer((model: JuliaModel): Program => {
  const programs = programsIn(model.project);
  const folder = packageFolderOf(model);
  const inPackage = folder ? remember(programs, folder, () => loadPackage(model.project, folder)) : undefined;
  if (inPackage?.files.has(model)) return inPackage;
  const chain = new Set([model]);
  for (const file of chain) chain.add(includerOf(file) ?? file);
  const top = [...chain].at(-1) ?? model;
  return remember(programs, top.file.path, () => ({ isPackage: false, files: includeTree([top]) }));
});

function projectFileIn(project: Project, folder: string): string | undefined {
  return (project.read(join(folder, "JuliaProject.toml")) ?? project.read(join(folder, "Project.toml")))?.text;
}

const SOURCE_FOLDERS = ["src", "ext"];

function isSourceOf(folder: string, path: string, names = SOURCE_FOLDERS): boolean {
  return names.some((name) => path.startsWith(join(folder, name) + sep));
}

/** The folder whose `src/` or `ext/` holds the file, if it has a project file with a uuid. */
export const packageFolderOf = oncePer(({ project, file }: JuliaModel) =>
  project.foldersUpFrom(dirname(file.path)).find((folder) => {
    const ownKeys = isSourceOf(folder, file.path) ? projectFileIn(project, folder)?.split(/^\s*\[/m)[0] : undefined;
    return /^\s*uuid\s*=/m.test(ownKeys ?? "");
  }),
);

function loadPackage(project: Project, folder: string): Program {
  const name = /^\s*name\s*=\s*["'](.+?)["']/m.exec(projectFileIn(project, folder) ?? "")?.[1];
  const main = project.model(julia, join(folder, "src", `${name}.jl`));
  const modelsIn = (...names: string[]) =>
    project.files(/\.jl$/).flatMap((path) => (isSourceOf(folder, path, names) && project.model(julia, path)) || []);
  const extensions = project.hasFolder(join(folder, "ext")) ? modelsIn("ext").filter(isExtension) : [];
  const files = includeTree(main ? [main, ...extensions] : extensions);
  // An `include` of a computed path may load any file.
  if (!main || [...files.keys()].some((file) => includesOf(file).some(({ path }) => !path))) {
    for (const file of modelsIn(...SOURCE_FOLDERS).filter((source) => !files.has(source))) {
      const module = file.modules().length > 0 ? TOP : { ...TOP, path: name ?? "" };
      files.set(file, { entry: main ?? file, module, isLoadedFirst: true });
    }
  }
  return { isPackage: true, files };
}

function includeTree(entries: readonly JuliaModel[]): Map<JuliaModel, Placement> {
  const files = new Map(entries.map((entry) => [entry, { entry, module: TOP, isLoadedFirst: true }]));
  for (const [file, { entry, module, isLoadedFirst }] of files) {
    for (const { node, path } of includesOf(file)) {
      const included = path ? file.project.model(julia, path) : undefined;
      if (!included || files.has(included)) continue;
      const isDeferred = functionsAround(node).some((outer) => outer.name);
      files.set(included, { entry, module: moduleWithin(module, node), isLoadedFirst: isLoadedFirst && !isDeferred });
    }
  }
  return files;
}

/** Outside a package, an includer is looked for beside the file and one folder up. */
function includerOf({ project, file }: JuliaModel): JuliaModel | undefined {
  const quotedName = `${basename(file.path)}"`;
  return project
    .foldersUpFrom(dirname(file.path))
    .slice(0, 2)
    .flatMap((folder) => project.filesIn(folder))
    .filter((path) => path.endsWith(".jl") && project.read(path)?.text.includes(quotedName))
    .map((path) => project.model(julia, path))
    .find((model) => model && includesOf(model).some(({ path }) => path === file.path));
}

const USED_AS_FUNCTION = /[(,]|\.\(/y;

/** Each use of `include`, with the file that it names unless that is computed. */
const includesOf = oncePer((model: JuliaModel) => {
  const folder = dirname(model.file.path);
  return [...model.mentions("include", USED_AS_FUNCTION)].map((node) => {
    const path = pathOf(callNamedBy(node)?.args.at(-1), folder);
    return { node, path: path && resolve(folder, path) };
  });
});

function pathOf(node: MaybeNode, folder: string): string | undefined {
  if (macroOf(node, "@__DIR__") || macroOf(callOf(node, "dirname")?.args[0], "@__FILE__")) return folder;
  const parts = callOf(node, "joinpath", "normpath", "abspath")?.args.map((part) => pathOf(part, folder));
  if (!parts) return textOf(node);
  return parts.every((part) => part !== undefined) ? join(...parts) : undefined;
}
