import { join } from "node:path";
import { displayPath } from "../core/paths.ts";
import type { Registry } from "../core/registry.ts";
import { type FileTree, realPath } from "../workspace/file-tree.ts";
import { misnamedTableIn, parseSettings } from "./parse.ts";

/** The first that has settings wins. */
export const SETTINGS_FILES = ["extlint.toml", "pyproject.toml"];

const NEAR_MISS = /^[._]?ext[-_]?lint(rc(\.\w+)?|(\.config)?\.(toml|tml|ya?ml|cfg|ini|conf)(\.txt)?)$/i;

/** The values of a folder's settings file, if it has one, and a note on each file that seems meant as one. */
export function findSettings(registry: Registry, tree: FileTree, folder: string) {
  const [own, shared] = SETTINGS_FILES.map((name) => {
    const path = join(folder, name);
    return tree.entries(folder).has(name) && (tree.overlay.has(path) || realPath(path)) ? tree.read(path) : undefined;
  });
  const notes = [...tree.entries(folder).keys()]
    .filter((name) => NEAR_MISS.test(name) && !SETTINGS_FILES.includes(name))
    // A workflow that runs extlint is often named after it.
    .filter((name) => !/\.ya?ml$/.test(name) || tree.entries(folder).has(".git"))
    .map((name) => `${displayPath(join(folder, name))} is not read; settings go in extlint.toml`);
  const misnamed = shared && misnamedTableIn(shared);
  if (misnamed) notes.push(`[${misnamed}] in ${displayPath(shared.path)} is not read; call it [tool.extlint]`);
  const sharedValues = shared && parseSettings(registry, shared);
  if (own && sharedValues) {
    notes.push(
      `[tool.extlint] in ${displayPath(shared.path)} is not read, since ${displayPath(own.path)} lies beside it`,
    );
  }
  return { values: own ? parseSettings(registry, own) : sharedValues, notes };
}
