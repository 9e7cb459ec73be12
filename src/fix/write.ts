import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { crc32 } from "node:zlib";
import { groupBy } from "../core/collections.ts";
import { causeOf, UserError } from "../core/errors.ts";
import { displayPath, isInside, relativePath } from "../core/paths.ts";
import { realPath } from "../workspace/file-tree.ts";
import { type ChangedFile, changedMeanwhile } from "./fix.ts";

/*
 * Each file's new contents are written beside it, and renamed into place once all are there. A journal in the
 * project's root lists them: a run that is killed leaves it behind, and the next one finishes or discards the work.
 */
const JOURNAL_NAME = /^\.extlint-fix-(\d+)\.(staging|staged)$/;

const journalPath = (root: string, state: "staging" | "staged") => join(root, `.extlint-fix-${process.pid}.${state}`);
const stagedPath = (path: string, pid = process.pid) =>
  join(dirname(path), `.extlint-${pid}-${crc32(basename(path))}.tmp`);

/** Writes all the files of each project, or none. */
export function writeChanges(changed: readonly ChangedFile[]): void {
  for (const [root, files] of groupBy(changed, (file) => file.root)) writeTogether(root, files);
}

function writeTogether(root: string, files: readonly ChangedFile[]): void {
  const replaced: ChangedFile[] = [];
  let current = journalPath(root, "staging");
  try {
    const entries = files.map(({ path, before }) => [relativePath(root, path), crc32(before)]);
    writeDurably(current, JSON.stringify(entries));
    for (const { path, after } of files) {
      current = path;
      stage(path, after);
    }
    const moved = files.find(({ path, before }) => !fs.readFileSync(path).equals(Buffer.from(before)));
    if (moved) throw changedMeanwhile(moved.path);
    fs.renameSync(journalPath(root, "staging"), journalPath(root, "staged"));
    for (const file of files) {
      current = file.path;
      fs.renameSync(stagedPath(file.path), file.path);
      replaced.push(file);
    }
  } catch (error) {
    // If undoing fails too, the journal stays and the next run finishes the fix.
    for (const { path, before } of replaced) {
      stage(path, before);
      fs.renameSync(stagedPath(path), path);
    }
    cleanUp(root, files);
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot write ${displayPath(current)}: ${causeOf(error)}; the fix was not applied`);
  }
  cleanUp(root, []);
}

function cleanUp(root: string, files: readonly ChangedFile[]): void {
  const leftovers = [
    ...files.map(({ path }) => stagedPath(path)),
    journalPath(root, "staging"),
    journalPath(root, "staged"),
  ];
  for (const path of leftovers.filter((leftover) => fs.existsSync(leftover))) fs.unlinkSync(path);
}

function writeDurably(path: string, contents: string, like?: fs.Stats): void {
  fs.rmSync(path, { force: true });
  const descriptor = fs.openSync(path, "wx", like ? 0o600 : 0o666);
  try {
    fs.writeFileSync(descriptor, contents);
    if (like && process.getuid?.() === 0) fs.fchownSync(descriptor, like.uid, like.gid);
    if (like) fs.fchmodSync(descriptor, like.mode);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function stage(path: string, contents: string): void {
  writeDurably(stagedPath(path), contents, fs.statSync(path, { throwIfNoEntry: false }));
}

/** Replaces one file in a single step, through a link if it is one. */
export function replaceFile(link: string, contents: string): void {
  const path = realPath(link) ?? link;
  try {
    stage(path, contents);
    fs.renameSync(stagedPath(path), path);
  } catch (error) {
    fs.rmSync(stagedPath(path), { force: true });
    throw new UserError(`cannot write ${displayPath(link)}: ${causeOf(error)}`);
  }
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

/** Finishes or discards the work of a run that was killed. Returns notes on what was done. */
export function recover(root: string, journalName: string): string[] {
  const [, pid, state] = JOURNAL_NAME.exec(journalName) ?? [];
  const notes = [];
  for (const [path, checksum] of readJournal(root, journalName)) {
    const staged = stagedPath(path, Number(pid));
    if (!fs.lstatSync(staged, { throwIfNoEntry: false })?.isFile()) continue;
    if (state === "staged" && realPath(path) === path && crc32(fs.readFileSync(path)) === checksum) {
      fs.renameSync(staged, path);
      notes.push(`finished the interrupted fix of ${displayPath(path)}`);
    } else {
      fs.unlinkSync(staged);
      if (state === "staged")
        notes.push(`${displayPath(path)} changed after a fix of it was interrupted, and was left as it is`);
    }
  }
  fs.unlinkSync(join(root, journalName));
  return notes;
}

/** A journal can be cut short, or come with a checkout, so only entries that stay inside the project count. */
function readJournal(root: string, name: string): [string, unknown][] {
  try {
    const entries: [string, unknown][] = JSON.parse(fs.readFileSync(join(root, name), "utf8"));
    return entries.flatMap(([relative, checksum]): [string, unknown][] => {
      const path = resolve(root, relative);
      return isInside(root, realPath(dirname(path)) ?? "") && !relative.includes(".git/") ? [[path, checksum]] : [];
    });
  } catch {
    return [];
  }
}
