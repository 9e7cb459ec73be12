import { oncePer, type Project, type SourceFile } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";

const HEADER = /\.(cuh|h|hh|hpp|hxx|inl|inc|ipp|tpp|tcc)$/;
const HOST_SOURCE = /\.(c|cpp|cc|cxx)$/;
const ANY_SOURCE = /\.(cuh?|h|hh|hpp|hxx|inl|inc|ipp|tpp|tcc|c|cpp|cc|cxx)$/;

export function isHeader({ path }: SourceFile): boolean {
  return HEADER.test(path);
}

/** A `.cu` or `.cuh` file. */
export function isCudaFile({ path }: SourceFile): boolean {
  return /\.cuh?$/.test(path);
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
