import { type Project, remember, type SourceFile, Unit } from "../../../src/core/index.ts";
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

/** The paths of the project's sources and headers that have a word. */
export function sourcesMentioning(model: CppModel, word: string): readonly string[] {
  return model.project.filesMentioning(ANY_SOURCE, word);
}

/** The models of the headers and sources that have this word, the given one among them if it does. */
export function modelsMentioning(model: CppModel, word: string): CppModel[] {
  const others = sourcesMentioning(model, word).flatMap((path) => model.other(path) ?? []);
  return model.file instanceof Unit && model.file.text.includes(word) ? [model, ...others] : others;
}

/** The same, but nothing if there are more than `most`, which then stay unread. */
export function fewModelsMentioning(model: CppModel, word: string, most: number): CppModel[] | undefined {
  return sourcesMentioning(model, word).length > most ? undefined : modelsMentioning(model, word);
}

/** Whether one of them passes a test. They are read only as far as needed. */
export function someModelMentioning(model: CppModel, word: string, test: (user: CppModel) => unknown): boolean {
  if (model.file instanceof Unit && model.file.text.includes(word) && test(model)) return true;
  return sourcesMentioning(model, word).some((path) => {
    const user = model.other(path);
    return user && test(user);
  });
}

/** For an answer that holds models. Computes once for each project, from whichever of its files asks first. */
export function oncePerProject<T>(compute: (model: CppModel) => T): (model: CppModel) => T {
  const known = new WeakMap<Project, T>();
  return (model) => remember(known, model.project, () => compute(model));
}
