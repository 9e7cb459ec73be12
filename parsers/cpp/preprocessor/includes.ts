import { basename, dirname, join, sep } from "node:path";
import {
  capturesOf,
  groupBy,
  inNearest,
  type Location,
  oncePer,
  oncePerName,
  type Project,
  pathsByWord,
  projectFact,
  remember,
  type Span,
} from "../../../src/core/index.ts";
import { ANY_SOURCE, isHeader } from "../build/project-files.ts";
import type { CppModel } from "../model.ts";

/** One `#include`. The span is that of the directive. */
export interface Include extends Span {
  /** As written, without its delimiters: "thrust/pair.h". */
  readonly header: string;
  readonly isAngled: boolean;
  /** The header's name with its delimiters. */
  readonly spelling: Location;
}

/** In every branch but `#if 0`. */
export const includesOf = oncePer(({ file, outline }: CppModel): readonly Include[] =>
  outline.directives("include").flatMap(({ start, end, operandStart }) => {
    const match = /^(\s*)(<[^>]+>|"[^"]+")/.exec(file.text.slice(operandStart, end));
    if (!match?.[2]) return [];
    const spelling = file.at(operandStart + match[0].length - match[2].length, operandStart + match[0].length);
    return { start, end, header: match[2].slice(1, -1), isAngled: match[2].startsWith("<"), spelling };
  }),
);

const filesByName = projectFact((project: Project) => groupBy(project.files(/./), (path) => basename(path)));
const resolved = oncePer((_: Project) => new Map<string, string | undefined>());

/**
 * The project's file that an include names. Without the build's search path, it is the one beside the includer, or
 * else the nearest whose path ends that way.
 */
export function includedFile(model: CppModel, include: Include): CppModel | undefined {
  const path = includedPath(model, include);
  return path === undefined ? undefined : model.other(path);
}

function includedPath(model: CppModel, { header, isAngled }: Include): string | undefined {
  const { project } = model;
  const folder = dirname(model.file.path);
  return remember(resolved(project), `${folder}${isAngled ? "<" : '"'}${header}`, () => {
    if (!isAngled && project.hasFile(join(folder, header))) return join(folder, header);
    const ending = sep + join(header).replace(/^(\.\.[\\/])+/, "");
    const candidates =
      filesByName(project)
        .get(basename(header))
        ?.filter((other) => other.endsWith(ending)) ?? [];
    // `<math.h>` is the system's, whatever a folder of the project holds.
    const isPlausible = (other: string) =>
      !isAngled ||
      header.includes("/") ||
      /^(include|inc|src)$/.test(basename(dirname(other))) ||
      dirname(other) === project.root;
    const plausible = candidates.filter(isPlausible);
    if (plausible.length < 2) return plausible[0];
    return inNearest(project.foldersUpFrom(folder), plausible).sort((a, b) => a.length - b.length)[0];
  });
}

/** Whether the project has its own file for a header without an extension, such as `<cstdint>`. */
export function shipsHeader(project: Project, header: string): boolean {
  return !header.includes(".") && (filesByName(project).get(header) ?? []).some((path) => !/[\\/]cuda[\\/]/.test(path));
}

const includedBy = oncePer((model: CppModel) =>
  includesOf(model).flatMap((include) => {
    const included = includedFile(model, include);
    return included ? { include, included } : [];
  }),
);

/** Decides which includes a search follows. */
export type IncludeFilter = (includer: CppModel, include: Include) => boolean;

/** The file itself, then what it includes at any depth, nearest first. Files are read only as far as it is consumed. */
export function filesReached(model: CppModel, follows?: IncludeFilter): Generator<CppModel> {
  return filesReachedFrom([model], follows);
}

/** Every file that some translation unit has together with this one. It reads the whole project. */
export function filesCompiledWith(model: CppModel): CppModel[] {
  return [...filesReachedFrom(filesReaching(model))];
}

function* filesReachedFrom(models: Iterable<CppModel>, follows?: IncludeFilter): Generator<CppModel> {
  const reached = new Set(models);
  for (const includer of reached) {
    yield includer;
    for (const { include, included } of includedBy(includer)) {
      if (!reached.has(included) && (follows?.(includer, include) ?? true)) reached.add(included);
    }
  }
}

