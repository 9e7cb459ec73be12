import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { crc32 } from "node:zlib";
import { isInside, relativePath } from "../core/paths.ts";
import { realPath } from "../workspace/file-tree.ts";
import type { ChangedFile } from "./fix.ts";

/*
 * A journal in the project's root names the files of a fix while they are written, so that the next run can clear up
 * after one that was killed. Anyone can put one there, so nothing in it is ever written to a file.
 */
const JOURNAL_NAME = /^\.extlint-fix-(\d+)\.(staging|staged)$/;

/** It becomes `staged` before the first file is replaced. */
export function journalPath(root: string, state: "staging" | "staged"): string {
  return join(root, `.extlint-fix-${process.pid}.${state}`);
}

export interface JournalEntry {
  readonly path: string;
  /** The contents that the fix began from. */
  readonly before: string;
  readonly isCompanion: boolean;
  readonly wasReplaced: boolean;
}

export function formatJournal(root: string, files: readonly ChangedFile[]): string {
  return JSON.stringify(files.map(({ path, before, isCompanion }) => [relativePath(root, path), before, isCompanion]));
}

/** Where a file's new contents wait to be renamed into place. */
export function stagedPath(path: string, pid = process.pid): string {
  return join(dirname(path), `.extlint-${pid}-${crc32(basename(path))}.tmp`);
}

/** The journals in a project's root whose run is no longer alive. */
export function abandonedJournals(root: string): string[] {
  return (fs.existsSync(root) ? fs.readdirSync(root) : []).filter((name) => {
    const pid = JOURNAL_NAME.exec(name)?.[1];
    return pid !== undefined && !isAlive(Number(pid));
  });
}

function isAlive(pid: number): boolean {
  try {
    // In a container, every run can have the same process id.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Removes a journal and its leftovers, and returns what it said. */
export function discardJournal(root: string, name: string): JournalEntry[] {
  const [, pid, state] = JOURNAL_NAME.exec(name) ?? [];
  const entries = readJournal(root, name).flatMap(([path, before, isCompanion]) => {
    const staged = stagedPath(path, Number(pid));
    const isLeft = fs.lstatSync(staged, { throwIfNoEntry: false })?.isFile();
    if (isLeft) fs.unlinkSync(staged);
    const wasReplaced = state === "staged" && !isLeft;
    return typeof before === "string" ? [{ path, before, isCompanion: isCompanion === true, wasReplaced }] : [];
  });
  fs.unlinkSync(join(root, name));
  return entries;
}

type Row = [path: string, ...rest: unknown[]];

/** A journal can be cut short, or come with a checkout, so only entries that stay inside the project count. */
function readJournal(root: string, name: string): Row[] {
  try {
    const journal = join(root, name);
    const rows: Row[] = fs.lstatSync(journal).isFile() ? JSON.parse(fs.readFileSync(journal, "utf8")) : [];
    const located = rows.map(([relative, ...rest]): Row => [resolve(root, relative), ...rest]);
    return located.filter(([path]) => isInside(root, realPath(dirname(path)) ?? ""));
  } catch {
    return [];
  }
}
