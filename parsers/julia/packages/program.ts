/** Finds the files that run together with one: a package, or a script with what it includes. */

import { basename, dirname, join, sep } from "node:path";
import { mayMention, oncePer, oncePerName, type Project, remember } from "../../../src/core/index.ts";
import { JULIA_FILES, julia } from "../language.ts";
import type { JuliaModel, JuliaRegion } from "../model.ts";
import type { JuliaNode } from "../node.ts";
import type { Glance } from "../outline/glances.ts";
import type { ModuleHeader } from "../outline/outline.ts";
import { callNamedBy } from "../syntax/calls.ts";
import { functionsAround } from "../syntax/functions.ts";
import { includerOf, includesOf } from "./includes.ts";
import { type Package, packageAround, packageOf } from "./project-files.ts";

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
  /** True if only an `include` of a computed path could load it, and that seems to be for other files. */
  readonly isDoubtful?: boolean;
}

export interface Program {
  readonly project: Project;
  readonly isPackage: boolean;
  readonly files: ReadonlyMap<JuliaModel, Placement>;
}

const TOP: Module = { path: "", isBare: false };

/** The files of a file's program that may have a name, the file itself first. The others are looked for only when reached. */
export function* filesWith(name: string, model: JuliaModel): Generator<JuliaModel> {
  yield model;
  for (const other of filesOfProgramWith(programOf(model), name)) if (other !== model) yield other;
}

export const filesOfProgramWith = oncePerName(({ project, files }: Program, name: string): JuliaModel[] => {
  const [word] = /\w+/.exec(name) ?? [];
  if (!word || files.size <= FEW_FILES || !project.usesShortcuts) return [...files.keys()];
  const models = project.filesMentioning(JULIA_FILES, word).flatMap((path) => project.model(julia, path) ?? []);
  return models.filter((model) => files.has(model));
});

/** Searching so few files is cheaper than listing the project. */
const FEW_FILES = 1000;

/** The places in a program that spell a name. */
export function mentionsIn(program: Program, name: string, glance?: Glance): JuliaNode[] {
  return filesOfProgramWith(program, name).flatMap((file) => [...file.mentions(name, glance)]);
}

/** The regions of a program that could matter, going by their words. */
export function regionsOfProgram(program: Program, word: RegExp, ...others: RegExp[]): JuliaRegion[] {
  return regionsWith(word)(program).filter((region) => region.mayMention(...others));
}

const regionsWith = oncePer((word: RegExp) =>
  oncePer(({ files }: Program) => [...files.keys()].flatMap((file) => file.regionsMentioning(word))),
);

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
  if (!packageOf(model)) return false;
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
  const ext = join(packageOf(model)?.folder ?? "", "ext");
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

export const programOf = oncePer((model: JuliaModel): Program => {
  const { project } = model;
  const programs = programsIn(project);
  const home = packageOf(model);
  const inPackage = home && programOfPackage(project, home);
  if (inPackage?.files.has(model)) return inPackage;
  const chain = new Set([model]);
  for (const file of chain) chain.add(includerOf(file) ?? file);
  const top = [...chain].at(-1) ?? model;
  return remember(programs, top.file.path, () => ({ project, isPackage: false, files: includeTree([top]) }));
});

function programOfPackage(project: Project, home: Package): Program {
  return remember(programsIn(project), home.folder, () => loadPackage(project, home));
}

/** Whether a package includes other source files but not this one, which is not a script that uses the package either. */
export function isLeftOut(model: JuliaModel): boolean {
  const home = packageOf(model);
  if (!home) return false;
  const { isPackage, files } = programOf(model);
  if (isPackage) return files.get(model)?.isDoubtful === true;
  return (
    programOfPackage(model.project, home).files.size > 1 && ![...files.keys()].some((file) => isScriptOf(home, file))
  );
}

function loadPackage(project: Project, home: Package): Program {
  const { folder, name } = home;
  const main = project.model(julia, join(folder, "src", `${name}.jl`));
  const modelsIn = (inner: string) =>
    project
      .files(JULIA_FILES)
      .filter((path) => path.startsWith(inner + sep) && packageAround(project, path) === home)
      .flatMap((path) => project.model(julia, path) ?? []);
  const ext = join(folder, "ext");
  const extensions = project.hasFolder(ext) ? modelsIn(ext).filter(isExtension) : [];
  const files = includeTree(main ? [main, ...extensions] : extensions);
  // An `include` of a computed path may load any file.
  const computed = [...files.keys()].flatMap((file) => includesOf(file).filter(({ path }) => !path));
  if (!main || computed.length > 0) {
    const others = modelsIn(folder).filter((source) => !files.has(source) && !isScriptOf(home, source));
    // A package that names most of its files computes a path at run time for something else, such as an example.
    const isDoubtful = others.length < files.size && computed.every(({ node }) => functionsAround(node).at(-1)?.name);
    for (const file of others) {
      const module = file.modules().length > 0 ? TOP : { ...TOP, path: name };
      files.set(file, { entry: main ?? file, module, isLoadedFirst: true, isDoubtful });
    }
  }
  return { project, isPackage: true, files };
}

/** A file in `src/` that loads its own package is no part of it. */
function isScriptOf({ folder, name }: Package, model: JuliaModel): boolean {
  const isLoaded = (mention: JuliaNode) =>
    mention.text === name && mention.parent?.is("using_statement", "import_statement");
  const isInSources = model.file.path.startsWith(join(folder, "src") + sep) && model.modules().length === 0;
  return isInSources && [...model.mentions(name, (region) => region.kind === "other")].some(isLoaded);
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

/** Whether any file of a file's program could matter, going by its words. Pass the same pattern each time. */
export function mayProgramMention(model: JuliaModel, word: RegExp): boolean {
  return mayMentionIn(word)(programOf(model));
}

const mayMentionIn = oncePer((word: RegExp) =>
  oncePer(({ files }: Program) => [...files.keys()].some((file) => mayMention(file, undefined, word))),
);
