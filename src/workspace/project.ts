import { basename, join } from "node:path";
import { once, remember } from "../collections.ts";
import type { FileModel, Language } from "../language.ts";
import type { Settings } from "../settings/settings.ts";
import type { SourceFile } from "../source-file.ts";
import { foldersUpFrom, PathPatterns } from "./paths.ts";
import type { Workspace } from "./workspace.ts";

const TOOL_FOLDERS = new Set([".git", ".hg", ".svn", ".eggs", "node_modules", "site-packages", "__pycache__"]);
const ENVIRONMENT_MARKERS = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt", "meson-private"];

/**
 * One repository, from which models load related files on demand. Paths are absolute. To compute something once
 * for a project, use `oncePer(project)`: the engine drops projects, with all that hangs on them, to bound memory.
 */
export class Project {
  private readonly sources = new Map<string, SourceFile | undefined>();
  private readonly models = new Map<Language, Map<string, FileModel | undefined>>();
  private readonly ignoreFiles = new Map<string, readonly { folder: string; patterns: PathPatterns }[]>();
  private readonly allFiles = once(() => {
    const files: string[] = [];
    // A root that nothing marks may be a folder of checkouts, whose files are not this project's.
    const isUnmarked = this.workspace.rootOf(this.root) === undefined;
    const isOtherProject = (folder: string) => isUnmarked && this.workspace.rootOf(folder) !== undefined;
    const visit = (folder: string) => {
      for (const [name, kind] of this.workspace.tree.entries(folder)) {
        const path = join(folder, name);
        if (kind !== "folder") files.push(path);
        else if (!this.isForeign(path, folder) && !isOtherProject(path)) visit(path);
      }
    };
    visit(this.root);
    return files.sort();
  });

  constructor(
    readonly root: string,
    private readonly workspace: Workspace,
  ) {}

  /** Nothing for a file that is missing or cannot be read. */
  read(path: string): SourceFile | undefined {
    return remember(this.sources, path, () => {
      try {
        return this.hasFile(path) ? this.readOrFail(path) : undefined;
      } catch {
        return undefined;
      }
    });
  }

  readOrFail(path: string): SourceFile {
    const known = this.sources.get(path);
    if (known) return known;
    const file = this.workspace.read(path);
    this.sources.set(path, file);
    return file;
  }

  /** The one model of that file. */
  model<Model extends FileModel>(language: Language<Model>, path: string): Model | undefined {
    const models = remember(this.models, language, () => new Map());
    return remember(models, path, () => {
      const file = this.read(path);
      return file && language.open(file, this);
    }) as Model | undefined;
  }

  hasFile(path: string): boolean {
    const kind = this.workspace.tree.kindOf(path);
    return kind === "file" || kind === "link";
  }

  hasFolder(path: string): boolean {
    return this.workspace.tree.kindOf(path) === "folder";
  }

  /** The files directly in a folder. */
  filesIn(folder: string): string[] {
    const entries = [...this.workspace.tree.entries(folder)];
    return entries.flatMap(([name, kind]) => (kind === "folder" ? [] : [join(folder, name)])).sort();
  }

  /**
   * The project's files whose path matches, sorted, linted or not: excluded ones still shape the build. Only
   * submodules, environments and folders that git ignores are left out. The first call walks the project.
   */
  files(pattern: RegExp): string[] {
    return this.allFiles().filter((path) => pattern.test(path));
  }

  /** `folder` and each folder above it, up to the project's root. */
  foldersUpFrom(folder: string): string[] {
    return foldersUpFrom(folder, this.root);
  }

  settingsIn(folder: string): Settings {
    return this.workspace.settingsIn(folder);
  }

  /** Whether a folder holds something other than the project's own source. */
  isForeign(path: string, parent: string): boolean {
    if (TOOL_FOLDERS.has(basename(path)) || this.isIgnored(path, parent, true)) return true;
    const entries = this.workspace.tree.entries(path);
    if (ENVIRONMENT_MARKERS.some((marker) => entries.has(marker))) return true;
    return entries.has(".git") && this.workspace.tree.entries(this.root).has(".git");
  }

  /** By `.gitignore`, or as a submodule. */
  isIgnored(path: string, parent: string, isFolder: boolean): boolean {
    for (const { folder, patterns } of this.ignoreFilesIn(parent)) {
      const verdict = patterns.match(folder, path, isFolder);
      if (verdict !== undefined) return verdict;
    }
    return false;
  }

  /** Nearest first. */
  private ignoreFilesIn(folder: string): readonly { folder: string; patterns: PathPatterns }[] {
    return remember(this.ignoreFiles, folder, () => {
      const [, parent] = this.foldersUpFrom(folder);
      const linesOf = (name: string) => this.read(join(folder, name))?.text.split("\n") ?? [];
      const submodules = linesOf(".gitmodules").flatMap((line) => /^\s*path\s*=\s*(.*\S)/.exec(line)?.[1] ?? []);
      const lines = [
        ...(parent ? [] : linesOf(".git/info/exclude")),
        ...linesOf(".gitignore"),
        ...submodules.map((path) => `/${path}/`),
      ];
      const own = lines.length > 0 ? [{ folder, patterns: new PathPatterns(lines) }] : [];
      return [...own, ...(parent ? this.ignoreFilesIn(parent) : [])];
    });
  }
}
