import { oncePer, type Project, remember, type SourceFile, Unit } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";

export const HEADER = /\.(?:cuh|h|hh|hpp|hxx|inl|inc|ipp|tpp|tcc)$/i;
const HOST_SOURCE = /\.(?:c|cpp|cc|cxx)$/i;
export const CUDA_FILE = /\.cuh?$/i;
export const ANY_SOURCE = /\.(?:cuh?|h|hh|hpp|hxx|inl|inc|ipp|tpp|tcc|c|cpp|cc|cxx)$/i;
/** C is not linted, nor are `.inc` files, which are mostly pieces of a table or a function. */
export const LINTED_FILE = /\.(?:cuh?|h|hh|hpp|hxx|inl|ipp|tpp|tcc|cpp|cc|cxx)$/i;

export function isHeader({ path }: SourceFile): boolean {
  return HEADER.test(path);
}

/** A `.cu` or `.cuh` file, or CUDA in a string or a template. */
export function isCudaFile(file: SourceFile): boolean {
  return CUDA_FILE.test(file.path) || file instanceof Unit;
}

/** A file that a host compiler is given. */
export function isHostSource({ path }: SourceFile): boolean {
  return HOST_SOURCE.test(path);
}

function readAll(project: Project, pattern: RegExp): SourceFile[] {
  return project.files(pattern).flatMap((path) => project.read(path) ?? []);
}

export const headersOf = oncePer((project: Project) => readAll(project, HEADER));

/** Headers and sources. Reading them all is slow in a large project: prefer `headersOf`. */
export const sourcesOf = oncePer((project: Project) => readAll(project, ANY_SOURCE));

/** The models of those files that hold `text`. */
export function modelsHolding(model: CppModel, files: readonly SourceFile[], text: string | RegExp): CppModel[] {
  const holds = (file: SourceFile) => (typeof text === "string" ? file.text.includes(text) : text.test(file.text));
  return files.flatMap((file) => (holds(file) && model.other(file.path)) || []);
}

/** The models of the headers and sources that have this word, the given one among them if it does. */
export function modelsMentioning(model: CppModel, word: string): CppModel[] {
  const others = model.project.filesMentioning(ANY_SOURCE, word).flatMap((path) => model.other(path) ?? []);
  return model.file instanceof Unit && model.file.text.includes(word) ? [model, ...others] : others;
}

/** Computes once for each project, from whichever of its files asks first. */
export function oncePerProject<T>(compute: (model: CppModel) => T): (model: CppModel) => T {
  const known = new WeakMap<Project, T>();
  return (model) => remember(known, model.project, () => compute(model));
}
