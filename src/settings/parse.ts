import { basename } from "node:path";
import { parse, TomlError } from "smol-toml";
import { languages } from "../../parsers/index.ts";
import { UserError } from "../errors.ts";
import type { SourceFile } from "../source-file.ts";
import { didYouMean } from "../wording.ts";
import { displayPath } from "../workspace/paths.ts";
import { requireText } from "../workspace/text-check.ts";
import { coreSettings } from "./core.ts";
import { invalid, isTable, type Setting } from "./setting.ts";

export function allSettings(): Setting<unknown>[] {
  return [...coreSettings, ...languages.flatMap((language) => language.settings)];
}

/** The values in a settings file, or nothing for a `pyproject.toml` without `[tool.extlint]`. */
export function parseSettings(file: SourceFile): Map<Setting<unknown>, unknown> | undefined {
  const isShared = basename(file.path) === "pyproject.toml";
  // Without the NULs, so that settings saved as UTF-16 get an error and are not passed over.
  if (isShared && !file.text.replaceAll("\0", "").includes("extlint")) return undefined;
  requireText(file);
  try {
    const document = parse(file.text);
    const table = isShared ? isTable(document.tool) && document.tool.extlint : document;
    return table ? new Map(readTable(table, "")) : undefined;
  } catch (error) {
    const name = displayPath(file.path);
    if (error instanceof TomlError) throw new UserError(`${name}:${error.line}: ${error.message.split("\n")[0]}`);
    throw error instanceof UserError ? new UserError(`${name}: ${error.message}`) : error;
  }
}

function readTable(table: unknown, prefix: string): [Setting<unknown>, unknown][] {
  if (!isTable(table)) throw invalid(prefix.slice(0, -1) || "tool.extlint", "a table");
  const settings = allSettings();
  const keys = settings.map(({ key }) => key);
  return Object.entries(table).flatMap(([name, value]) => {
    const key = prefix + name;
    const setting = settings.find((known) => known.key === key);
    if (setting) return [[setting, setting.read(value, key)]];
    if (keys.some((known) => known.startsWith(`${key}.`))) return readTable(value, `${key}.`);
    const misplaced = keys.find((known) => known.split(".").at(-1) === name);
    throw new UserError(`unknown setting \`${key}\`; ${didYouMean(key, misplaced ? [misplaced] : keys)}`);
  });
}
