import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { makeProject, writeFiles } from "./project.js";

const IDENTITY = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];

export function git(folder, ...args) {
  return execFileSync("git", [...IDENTITY, ...args], { cwd: folder, encoding: "utf8", stdio: "pipe" }).replace(
    /\n$/,
    "",
  );
}

/** Commits these files; `null` deletes one. Returns the commit. */
export function commit(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    if (contents === null) fs.rmSync(path.join(folder, name));
    else writeFiles(folder, { [name]: contents });
  }
  git(folder, "add", "--all");
  git(folder, "commit", "--quiet", "--allow-empty", "--message=change");
  return git(folder, "rev-parse", "HEAD");
}

/** A repository with these files on `main`, and the branch `topic` checked out. */
export function makeRepository(files) {
  const folder = makeProject();
  git(folder, "init", "--quiet", "--initial-branch=main");
  commit(folder, files);
  git(folder, "switch", "--quiet", "--create", "topic");
  return folder;
}
