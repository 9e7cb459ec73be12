import type { Finding } from "../engine/result.ts";
import { displayPath } from "../workspace/paths.ts";
import { rangeOf } from "./position.ts";
import type { RunReport } from "./run-report.ts";

export function formatJson({ fileCount, findings, unread, notes, failures, fixed, knownCount }: RunReport): string {
  const report = {
    files: fileCount,
    findings: findings.map(findingToJson),
    unread: unread.map((lines) => ({ ...lines, path: displayPath(lines.path) })),
    known: knownCount,
    fixed: fixed && { ...fixed, files: fixed.files.map(displayPath), companions: fixed.companions.map(displayPath) },
    notes,
    errors: failures,
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}

function findingToJson(finding: Finding) {
  const { rule, severity, file, message, advice, fix, caveat } = finding;
  const edits = fix?.edits.map((edit) => ({
    path: displayPath(edit.file.path),
    ...rangeOf(edit),
    text: edit.file.withLineEnds(edit.text, edit.start),
  }));
  return {
    rule,
    severity,
    path: displayPath(file.path),
    ...rangeOf(finding),
    message,
    advice,
    fix: fix ? { safety: fix.safety, title: fix.title, migration: fix.migration, edits } : null,
    caveat: caveat ?? null,
  };
}
