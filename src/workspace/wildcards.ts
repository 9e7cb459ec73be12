import { basename, dirname, join, resolve } from "node:path";
import { PathPatterns } from "../core/paths.ts";
import type { FileTree } from "./file-tree.ts";

const WILDCARD = /[*?]/;
const folded = (name: string) => (process.platform === "win32" ? name.toLowerCase() : name);

/** The paths that an argument such as `src\*.pyx` stands for, since the shells of Windows pass it on as it is. */
export function expandWildcards(tree: FileTree, argument: string): string[] {
  if (!WILDCARD.test(argument) || tree.kindOf(resolve(argument))) return [argument];
  const matches = matchesOf(tree, argument).filter((path) => tree.kindOf(path));
  return matches.length > 0 ? matches : [argument];
}

function matchesOf(tree: FileTree, pattern: string): string[] {
  if (!WILDCARD.test(pattern)) return [resolve(pattern)];
  const name = basename(pattern);
  const patterns = new PathPatterns([`/${folded(name)}`]);
  const visibleIn = (folder: string) => [...tree.entries(folder)].filter(([entry]) => !entry.startsWith("."));
  const foldersFrom = (folder: string): string[] => [
    folder,
    ...visibleIn(folder).flatMap(([entry, kind]) => (kind === "folder" ? foldersFrom(join(folder, entry)) : [])),
  ];
  return matchesOf(tree, dirname(pattern)).flatMap((folder) => {
    if (name === "**") return foldersFrom(folder);
    const matching = visibleIn(folder).filter(([entry]) => patterns.match(folder, join(folder, folded(entry))));
    return matching.map(([entry]) => join(folder, entry));
  });
}
