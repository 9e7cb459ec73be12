import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { crc32 } from "node:zlib";
import { isInside, relativePath } from "../core/paths.ts";
import { readSourceFile, realPath } from "../workspace/file-tree.ts";

/*
 * A journal in the project's root names the files of a fix while they are written, so that the next run can clear up
 * after one that was killed. Anyone can put one there, so it is trusted with nothing but the names of leftovers.
 */
const JOURNAL_NAME = /^\.extlint-fix-(\d+)\.(staging|staged)$/;

/** It becomes `staged` before the first file is replaced. */
export function journalPath(root: string, state: "staging" | "staged"): string {
  return join(root, `.extlint-fix-${process.pid}.${state}`);
}

export function formatJournal(root: string, paths: readonly string[]): string {
  return JSON.stringify(paths.map((path) => [relativePath(root, path)]));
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

/** Removes a journal and its leftovers, and says which of its files the killed run had replaced, and which not. */
export function discardJournal(root: string, name: string): { written: string[]; unwritten: string[] } {
  const [, pid, state] = JOURNAL_NAME.exec(name) ?? [];
  const written: string[] = [];
  const unwritten: string[] = [];
  for (const path of readJournal(root, name)) {
    const staged = stagedPath(path, Number(pid));
    const isLeft = fs.lstatSync(staged, { throwIfNoEntry: false })?.isFile();
    if (isLeft) fs.unlinkSync(staged);
    (isLeft || state === "staging" ? unwritten : written).push(path);
  }
  fs.unlinkSync(join(root, name));
  return { written, unwritten };
}

/** A journal can be cut short, or come with a checkout, so only entries that stay inside the project count. */
function readJournal(root: string, name: string): string[] {
  try {
    const entries: [string][] = JSON.parse(readSourceFile(join(root, name)).text);
    const paths = entries.map(([relative]) => resolve(root, relative));
    return paths.filter((path) => isInside(root, realPath(dirname(path)) ?? ""));
  } catch {
    return [];
  }
}
