import { availableParallelism } from "node:os";
import { dirname, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import type { RunOptions } from "../engine/lint.ts";
import { UserError } from "../errors.ts";
import type { Severity } from "../rule.ts";
import { FAIL_ON } from "../settings/core.ts";
import { readSelector } from "../settings/selection.ts";
import { positiveInteger } from "../settings/setting.ts";
import type { Settings } from "../settings/settings.ts";
import { type Discovery, discover } from "../workspace/discover.ts";
import { foldersUpFrom, isInside } from "../workspace/paths.ts";
import { Workspace } from "../workspace/workspace.ts";
import type { Flags } from "./options.ts";
import { progressMeter } from "./progress.ts";

/** What a command line asks to be linted, and how. */
export interface Inputs extends Discovery {
  readonly workspace: Workspace;
  readonly run: RunOptions;
  /** Those nearest to the paths given, for what holds for the run as a whole. */
  readonly settings: Settings;
  readonly failOn: Severity;
  readonly stdin?: { readonly path: string; readonly bytes: Buffer } | undefined;
}

export async function readInputs(operands: readonly string[], flags: Flags<"lint">): Promise<Inputs> {
  const selectors = (flag: "select" | "extend-select" | "ignore") =>
    flags[flag]?.map((name) => readSelector(name, `--${flag}`));
  const selection = {
    select: selectors("select"),
    extendSelect: selectors("extend-select"),
    ignore: selectors("ignore"),
  };
  const jobs = flags.jobs === undefined ? availableParallelism() : positiveInteger(Number(flags.jobs), "--jobs");
  const stdin = await readStdin(operands, flags["stdin-filename"]);
  const workspace = new Workspace({
    selection,
    configFile: flags.config && resolve(flags.config),
    overlay: new Map(stdin ? [[stdin.path, stdin.bytes.toString()]] : []),
  });
  const paths = stdin ? [stdin.path] : operands.length > 0 ? operands : ["."];
  const discovery = discover(workspace, paths, flags["force-exclude"]);
  // A bad settings file stops the run here, once, rather than fail each file below it.
  for (const { path } of discovery.targets) workspace.settingsIn(dirname(path));
  const settings = workspace.settingsIn(commonFolder(discovery.scope));
  const failOn = flags["fail-on"] ?? settings.get(FAIL_ON);
  return { ...discovery, workspace, run: { jobs, onProgress: progressMeter() }, settings, failOn, stdin };
}

async function readStdin(operands: readonly string[], name: string | undefined): Promise<Inputs["stdin"]> {
  if (name === undefined) {
    if (operands.includes("-"))
      throw new UserError("to read standard input, give the file's name with --stdin-filename");
    return undefined;
  }
  if (operands.some((operand) => operand !== "-")) throw new UserError("--stdin-filename takes no other paths");
  return { path: resolve(name), bytes: await buffer(process.stdin) };
}

function commonFolder(paths: readonly string[]): string {
  const holdsAll = (folder: string) => paths.every((path) => isInside(folder, path));
  return foldersUpFrom(paths[0] ?? process.cwd()).find(holdsAll) ?? process.cwd();
}
