import { groupBy, uniqueBy } from "../core/collections.ts";
import type { Edit } from "../core/edit.ts";
import { displayPath } from "../core/paths.ts";
import { lint } from "../engine/lint.ts";
import type { FileResult, Finding } from "../engine/result.ts";
import type { Target } from "../workspace/discover.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { applyEdits } from "./apply.ts";
import type { ChangedFile, FixOptions, FixOutcome } from "./fix.ts";
import { whyNotEditable } from "./permission.ts";
import { suppressionEdit, suppressionLine } from "./suppress.ts";

/** One new line, for the findings below it. */
interface Comment {
  readonly edit: Edit;
  readonly findings: readonly [Finding, ...Finding[]];
}

/** Suppresses the findings in memory, as `fix` mends them. Nothing is written. */
export async function addIgnores(
  workspace: Workspace,
  targets: readonly Target[],
  { allowUnsafe: _, select, veto, ...run }: FixOptions,
): Promise<FixOutcome> {
  const before = await lint(workspace, targets, run);
  const wanted = new Set((await select?.(before)) ?? before.flatMap((result) => result.findings));
  const held: string[] = [];
  const planned = before.flatMap(({ target, findings }) => {
    const comments = commentsFor(workspace, target, findings.filter(wanted.has, wanted));
    const file = comments[0]?.edit.file;
    const obstacle = file && (whyNotEditable(workspace, target.root, file, true) ?? veto?.(file.path));
    if (obstacle) held.push(`no suppression was added to ${displayPath(target.path)}: ${obstacle}`);
    return obstacle || !file ? [] : [{ target, comments }];
  });

  const lintWith = async (plan: typeof planned) => {
    const changed = plan.flatMap(({ target, comments }) => withComments(target, comments));
    const edited = workspace.withOverlay(new Map(changed.map(({ path, after }) => [path, after])));
    const relinted = plan.map(({ target }) => target);
    return { changed, results: await lint(edited, relinted, run) };
  };
  // A line that lands inside a string is no comment, and would change the program. It shows by hiding nothing.
  const trial = await lintWith(planned);
  const proven = planned.map(({ target, comments }, index) => {
    return { target, comments: thatWork(comments, trial.results[index] as FileResult) };
  });
  const { changed, results } = await lintWith(proven);
  const byTarget = new Map(results.map((result) => [result.target.path, result]));
  return {
    results: before.map((result) => byTarget.get(result.target.path) ?? result),
    changed,
    fixedCount: proven.flatMap(({ comments }) => comments.flatMap(({ findings }) => findings)).length,
    notes: [],
    held,
    stamps: new Map(),
  };
}

function commentsFor(workspace: Workspace, { root }: Target, all: readonly Finding[]): Comment[] {
  const comments = [...groupBy(all, suppressionLine).values()].flatMap((findings) => {
    const ruleIds = uniqueBy(findings, ({ rule }) => rule).map(({ rule }) => rule);
    const edit = suppressionEdit(workspace.projectAt(root), findings[0], ruleIds);
    return edit ? [{ edit, findings }] : [];
  });
  return comments.sort((a, b) => a.edit.start - b.edit.start);
}

function withComments({ path, root }: Target, comments: readonly Comment[]): ChangedFile[] {
  const edits = comments.map(({ edit }) => edit);
  const file = edits[0]?.file;
  return file ? [{ path, root, before: file.raw, after: applyEdits(file, edits), isCompanion: false }] : [];
}

function thatWork(comments: readonly Comment[], { suppressed }: FileResult): Comment[] {
  const hidden = new Set(suppressed.map(suppressionLine));
  return comments.filter(({ findings }, index) => {
    // A finding about a whole file stays on its first line, which is now the comment's.
    const own = suppressionLine(findings[0]) + index;
    return hidden.has(own + 1) || (own === 1 && hidden.has(own));
  });
}
