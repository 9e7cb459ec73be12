import { parseArgs } from "node:util";
import { UserError } from "../core/errors.ts";
import { oneOf } from "../core/setting.ts";
import { didYouMean } from "../core/wording.ts";
import { COMMANDS, type CommandName, type Option } from "./options.ts";

export interface CommandLine {
  readonly command: CommandName;
  readonly operands: string[];
  readonly flags: Record<string, unknown>;
}

const SWITCH: Option = { type: "boolean", describe: "" };

/** Leaves yargs to the help text: loading it takes longer than linting a file. */
export function parseCommandLine(argv: readonly string[]): CommandLine {
  const named = Object.keys(COMMANDS).find((name) => name !== "lint" && name === argv[0]);
  const command = (named ?? "lint") as CommandName;
  const options = new Map(Object.entries<Option>({ ...COMMANDS[command].options, help: SWITCH, version: SWITCH }));
  const withValues = [...options].flatMap(([name, { type }]) =>
    type === "boolean" ? [] : [[name, { type: "string" }]],
  );
  const { positionals, tokens } = parseArgs({
    args: argv.slice(named ? 1 : 0),
    options: { ...Object.fromEntries(withValues), help: { type: "boolean", short: "h" } },
    strict: false,
    tokens: true,
  });
  const flags: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const option = options.get(name);
    if (!option)
      throw new UserError(
        `unknown option \`${rawName}\`; ${didYouMean(
          rawName,
          [...options.keys()].map((known) => `--${known}`),
        )}`,
      );
    flags[name] = readValue(rawName, option, !inlineValue && value?.startsWith("--") ? undefined : value, flags[name]);
  }
  return { command, operands: positionals, flags };
}

function readValue(flag: string, { type, choices }: Option, value: string | undefined, earlier: unknown): unknown {
  if (type === "boolean") {
    if (value !== undefined) throw new UserError(`\`${flag}\` takes no value`);
    return true;
  }
  if (!value) throw new UserError(`\`${flag}\` needs a value`);
  if (type === "list") return [earlier ?? [], value.match(/[^\s,]+/g) ?? []].flat();
  return choices ? oneOf(choices)(value, flag) : value;
}
