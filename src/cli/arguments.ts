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

const COMMON_OPTIONS = {
  help: { type: "boolean", alias: "h", describe: "" },
  version: { type: "boolean", describe: "" },
} as const;

/** Leaves yargs to the help text: loading it takes longer than linting a file. */
export function parseCommandLine(argv: readonly string[]): CommandLine {
  const named =
    argv[0] === "check" ? "lint" : Object.keys(COMMANDS).find((name) => name !== "lint" && name === argv[0]);
  const command = (named ?? "lint") as CommandName;
  const options = new Map(Object.entries<Option>({ ...COMMANDS[command].options, ...COMMON_OPTIONS }));
  const shapes = [...options].map(([name, { type, alias }]) => [
    name,
    { type: type === "boolean" ? type : "string", ...(alias && { short: alias }) },
  ]);
  const args = argv.slice(named ? 1 : 0);
  const { positionals, tokens } = parseArgs({ args, options: Object.fromEntries(shapes), strict: false, tokens: true });
  const flags: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const option = options.get(name);
    if (!option) {
      const known = [...options.keys()].map((other) => `--${other}`);
      throw new UserError(`unknown option \`${rawName}\`; ${didYouMean(rawName, known, "--help lists the options")}`);
    }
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
  if (type === "paths") return [earlier ?? [], value.split(",").map((item) => item.trim())].flat();
  return choices ? oneOf(choices)(value, flag) : value;
}
