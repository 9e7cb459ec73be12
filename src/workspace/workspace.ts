import { dirname } from "node:path";
import { once, remember } from "../core/collections.ts";
import { foldersUpFrom } from "../core/paths.ts";
import type { Registry } from "../core/registry.ts";
import { ROOT } from "../settings/core.ts";
import { findSettings, SETTINGS_FILES } from "../settings/find.ts";
import { parseSettings } from "../settings/parse.ts";
import type { Selection } from "../settings/selection.ts";
import { Settings } from "../settings/settings.ts";
import { FileTree, type Overlay } from "./file-tree.ts";
import { OwnFiles } from "./own-files.ts";
import type { Project } from "./project.ts";
import { ProjectCache } from "./project-cache.ts";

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
  private readonly projects = new ProjectCache(this);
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

  /** One project is kept at a time. Its models are valid until the next call. */
  projectAt(root: string): Project {
    return this.projects.at(root);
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
