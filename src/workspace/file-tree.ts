import { lstatSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { remember } from "../core/collections.ts";
import { causeOf, UserError } from "../core/errors.ts";
import { MAX_FILE_BYTES } from "../core/limits.ts";
import { displayPath } from "../core/paths.ts";
import { SourceFile } from "../core/source-file.ts";

/** Contents that stand in for what is on disk, by path: fixes not yet written, or an older commit. `null` deletes. */
export type Overlay = ReadonlyMap<string, string | null>;

export type EntryKind = "file" | "folder" | "link";

export class UnreadableError extends UserError {
  constructor(
    path: string,
    readonly why: string,
  ) {
    super(`cannot read ${displayPath(path)}: ${why}`);
  }
}

export class FileTooLargeError extends UnreadableError {
  static readonly reason = `the file is larger than ${MAX_FILE_BYTES / 2 ** 20} MB`;
}

/** By path, the state in which a file was read. `MISSING` for one that was looked for in vain. */
export type Stamps = ReadonlyMap<string, string>;

const MISSING = "";
const stampOf = (stats: Stats) => `${stats.ino} ${stats.size} ${stats.mtimeMs}`;

/** A file that is no longer as it was stamped. */
export function firstChanged(stamps: Stamps): string | undefined {
  const now = new FileTree(new Map());
  return [...stamps].find(([path, stamp]) => {
    if (stamp === MISSING) return now.hasFile(path);
    const stats = statSync(path, { throwIfNoEntry: false });
    return !stats || stampOf(stats) !== stamp;
  })?.[0];
}

export function readSourceFile(path: string, stamps?: Map<string, string>): SourceFile {
  try {
    const stats = statSync(path);
    // Reading a pipe or a device would never end.
    if (!stats.isFile()) throw new UnreadableError(path, "it is not a file");
    if (stats.size > MAX_FILE_BYTES) throw new FileTooLargeError(path, FileTooLargeError.reason);
    stamps?.set(path, stampOf(stats));
    return new SourceFile(path, readFileSync(path, "utf8"));
  } catch (error) {
    throw error instanceof UserError ? error : new UnreadableError(path, causeOf(error));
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

/** Whether a path leads to a regular file, and not to a folder, into a loop or nowhere. */
export function leadsToFile(path: string): boolean {
  const real = realPath(path);
  return real !== undefined && statSync(real).isFile();
}

/** Absolute, in the letter case on disk, and with the links among its folders followed: one file has one name. */
export function canonicalPath(name: string): string {
  const path = resolve(name);
  const real = realPath(path);
  if (real && !lstatSync(path).isSymbolicLink()) return real;
  return join(realPath(dirname(path)) ?? dirname(path), basename(path));
}

/** The files on disk, seen through an overlay. */
export class FileTree {
  /** Why a folder that exists could not be listed. */
  readonly unlisted = new Map<string, string>();
  private readonly listings = new Map<string, Map<string, EntryKind>>();
  private stamps = new Map<string, string>();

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

  hasFile(path: string): boolean {
    const kind = this.kindOf(path);
    if (kind === undefined) this.stamps.set(path, MISSING);
    return kind === "file" || kind === "link";
  }

  /** The stamps since the last call. */
  takeStamps(): Stamps {
    const { stamps } = this;
    this.stamps = new Map();
    return stamps;
  }

  read(path: string): SourceFile {
    const isLink = this.overlay.size > 0 && !this.overlay.has(path) && this.kindOf(path) === "link";
    const contents = this.overlay.get(isLink ? (realPath(path) ?? path) : path);
    return typeof contents === "string" ? new SourceFile(path, contents) : readSourceFile(path, this.stamps);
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
