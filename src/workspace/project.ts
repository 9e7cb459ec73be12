import { basename, join } from "node:path";
import { once, oncePer, remember } from "../core/collections.ts";
import type { FileModel, Language } from "../core/language.ts";
import { foldersUpFrom, PathPatterns } from "../core/paths.ts";
import type { Project as ProjectQuestions } from "../core/project.ts";
import type { SourceFile } from "../core/source-file.ts";
import type { Settings } from "../settings/settings.ts";
import { WordSearch } from "./word-search.ts";
import type { Workspace } from "./workspace.ts";

const TOOL_FOLDERS = new Set([".git", ".hg", ".svn", ".eggs", "node_modules", "site-packages", "__pycache__"]);
const ENVIRONMENT_MARKERS = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt", "meson-private"];

/** The workspace's view of one repository. */
export class Project implements ProjectQuestions {
  readonly usesShortcuts: boolean;
  private readonly searches = oncePer(
    (pattern: RegExp) => new WordSearch(this.files(pattern).flatMap((path) => this.read(path) ?? [])),
  );
  private readonly units = new Map<string, ReturnType<ProjectQuestions["modelsIn"]>>();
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
    readonly workspace: Workspace,
  ) {
    this.usesShortcuts = workspace.options.usesShortcuts ?? true;
  }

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

  model<Model extends FileModel>(language: Language<Model>, path: string): Model | undefined {
    const models = remember(this.models, language, () => new Map());
    return remember(models, path, () => {
      if (!language.files.test(path) && this.workspace.registry.hostsOf(path).length > 0) {
        return this.unitsIn(path).find((unit) => unit.language === language)?.model;
      }
      const file = this.read(path);
      return file && language.open(file, this);
    }) as Model | undefined;
  }

  modelsIn(path: string): ReturnType<ProjectQuestions["modelsIn"]> {
    const language = this.workspace.registry.languageOf(path);
    const model = language && this.model(language, path);
    return [...(model ? [{ language, model }] : []), ...this.unitsIn(path)];
  }

  private unitsIn(path: string): ReturnType<ProjectQuestions["modelsIn"]> {
    return remember(this.units, path, () => {
      const file = this.read(path);
      return file ? openUnits(this, file) : [];
    });
  }

  filesMentioning(pattern: RegExp, word: string): readonly string[] {
    return this.searches(pattern).pathsWith(word);
  }

  hasFile(path: string): boolean {
    const kind = this.workspace.tree.kindOf(path);
    return kind === "file" || kind === "link";
  }

  hasFolder(path: string): boolean {
    return this.workspace.tree.kindOf(path) === "folder";
  }

  filesIn(folder: string): string[] {
    const entries = [...this.workspace.tree.entries(folder)];
    return entries.flatMap(([name, kind]) => (kind === "folder" ? [] : [join(folder, name)])).sort();
  }

  files(pattern: RegExp): string[] {
    return this.allFiles().filter((path) => pattern.test(path));
  }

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

/** New models of the units in a file. */
export function openUnits(project: Project, file: SourceFile): { language: Language; model: FileModel }[] {
  const units = project.workspace.registry.hostsOf(file.path).flatMap((host) => host.unitsIn(file, project));
  return units.map((unit) => ({ language: unit.language, model: unit.language.open(unit, project) }));
}
