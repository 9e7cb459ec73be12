import type { Language } from "../core/language.ts";
import type { Registry } from "../core/registry.ts";
import type { Overlay } from "../workspace/file-tree.ts";
import type { FileChange, Repository } from "./repository.ts";

/** Whether a change can alter the findings in files of that language. */
export function affects({ before, path }: FileChange, { files, relatedFiles }: Language): boolean {
  return [before?.path, path].some((name) => name && (files.test(name) || relatedFiles.test(name)));
}

/** The overlay that undoes these changes, as far as any language can see them. */
export function undoing(registry: Registry, repository: Repository, allChanges: readonly FileChange[]): Overlay {
  const changes = allChanges.filter(
    (change) => touchesHost(registry, change) || registry.languages.some((language) => affects(change, language)),
  );
  const overlay = new Map<string, string | null>(changes.flatMap(({ path }) => (path ? [[path, null]] : [])));
  const earlier = changes.flatMap(({ before }) => before ?? []);
  const contents = repository.readBlobs(earlier.map(({ blob }) => blob));
  for (const [index, { path }] of earlier.entries()) overlay.set(path, contents[index] as string);
  return overlay;
}

function touchesHost(registry: Registry, { before, path }: FileChange): boolean {
  return [before?.path, path].some((name) => name && registry.hostsOf(name).length > 0);
}
