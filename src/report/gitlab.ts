import { relativePath } from "../core/paths.ts";
import { rangeOf } from "./position.ts";
import { fingerprintsIn, type RunReport, toJson } from "./run-report.ts";

const SEVERITIES = { error: "major", warning: "minor", info: "info" };

/** GitLab's code quality report. */
export function formatGitlab(report: RunReport, top: string): string {
  const fingerprintOf = fingerprintsIn(report, top);
  return toJson(
    report.findings.map((finding) => {
      const { line, endLine } = rangeOf(finding);
      return {
        description: `${finding.message} ${finding.advice}`,
        check_name: finding.rule,
        fingerprint: fingerprintOf(finding),
        severity: SEVERITIES[finding.severity],
        location: { path: relativePath(top, finding.file.path), lines: { begin: line, end: endLine } },
      };
    }),
  );
}
