// Writes the pages that are made from the source: one for each rule, their index, and the table and schema of the settings.

import fs from "node:fs";
import { dirname } from "node:path";
import { groupBy } from "../src/core/collections.ts";
import { groupOf } from "../src/core/rule.ts";
import { registry } from "../src/main.ts";
import { rulePage } from "../src/report/rule-page.ts";
import { toJson } from "../src/report/run-report.ts";
import { allSettings } from "../src/settings/parse.ts";
import { settingsSchema } from "../src/settings/schema.ts";

const GENERATED = "<!-- Written by `npm run docs` from the rule files. -->\n";

function write(path: string, text: string): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, text);
}

function table(head: string[], rows: string[][]): string {
  const row = (cells: string[]) =>
    `| ${cells.map((cell) => cell.replace(/\s+/g, " ").replaceAll("|", "\\|").trim()).join(" | ")} |\n`;
  return `${row(head)}|${"---|".repeat(head.length)}\n${rows.map(row).join("")}`;
}

fs.rmSync("docs/rules", { recursive: true, force: true });
for (const rule of registry.allRules) write(`docs/rules/${rule.id}.md`, GENERATED + rulePage(rule));

const groups = [...groupBy(registry.allRules, ({ id }) => groupOf(id))].map(([group, rules]) => {
  const rows = rules.map(({ id, severity, optIn, fixes, docs }) => [
    `[${id}](${id}.md)`,
    optIn ? `${severity}, opt-in` : severity,
    fixes,
    docs.summary,
  ]);
  return `## ${group}\n\n${table(["Rule", "Severity", "Safest fix", "Finds"], rows)}`;
});
write(
  "docs/rules/README.md",
  `${GENERATED}# Rules\n\n\`extlint rule ID\` prints the same pages.\n\n${groups.join("\n")}`,
);

write("docs/settings.schema.json", toJson(settingsSchema(registry)));

const settings = allSettings(registry).map(({ key, description, example, default: value }) => [
  `\`${key}\``,
  description,
  value === undefined || (Array.isArray(value) && value.length === 0)
    ? ""
    : [value]
        .flat()
        .map((item) => `\`${item}\``)
        .join(", "),
  `\`${example}\``,
]);
const page = fs.readFileSync("docs/settings.md", "utf8");
write(
  "docs/settings.md",
  page.replace(
    /(<!-- Written by .*\n)(?:\|.*\n)*/,
    (_, mark) => mark + table(["Key", "Meaning", "Default", "Example"], settings),
  ),
);
