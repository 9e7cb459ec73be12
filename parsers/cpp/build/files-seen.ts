import { oncePer, sieve } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { filesReached, type IncludeFilter, includedFile, includesOf } from "../preprocessor/includes.ts";
import { HEADER, isHeader, oncePerProject } from "./project-files.ts";

/**
 * Gathers something from a file and from all that it includes, so that a file alone needs no other headers. A header
 * that includes nothing may count on any other.
 */
export function gatheredThroughIncludes<T>(own: (model: CppModel) => readonly T[]): (model: CppModel) => readonly T[] {
  const ownOnce = oncePer(own);
  const yielding = sieve<CppModel>(
    (project) => project.files(HEADER),
    (header) => ownOnce(header).length > 0,
  );
  const inAllHeaders = oncePerProject(({ project, language }) => yielding(project, language).flatMap(ownOnce));
  // Files that lead to nothing are passed only once, which keeps a long chain of includes linear.
  const barren = new WeakSet<CppModel>();
  const mayYield: IncludeFilter = (includer, include) => !barren.has(includedFile(includer, include) ?? includer);
  return oncePer((model: CppModel) => {
    if (isHeader(model.file) && includesOf(model).length === 0) return inAllHeaders(model);
    const files = [...filesReached(model, mayYield)];
    const found = files.flatMap(ownOnce);
    if (found.length === 0) for (const file of files) barren.add(file);
    return found;
  });
}
