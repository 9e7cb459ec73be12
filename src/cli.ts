#!/usr/bin/env node
import { parseCommandLine } from "./cli/arguments.ts";
import { lintCommand } from "./cli/lint-command.ts";
import { parseCommand } from "./cli/parse-command.ts";
import { eraseProgress } from "./cli/progress.ts";
import { ruleCommand } from "./cli/rule-command.ts";
import { causeOf, UserError } from "./errors.ts";
import { formatFailures } from "./report/summary.ts";
import { version } from "./version.ts";

async function main(argv: readonly string[]): Promise<number> {
  const { command, operands, flags } = parseCommandLine(argv);
  if (flags.help || flags.h) {
    const { helpText } = await import("./cli/help.ts");
    process.stdout.write(`${await helpText(command)}\n`);
    return 0;
  }
  if (flags.version) {
    process.stdout.write(`extlint ${version()}\n`);
    return 0;
  }
  switch (command) {
    case "lint":
      return lintCommand(operands, flags);
    case "parse":
      return parseCommand(operands, flags);
    case "review":
      return (await import("./cli/review-command.ts")).reviewCommand(operands, flags);
    case "rule":
      return ruleCommand(operands);
  }
}

function fail(error: unknown): number {
  if (process.env.EXTLINT_DEBUG) console.error(error);
  eraseProgress();
  const isExpected = error instanceof UserError || (error instanceof Error && "errno" in error);
  process.stderr.write(
    formatFailures([isExpected ? error.message : `internal error: ${causeOf(error)}; please report it`]),
  );
  return 2;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop early; that is no failure.
  if (error.code !== "EPIPE") process.exitCode = fail(new UserError(`cannot write the report: ${causeOf(error)}`));
});
const exitCode = await main(process.argv.slice(2)).catch(fail);
process.exitCode ??= exitCode;
