import { dirname } from "node:path";
import type { FileResult, Finding } from "../engine/result.ts";
import { terminalColors } from "../report/colors.ts";
import { formatJson } from "../report/json.ts";
import type { RunReport } from "../report/run-report.ts";
import { formatFailures, formatRemarks } from "../report/summary.ts";
import { formatConcise, formatStatistics, formatText } from "../report/text.ts";
import type { Inputs } from "./inputs.ts";
import type { Flags } from "./options.ts";
import { eraseProgress } from "./progress.ts";

export function toReport(inputs: Inputs, results: readonly FileResult[]): RunReport {
  return {
    fileCount: results.filter((result) => result.isLinted).length,
    findings: results.flatMap((result) => result.findings),
    unread: results.flatMap((result) => result.unread),
    notes: [...new Set([...inputs.notes, ...results.flatMap((result) => result.notes)])],
    failures: [...inputs.failures, ...results.flatMap((result) => result.failure ?? [])],
    knownCount: 0,
  };
}

export async function printReport(
  report: RunReport,
  summary: string,
  inputs: Inputs,
  flags: Flags<"lint">,
  stream: NodeJS.WriteStream = process.stdout,
): Promise<void> {
  eraseProgress();
  const format = flags["output-format"] ?? "text";
  if (format === "text" || format === "concise") {
    const isFolded = ({ severity, rule, file }: Finding) =>
      severity === "info" &&
      inputs.failOn !== "info" &&
      !inputs.workspace.settingsIn(dirname(file.path)).isSelectedById(rule);
    const formatter = flags.statistics ? formatStatistics : { text: formatText, concise: formatConcise }[format];
    stream.write(formatter(report, { colors: await terminalColors(), isFolded }) + formatRemarks(report) + summary);
  } else stream.write(formatJson(report));
  if (report.failures.length > 0) process.stderr.write(formatFailures(report.failures));
}

/** 2 if the run itself failed, 1 if it found something that counts. */
export function exitCode(report: RunReport, hasFindings: boolean, { strict }: Flags<"parse">): number {
  if (report.failures.length > 0) return 2;
  return Number(hasFindings || (strict === true && report.unread.length > 0));
}
