import { relativePath } from "../core/paths.ts";
import { rangeOf } from "./position.ts";
import { printable } from "./printable.ts";
import type { RunReport } from "./run-report.ts";

const COMMANDS = { error: "error", warning: "warning", info: "notice" };

const escapeData = (text: string) => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string) => printable(text.replace(/[%\r\n:,]/g, encodeURIComponent));

/** Workflow commands, which GitHub Actions shows as annotations. */
export function formatGithub({ findings }: RunReport, top: string): string {
  const lines = findings.map((finding) => {
    const { line, endLine, column, endColumn } = rangeOf(finding);
    const file = relativePath(top, finding.file.path);
    // GitHub rejects columns on a range of several lines.
    const properties = {
      file,
      line,
      endLine,
      ...(line === endLine && { col: column, endColumn }),
      title: `extlint (${finding.rule})`,
    };
    const list = Object.entries(properties).map(([key, value]) => `${key}=${escapeProperty(String(value))}`);
    // The log shows only the message, so it repeats the place.
    const message = [
      `${file}:${line}:${column}: ${finding.message} ${finding.advice}`,
      ...finding.related.map(({ at, label }) => `See ${relativePath(top, at.file.path)}:${rangeOf(at).line}: ${label}`),
    ];
    return `::${COMMANDS[finding.severity]} ${list.join(",")}::${escapeData(message.map(printable).join("\n"))}\n`;
  });
  return lines.join("");
}
