import { realpathSync } from "node:fs";
import { causeOf, UserError } from "../core/errors.ts";
import { version } from "../core/package-files.ts";
import type { Registry } from "../core/registry.ts";
import { toJson } from "../report/run-report.ts";
import { formatFailures } from "../report/summary.ts";
import { serve } from "../server/server.ts";
import { settingsSchema } from "../settings/schema.ts";
import { parseCommandLine } from "./arguments.ts";
import { COMPLETION_REQUEST, completions, helpText, printCompletionScript } from "./help.ts";
import { lintCommand } from "./lint-command.ts";
import { parseCommand } from "./parse-command.ts";
import { eraseProgress } from "./progress.ts";
import { reviewCommand } from "./review-command.ts";
import { ruleCommand } from "./rule-command.ts";

async function dispatch(registry: Registry, argv: readonly string[]): Promise<number> {
  // Windows keeps the folder as it was typed, such as with a small drive letter. Every other path is a real one.
  process.chdir(realpathSync.native("."));
  if (argv[0] === COMPLETION_REQUEST) {
    process.stdout.write((await completions(registry, argv.slice(1))).map((word) => `${word}\n`).join(""));
    return 0;
  }
  const { command, operands, flags } = parseCommandLine(argv);
  if (flags.help) {
    process.stdout.write(`${await helpText(command)}\n`);
    return 0;
  }
  if (flags.version) {
    process.stdout.write(`extlint ${version()}\n`);
    return 0;
  }
  switch (command) {
    case "lint":
      return lintCommand(registry, operands, flags);
    case "parse":
      return parseCommand(registry, operands, flags);
    case "review":
      return reviewCommand(registry, operands, flags);
    case "server":
      return serve(registry);
    case "schema":
      process.stdout.write(toJson(settingsSchema(registry)));
      return 0;
    case "completion":
      printCompletionScript();
      return 0;
    case "rule":
      return ruleCommand(registry, operands);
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

export async function runCommandLine(registry: Registry, argv: readonly string[]): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop early; that is no failure.
    if (error.code !== "EPIPE") process.exitCode = fail(new UserError(`cannot write the report: ${causeOf(error)}`));
  });
  // Nor is it one if nobody listens to the messages.
  process.stderr.on("error", () => {});
  const exitCode = await dispatch(registry, argv).catch(fail);
  process.exitCode ??= exitCode;
}
