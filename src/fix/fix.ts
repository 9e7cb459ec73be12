import { remember } from "../core/collections.ts";
import { UserError } from "../core/errors.ts";
import { displayPath } from "../core/paths.ts";
import type { SourceFile } from "../core/source-file.ts";
import { lint, type RunOptions } from "../engine/lint.ts";
import type { FileResult, Finding } from "../engine/result.ts";
import type { Target } from "../workspace/discover.ts";
import type { Stamps } from "../workspace/file-tree.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { applyEdits } from "./apply.ts";
import { choose, fileEditsOf } from "./choose.ts";
import { whyNotEditable } from "./permission.ts";
import { type Change, changesFor } from "./plan.ts";

const MAX_PASSES = 50;

export interface FixOptions extends RunOptions {
  readonly allowUnsafe: boolean;
  /** Which findings to mend; all by default. */
  readonly select?: ((results: readonly FileResult[]) => Promise<readonly Finding[]>) | undefined;
  /** A further reason not to edit a file. */
  readonly veto?: (path: string) => string | undefined;
}

export interface ChangedFile {
  readonly path: string;
  readonly root: string;
  readonly before: string;
  readonly after: string;
  /** Edited only because a fix in another file needed it. */
  readonly isCompanion: boolean;
}

export interface FixOutcome {
  /** What linting the fixed files gives. */
  readonly results: FileResult[];
  readonly changed: ChangedFile[];
  readonly fixedCount: number;
  /** Those of every pass: a note can outlive the finding that caused it. */
  readonly notes: string[];
  /** Each fix that was held back, with the reason. */
  readonly held: string[];
  /** The files that the fixes were judged from. */
  readonly stamps: Stamps;
}

/** Lints and fixes in memory until nothing more can be mended. Nothing is written. */
export async function fix(original: Workspace, targets: readonly Target[], options: FixOptions): Promise<FixOutcome> {
  const { allowUnsafe, select, veto, ...run } = options;
  const stamps = new Map(original.tree.takeStamps());
  const lintForFixes = async (workspace: Workspace, some: readonly Target[]) => {
    const linted = await lint(workspace, some, { ...run, isFixing: true });
    for (const [path, stamp] of linted.flatMap((result) => [...(result.stamps ?? [])]))
      remember(stamps, path, () => stamp);
    return linted;
  };
  const targetPaths = new Set(targets.map(({ path }) => path));
  const refusals = new Map<string, string | undefined>();
  const whyRefused = (root: string, file: SourceFile) =>
    remember(
      refusals,
      file.path,
      () => whyNotEditable(original, root, file, targetPaths.has(file.path)) ?? veto?.(file.path),
    );

  const changed = new Map<string, ChangedFile>();
  const notes = new Set<string>();
  let workspace = original;
  let results = await lintForFixes(workspace, targets);
  let fixedCount = 0;
  for (let pass = 1; ; pass++) {
    for (const note of results.flatMap((result) => result.notes)) notes.add(note);
    const wanted = new Set((await select?.(results)) ?? results.flatMap((result) => result.findings));
    // A companion's own findings are not mended, but a suppression there holds the shared fix back.
    const companions = await lintForFixes(
      workspace,
      companionsOf(changesFor(results, wanted, allowUnsafe), targetPaths),
    );
    const changes = changesFor([...results, ...companions.map(onlySuppressed)], wanted, allowUnsafe).map((change) => ({
      ...change,
      obstacle: change.obstacle ?? change.edits.map(({ file }) => whyRefused(change.root, file)).find(Boolean),
    }));
    const { chosen, held } = choose(workspace, changes);
    if (chosen.length === 0) {
      const reasons = held.map(({ name, obstacle }) => `${name} was not applied: ${obstacle}`);
      return { results, changed: [...changed.values()], fixedCount, notes: [...notes], held: reasons, stamps };
    }
    if (pass > MAX_PASSES)
      throw new UserError(`${chosen[0]?.name} does not settle, so nothing was written; please report it`);

    const edited = apply(chosen, changed, targetPaths);
    fixedCount += chosen.reduce((sum, change) => sum + change.findings.length, 0);
    workspace = workspace.withOverlay(edited);
    // An unsafe fix can change what other files mean, and so give a finding to one that had none.
    const changesMeaning = chosen.some(({ findings }) => findings.some((finding) => finding.fix?.safety === "unsafe"));
    const stale = results.filter(
      ({ target, findings, suppressed }) =>
        changesMeaning || edited.has(target.path) || findings.length + suppressed.length > 0,
    );
    const fresh = await lintForFixes(
      workspace,
      stale.map(({ target }) => target),
    );
    const byPath = new Map(fresh.map((result) => [result.target.path, result]));
    results = results.map((result) => byPath.get(result.target.path) ?? result);
  }
}

function companionsOf(changes: readonly Change[], targetPaths: ReadonlySet<string>): Target[] {
  const companions = new Map<string, Target>();
  for (const { edits, root } of changes) {
    for (const { file } of edits) {
      if (!targetPaths.has(file.path)) companions.set(file.path, { path: file.path, root, isNamed: true });
    }
  }
  return [...companions.values()];
}

function onlySuppressed(result: FileResult): FileResult {
  return { ...result, findings: [] };
}

/** Records the changes in `changed`, and returns the new contents of the files that they edit. */
function apply(changes: readonly Change[], changed: Map<string, ChangedFile>, targetPaths: ReadonlySet<string>) {
  const edited = new Map<string, string>();
  for (const { path, root, edits } of fileEditsOf(changes)) {
    const { file } = edits[0];
    if (edits.some((edit) => edit.file.raw !== file.raw)) throw changedMeanwhile(path);
    const after = applyEdits(file, edits);
    const before = changed.get(path)?.before ?? file.raw;
    changed.set(path, { path, root, before, after, isCompanion: !targetPaths.has(path) });
    edited.set(path, after);
  }
  return edited;
}

export function changedMeanwhile(path: string): UserError {
  return new UserError(
    `${displayPath(path)} changed while extlint was running, so the fix was not applied; run it again`,
  );
}
