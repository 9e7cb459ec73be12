import { dirname } from "node:path";
import { once, remember } from "../core/collections.ts";
import { foldersUpFrom } from "../core/paths.ts";
import type { Registry } from "../core/registry.ts";
import type { SourceFile } from "../core/source-file.ts";
import { nodesMade } from "../core/syntax/grammar.ts";
import { limitHeapGrowth } from "../core/syntax/v8-flags.ts";
import { ROOT } from "../settings/core.ts";
import { findSettings, SETTINGS_FILES } from "../settings/find.ts";
import { parseSettings } from "../settings/parse.ts";
import type { Selection } from "../settings/selection.ts";
import { Settings } from "../settings/settings.ts";
import { FileTree, type Overlay } from "./file-tree.ts";
import { OwnFiles } from "./own-files.ts";
import { Project } from "./project.ts";

/** A project is dropped, with all that hangs on it, once its text and trees take about this many bytes. */
const CACHE_BUDGET = 240e6;
/** Up to here, the heap may grow freely. */
const SMALL_PROJECT = 50e6;
/** With the outlines, graphs and answers that are built on them. */
const BYTES_A_CHARACTER = 3;
const BYTES_A_NODE = 250;

/** Plain data, so that a worker can build an equal workspace. */
export interface WorkspaceOptions {
  readonly selection?: Selection;
  /** One settings file for everything, in place of the nearest. Its patterns are relative to the working directory. */
  readonly configFile?: string | undefined;
  readonly overlay?: Overlay | undefined;
  /** What settings and baseline files are read through. */
  readonly settingsOverlay?: Overlay | undefined;
  /** True unless given. */
  readonly usesShortcuts?: boolean | undefined;
}

/** The files, settings and projects that one run sees. */
export class Workspace {
  readonly tree: FileTree;
  /** For settings and baselines. They ignore `overlay`: an earlier commit is judged by today's settings. */
  readonly settingsTree: FileTree;
  private readonly settings = new Map<string, Settings>();
  private readonly roots = new Map<string, string | undefined>();
  private readonly ownFiles = new Map<string, OwnFiles>();
  /** About settings files that were passed over. */
  readonly notes = new Set<string>();
  private project: Project | undefined;
  /** Bytes taken by the current project: before the last call of `projectAt`, since, and the most at once. */
  private usage = { earlier: 0, latest: 0, most: 0 };
  private nodesCounted = nodesMade();
  private readonly fallbackSettings = once(() => {
    const { configFile, selection = {} } = this.options;
    const values = configFile ? parseSettings(this.registry, this.settingsTree.read(configFile)) : undefined;
    return new Settings(this.registry, process.cwd(), values ?? new Map(), selection);
  });

  constructor(
    readonly registry: Registry,
    readonly options: WorkspaceOptions = {},
  ) {
    this.tree = new FileTree(options.overlay ?? new Map());
    const { settingsOverlay = new Map() } = options;
    this.settingsTree = this.tree.overlay.size + settingsOverlay.size > 0 ? new FileTree(settingsOverlay) : this.tree;
  }

  withOverlay(overlay: Overlay): Workspace {
    return new Workspace(this.registry, { ...this.options, overlay: new Map([...this.tree.overlay, ...overlay]) });
  }

  read(path: string): SourceFile {
    const file = this.tree.read(path);
    this.usage.latest += file.raw.length * BYTES_A_CHARACTER;
    return file;
  }

  /** One project is kept at a time. Its models are valid until the next call. */
  projectAt(root: string): Project {
    this.usage.latest += (nodesMade() - this.nodesCounted) * BYTES_A_NODE;
    this.nodesCounted = nodesMade();
    const { earlier, latest, most } = this.usage;
    this.usage = { earlier: earlier + latest, latest: 0, most: Math.max(most, latest) };
    if (earlier <= SMALL_PROJECT && this.usage.earlier > SMALL_PROJECT) limitHeapGrowth();
    // What a single file needs is kept however large it is, or else each file would read it all again.
    if (this.project?.root !== root || this.usage.earlier > CACHE_BUDGET + this.usage.most) {
      this.project = new Project(root, this);
      this.usage = { earlier: 0, latest: 0, most: 0 };
    }
    return this.project;
  }

  ownFilesAt(root: string): OwnFiles {
    // A root that nothing marks may be a folder of checkouts, whose files are not this project's.
    const isOtherProject = (folder: string) => this.rootOf(root) === undefined && this.rootOf(folder) !== undefined;
    return remember(this.ownFiles, root, () => new OwnFiles(root, this.tree, isOtherProject));
  }

  settingsIn(folder: string): Settings {
    if (this.options.configFile) return this.fallbackSettings();
    return remember(this.settings, folder, () => {
      const { values, notes } = findSettings(this.registry, this.settingsTree, folder);
      for (const note of notes) this.notes.add(note);
      if (values) return new Settings(this.registry, folder, values, this.options.selection ?? {});
      return dirname(folder) === folder ? this.fallbackSettings() : this.settingsIn(dirname(folder));
    });
  }

  /** The repository that holds a folder; outside one, the outermost folder with a build or settings file. */
  rootOf(folder: string): string | undefined {
    return remember(this.roots, folder, () => {
      const folders = foldersUpFrom(folder);
      const markers = [...SETTINGS_FILES, ...this.registry.languages.flatMap((language) => language.projectMarkers)];
      return (
        folders.find((candidate) => this.isDeclaredRoot(candidate)) ??
        folders.findLast((candidate) => markers.some((marker) => this.tree.entries(candidate).has(marker)))
      );
    });
  }

  private isDeclaredRoot(folder: string): boolean {
    if (this.tree.entries(folder).has(".git")) return true;
    const settings = this.settingsIn(folder);
    return settings.folder === folder && settings.get(ROOT);
  }
}
