import { displayPath } from "../core/paths.ts";
import type { Finding } from "../engine/result.ts";
import { rangeOf } from "./position.ts";
import { type RunReport, toJson } from "./run-report.ts";
import { statistics } from "./statistics.ts";

export function formatJson(report: RunReport, withStatistics: boolean): string {
  const { fileCount, findings, known, stale, unread, notes, failures, fixed } = report;
  return toJson({
    files: fileCount,
    findings: findings.map(findingToJson),
    unread: unread.map((lines) => ({ ...lines, path: displayPath(lines.path) })),
    known: known.length,
    staleBaselineEntries: stale.map(({ path, rule, code }) => ({ path: displayPath(path), rule, code })),
    fixed: fixed && { ...fixed, files: fixed.files.map(displayPath), companions: fixed.companions.map(displayPath) },
    statistics: withStatistics ? statistics(findings) : undefined,
    notes,
    errors: failures,
  });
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
    related: finding.related.map(({ at, label }) => ({ path: displayPath(at.file.path), ...rangeOf(at), label })),
    fix: fix ? { safety: fix.safety, title: fix.title, migration: fix.migration, edits } : null,
    caveat: caveat ?? null,
  };
}
