import { compareText, groupBy } from "../core/collections.ts";
import { causeOf, UserError } from "../core/errors.ts";
import { displayPath } from "../core/paths.ts";
import { isTable } from "../core/setting.ts";
import type { SourceFile } from "../core/source-file.ts";
import { requireText } from "../workspace/text-check.ts";

/** Every later release must open this version. */
const FORMAT_VERSION = 1;

/** One known finding. */
export interface BaselineEntry {
  /** Relative to the baseline file, with forward slashes. */
  readonly path: string;
  readonly rule: string;
  readonly code: string;
}

export function parseBaseline(file: SourceFile): BaselineEntry[] {
  requireText(file);
  if (file.text.trim() === "") return [];
  const name = displayPath(file.path);
  const notBaseline = (cause: string) => new UserError(`${name} is not an extlint baseline: ${cause}`);
  let document: unknown;
  try {
    document = JSON.parse(file.text);
  } catch (error) {
    throw notBaseline(causeOf(error).replace(/\s+/g, " "));
  }
  if (!isTable(document) || typeof document.version !== "number") throw notBaseline("it has no `version` number");
  if (document.version !== FORMAT_VERSION) {
    throw new UserError(
      `${name} has format version ${document.version}, and this release reads version ${FORMAT_VERSION}; upgrade extlint`,
    );
  }
  if (!isTable(document.findings)) throw notBaseline("it has no `findings` object");
  return Object.entries(document.findings).flatMap(([path, entries]) => {
    if (!Array.isArray(entries)) throw notBaseline(`the findings of ${path} are not a list`);
    return entries.map((entry: unknown) => {
      const { rule, code } = isTable(entry) ? entry : {};
      if (typeof rule === "string" && typeof code === "string") return { path, rule, code };
      throw notBaseline(`a finding of ${path} lacks its \`rule\` or \`code\``);
    });
  });
}

/** Sorted, an entry a line, and without line numbers or totals, so that branches merge. */
export function formatBaseline(entries: readonly BaselineEntry[]): string {
  const sorted = entries.toSorted(
    (a, b) => compareText(a.path, b.path) || compareText(a.rule, b.rule) || compareText(a.code, b.code),
  );
  const files = [...groupBy(sorted, (entry) => entry.path)].map(([path, own]) => {
    const lines = own.map(
      ({ rule, code }) => `      { "rule": ${JSON.stringify(rule)}, "code": ${JSON.stringify(code)} }`,
    );
    return `\n    ${JSON.stringify(path)}: [\n${lines.join(",\n")}\n    ]`;
  });
  return `{\n  "version": ${FORMAT_VERSION},\n  "findings": {${files.join(",")}\n  }\n}\n`;
}
