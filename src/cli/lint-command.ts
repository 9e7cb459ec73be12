import { lint } from "../engine/lint.ts";
import { fix } from "../fix/fix.ts";
import { writeChanges } from "../fix/write.ts";
import { formatSummary } from "../report/summary.ts";
import { isAtLeast } from "../rule.ts";
import { readInputs } from "./inputs.ts";
import type { Flags } from "./options.ts";
import { exitCode, printReport, toReport } from "./output.ts";

export async function lintCommand(operands: readonly string[], flags: Flags<"lint">): Promise<number> {
  const inputs = await readInputs(operands, flags);
  const { workspace, targets, run } = inputs;
  const outcome =
    flags.fix || flags.diff
      ? await fix(workspace, targets, { ...run, allowUnsafe: flags["unsafe-fixes"] === true })
      : undefined;
  let report = toReport(inputs, outcome?.results ?? (await lint(workspace, targets, run)));
  if (outcome) {
    if (flags.diff) {
      const { formatPatch } = await import("../fix/patch.ts");
      process.stdout.write(formatPatch(outcome.changed, process.cwd()));
      return Number(outcome.changed.length > 0);
    }
    writeChanges(outcome.changed);
    const files = outcome.changed.map(({ path }) => path);
    const companions = outcome.changed.filter((file) => file.isCompanion).map(({ path }) => path);
    report = { ...report, notes: outcome.notes, fixed: { findings: outcome.fixedCount, files, companions } };
  }
  await printReport(report, formatSummary(report), inputs, flags);
  return exitCode(
    report,
    report.findings.some(({ severity }) => isAtLeast(severity, inputs.failOn)),
    flags,
  );
}
