import { isInside } from "../core/paths.ts";
import type { FileResult, Finding } from "../engine/result.ts";
import type { StaleEntry } from "../known/baseline.ts";
import { terminalColors } from "../report/colors.ts";
import { formatGithub } from "../report/github.ts";
import { formatGitlab } from "../report/gitlab.ts";
import { formatJson } from "../report/json.ts";
import { formatRdjson } from "../report/rdjson.ts";
import type { RunReport } from "../report/run-report.ts";
import { formatSarif } from "../report/sarif.ts";
import { formatFailures, formatRemarks } from "../report/summary.ts";
import { formatConcise, formatStatistics, formatText } from "../report/text.ts";
import { repositoryAround } from "../workspace/checkout.ts";
import type { Inputs } from "./inputs.ts";
import type { Flags } from "./options.ts";
import { eraseProgress } from "./progress.ts";

const CI_FORMATTERS = { sarif: formatSarif, github: formatGithub, gitlab: formatGitlab, rdjson: formatRdjson };

export function toReport(
  inputs: Inputs,
  results: readonly FileResult[],
  sifted?: { fresh: Finding[]; stale: StaleEntry[] },
): RunReport {
  const all = results.flatMap((result) => result.findings);
  const { fresh = all, stale = [] } = sifted ?? {};
  const isFresh = new Set(fresh);
  return {
    rules: inputs.rules,
    fileCount: results.filter((result) => result.isLinted).length,
    findings: fresh,
    known: all.filter((finding) => !isFresh.has(finding)),
    stale,
    unread: results.flatMap((result) => result.unread),
    notes: [...new Set([...inputs.notes, ...results.flatMap((result) => result.notes)])],
    failures: [...inputs.failures, ...results.flatMap((result) => result.failure ?? [])],
  };
}

export function printReport(
  report: RunReport,
  summary: string,
  inputs: Inputs,
  flags: Flags<"lint">,
  stream: NodeJS.WriteStream = process.stdout,
): void {
  eraseProgress();
  const format = flags["output-format"] ?? "text";
  if (format === "text" || format === "concise") {
    const formatter = flags.statistics ? formatStatistics : { text: formatText, concise: formatConcise }[format];
    const findings = formatter(report, { colors: terminalColors(), isFolded: inputs.isFolded });
    stream.write(findings + formatRemarks(report) + (flags.quiet ? "" : summary));
    printToStderr(formatFailures(report.failures));
  } else if (format === "json") {
    stream.write(formatJson(report, flags.statistics === true));
    printToStderr(formatFailures(report.failures));
  } else {
    stream.write(CI_FORMATTERS[format](report, topOf(inputs)));
    printRemarks(report, flags.statistics ? formatStatistics(report, { colors: terminalColors() }) : "");
  }
}

/** Where a CI service looks for the files that a report names: the top of the checkout. */
function topOf({ workspace, folder }: Inputs): string {
  const own = repositoryAround(workspace.tree, process.cwd());
  return own && isInside(own, folder) ? own : (repositoryAround(workspace.tree, folder) ?? process.cwd());
}

/** For a run whose standard output is meant for another program. */
export function printRemarks(report: RunReport, summary: string): void {
  eraseProgress();
  printToStderr(formatRemarks(report) + summary + formatFailures(report.failures));
}

/** Setting up the stream takes time, which a run with nothing to say is spared. */
function printToStderr(text: string): void {
  if (text) process.stderr.write(text);
}

/** 2 if the run itself failed, 1 if it found something that counts. */
export function exitCode(report: RunReport, hasFindings: boolean, flags: Flags<"parse">): number {
  if (report.failures.length > 0) return 2;
  if (flags["exit-zero"]) return 0;
  return Number(hasFindings || (flags.strict === true && report.unread.length > 0));
}
