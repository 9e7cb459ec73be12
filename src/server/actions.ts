import type { CodeAction, CodeActionParams, WorkspaceEdit } from "vscode-languageserver/node";
import { UserError } from "../core/errors.ts";
import { lintFile } from "../engine/lint-file.ts";
import type { FileResult, Finding } from "../engine/result.ts";
import { type FixOptions, fix } from "../fix/fix.ts";
import { suppressionEdit } from "../fix/suppress.ts";
import type { Target } from "../workspace/discover.ts";
import { toDiagnostic } from "./diagnostics.ts";
import { editsBetween, toOffset, toRange } from "./positions.ts";
import type { Snapshot } from "./snapshot.ts";

export const QUICK_FIX = "quickfix";
export const FIX_ALL = "source.fixAll.extlint";

/** Says which edit to compute once the action is chosen. Without a finding it is that of every safe fix. */
interface Request {
  readonly uri: string;
  readonly finding?: string;
}

const keyOf = ({ rule, file, start, end, message }: Finding) => JSON.stringify([rule, file.path, start, end, message]);

/** Those with `data` have no edit yet: `withEdit` adds it. */
export function actionsAt(
  snapshot: Snapshot,
  { textDocument: { uri }, range, context }: CodeActionParams,
): CodeAction[] {
  const { findings, result } = snapshot.check(uri);
  if (!result) return [];
  // Whole lines, as an editor may ask with the cursor anywhere on one.
  const isInRange = ({ file, start, end }: Finding) =>
    file.lineAround(start).start <= toOffset(file, range.end) &&
    toOffset(file, range.start) <= file.lineAround(end).end;
  const here = findings.filter(isInRange);
  const hasSafeFix = findings.some((finding) => finding.fix?.safety === "safe");
  const actions = [
    ...here.flatMap((finding) => quickFix(snapshot, uri, finding)),
    ...here.flatMap((finding) => suppression(snapshot, result.target, finding)),
    ...(hasSafeFix
      ? [{ title: "Apply all safe fixes (extlint)", kind: FIX_ALL, data: { uri } satisfies Request }]
      : []),
  ];
  return actions.filter(({ kind }) => context.only?.some((wanted) => `${kind}.`.startsWith(`${wanted}.`)) ?? true);
}

function quickFix(snapshot: Snapshot, uri: string, finding: Finding): CodeAction[] {
  if (!finding.fix) return [];
  const { title, safety, migration } = finding.fix;
  const whole = migration ? `${title}, with all of ${migration}` : title;
  return [
    {
      title: safety === "safe" ? whole : `Unsafe: ${whole} (${finding.caveat})`,
      kind: QUICK_FIX,
      diagnostics: [toDiagnostic(snapshot, finding)],
      isPreferred: safety === "safe",
      data: { uri, finding: keyOf(finding) } satisfies Request,
    },
  ];
}

function suppression(snapshot: Snapshot, { root }: Target, finding: Finding): CodeAction[] {
  const edit = suppressionEdit(snapshot.workspace().projectAt(root), finding);
  if (!edit) return [];
  const { file, start, text } = edit;
  const changes = { [snapshot.uriOf(file.path)]: [{ range: toRange(edit), newText: file.withLineEnds(text, start) }] };
  const diagnostics = [toDiagnostic(snapshot, finding)];
  return [{ title: `Suppress this finding of ${finding.rule}`, kind: QUICK_FIX, diagnostics, edit: { changes } }];
}

/** Runs the command line's fixer, so that a fix is held back for the same reasons. Throws with the reason. */
export async function withEdit(snapshot: Snapshot, action: CodeAction): Promise<CodeAction> {
  const request = action.data as Request | undefined;
  if (!request) return action;
  const { result, findings } = snapshot.check(request.uri);
  const finding = findings.find((other) => keyOf(other) === request.finding);
  if (!result || (request.finding && !finding)) throw new UserError("the code has changed since this fix was offered");

  const { targets, options } = finding
    ? planFor(snapshot, result.target, finding)
    : planForAll(snapshot, result.target);
  const { changed, held } = await fix(snapshot.workspace(), targets, options);
  if (changed.length === 0 && finding) throw new UserError(held[0] ?? "this fix cannot be applied");
  const changes: WorkspaceEdit["changes"] = {};
  for (const { path, before, after } of changed) changes[snapshot.uriOf(path)] = editsBetween(path, before, after);
  return { ...action, edit: { changes } };
}

interface Plan {
  readonly targets: readonly Target[];
  readonly options: FixOptions;
}

function planForAll(snapshot: Snapshot, target: Target): Plan {
  return {
    targets: [target],
    options: { allowUnsafe: false, select: async (results) => snapshot.notInBaseline(results) },
  };
}

/** One finding's fix, in one pass; or, for a migration, the fixes of all its findings in all its files. */
function planFor(snapshot: Snapshot, target: Target, chosen: Finding): Plan {
  const { migration, safety } = chosen.fix ?? {};
  const paths = migration && lintFile(snapshot.workspace(), target, { isFixing: true }).migrations.get(migration);
  let isFirstPass = true;
  const select = async (results: readonly FileResult[]) => {
    const isWanted = (finding: Finding) =>
      migration ? finding.fix?.migration === migration : isFirstPass && keyOf(finding) === keyOf(chosen);
    const wanted = snapshot.notInBaseline(results).filter(isWanted);
    isFirstPass = false;
    return wanted;
  };
  const targets = [...new Set([target.path, ...(paths || [])])].map((path) => ({ ...target, path }));
  return { targets, options: { allowUnsafe: safety === "unsafe", select } };
}
