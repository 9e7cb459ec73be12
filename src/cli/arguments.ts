import parser from "yargs-parser";
import { UserError } from "../errors.ts";
import { oneOf } from "../settings/setting.ts";
import { didYouMean } from "../wording.ts";
import { COMMANDS, type CommandName, type Option } from "./options.ts";

export interface CommandLine {
  readonly command: CommandName;
  readonly operands: string[];
  readonly flags: Record<string, unknown>;
}

const COMMON_OPTIONS: Record<string, Option> = {
  help: { type: "boolean", describe: "" },
  h: { type: "boolean", describe: "" },
  version: { type: "boolean", describe: "" },
};

/** Uses only the parser of yargs: the whole of it takes longer to load than a file takes to lint. */
export function parseCommandLine(argv: readonly string[]): CommandLine {
  const named = Object.keys(COMMANDS).find((name) => name !== "lint" && name === argv[0]);
  const command = (named ?? "lint") as CommandName;
  const options: Record<string, Option> = { ...COMMANDS[command].options, ...COMMON_OPTIONS };
  const names = Object.keys(options);
  const { _: operands, ...given } = parser(argv.slice(named ? 1 : 0), {
    boolean: names.filter((name) => options[name]?.type === "boolean"),
    string: names.filter((name) => options[name]?.type !== "boolean"),
    configuration: { "camel-case-expansion": false, "dot-notation": false, "parse-positional-numbers": false },
  });
  const flags = Object.entries(given).map(([name, value]) => {
    const option = Object.hasOwn(options, name) ? options[name] : undefined;
    if (option) return [name, readValue(`--${name}`, option, [value].flat())];
    const flag = name.length > 1 ? `--${name}` : `-${name}`;
    throw new UserError(
      `unknown option \`${flag}\`; ${didYouMean(
        flag,
        names.filter((known) => known !== "h").map((known) => `--${known}`),
      )}`,
    );
  });
  return { command, operands: operands.map(String), flags: Object.fromEntries(flags) };
}

function readValue(flag: string, { type, choices }: Option, values: unknown[]): unknown {
  const last = values.at(-1);
  if (type === "boolean") return last;
  if (values.some((value) => typeof value !== "string" || value === ""))
    throw new UserError(`\`${flag}\` needs a value`);
  if (type === "list") return values.flatMap((value) => String(value).match(/[^\s,]+/g) ?? []);
  return choices ? oneOf(choices)(last, flag) : last;
}
