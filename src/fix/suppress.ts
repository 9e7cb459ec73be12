import { dirname } from "node:path";
import { type Edit, insertLineAbove } from "../core/edit.ts";
import type { SourceFile } from "../core/source-file.ts";
import { Unit } from "../core/unit.ts";
import type { Finding } from "../engine/result.ts";
import type { Project } from "../workspace/project.ts";

/**
 * The edit that suppresses a finding, and `ruleIds` on the same line, with a comment on a line of its own. That leaves
 * the finding's line as a baseline knows it. Nothing if no comment can stand there, or the engine made the finding.
 */
export function suppressionEdit(project: Project, finding: Finding, ruleIds = [finding.rule]): Edit | undefined {
  const { file } = finding;
  const { rules } = project.settingsIn(dirname(file.path)).registry;
  const language = rules.find(({ id }) => id === finding.rule)?.language;
  const line = file.line(suppressionLine(finding));
  // A unit's comment can only stand above a line that begins inside the unit.
  const lineStart = file.at(line.start, line.start + file.indentAt(line.start).length + 1);
  const holdsLine = (part: SourceFile) =>
    (part instanceof Unit && part.isRewritten) || part.slice(lineStart) === file.slice(lineStart);
  const unit = project.modelsIn(file.path).find((other) => other.language === language && holdsLine(other.model.file));
  if (!unit?.language.lineComment) return undefined;
  const edit = insertLineAbove(line, `${unit.language.lineComment} extlint: ignore[${ruleIds.join(", ")}]`);
  const text = unit.model.file instanceof Unit ? unit.model.file.embed({ ...edit, file: unit.model.file }) : edit.text;
  return text === undefined ? undefined : { ...edit, text };
}

/** The line that the comment goes above. A comment cannot stand between lines that a backslash joins. */
export function suppressionLine({ file, start, block }: Finding): number {
  let line = file.lineOf(block?.start ?? start);
  while (line > 1 && isContinued(file, line - 1)) line -= 1;
  return line;
}

function isContinued(file: SourceFile, line: number): boolean {
  return file.slice(file.line(line)).trimEnd().endsWith("\\");
}
