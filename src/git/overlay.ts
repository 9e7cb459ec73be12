import { languages } from "../../parsers/index.ts";
import type { Language } from "../language.ts";
import type { Overlay } from "../workspace/file-tree.ts";
import type { FileChange, Repository } from "./repository.ts";

/** Whether a change can alter the findings in files of that language. */
export function affects({ before, path }: FileChange, { files, relatedFiles }: Language): boolean {
  return [before?.path, path].some((name) => name && (files.test(name) || relatedFiles.test(name)));
}

/** The overlay that undoes these changes, as far as any language can see them. */
export function undoing(repository: Repository, allChanges: readonly FileChange[]): Overlay {
  const changes = allChanges.filter((change) => languages.some((language) => affects(change, language)));
  const overlay = new Map<string, string | null>(changes.flatMap(({ path }) => (path ? [[path, null]] : [])));
  const earlier = changes.flatMap(({ before }) => before ?? []);
  const contents = repository.readBlobs(earlier.map(({ blob }) => blob));
  for (const [index, { path }] of earlier.entries()) overlay.set(path, contents[index] as string);
  return overlay;
}
