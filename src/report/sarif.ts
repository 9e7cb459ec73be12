import { version } from "../core/package-files.ts";
import { relativePath } from "../core/paths.ts";
import type { RuleInfo } from "../core/rule.ts";
import type { Location } from "../core/source-file.ts";
import type { Finding } from "../engine/result.ts";
import { editsByFile } from "../fix/apply.ts";
import { rangeOf } from "./position.ts";
import { rulePage } from "./rule-page.ts";
import { fingerprintsIn, type RunReport, toJson } from "./run-report.ts";

const LEVELS = { error: "error", warning: "warning", info: "note" };
/** GitHub's limit. */
const MAX_DESCRIPTION_LENGTH = 1000;

const artifact = (top: string, path: string) => ({
  uri: relativePath(top, path).split("/").map(encodeURIComponent).join("/"),
});
// In a SARIF message, brackets could make a link out of users' code.
const message = (text: string) => ({ text: text.replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]") });

function region(location: Location) {
  const { line, column, endLine, endColumn } = rangeOf(location, "utf16");
  return { startLine: line, startColumn: column, endLine, endColumn };
}

export function formatSarif(report: RunReport, top: string): string {
  const fingerprintOf = fingerprintsIn(report, top);
  const physical = (at: Location) => ({ artifactLocation: artifact(top, at.file.path), region: region(at) });
  const rules = report.rules.filter(({ id }) => report.findings.some(({ rule }) => rule === id));
  const results = report.findings.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: rules.findIndex(({ id }) => id === finding.rule),
    level: LEVELS[finding.severity],
    message: message(`${finding.message} ${finding.advice}`),
    locations: [{ physicalLocation: physical(finding) }],
    relatedLocations: finding.related.map(({ at, label }, id) => ({
      id,
      physicalLocation: physical(at),
      message: message(label),
    })),
    // Not `primaryLocationLineHash`: GitHub computes that itself, and warns if ours differs.
    partialFingerprints: { "extlint/v1": fingerprintOf(finding) },
    fixes: safeFixes(finding, top),
  }));
  const toolExecutionNotifications = [
    ...report.failures.map((failure) => ({ level: "error", message: message(failure) })),
    ...report.unread.map(({ path, line, endLine, reason }) => ({
      level: "warning",
      message: message(`Unread: ${reason}`),
      locations: [
        { physicalLocation: { artifactLocation: artifact(top, path), region: { startLine: line, endLine } } },
      ],
    })),
  ];
  const run = {
    tool: { driver: { name: "extlint", version: version(), rules: rules.map(describeRule) } },
    columnKind: "utf16CodeUnits",
    invocations: [{ executionSuccessful: report.failures.length === 0, toolExecutionNotifications }],
    results,
  };
  return toJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}

function describeRule(rule: RuleInfo) {
  const { summary, why } = rule.docs;
  return {
    id: rule.id,
    shortDescription: { text: summary },
    fullDescription: { text: why.trim().split("\n\n")[0]?.slice(0, MAX_DESCRIPTION_LENGTH) },
    help: { text: why.trim(), markdown: rulePage(rule) },
    defaultConfiguration: { level: LEVELS[rule.severity] },
  };
}

/** SARIF cannot mark a fix as unsafe, or as one part of a migration. */
function safeFixes({ fix }: Finding, top: string) {
  if (fix?.safety !== "safe" || fix.migration) return undefined;
  const artifactChanges = [...editsByFile(fix.edits)].map(([path, edits]) => ({
    artifactLocation: artifact(top, path),
    replacements: edits.map((edit) => ({
      deletedRegion: region(edit),
      insertedContent: { text: edit.file.withLineEnds(edit.text, edit.start) },
    })),
  }));
  return [{ description: message(fix.title), artifactChanges }];
}
