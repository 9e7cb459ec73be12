import { count } from "../wording.ts";
import { printable, printablePath } from "./printable.ts";
import type { RunReport } from "./run-report.ts";

const asLines = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join("");

/** What was not read, and the notes. */
export function formatRemarks({ unread, notes }: Pick<RunReport, "unread" | "notes">): string {
  return asLines([
    ...unread.map(({ path, line, endLine, reason }) => {
      const lines = endLine > line ? `${line}-${endLine}` : line;
      return `unread: ${printablePath(path)}:${lines}: ${printable(reason)}`;
    }),
    ...notes.map((note) => `note: ${printable(note)}`),
  ]);
}

export function formatFailures(failures: readonly string[]): string {
  return asLines(failures.map((failure) => `extlint: ${printable(failure)}`));
}

/** The closing lines: what was found, what was fixed, and what a fix would mend. */
export function formatSummary({ fileCount, findings, fixed, knownCount }: RunReport): string {
  const lines = (fixed?.companions ?? []).map((path) => `Also edited ${printablePath(path)}, which a fix needed.`);
  if (fixed?.findings) lines.push(`Fixed ${count(fixed.findings, "finding")} in ${count(fixed.files.length, "file")}.`);
  const found = findings.length > 0 ? count(findings.length, "finding") : "No findings";
  const known = knownCount > 0 ? `, apart from ${knownCount} already known` : "";
  lines.push(`${found}${fixed?.findings ? " left" : ""} in ${count(fileCount, "file")}${known}.`);
  if (findings.length === 0) return asLines(lines);

  const [safe, unsafe] = ["safe", "unsafe"].map(
    (safety) => findings.filter(({ fix }) => fix?.safety === safety).length,
  );
  if (!fixed) lines.push(`--fix would mend ${safe}; --fix --unsafe-fixes would mend ${unsafe} more.`);
  else if (unsafe) lines.push(`${unsafe} of them can be mended only with --fix --unsafe-fixes.`);
  return asLines(lines);
}

export function formatParseSummary({ fileCount, unread }: RunReport): string {
  const partly = new Set(unread.map(({ path }) => path)).size;
  return `Read ${fileCount - partly} of ${count(fileCount, "file")} whole.\n`;
}
