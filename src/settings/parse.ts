import { basename } from "node:path";
import { parse, TomlError } from "smol-toml";
import { UserError } from "../core/errors.ts";
import { displayPath } from "../core/paths.ts";
import type { Registry } from "../core/registry.ts";
import { invalid, isTable, type Setting } from "../core/setting.ts";
import type { SourceFile } from "../core/source-file.ts";
import { didYouMean } from "../core/wording.ts";
import { requireText } from "../workspace/text-check.ts";
import { coreSettings, selectorsIn } from "./core.ts";
import { readSelector } from "./selection.ts";

export function allSettings({ languages }: Registry): Setting<unknown>[] {
  return [...coreSettings, ...languages.flatMap((language) => language.settings)];
}

/** The values in a settings file, or nothing for a `pyproject.toml` without `[tool.extlint]`. */
export function parseSettings(registry: Registry, file: SourceFile): Map<Setting<unknown>, unknown> | undefined {
  const isShared = basename(file.path) === "pyproject.toml";
  // Without the NULs, so that settings saved as UTF-16 get an error and are not passed over.
  if (isShared && !file.text.replaceAll("\0", "").includes("extlint")) return undefined;
  requireText(file);
  try {
    const document = parse(file.text);
    const table = isShared ? isTable(document.tool) && document.tool.extlint : document;
    if (!table) return undefined;
    const values = new Map(readTable(allSettings(registry), table, ""));
    for (const [key, selector] of selectorsIn(values)) readSelector(registry, selector, key);
    return values;
  } catch (error) {
    const name = displayPath(file.path);
    if (error instanceof TomlError) throw new UserError(`${name}:${error.line}: ${error.message.split("\n")[0]}`);
    throw error instanceof UserError ? new UserError(`${name}: ${error.message}`) : error;
  }
}

function readTable(
  settings: readonly Setting<unknown>[],
  table: unknown,
  prefix: string,
): [Setting<unknown>, unknown][] {
  if (!isTable(table)) throw invalid(prefix.slice(0, -1) || "tool.extlint", "a table");
  const keys = settings.map(({ key }) => key);
  return Object.entries(table).flatMap(([name, value]) => {
    const key = prefix + name;
    const setting = settings.find((known) => known.key === key);
    if (setting) return [[setting, setting.read(value, key)]];
    if (keys.some((known) => known.startsWith(`${key}.`))) return readTable(settings, value, `${key}.`);
    const misplaced = keys.find((known) => known.split(".").at(-1) === name);
    throw new UserError(`unknown setting \`${key}\`; ${didYouMean(key, misplaced ? [misplaced] : keys)}`);
  });
}
