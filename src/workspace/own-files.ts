import { basename, join } from "node:path";
import { once, oncePer, remember } from "../core/collections.ts";
import { foldersUpFrom, PathPatterns } from "../core/paths.ts";
import { Checkout } from "./checkout.ts";
import type { FileTree } from "./file-tree.ts";

const TOOL_FOLDERS = new Set([".git", ".hg", ".svn", ".eggs", "node_modules", "site-packages", "__pycache__"]);
const ENVIRONMENT_MARKERS = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt", "meson-private"];

/** Tells a project's own files from what else lies below its root. */
export class OwnFiles {
  readonly checkout: Checkout;
  private readonly ignoreFiles = new Map<string, readonly { folder: string; patterns: PathPatterns }[]>();

  /** The files of the project's own folders, sorted, and those of its folders that could not be listed. */
  readonly all = once(() => {
    const files: string[] = [];
    const unlisted: string[] = [];
    const visit = (folder: string) => {
      for (const [name, kind] of this.tree.entries(folder)) {
        const path = join(folder, name);
        if (kind !== "folder") files.push(path);
        else if (!this.isForeign(path, folder) && !this.isOtherProject(path)) visit(path);
      }
      if (this.tree.unlisted.has(folder)) unlisted.push(folder);
    };
    visit(this.root);
    return { files: files.sort(), unlisted };
  });

  readonly matching = oncePer((pattern: RegExp) => this.all().files.filter((path) => pattern.test(path)));

  constructor(
    private readonly root: string,
    private readonly tree: FileTree,
    private readonly isOtherProject: (folder: string) => boolean,
  ) {
    this.checkout = new Checkout(root, tree);
  }

  /** Whether a folder holds something other than the project's own source. */
  isForeign(path: string, parent: string): boolean {
    if (TOOL_FOLDERS.has(basename(path)) || this.isIgnored(path, parent, true)) return true;
    const entries = this.tree.entries(path);
    const isNested = entries.has(".git") && this.tree.entries(this.root).has(".git");
    const isMarked = isNested || ENVIRONMENT_MARKERS.some((marker) => entries.has(marker));
    return isMarked && !this.checkout.holdsTrackedFiles(path);
  }

  /** Git decides. Where there is no repository, as in a source archive, the `.gitignore` files do. */
  isIgnored(path: string, parent: string, isFolder: boolean): boolean {
    const ignored = this.checkout.ignored();
    if (ignored) return ignored.has(path);
    for (const { folder, patterns } of this.ignoreFilesIn(parent)) {
      const verdict = patterns.match(folder, path, isFolder);
      if (verdict !== undefined) return verdict;
    }
    return false;
  }

  /** Nearest first. */
  private ignoreFilesIn(folder: string): readonly { folder: string; patterns: PathPatterns }[] {
    return remember(this.ignoreFiles, folder, () => {
      const [, parent] = foldersUpFrom(folder, this.root);
      const linesOf = (name: string) =>
        this.tree.entries(folder).get(name) === "file" ? this.tree.read(join(folder, name)).text.split("\n") : [];
      const submodules = linesOf(".gitmodules").flatMap((line) => /^\s*path\s*=\s*(.*\S)/.exec(line)?.[1] ?? []);
      const lines = [...linesOf(".gitignore"), ...submodules.map((path) => `/${path}/`)];
      const own = lines.length > 0 ? [{ folder, patterns: new PathPatterns(lines) }] : [];
      return [...own, ...(parent ? this.ignoreFilesIn(parent) : [])];
    });
  }
}
