import { UserError } from "../core/errors.ts";
import type { Registry } from "../core/registry.ts";
import { lint } from "../engine/lint.ts";
import { holdsCode } from "../engine/lint-file.ts";
import type { FileResult } from "../engine/result.ts";
import { Repository } from "../git/repository.ts";
import { Since } from "../known/since.ts";
import { printablePath } from "../report/printable.ts";
import type { RunReport } from "../report/run-report.ts";
import { formatBaselineUpdates, formatPatchSummary, formatSummary } from "../report/summary.ts";
import { type Fixing, notesOnInterruptedFixes, runFixes } from "./fixing.ts";
import { type Inputs, readInputs } from "./inputs.ts";
import { newFindings, openBaselines } from "./new-findings.ts";
import type { Flags } from "./options.ts";
import { exitCode, printRemarks, printReport, toReport } from "./output.ts";

const CLASHES = [
  ["update-baseline", ["since", "diff", "stdin-filename", "no-baseline"]],
  ["since", ["stdin-filename"]],
  ["add-ignores", ["fix"]],
] as const;

export async function lintCommand(
  registry: Registry,
  operands: readonly string[],
  flags: Flags<"lint">,
): Promise<number> {
  for (const [flag, others] of CLASHES) {
    const other = flags[flag] && others.find((name) => flags[name]);
    if (other) throw new UserError(`--${flag} cannot be combined with --${other}`);
  }
  const inputs = await readInputs(registry, operands, flags);
  if (flags["show-files"]) return showFiles(inputs);
  const isUpdating = flags["update-baseline"] === true;
  if (!flags.fix || flags.diff || inputs.stdin) inputs.notes.push(...notesOnInterruptedFixes(inputs.targets));
  const baselines = openBaselines(inputs, flags.baseline, isUpdating);
  const since = flags.since
    ? new Since(inputs.workspace, inputs.run, Repository.at(inputs.folder), flags.since)
    : undefined;
  const targets = since?.affected(inputs.targets) ?? inputs.targets;

  const select = async (all: readonly FileResult[]) => (await newFindings(all, baselines, since)).fresh;
  const fixing =
    flags.fix || flags.diff || flags["add-ignores"] ? await runFixes(inputs, targets, flags, select) : undefined;
  const results = fixing?.results ?? (await lint(inputs.workspace, targets, inputs.run));
  const updates = isUpdating ? baselines.update(results) : [];
  const report = withFixes(toReport(inputs, results, await newFindings(results, baselines, since)), fixing, flags);
  const hasFindings = report.findings.some(inputs.counts);

  if (flags.diff) {
    printRemarks(report, flags.quiet ? "" : formatPatchSummary(report));
    return exitCode(report, hasFindings || Boolean(report.fixed?.findings), flags);
  }
  // The fixed source has taken standard output.
  const stream = fixing && inputs.stdin ? process.stderr : process.stdout;
  printReport(report, formatBaselineUpdates(updates) + formatSummary(report), inputs, flags, stream);
  return exitCode(report, hasFindings, flags);
}

function showFiles(inputs: Inputs): number {
  const { workspace, targets } = inputs;
  const linted = targets.filter((target) => holdsCode(workspace.projectAt(target.root), target));
  process.stdout.write(linted.map(({ path }) => `${printablePath(path)}\n`).join(""));
  const report = toReport(inputs, []);
  printRemarks(report, "");
  return exitCode(report, false, {});
}

function withFixes(report: RunReport, fixing: Fixing | undefined, flags: Flags<"lint">): RunReport {
  if (!fixing) return report;
  const { changed, fixedCount, notes, held, failures } = fixing;
  const companions = changed.filter((file) => file.isCompanion).map(({ path }) => path);
  return {
    ...report,
    notes: [...new Set([...report.notes, ...notes, ...held])],
    failures: [...report.failures, ...failures],
    fixed: { findings: fixedCount, files: changed.map(({ path }) => path), companions },
    isSuppressing: flags["add-ignores"],
  };
}
