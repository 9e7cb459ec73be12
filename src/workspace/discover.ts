import { type Stats, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { compareText } from "../core/collections.ts";
import { causeOf, UserError } from "../core/errors.ts";
import { displayPath, foldersUpFrom, isInside } from "../core/paths.ts";
import { canonicalPath, leadsToFile, realPath } from "./file-tree.ts";
import { expandWildcards } from "./wildcards.ts";
import type { Workspace } from "./workspace.ts";

/** A file to lint. */
export interface Target {
  readonly path: string;
  /** Of its project. */
  readonly root: string;
  /** Given by name, and so linted even if it is generated. */
  readonly isNamed: boolean;
}

export interface Discovery {
  readonly targets: Target[];
  /** The files and folders given, as absolute paths. */
  readonly scope: string[];
  readonly notes: string[];
  readonly failures: string[];
}

/** Turns the paths of a command line into the files to lint, sorted. */
export function discover(workspace: Workspace, given: readonly string[], forceExclude = false): Discovery {
  const { registry } = workspace;
  const found = new Map<string, Target>();
  const discovery: Discovery = { targets: [], scope: [], notes: [], failures: [] };

  const withoutGit = new Set<string>();

  const addFile = (path: string, root: string, isNamed: boolean) => {
    const isLink = workspace.tree.kindOf(path) === "link" && !workspace.tree.overlay.has(path);
    if (isLink && !leadsToFile(path)) return;
    const real = (isLink && realPath(path)) || path;
    // A link inside the project is linted once, under the name of its target.
    const target = isInside(root, real) && registry.languageOf(real) === registry.languageOf(path) ? real : path;
    if (isNamed || !found.has(target)) found.set(target, { path: target, root, isNamed });
  };

  const walk = (folder: string, fallbackRoot: string, filters: { ignores: boolean; excludes: boolean }) => {
    const root = workspace.rootOf(folder) ?? fallbackRoot;
    const settings = workspace.settingsIn(folder);
    const entries = workspace.tree.entries(folder);
    const failure = workspace.tree.unlisted.get(folder);
    if (failure) discovery.failures.push(`cannot read ${displayPath(folder)}: ${failure}`);
    const own = workspace.ownFilesAt(root);
    for (const [name, kind] of entries) {
      const isFolder = kind === "folder";
      if (!isFolder && !registry.mayHoldCode(name)) continue;
      const path = join(folder, name);
      if (filters.excludes && settings.excludes(path, isFolder)) continue;
      if (filters.ignores && (isFolder ? own.isForeign(path, folder) : own.isIgnored(path, folder, false))) {
        if (name !== ".git" && own.checkout.isUnanswered()) withoutGit.add(root);
        continue;
      }
      if (isFolder) walk(path, root, filters);
      else addFile(path, root, false);
    }
  };

  for (const argument of given.flatMap((name) => expandWildcards(workspace.tree, name))) {
    const { path, isFolder } = locate(workspace, argument);
    const parent = dirname(path);
    const root = rootFor(workspace, isFolder ? path : parent);
    discovery.scope.push(path);
    if (forceExclude && isLeftOut(workspace, root, path, isFolder, false)) continue;
    if (isFolder) {
      // A folder that was asked for is walked even though a walk from above would leave it out.
      const isIgnored = (step: string) =>
        step !== root && workspace.ownFilesAt(root).isIgnored(step, dirname(step), true);
      walk(path, root, {
        ignores: !foldersUpFrom(path, root).some(isIgnored),
        excludes: path === root || !workspace.settingsIn(path).excludes(path, true),
      });
    } else if (registry.mayHoldCode(path)) addFile(path, root, !forceExclude);
    else {
      const kinds = new Intl.ListFormat("en", { type: "disjunction" }).format(
        registry.languages.map(({ name }) => name),
      );
      discovery.notes.push(`${displayPath(path)} was skipped: it is not a ${kinds} file`);
    }
  }
  for (const root of withoutGit) {
    discovery.notes.push(
      `git could not list ${displayPath(root)}, so files that .gitignore names were left out, tracked or not`,
    );
  }
  return { ...discovery, targets: [...found.values()].sort((a, b) => compareText(a.path, b.path)) };
}

/** Whether a walk from the project's root would pass over `path`. */
export function isLeftOut(workspace: Workspace, root: string, path: string, isFolder = false, byGit = true): boolean {
  return foldersUpFrom(path, root).some((step) => {
    if (step === root) return false;
    const parent = dirname(step);
    const stepIsFolder = isFolder || step !== path;
    if (workspace.settingsIn(parent).excludes(step, stepIsFolder)) return true;
    if (!byGit) return false;
    const own = workspace.ownFilesAt(root);
    return stepIsFolder ? own.isForeign(step, parent) : own.isIgnored(step, parent, false);
  });
}

function rootFor(workspace: Workspace, folder: string): string {
  const cwd = process.cwd();
  const couldBeProject = isInside(cwd, folder) && !isInside(cwd, homedir());
  return workspace.rootOf(folder) ?? (couldBeProject ? cwd : folder);
}

function locate(workspace: Workspace, argument: string): { path: string; isFolder: boolean } {
  const path = canonicalPath(argument);
  if (typeof workspace.tree.overlay.get(path) === "string") return { path, isFolder: false };
  let stats: Stats;
  try {
    stats = statSync(path);
  } catch (error) {
    throw new UserError(`cannot read ${argument}: ${causeOf(error)}`);
  }
  return stats.isDirectory() ? { path: realPath(path) ?? path, isFolder: true } : { path, isFolder: false };
}
