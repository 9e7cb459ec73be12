import { UserError } from "../core/errors.ts";
import type { Registry } from "../core/registry.ts";
import { lint } from "../engine/lint.ts";
import type { FileResult } from "../engine/result.ts";
import { Repository } from "../git/repository.ts";
import { Since } from "../known/since.ts";
import type { RunReport } from "../report/run-report.ts";
import { formatBaselineUpdates, formatPatchSummary, formatSummary } from "../report/summary.ts";
import { type Fixing, recoverInterruptedFixes, runFixes } from "./fixing.ts";
import { readInputs } from "./inputs.ts";
import { newFindings, openBaselines } from "./new-findings.ts";
import type { Flags } from "./options.ts";
import { exitCode, printRemarks, printReport, toReport } from "./output.ts";

export async function lintCommand(
  registry: Registry,
  operands: readonly string[],
  flags: Flags<"lint">,
): Promise<number> {
  const isUpdating = flags["update-baseline"] === true;
  const clash = (["since", "diff", "stdin-filename"] as const).find((flag) => isUpdating && flags[flag]);
  if (clash) throw new UserError(`--update-baseline cannot be combined with --${clash}`);
  if (flags.since && flags["stdin-filename"]) throw new UserError("--since cannot be combined with --stdin-filename");

  const inputs = await readInputs(registry, operands, flags);
  recoverInterruptedFixes(inputs, flags.fix === true && !flags.diff && !inputs.stdin);
  const baselines = openBaselines(inputs, flags.baseline, isUpdating);
  const since = flags.since
    ? new Since(inputs.workspace, inputs.run, Repository.at(inputs.folder), flags.since)
    : undefined;
  const targets = since?.affected(inputs.targets) ?? inputs.targets;

  const select = async (all: readonly FileResult[]) => (await newFindings(all, baselines, since)).fresh;
  const fixing = flags.fix || flags.diff ? await runFixes(inputs, targets, flags, select) : undefined;
  const results = fixing?.results ?? (await lint(inputs.workspace, targets, inputs.run));
  const updates = isUpdating ? baselines.update(results) : [];
  const report = withFixes(toReport(inputs, results, await newFindings(results, baselines, since)), fixing);
  const hasFindings = report.findings.some(inputs.counts);

  if (flags.diff) {
    printRemarks(report, formatPatchSummary(report));
    return exitCode(report, hasFindings || Boolean(report.fixed?.findings), flags);
  }
  // The fixed source has taken standard output.
  const stream = fixing && inputs.stdin ? process.stderr : process.stdout;
  printReport(report, formatBaselineUpdates(updates) + formatSummary(report), inputs, flags, stream);
  return exitCode(report, hasFindings, flags);
}

function withFixes(report: RunReport, fixing: Fixing | undefined): RunReport {
  if (!fixing) return report;
  const { changed, fixedCount, notes, held, failures } = fixing;
  const companions = changed.filter((file) => file.isCompanion).map(({ path }) => path);
  return {
    ...report,
    notes: [...new Set([...report.notes, ...notes, ...held])],
    failures: [...report.failures, ...failures],
    fixed: { findings: fixedCount, files: changed.map(({ path }) => path), companions },
  };
}
