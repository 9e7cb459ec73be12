import yargs, { type Argv } from "yargs";
import type { Registry } from "../core/registry.ts";
import { allSelectors } from "../settings/selection.ts";
import { COMMANDS, type CommandName, type Option } from "./options.ts";

/** What the script of `extlint completion` puts before the words typed so far. */
export const COMPLETION_REQUEST = "--get-yargs-completions";
const BEFORE_A_SELECTOR = ["rule", "--select", "--extend-select", "--ignore"];

function describeCommands(argv: readonly string[]) {
  const cli = yargs(argv).scriptName("extlint").locale("en");
  for (const { usage, describe, options } of Object.values(COMMANDS)) {
    cli.command(usage, describe, (builder) => describeOptions(builder, options));
  }
  return cli;
}

function describeOptions(cli: Argv, options: Record<string, Option>): Argv {
  for (const [name, option] of Object.entries(options)) {
    cli.option(name, { ...option, type: option.type === "boolean" ? "boolean" : "string" });
  }
  return cli;
}

export function helpText(command: CommandName): Promise<string> {
  return describeCommands(command === "lint" ? [] : [command])
    .wrap(Math.min(110, process.stdout.columns ?? 110))
    .epilogue("Exit codes: 0 clean or all fixed, 1 findings, 2 the run itself failed.")
    .getHelp();
}

export function printCompletionScript(): void {
  describeCommands([]).showCompletionScript();
}

/** What may come last in these words, of which the first is the program's name. */
export async function completions(registry: Registry, [, ...words]: readonly string[]): Promise<readonly string[]> {
  const last = words.at(-1) ?? "";
  if (BEFORE_A_SELECTOR.includes(words.at(-2) ?? "")) {
    return allSelectors(registry).map((selector) => last.slice(0, last.lastIndexOf(",") + 1) + selector);
  }
  if (words.length <= 1 && !last.startsWith("-")) return describeCommands([]).getCompletion(words);
  const [, { options } = COMMANDS.lint] = Object.entries(COMMANDS).find(([name]) => name === words[0]) ?? [];
  return describeOptions(yargs([]), options).getCompletion(words);
}
