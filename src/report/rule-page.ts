import { extname } from "node:path";
import type { Example, RuleInfo } from "../core/rule.ts";

const FENCE_LANGUAGES: Record<string, string> = { ".toml": "toml", ".py": "python", ".jl": "julia" };
const FIXES = { safe: "Has a safe fix.", unsafe: "Has an unsafe fix.", none: "No fix." };

/** A rule's documentation, in Markdown. */
export function rulePage({ id, severity, optIn, fixes, docs }: RuleInfo): string {
  const sections = [
    `# ${id}`,
    docs.summary,
    `Severity: ${severity}. ${optIn ? `Off by default: select it by id.` : "On by default."} ${FIXES[fixes]}`,
    "## Why it matters",
    docs.why,
    ...(Object.keys(docs.bad).length > 0
      ? ["## Example", ...codeBlocks(docs.bad, {}), "Instead:", ...codeBlocks(docs.good, docs.bad)]
      : []),
    "## Not reported",
    listOf(docs.exempt) || "Nothing.",
    ...(docs.info ? ["## Reported as `info`", listOf(docs.info)] : []),
    "## Fix",
    docs.fix,
  ];
  return `${sections.map((section) => section.trim()).join("\n\n")}\n`;
}

function listOf(items: readonly string[]): string {
  return items.map((item) => (items.length > 1 ? `- ${item}` : item)).join("\n");
}

function codeBlocks(example: Example, shown: Example): string[] {
  const files = Object.entries(example);
  return files.flatMap(([name, code]) => {
    if (shown[name] === code) return [];
    const extension = extname(name);
    const language =
      FENCE_LANGUAGES[extension] ?? (/^\.p[xy]/.test(extension) ? "cython" : /^\.[ch]/.test(extension) ? "cpp" : "");
    const block = `\`\`\`${language}\n${code.replace(/^\n/, "").trimEnd()}\n\`\`\``;
    return files.length > 1 ? [`\`${name}\`:`, block] : [block];
  });
}
