import { spawnSync } from "node:child_process";
import { causeOf, UserError } from "../core/errors.ts";

export function tryGit(folder: string, args: readonly string[], input?: string) {
  const env = { ...process.env, GIT_OPTIONAL_LOCKS: "0" };
  const { error, status, stdout, stderr } = spawnSync("git", args, { cwd: folder, env, input, maxBuffer: 2 ** 31 });
  if (error) throw new UserError(`cannot run git: ${causeOf(error)}`);
  return { ok: status === 0, stdout, complaint: stderr.toString().split("\n")[0] };
}

export function git(folder: string, args: readonly string[], input?: string): Buffer {
  const { ok, stdout, complaint } = tryGit(folder, args, input);
  if (!ok) throw new UserError(`git failed: ${complaint}`);
  return stdout;
}

/** The one line that a command prints, or nothing if it fails. */
export function gitLine(folder: string, args: readonly string[]): string | undefined {
  const { ok, stdout } = tryGit(folder, args);
  return ok ? stdout.toString().replace(/\n$/, "") : undefined;
}
