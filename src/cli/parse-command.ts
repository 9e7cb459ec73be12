import type { Registry } from "../core/registry.ts";
import { lint } from "../engine/lint.ts";
import { formatParseSummary } from "../report/summary.ts";
import { readInputs } from "./inputs.ts";
import type { Flags } from "./options.ts";
import { exitCode, printReport, toReport } from "./output.ts";

export async function parseCommand(
  registry: Registry,
  operands: readonly string[],
  flags: Flags<"parse">,
): Promise<number> {
  const inputs = await readInputs(registry, operands, flags);
  const report = toReport(inputs, await lint(inputs.workspace, inputs.targets, { ...inputs.run, mode: "parse" }));
  printReport(report, formatParseSummary(report), inputs, flags);
  return exitCode(report, false, flags);
}
