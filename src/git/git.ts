import { spawnSync } from "node:child_process";
import { causeOf, UserError } from "../core/errors.ts";

/** A hook is given these for the repository's top. From any other folder they would make git see the wrong tree. */
const LOCATION_VARIABLE = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX)$/;

function spawnGit(folder: string, args: readonly string[], input?: string) {
  const inherited = Object.entries(process.env).filter(([name]) => !LOCATION_VARIABLE.test(name));
  const env = { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: "0" };
  // A repository's own settings could name any program as its monitor.
  return spawnSync("git", ["-c", "core.fsmonitor=", ...args], { cwd: folder, env, input, maxBuffer: 2 ** 31 });
}

export function tryGit(folder: string, args: readonly string[], input?: string) {
  const { error, status, stdout, stderr } = spawnGit(folder, args, input);
  if (error) throw new UserError(`cannot run git: ${causeOf(error)}`);
  return { ok: status === 0, stdout, complaint: stderr.toString().split("\n")[0] };
}

/** The fields that a command prints under `-z`. */
export function splitFields(output: Buffer): string[] {
  return output.toString().split("\0").slice(0, -1);
}

/** Nothing if the command fails, or there is no git. */
export function gitFields(folder: string, args: readonly string[]): string[] | undefined {
  const { status, stdout } = spawnGit(folder, args);
  return status === 0 ? splitFields(stdout) : undefined;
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
