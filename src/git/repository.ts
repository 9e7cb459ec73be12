import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { uniqueBy } from "../core/collections.ts";
import { UserError } from "../core/errors.ts";
import { displayPath } from "../core/paths.ts";
import { git, gitLine, splitFields, tryGit } from "./git.ts";

/** One file that differs between two trees. Paths are absolute. */
export interface FileChange {
  /** Where the file was and its blob; absent if it was added. */
  readonly before?: { readonly path: string; readonly blob: string } | undefined;
  /** Absent if it was deleted. */
  readonly path?: string | undefined;
}

const FETCH_ADVICE = "fetch the full history (`git fetch --unshallow`; with actions/checkout, `fetch-depth: 0`)";
// The user's git settings must not change what a diff looks like.
const DIFF = ["diff", "--find-renames", "-l0", "--no-color", "--no-ext-diff", "--no-textconv", "--no-relative"];

export class Repository {
  private constructor(readonly top: string) {}

  static at(folder: string): Repository {
    const { ok, stdout, complaint } = tryGit(folder, ["rev-parse", "--show-toplevel"]);
    if (!ok) throw new UserError(`cannot compare ${displayPath(folder)} with an earlier commit: ${complaint}`);
    return new Repository(resolve(stdout.toString().replace(/\n$/, "")));
  }

  findCommit(ref: string): string | undefined {
    return gitLine(this.top, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
  }

  commit(ref: string): string {
    const commit = this.findCommit(ref);
    if (commit) return commit;
    throw new UserError(
      `this clone has no commit \`${ref}\`; ${this.isShallow() ? `it is shallow, so ${FETCH_ADVICE}` : "check the name, or fetch it"}`,
    );
  }

  mergeBase(ref: string, head: string): string {
    const base = gitLine(this.top, ["merge-base", this.commit(ref), this.commit(head)]);
    if (base) return base;
    throw new UserError(
      `\`${ref}\` and \`${head}\` share no history${this.isShallow() ? ` in this shallow clone; ${FETCH_ADVICE}` : ""}`,
    );
  }

  /** From `base` to `head`, or else to the working tree with its untracked files. */
  changes(base: string, head?: string): FileChange[] {
    const changes: FileChange[] = [];
    const fields = this.fields([
      ...DIFF,
      "--raw",
      "--no-abbrev",
      "--ignore-submodules",
      "-z",
      base,
      ...(head ? [head] : []),
      "--",
    ]);
    for (let at = 0; at < fields.length; ) {
      const [oldMode = "", , blob = "", , status = ""] = (fields[at++] as string).slice(1).split(" ");
      const oldPath = join(this.top, fields[at++] as string);
      const path = status.startsWith("R") ? join(this.top, fields[at++] as string) : oldPath;
      const wasFile = oldMode.startsWith("100");
      changes.push({ before: wasFile ? { path: oldPath, blob } : undefined, path: status === "D" ? undefined : path });
    }
    if (head) return changes;
    const untracked = this.fields(["ls-files", "--others", "--exclude-standard", "-z"]);
    const all = [...changes, ...untracked.map((name) => ({ path: join(this.top, name) })), ...this.unwatched()];
    return uniqueBy(all, (change) => change.path ?? change);
  }

  filesAt(commit: string): Set<string> {
    return new Set(this.fields(["ls-tree", "-r", "--name-only", "-z", commit]).map((name) => join(this.top, name)));
  }

  /** The files on disk that git was told to assume unchanged or to skip. It would not notice an edit of one. */
  private unwatched(): FileChange[] {
    return this.fields(["ls-files", "-v", "--stage", "-z"]).flatMap((entry) => {
      const [, blob, name] = /^[hsS] 100\d+ (\w+) 0\t(.*)/s.exec(entry) ?? [];
      const path = name && join(this.top, name);
      return blob && path && existsSync(path) ? [{ before: { path, blob }, path }] : [];
    });
  }

  readBlobs(blobs: readonly string[]): string[] {
    if (blobs.length === 0) return [];
    const output = git(this.top, ["cat-file", "--batch"], `${blobs.join("\n")}\n`);
    let at = 0;
    return blobs.map((blob) => {
      const start = output.indexOf("\n", at) + 1;
      const size = Number(output.toString("utf8", at, start).split(" ")[2]);
      if (Number.isNaN(size)) throw new UserError(`this clone lacks the object ${blob}; ${FETCH_ADVICE}`);
      at = start + size + 1;
      return output.toString("utf8", start, start + size);
    });
  }

  /** One file's hunks against the working tree, as GitHub would show them. */
  patch(base: string, { before, path }: FileChange): string {
    const shape = ["--unified=3", "--inter-hunk-context=0", "--diff-algorithm=myers"];
    const paths = [before?.path, path].flatMap((name) => name ?? []);
    return git(this.top, [
      "--literal-pathspecs",
      "-c",
      "diff.suppressBlankEmpty=false",
      ...DIFF,
      ...shape,
      base,
      "--",
      ...paths,
    ]).toString();
  }

  private isShallow(): boolean {
    return gitLine(this.top, ["rev-parse", "--is-shallow-repository"]) === "true";
  }

  private fields(args: readonly string[]): string[] {
    return splitFields(git(this.top, args));
  }
}
