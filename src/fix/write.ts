import fs from "node:fs";
import { groupBy } from "../core/collections.ts";
import { causeOf, UserError } from "../core/errors.ts";
import { displayPath, isInside } from "../core/paths.ts";
import { firstChanged, realPath, type Stamps } from "../workspace/file-tree.ts";
import { type ChangedFile, changedMeanwhile } from "./fix.ts";
import { formatJournal, journalPath, stagedPath } from "./journal.ts";

const PRIVATE = 0o600;

/**
 * Writes all the files of each project, or none: new contents are written beside each file, and renamed into place
 * once all are there. Nothing is written if a file that they were judged from has changed.
 */
export function writeChanges(changed: readonly ChangedFile[], judgedFrom: Stamps = new Map()): void {
  const written = new Set<string>();
  for (const [root, files] of groupBy(changed, (file) => file.root)) {
    writeTogether(root, files, new Map([...judgedFrom].filter(([path]) => isInside(root, path) && !written.has(path))));
    for (const { path } of files) written.add(path);
  }
}

function writeTogether(root: string, files: readonly ChangedFile[], judgedFrom: Stamps): void {
  const paths = files.map(({ path }) => path);
  const replaced: ChangedFile[] = [];
  let current = journalPath(root, "staging");
  try {
    writeDurably(current, formatJournal(root, files), PRIVATE);
    for (const { path, after } of files) {
      current = path;
      stage(path, after);
    }
    const moved =
      files.find(({ path, before }) => !fs.readFileSync(path).equals(Buffer.from(before)))?.path ??
      firstChanged(judgedFrom);
    if (moved) throw changedMeanwhile(moved);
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
    cleanUp(root, paths);
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot write ${displayPath(current)}: ${causeOf(error)}; the fix was not applied`);
  }
  cleanUp(root, []);
}

function cleanUp(root: string, paths: readonly string[]): void {
  const leftovers = [
    ...paths.map((path) => stagedPath(path)),
    journalPath(root, "staging"),
    journalPath(root, "staged"),
  ];
  for (const path of leftovers.filter((leftover) => fs.existsSync(leftover))) fs.unlinkSync(path);
}

function writeDurably(path: string, contents: string, mode: number, like?: fs.Stats): void {
  fs.rmSync(path, { force: true });
  const descriptor = fs.openSync(path, "wx", mode);
  try {
    fs.writeFileSync(descriptor, contents);
    if (like) copyOwnership(descriptor, like);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Only root can give a file away, but any member can give it to a group. */
function copyOwnership(descriptor: number, { uid, gid, mode }: fs.Stats): void {
  const own = fs.fstatSync(descriptor);
  const owner = process.geteuid?.() === 0 ? uid : own.uid;
  if (own.uid !== owner || own.gid !== gid) fs.fchownSync(descriptor, owner, gid);
  fs.fchmodSync(descriptor, mode);
}

function stage(path: string, contents: string): void {
  const like = fs.statSync(path, { throwIfNoEntry: false });
  writeDurably(stagedPath(path), contents, like ? PRIVATE : 0o666, like);
}

/** Replaces one file in a single step, through a link if it is one. A pipe or a device is written to instead. */
export function replaceFile(link: string, contents: string): void {
  const path = realPath(link);
  const staged = stagedPath(path ?? link);
  try {
    const stats = path ? fs.statSync(path) : fs.lstatSync(link, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) fs.writeFileSync(link, contents);
    else {
      stage(path ?? link, contents);
      fs.renameSync(staged, path ?? link);
    }
  } catch (error) {
    if (fs.existsSync(staged)) fs.unlinkSync(staged);
    throw new UserError(`cannot write ${displayPath(link)}: ${causeOf(error)}`);
  }
}
