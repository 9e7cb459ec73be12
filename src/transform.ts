import { readSelection } from "./cli/inputs.ts";
import { displayPath } from "./core/paths.ts";
import type { Registry } from "./core/registry.ts";
import { fix } from "./fix/fix.ts";
import { printable } from "./report/printable.ts";
import { discover } from "./workspace/discover.ts";
import { Workspace } from "./workspace/workspace.ts";

/** A jscodeshift transform. jscodeshift writes one file at a time, so a fix that spans files is only reported. */
export async function transformWith(
  registry: Registry,
  file: { readonly path: string; readonly source: string },
  api: { report(message: string): void },
  options: Readonly<Record<string, unknown>>,
): Promise<string> {
  const list = (name: string) => (options[name] === undefined ? undefined : String(options[name]).split(","));
  const selection = readSelection(registry, {
    select: list("select"),
    "extend-select": list("extend-select"),
    ignore: list("ignore"),
  });
  const workspace = new Workspace(registry, { selection });
  const { targets } = discover(workspace, [file.path], true);
  const veto = (path: string) => (path === targets[0]?.path ? undefined : `it also edits ${displayPath(path)}`);
  const { changed, held, results } = await fix(workspace, targets, {
    allowUnsafe: options["unsafe-fixes"] === true,
    veto,
  });

  const [result] = results;
  if (result?.failure) throw new Error(result.failure);
  for (const { line, reason } of result?.unread ?? []) api.report(printable(`line ${line} is unread: ${reason}`));
  for (const reason of held) api.report(printable(`${reason}; run \`extlint --fix\``));
  return changed[0]?.before === file.source ? changed[0].after : file.source;
}
