import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { once } from "../core/collections.ts";
import { foldersUpFrom } from "../core/paths.ts";
import { gitFields } from "../git/git.ts";
import type { FileTree } from "./file-tree.ts";

/** What git says of the files below a project's root. Each question costs a process, so it is asked only at need. */
export class Checkout {
  /** Untracked files, and folders without a tracked file. Nothing if git cannot say, or ignores the root itself. */
  readonly ignored = once(() => {
    const names = this.ignoredNames();
    return names && !names.includes("./") ? new Set(names.map((name) => resolve(this.root, name))) : undefined;
  });

  /** The tracked files that a sparse checkout lacks. */
  readonly absentFiles = once((): ReadonlySet<string> => {
    const mayBeSparse = this.top && !this.isPlainClone(this.top);
    const skipped = mayBeSparse ? this.index().filter(({ isSkipped }) => isSkipped) : [];
    return new Set(skipped.map(({ path }) => path).filter((path) => !this.tree.kindOf(path)));
  });

  /** The folders that hold one of `absentFiles`, at any depth. */
  readonly incompleteFolders = once(() => this.foldersAbove([...this.absentFiles()]));

  private readonly ignoredNames = once(() => this.list("--others", "--ignored", "--exclude-standard", "--directory"));
  private readonly trackedFolders = once(() => this.foldersAbove(this.index().map(({ path }) => path)));
  private readonly trackedPaths = once(() => new Set(this.index().map(({ path }) => path)));
  private readonly index = once(() =>
    (this.list("-t") ?? []).map((entry) => ({ path: join(this.root, entry.slice(2)), isSkipped: entry[0] === "S" })),
  );

  private readonly top: string | undefined;

  constructor(
    private readonly root: string,
    private readonly tree: FileTree,
  ) {
    this.top = repositoryAround(tree, root);
  }

  /** Whether there is a repository that git cannot read: it is missing, or distrusts the owner. */
  isUnanswered(): boolean {
    return this.top !== undefined && this.ignoredNames() === undefined;
  }

  holdsTrackedFiles(folder: string): boolean {
    return this.trackedFolders().has(folder);
  }

  /** Whether a file that is not on disk may still exist: outside a sparse checkout, or in a submodule left empty. */
  lacks(path: string): boolean {
    const isEmptySubmodule = (folder: string) =>
      this.trackedPaths().has(folder) && this.tree.entries(folder).size === 0;
    return this.absentFiles().has(path) || foldersUpFrom(dirname(path), this.root).some(isEmptySubmodule);
  }

  private isPlainClone(top: string): boolean {
    return this.tree.kindOf(join(top, ".git")) === "folder" && !existsSync(join(top, ".git/info/sparse-checkout"));
  }

  private foldersAbove(paths: readonly string[]): ReadonlySet<string> {
    return new Set([...new Set(paths.map((path) => dirname(path)))].flatMap((at) => foldersUpFrom(at, this.root)));
  }

  private list(...options: string[]): string[] | undefined {
    return this.top === undefined ? undefined : gitFields(this.root, ["ls-files", "-z", ...options]);
  }
}

/** The top of the nearest repository that holds a folder. */
export function repositoryAround(tree: FileTree, folder: string): string | undefined {
  return foldersUpFrom(folder).find((above) => tree.entries(above).has(".git"));
}
