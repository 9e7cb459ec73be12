// CUDA in files of other kinds.
import { type Project, type SourceFile, spanAt } from "../../src/core/index.ts";
import { CppModel } from "../cpp/index.ts";
import { readPython } from "./literals.ts";
import { cudaInStrings } from "./strings.ts";
import { cudaTemplates } from "./templates.ts";

export { cudaInStrings, cudaTemplates };

export const EMBEDDING_FILE = new RegExp(`${cudaInStrings.files.source}|${cudaTemplates.files.source}`, "i");

/** The models of the CUDA in such a file. */
export function unitsOf(project: Project, path: string): CppModel[] {
  return project.modelsIn(path).flatMap(({ model }) => (model instanceof CppModel ? model : []));
}

/** Whether such a file may have C++ at `offset`, be it only a fragment: in a template, or a string that is no docstring. */
export function mayBeCodeAt(file: SourceFile, offset: number): boolean {
  return !cudaInStrings.files.test(file.path) || spanAt(readPython(file).strings, offset)?.isProse === false;
}
