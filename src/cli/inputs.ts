import { availableParallelism } from "node:os";
import { dirname, isAbsolute, resolve, sep } from "node:path";
import { uniqueBy } from "../core/collections.ts";
import { UserError } from "../core/errors.ts";
import { displayPath, foldersUpFrom, isInside } from "../core/paths.ts";
import type { Registry } from "../core/registry.ts";
import { groupOf, isAtLeast, type Rule, type RuleInfo } from "../core/rule.ts";
import { positiveInteger } from "../core/setting.ts";
import { startParsers } from "../core/syntax/runtime.ts";
import type { RunOptions } from "../engine/lint.ts";
import type { Finding } from "../engine/result.ts";
import { PROJECT_GROUP } from "../project-rules/declaration.ts";
import { requireValidPatterns } from "../project-rules/rules.ts";
import { FAIL_ON } from "../settings/core.ts";
import { readSelector, type Selection } from "../settings/selection.ts";
import { type Discovery, discover, type Target } from "../workspace/discover.ts";
import { canonicalPath } from "../workspace/file-tree.ts";
import { Workspace, type WorkspaceOptions } from "../workspace/workspace.ts";
import type { Flags } from "./options.ts";
import { progressMeter } from "./progress.ts";

/** What a command line asks to be linted, and how. */
export interface Inputs extends Discovery {
  readonly workspace: Workspace;
  /** With those that the targets' settings declare. */
  readonly rules: readonly RuleInfo[];
  readonly run: RunOptions;
  /** The nearest one that holds all the paths given. */
  readonly folder: string;
  /** Whether `--no-baseline` was not given. */
  readonly usesBaseline: boolean;
  readonly stdin?: { readonly path: string; readonly bytes: Buffer } | undefined;
  /** Whether a finding is at or above `fail-on`. */
  counts(finding: Finding): boolean;
  /** Whether text output only counts the finding. */
  isFolded(finding: Finding): boolean;
}

export async function readInputs(
  registry: Registry,
  operands: readonly string[],
  flags: Flags<"lint">,
  { overlay, settingsOverlay }: Pick<WorkspaceOptions, "overlay" | "settingsOverlay"> = {},
): Promise<Inputs> {
  const selection = { ...readSelection(registry, flags), exclude: flags.exclude?.map(asPattern) };
  const jobs = flags.jobs === undefined ? availableParallelism() : positiveInteger(Number(flags.jobs), "--jobs");
  const stdin = await readStdin(operands, flags["stdin-filename"]);
  const workspace = new Workspace(registry, {
    selection,
    configFile: flags.config && resolve(flags.config),
    overlay: stdin ? new Map([[stdin.path, stdin.bytes.toString()]]) : overlay,
    settingsOverlay,
  });
  const paths = stdin ? [stdin.path] : operands;
  const discovery = discover(workspace, paths.length > 0 ? paths : ["."], flags["force-exclude"]);
  const rules = await checkSettings(workspace, discovery.targets, selection);

  const { scope } = discovery;
  const holdsAll = (folder: string) =>
    workspace.tree.entries(folder).size > 0 && scope.every((path) => isInside(folder, path));
  const settingsOf = ({ file }: Finding) => workspace.settingsIn(dirname(file.path));
  const counts = (finding: Finding) =>
    isAtLeast(finding.severity, flags["fail-on"] ?? settingsOf(finding).get(FAIL_ON));
  return {
    ...discovery,
    workspace,
    rules,
    notes: [...workspace.notes, ...discovery.notes],
    run: { jobs, mode: flags.strict ? "strict" : undefined, onProgress: flags.quiet ? undefined : progressMeter() },
    folder: foldersUpFrom(scope[0] ?? process.cwd()).find(holdsAll) ?? process.cwd(),
    usesBaseline: !flags["no-baseline"],
    stdin,
    counts,
    isFolded: (finding) =>
      finding.severity === "info" && !counts(finding) && !settingsOf(finding).isSelectedById(finding.rule),
  };
}

export function readSelection(
  registry: Registry,
  flags: Pick<Flags<"lint">, "select" | "extend-select" | "ignore">,
): Selection {
  const selectors = (flag: keyof typeof flags) =>
    flags[flag]?.map((name) => (isProjectSelector(name) ? name : readSelector(registry, name, `--${flag}`)));
  return { select: selectors("select"), extendSelect: selectors("extend-select"), ignore: selectors("ignore") };
}

/** Such a name can be checked only once the settings are read. */
function isProjectSelector(name: string): boolean {
  return name === PROJECT_GROUP || groupOf(name) === PROJECT_GROUP;
}

/** Every rule of the run. A bad settings file stops the run here, once, rather than fail each file below it. */
async function checkSettings(workspace: Workspace, targets: readonly Target[], selection: Selection) {
  const { registry } = workspace;
  const roots = new Map(targets.map(({ path, root }) => [workspace.settingsIn(dirname(path)), root]));
  const declared: Rule[] = [];
  for (const [settings, root] of roots) {
    if (settings.registry === registry) continue;
    await startParsers();
    requireValidPatterns(settings.registry, workspace.projectAt(root));
    declared.push(...settings.registry.rules.slice(registry.rules.length));
  }
  const all = registry.withRules(uniqueBy(declared, ({ id }) => id));
  const { select = [], extendSelect = [] } = selection;
  for (const name of targets.length > 0 ? [...select, ...extendSelect] : []) readSelector(all, name, "--select");
  return all.allRules;
}

/** A shell completes a folder as `./gen`, or with backslashes, which a pattern would not match. */
function asPattern(given: string): string {
  const slashed = given.replaceAll(sep, "/");
  return isAbsolute(given) || slashed.startsWith("./") ? `/${displayPath(resolve(given))}` : slashed;
}

async function readStdin(operands: readonly string[], name: string | undefined): Promise<Inputs["stdin"]> {
  if (name === undefined) {
    if (operands.includes("-"))
      throw new UserError("to read standard input, give the file's name with --stdin-filename");
    return undefined;
  }
  if (operands.some((operand) => operand !== "-")) throw new UserError("--stdin-filename takes no other paths");
  return { path: canonicalPath(name), bytes: Buffer.concat(await process.stdin.toArray()) };
}
