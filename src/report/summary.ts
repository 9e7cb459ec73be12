import { groupBy } from "../core/collections.ts";
import { count } from "../core/wording.ts";
import type { UnreadLines } from "../engine/result.ts";
import { printable, printablePath } from "./printable.ts";
import type { RunReport } from "./run-report.ts";
import { countFixes } from "./statistics.ts";

const MAX_STALE_ENTRIES_SHOWN = 10;
const MAX_UNREAD_SHOWN_FOR_A_FILE = 5;

const asLines = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join("");

/** What was not read, the baseline entries that can go, and the notes. */
export function formatRemarks({ unread, stale, notes }: RunReport): string {
  return asLines([
    ...[...groupBy(unread, ({ path }) => path)].flatMap(([path, stretches]) => listUnread(path, stretches)),
    ...[...groupBy(stale, (entry) => entry.baseline)].flatMap(([baseline, entries]) => [
      `note: ${count(entries.length, "entry", "entries")} of the baseline ${printablePath(baseline)} no longer needed; run --update-baseline`,
      ...entries
        .slice(0, MAX_STALE_ENTRIES_SHOWN)
        .map(({ path, rule, code }) => `  ${printablePath(path)}: ${printable(`${rule}: ${code}`)}`),
    ]),
    ...notes.map((note) => `note: ${printable(note)}`),
  ]);
}

/** One piece of unknown syntax can recur hundreds of times in a file, and would bury the findings. */
function listUnread(path: string, stretches: readonly UnreadLines[]): string[] {
  const shown = stretches.slice(0, MAX_UNREAD_SHOWN_FOR_A_FILE).map(({ line, endLine, reason }) => {
    const lines = endLine > line ? `${line}-${endLine}` : line;
    return `unread: ${printablePath(path)}:${lines}: ${printable(reason)}`;
  });
  const more = stretches.length - shown.length;
  if (more > 0) shown.push(`unread: ${printablePath(path)}: ${more} more, which --output-format json lists`);
  return shown;
}

export function formatFailures(failures: readonly string[]): string {
  return asLines(failures.map((failure) => `extlint: ${printable(failure)}`));
}

/** The closing lines: what was found, what was fixed, and what a fix would mend. */
export function formatSummary({ fileCount, findings, fixed, known, isSuppressing }: RunReport): string {
  const lines = (fixed?.companions ?? []).map((path) => `Also edited ${printablePath(path)}, which a fix needed.`);
  const done = isSuppressing ? "Suppressed" : "Fixed";
  if (fixed?.findings)
    lines.push(`${done} ${count(fixed.findings, "finding")} in ${count(fixed.files.length, "file")}.`);
  const found = findings.length > 0 ? count(findings.length, "finding") : "No findings";
  const hidden = known.length > 0 ? `, apart from ${known.length} already known` : "";
  lines.push(`${found}${fixed?.findings ? " left" : ""} in ${count(fileCount, "file")}${hidden}.`);
  const { safe, unsafe } = countFixes(findings);
  if (!fixed && findings.length > 0)
    lines.push(`--fix would mend ${safe}; --fix --unsafe-fixes would mend ${unsafe} more.`);
  else if (unsafe > 0) lines.push(`${unsafe} of them can be mended only with --fix --unsafe-fixes.`);
  return asLines(lines);
}

export function formatPatchSummary({ findings, fixed, isSuppressing }: RunReport): string {
  const mended = `${count(fixed?.findings ?? 0, "finding")} in ${count(fixed?.files.length ?? 0, "file")}`;
  return `The patch would ${isSuppressing ? "suppress" : "mend"} ${mended}, and leave ${findings.length}.\n`;
}

export function formatBaselineUpdates(
  updates: readonly { path: string; total: number; added: number; removed: number }[],
): string {
  return asLines(
    updates.map(
      ({ path, total, added, removed }) =>
        `${printablePath(path)} lists ${count(total, "finding")}: ${added} added, ${removed} removed.`,
    ),
  );
}

export function formatParseSummary({ fileCount, unread }: RunReport): string {
  const partly = new Set(unread.map(({ path }) => path)).size;
  return `Read ${Math.max(0, fileCount - partly)} of ${count(fileCount, "file")} whole.\n`;
}
