import { isInside, relativePath } from "../core/paths.ts";
import type { Span } from "../core/source-file.ts";
import type { FileResult, Finding } from "../engine/result.ts";
import { editsByFile } from "../fix/apply.ts";
import { withoutOverlaps } from "../fix/choose.ts";
import { type Change, changesFor } from "../fix/plan.ts";
import { hasStandaloneFix, joinEdits } from "../fix/standalone.ts";
import { damagesFile } from "../fix/verify.ts";
import { describeFix, inBlocks } from "../report/blocks.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { MAX_RELATED, MAX_SUGGESTION_LENGTH, type Remark } from "./findings-file.ts";

export interface RemarkSources {
  readonly workspace: Workspace;
  readonly results: readonly FileResult[];
  /** Of the repository. */
  readonly top: string;
  fingerprintOf(finding: Finding): string;
}

export function toRemarks(
  findings: readonly Finding[],
  { workspace, results, top, fingerprintOf }: RemarkSources,
): Remark[] {
  const changes = changesFor(results, new Set(findings.filter(hasStandaloneFix)), false).filter(
    (change) => !change.obstacle,
  );
  return inBlocks(findings).map((block) => {
    const [first] = block;
    const { rule, severity, file, start, message, advice, related, fix } = first;
    const others = block.slice(1).map((finding) => file.lineOf(finding.start));
    return {
      rule,
      severity,
      path: relativePath(top, file.path),
      line: file.lineOf(start),
      fingerprints: block.map(fingerprintOf),
      message:
        others.length > 0 ? `${message} This block has ${others.length} more, up to line ${others.at(-1)}.` : message,
      advice,
      related: related
        .filter(({ at }) => isInside(top, at.file.path))
        .slice(0, MAX_RELATED)
        .map(({ at, label }) => ({ path: relativePath(top, at.file.path), line: at.file.lineOf(at.start), label })),
      fixNote: describeFix(first),
      fix: fix && { isSafe: fix.safety === "safe", isMigration: fix.migration !== undefined },
      suggestion: suggestionFor(first, changes, workspace),
    };
  });
}

/** Whole lines, from the finding's to those of its fix, as `--fix` would leave them. */
function suggestionFor(finding: Finding, changes: readonly Change[], workspace: Workspace): Remark["suggestion"] {
  const own = changes.find((change) => change.findings.includes(finding));
  const ownEdit = own && joinEdits(own.edits);
  if (!ownEdit) return undefined;
  const { file } = finding;
  const start = file.lineAround(Math.min(finding.start, ownEdit.start)).start;
  const end = file.lineAround(Math.max(finding.start, ownEdit.end)).end;
  // GitHub would not put back a byte order mark or a byte that is not UTF-8, and counts only "\n" as a line end.
  const saved = file.raw.slice(start === 0 ? 0 : file.rawOffset(start), file.rawOffset(end));
  if (/[\uFEFF\uFFFD]/.test(saved) || /\r(?!\n)/.test(file.raw)) return undefined;

  // One click mends all that these lines hold: applying a suggestion outdates the others on them.
  const isWithin = (span: Span) => start <= span.start && span.end <= end;
  const neighbours = changes.filter(({ edits }) =>
    edits.every((edit) => edit.file.path === file.path && isWithin(edit)),
  );
  const [edits] = editsByFile(withoutOverlaps([own, ...neighbours]).flatMap((change) => change.edits)).values();
  const edit = edits && !damagesFile(workspace.projectAt(own.root), edits) && joinEdits(edits);
  if (!edit) return undefined;
  const text = file.text.slice(start, edit.start) + edit.text + file.text.slice(edit.end, end);
  return text.length > MAX_SUGGESTION_LENGTH
    ? undefined
    : { startLine: file.lineOf(start), endLine: file.lineOf(end), text };
}
