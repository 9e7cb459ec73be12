import { displayPath } from "../core/paths.ts";
import type { Location } from "../core/source-file.ts";
import { hasStandaloneFix, joinEdits } from "../fix/standalone.ts";
import { rangeOf } from "./position.ts";
import { type RunReport, toJson } from "./run-report.ts";

function byteRange(location: Location) {
  const { line, column, endLine, endColumn } = rangeOf(location, "bytes");
  return { start: { line, column }, end: { line: endLine, column: endColumn } };
}

/** reviewdog takes a path from its own working directory, unlike the other services. */
function locationOf(location: Location) {
  return { path: displayPath(location.file.path), range: byteRange(location) };
}

/** reviewdog's diagnostic format. */
export function formatRdjson({ findings }: RunReport): string {
  const diagnostics = findings.map((finding) => {
    // reviewdog offers each suggestion alone, so a fix's edits are joined into one.
    const edit = hasStandaloneFix(finding) && joinEdits(finding.fix?.edits ?? []);
    return {
      message: `${finding.message} ${finding.advice}`,
      severity: finding.severity.toUpperCase(),
      code: { value: finding.rule },
      location: locationOf(finding),
      related_locations: finding.related.map(({ at, label }) => ({ message: label, location: locationOf(at) })),
      suggestions: edit ? [{ range: byteRange(edit), text: edit.text }] : [],
    };
  });
  return toJson({ source: { name: "extlint" }, diagnostics });
}
