import { groupBy } from "../core/collections.ts";
import type { Location } from "../core/source-file.ts";
import { count } from "../core/wording.ts";
import type { Finding } from "../engine/result.ts";
import { describeFix, inBlocks } from "./blocks.ts";
import { type FrameLine, frameLine } from "./code-frame.ts";
import type { Colors } from "./colors.ts";
import { rangeOf } from "./position.ts";
import { printable, printablePath } from "./printable.ts";
import type { RunReport } from "./run-report.ts";
import { statistics } from "./statistics.ts";

const MAX_FRAMES_IN_BLOCK = 5;

export interface TextOptions {
  readonly colors: Colors;
  /** Findings to count in one line a rule. */
  readonly isFolded: (finding: Finding) => boolean;
}

export function formatText(report: RunReport, { colors, isFolded }: TextOptions): string {
  const blocks = inBlocks(report.findings.filter((finding) => !isFolded(finding)));
  const folded = [...groupBy(report.findings.filter(isFolded), (finding) => finding.rule)].map(([rule, findings]) => {
    const files = count(new Set(findings.map(({ file }) => file.path)).size, "file");
    return `${colors.info(`info[${rule}]`)}: ${count(findings.length, "finding")} in ${files}; see them with --select ${rule}\n`;
  });
  return [...blocks.map((block) => formatBlock(block, colors)), ...folded].join("");
}

export function formatConcise({ findings }: RunReport, { colors }: Pick<TextOptions, "colors">): string {
  const lines = findings.map((finding) => {
    const fix = finding.fix ? ` [${finding.fix.safety} fix]` : "";
    return `${placeOf(finding)}: ${labelOf(finding, colors)} ${printable(finding.message)}${fix}\n`;
  });
  return lines.join("");
}

export function formatStatistics({ findings }: RunReport, { colors }: Pick<TextOptions, "colors">): string {
  const rows = statistics(findings);
  const countWidth = String(rows[0]?.count).length;
  const ruleWidth = Math.max(...rows.map(({ rule }) => rule.length));
  const lines = rows.map((row) => {
    const fixes = (["safe", "unsafe"] as const).flatMap((safety) =>
      row[safety] > 0 ? count(row[safety], `${safety} fix`, `${safety} fixes`) : [],
    );
    const name = colors.strong(fixes.length > 0 ? row.rule.padEnd(ruleWidth) : row.rule);
    return `${[String(row.count).padStart(countWidth), name, fixes.join(", ")].join("  ").trimEnd()}\n`;
  });
  return lines.join("");
}

function formatBlock(findings: readonly [Finding, ...Finding[]], colors: Colors): string {
  const [first] = findings;
  const frames = findings.slice(0, MAX_FRAMES_IN_BLOCK).map(frameLine);
  const own = first.related.find(({ at }) => at.file.path === first.file.path && at.start === first.start);
  const ownLabel = own ? ` ${printable(own.label)}` : "";
  const related = first.related
    .filter((place) => place !== own)
    .map(({ at, label }) => ({ at, label, frame: frameLine(at) }));
  const numbers = [...frames, ...related.map(({ frame }) => frame)].map(({ number }) => number);
  const margin = " ".repeat(String(Math.max(...numbers)).length);
  const framed = ({ number, code }: FrameLine, marker: string) => [
    `${colors.faint(`${String(number).padStart(margin.length)} |`)} ${code}`,
    `${margin} ${colors.faint("|")} ${marker}`,
  ];
  const hidden = findings.length - frames.length;
  const remarks = [hidden > 0 && `And ${hidden} more in this block.`, first.advice, describeFix(first)];
  const lines = [
    `${labelOf(first, colors)}: ${colors.strong(printable(first.message))}`,
    `${margin}${colors.faint("-->")} ${placeOf(first)}`,
    ...frames.flatMap((frame, index) =>
      framed(frame, colors[first.severity](frame.marker + (index === 0 ? ownLabel : ""))),
    ),
    ...related.flatMap(({ at, label, frame }) => [
      `${margin}${colors.faint(":::")} ${placeOf(at)}`,
      ...framed(frame, colors.faint(`${frame.marker.replaceAll("^", "-")} ${printable(label)}`)),
    ]),
    ...remarks.flatMap((remark) => (remark ? `${margin} ${colors.faint("=")} ${printable(remark)}` : [])),
  ];
  return `${lines.join("\n")}\n\n`;
}

function labelOf({ severity, rule }: Finding, colors: Colors): string {
  return colors[severity](`${severity}[${rule}]`);
}

function placeOf(at: Location): string {
  const { line, column } = rangeOf(at);
  return `${printablePath(at.file.path)}:${line}:${column}`;
}