const pathsIncludedBy = (model: CppModel) => includesOf(model).flatMap((include) => includedPath(model, include) ?? []);

/** The paths of `filesReached`, for which a large project need keep no models. */
export const pathsReached = oncePer((model: CppModel): ReadonlySet<string> => {
  const { project, language, file } = model;
  const includedAt = (path: string) => {
    const header = project.peek(language, path);
    return header ? pathsIncludedBy(header) : [];
  };
  const reached = new Set([file.path, ...pathsIncludedBy(model)]);
  for (const path of reached) {
    if (path === file.path) continue;
    for (const next of project.recall(pathsIncludedBy, path, () => includedAt(path))) reached.add(next);
  }
  return reached;
});

export function someFileReached(
  model: CppModel,
  test: (reached: CppModel) => boolean,
  follows?: IncludeFilter,
): boolean {
  for (const reached of filesReached(model, follows)) if (test(reached)) return true;
  return false;
}

/** Whether the file, or one that it reaches, includes a header whose name matches. */
export function reachesHeader(model: CppModel, header: RegExp, follows?: IncludeFilter): boolean {
  const includesIt = (includer: CppModel) =>
    includesOf(includer).some((include) => header.test(include.header) && (follows?.(includer, include) ?? true));
  const known = headersReached(model.project, header.source)(follows ?? ANY_INCLUDE);
  const includerOf = new Map<CppModel, CppModel | undefined>([[model, undefined]]);
  for (const reached of includerOf.keys()) {
    if (known.get(reached) === false) continue;
    if (known.get(reached) || includesIt(reached)) {
      for (let file: CppModel | undefined = reached; file; file = includerOf.get(file)) known.set(file, true);
      return true;
    }
    for (const { include, included } of includedBy(reached)) {
      if (!includerOf.has(included) && (follows?.(reached, include) ?? true)) includerOf.set(included, reached);
    }
  }
  for (const reached of includerOf.keys()) known.set(reached, false);
  return false;
}

const ANY_INCLUDE: IncludeFilter = () => true;

/** Each search answers for the files on its way too, so that many with one filter take linear time in all. */
const headersReached = oncePerName((_: Project, _pattern: string) =>
  oncePer((_follows: IncludeFilter) => new Map<CppModel, boolean>()),
);

const INCLUDED_NAME = /include[ \t]*[<"](?:[^<>"\n]*\/)?([^<>"\n/]+)[>"]/g;

const possibleIncluders = projectFact((project) =>
  pathsByWord(project, ANY_SOURCE, ({ text }) => capturesOf(INCLUDED_NAME, text)),
);

/** The file itself, then those that include it at any depth. It reads the whole project. */
export function* filesReaching(model: CppModel, follows?: IncludeFilter): Generator<CppModel> {
  const reaching = new Set([model]);
  for (const included of reaching) {
    yield included;
    for (const { includer, include } of includersOf(included)) {
      if (!reaching.has(includer) && (follows?.(includer, include) ?? true)) reaching.add(includer);
    }
  }
}

const includersOf = oncePer((model: CppModel) => {
  const name = basename(model.file.path);
  return (possibleIncluders(model.project).get(name) ?? [])
    .flatMap((path) => model.other(path) ?? [])
    .flatMap((includer) =>
      includesOf(includer)
        .filter(
          (include) => include.header.endsWith(name) && includedFile(includer, include)?.file.path === model.file.path,
        )
        .map((include) => ({ includer, include })),
    );
});

/** A file that includes this one, which has no includes of its own, inside a namespace, class or function. */
export const includerInsideScope = oncePer((model: CppModel): CppModel | undefined => {
  if (!isHeader(model.file) || includesOf(model).length > 0) return undefined;
  const isInside: IncludeFilter = (includer, { start }) => includer.outline.itemAround(start) !== undefined;
  const [, includer] = filesReaching(model, isInside);
  return includer;
});
