import yargs from "yargs";
import { COMMANDS, type CommandName, type Option } from "./options.ts";

export function helpText(command: CommandName): Promise<string> {
  const cli = yargs(command === "lint" ? [] : [command])
    .scriptName("extlint")
    .locale("en")
    .wrap(Math.min(110, process.stdout.columns ?? 110))
    .epilogue("Exit codes: 0 clean or all fixed, 1 findings, 2 the run itself failed.");
  for (const { usage, describe, options } of Object.values(COMMANDS)) {
    cli.command(usage, describe, (builder) => {
      for (const [name, option] of Object.entries<Option>(options)) {
        builder.option(name, { ...option, type: option.type === "boolean" ? "boolean" : "string" });
      }
    });
  }
  return cli.getHelp();
}
