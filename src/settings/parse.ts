import { basename } from "node:path";
import { parse, TomlError } from "smol-toml";
import { oncePer } from "../core/collections.ts";
import { UserError } from "../core/errors.ts";
import { displayPath } from "../core/paths.ts";
import type { Registry } from "../core/registry.ts";
import { invalid, isTable, type Setting } from "../core/setting.ts";
import type { SourceFile } from "../core/source-file.ts";
import { didYouMean } from "../core/wording.ts";
import { withProjectRules } from "../project-rules/rules.ts";
import { requireText } from "../workspace/text-check.ts";
import { coreSettings, selectorsIn } from "./core.ts";
import { readSelector } from "./selection.ts";

export function allSettings({ languages }: Registry): Setting<unknown>[] {
  return [...coreSettings, ...languages.flatMap((language) => language.settings)];
}

/** The values in a settings file, or nothing for a `pyproject.toml` without `[tool.extlint]`. */
export function parseSettings(registry: Registry, file: SourceFile): Map<Setting<unknown>, unknown> | undefined {
  const document = readDocument(file);
  const table = isShared(file) ? isTable(document.tool) && document.tool.extlint : document;
  if (!table) return undefined;
  try {
    const values = new Map(readTable(allSettings(registry), table, ""));
    const known = withProjectRules(registry, values);
    for (const [key, selector] of selectorsIn(values)) readSelector(known, selector, key);
    return values;
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${displayPath(file.path)}: ${error.message}`) : error;
  }
}

/** A table of a `pyproject.toml` that was meant as `[tool.extlint]`. */
export function misnamedTableIn(file: SourceFile): string | undefined {
  const names = Object.entries(readDocument(file)).flatMap(([name, table]) =>
    /^tools?$/i.test(name) && isTable(table) ? Object.keys(table).map((inner) => `${name}.${inner}`) : name,
  );
  return names.find((name) => name !== "tool.extlint" && OUR_NAME.test(name));
}

const OUR_NAME = /ext[-_]?lint/i;
const isShared = (file: SourceFile) => basename(file.path) === "pyproject.toml";

const readDocument = oncePer((file: SourceFile): Record<string, unknown> => {
  // Without the NULs, so that settings saved as UTF-16 get an error and are not passed over.
  if (isShared(file) && !OUR_NAME.test(file.text.replaceAll("\0", ""))) return {};
  requireText(file);
  try {
    return parse(file.text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new UserError(`${displayPath(file.path)}:${error.line}: ${error.message.split("\n")[0]}`);
  }
});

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
    if (key === "tool") throw new UserError("`[tool.extlint]` is for pyproject.toml; here the keys stand at the top");
    const hint = misplaced ? `did you mean \`${misplaced}\`?` : didYouMean(key, keys, "the manual lists the settings");
    throw new UserError(`unknown setting \`${key}\`; ${hint}`);
  });
}
