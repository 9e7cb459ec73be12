import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { remember } from "../core/collections.ts";
import { causeOf, UserError } from "../core/errors.ts";
import { MAX_FILE_BYTES } from "../core/limits.ts";
import { displayPath } from "../core/paths.ts";
import { SourceFile } from "../core/source-file.ts";

/** Contents that stand in for what is on disk, by path: fixes not yet written, or an older commit. `null` deletes. */
export type Overlay = ReadonlyMap<string, string | null>;

export type EntryKind = "file" | "folder" | "link";

export class FileTooLargeError extends UserError {
  static readonly reason = `the file is larger than ${MAX_FILE_BYTES / 2 ** 20} MB`;
}

export function readSourceFile(path: string): SourceFile {
  const cannotRead = `cannot read ${displayPath(path)}`;
  try {
    const stats = statSync(path);
    // Reading a pipe or a device would never end.
    if (!stats.isFile()) throw new UserError(`${cannotRead}: it is not a file`);
    if (stats.size > MAX_FILE_BYTES) throw new FileTooLargeError(`${cannotRead}: ${FileTooLargeError.reason}`);
    return new SourceFile(path, readFileSync(path, "utf8"));
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`${cannotRead}: ${causeOf(error)}`);
  }
}

/** Where a path leads once links are followed; nothing for a loop or a dangling link. */
export function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** Absolute, with the links among its folders followed, so that one file has one name. */
export function canonicalPath(name: string): string {
  const path = resolve(name);
  return join(realPath(dirname(path)) ?? dirname(path), basename(path));
}

/** The files on disk, seen through an overlay. */
export class FileTree {
  /** Why a folder that exists could not be listed. */
  readonly unlisted = new Map<string, string>();
  private readonly listings = new Map<string, Map<string, EntryKind>>();

  constructor(readonly overlay: Overlay) {
    for (const [path, contents] of overlay) {
      if (contents === null) this.listing(dirname(path)).delete(basename(path));
      else this.add(path, "file");
    }
  }

  /** Empty for a folder that does not exist. */
  entries(folder: string): ReadonlyMap<string, EntryKind> {
    return this.listing(folder);
  }

  kindOf(path: string): EntryKind | undefined {
    return this.listing(dirname(path)).get(basename(path));
  }

  read(path: string): SourceFile {
    const isLink = this.overlay.size > 0 && !this.overlay.has(path) && this.kindOf(path) === "link";
    const contents = this.overlay.get(isLink ? (realPath(path) ?? path) : path);
    return typeof contents === "string" ? new SourceFile(path, contents) : readSourceFile(path);
  }

  private add(path: string, kind: EntryKind): void {
    if (dirname(path) === path || this.kindOf(path)) return;
    this.listing(dirname(path)).set(basename(path), kind);
    this.add(dirname(path), "folder");
  }

  private listing(folder: string): Map<string, EntryKind> {
    return remember(this.listings, folder, () => {
      const listing = new Map<string, EntryKind>();
      try {
        for (const entry of readdirSync(folder, { withFileTypes: true })) {
          if (entry.isFile()) listing.set(entry.name, "file");
          else if (entry.isDirectory()) listing.set(entry.name, "folder");
          else if (entry.isSymbolicLink()) listing.set(entry.name, "link");
        }
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code !== "ENOENT" && code !== "ENOTDIR") this.unlisted.set(folder, causeOf(error));
      }
      return listing;
    });
  }
}
