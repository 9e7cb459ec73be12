import { dirname } from "node:path";
import { languageOf } from "../../parsers/index.ts";
import { rules as registeredRules } from "../../rules/index.ts";
import { compareText, oncePer, uniqueBy } from "../collections.ts";
import { causeOf, UserError } from "../errors.ts";
import type { FileModel, Language, Unread } from "../language.ts";
import type { Migration, Report, Rule } from "../rule.ts";
import type { Settings } from "../settings/settings.ts";
import type { Target } from "../workspace/discover.ts";
import { FileTooLargeError } from "../workspace/file-tree.ts";
import { whyNotText } from "../workspace/text-check.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type FileResult, type Finding, unreadLines } from "./result.ts";
import { type RuleRun, runRules } from "./run-rules.ts";
import { Suppressions } from "./suppressions.ts";

export interface LintOptions {
  /** `parse` reads every region and runs no rule; `everything` runs the rules on every region, for tests. */
  readonly mode?: "parse" | "everything";
  readonly isFixing?: boolean;
}

export function lintFile(
  workspace: Workspace,
  target: Target,
  options: LintOptions = {},
  rules: readonly Rule[] = registeredRules,
): FileResult {
  const { path } = target;
  const result: FileResult = {
    target,
    isLinted: false,
    findings: [],
    suppressed: [],
    unread: [],
    notes: [],
    migrations: new Map(),
  };
  try {
    const project = workspace.projectAt(target.root);
    const file = project.readOrFail(path);
    const language = languageOf(path);
    if (!language || (!target.isNamed && language.isGenerated?.(file))) return result;
    result.isLinted = true;
    const notText = whyNotText(file);
    const model = notText ? undefined : project.model(language, path);
    if (notText) result.unread.push(unreadLines(file, notText, notText.reason));
    if (model && options.mode === "parse") addUnread(result, model, allErrors(model, model.regions()));
    else if (model) check(result, model, language, workspace.settingsIn(dirname(path)), options, rules);
  } catch (error) {
    if (error instanceof FileTooLargeError) giveUp(result, FileTooLargeError.reason);
    else if (error instanceof UserError) result.failure = error.message;
    else giveUp(result, `extlint failed on this file: ${describeCrash(error)}`);
  }
  return result;
}

function check(
  result: FileResult,
  model: FileModel,
  language: Language,
  settings: Settings,
  options: LintOptions,
  rules: readonly Rule[],
): void {
  const selected = settings.ruleIdsFor(model.file.path);
  const wanted = rules.filter((rule) => rule.language === language && selected.has(rule.id));
  const { runs, regions } = runRules(wanted, model, settings, options.mode === "everything");
  const found: Finding[] = [];
  for (const run of runs) {
    if (run.crash) giveUp(result, `the rule ${run.rule.id} failed on this file: ${describeCrash(run.crash)}`);
    else found.push(...collect(result, run, model, options));
  }
  // A file in which no rule saw anything to look at is not outlined just to find its faults.
  if (regions.length > 0 || found.length > 0) addUnread(result, model, allErrors(model, regions));

  const suppressions = new Suppressions(model);
  const sort = (findings: Finding[]) => {
    for (const finding of findings.filter(({ rule }) => selected.has(rule))) {
      const severity = settings.severityOf(finding.rule) ?? finding.severity;
      (suppressions.hides(finding) ? result.suppressed : result.findings).push({ ...finding, severity });
    }
  };
  sort([...found, ...suppressions.invalid]);
  if (result.unread.length === 0) sort(suppressions.unused(selected));
  result.findings.sort(
    (a, b) => a.start - b.start || a.end - b.end || compareText(a.rule, b.rule) || compareText(a.message, b.message),
  );
}

const filesOf = oncePer((migration: Migration) => [...migration.files()]);

function collect(result: FileResult, run: RuleRun, model: FileModel, { isFixing }: LintOptions): Finding[] {
  result.notes.push(...run.notes);
  // Regions overlap where preprocessor branches do, so the same report can come twice.
  const reports = uniqueBy(run.reports, ({ at, message }) => `${at.start} ${at.end} ${message}`);
  for (const migration of isFixing ? reports.flatMap(({ fix }) => fix?.migration ?? []) : []) {
    if (!result.migrations.has(migration.name)) result.migrations.set(migration.name, filesOf(migration));
  }
  return reports.map((report) => toFinding(run.rule, report, model));
}

function toFinding(rule: Rule, report: Report, { file }: FileModel): Finding {
  const { at, message, advice, fix, anchor, block } = report;
  return {
    rule: rule.id,
    severity: report.severity ?? rule.severity,
    file,
    start: at.start,
    end: at.end,
    message,
    advice,
    fix: fix && {
      safety: fix.unsafeBecause ? "unsafe" : "safe",
      title: fix.title,
      edits: fix.edits,
      migration: fix.migration?.name,
    },
    caveat: fix ? fix.unsafeBecause : report.noFixBecause,
    anchor,
    block: block && { start: block.start, end: block.end },
  };
}

/** The faults of the outline and of these regions. */
export function allErrors(model: FileModel, regions: ReturnType<FileModel["regions"]>): Unread[] {
  return [...model.unread(), ...regions.flatMap((region) => region.tree.errors)];
}

function addUnread(result: FileResult, { file }: FileModel, errors: Unread[]): void {
  const lines = errors.sort((a, b) => a.start - b.start).map((error) => unreadLines(file, error, error.reason));
  result.unread = result.unread.concat(uniqueBy(lines, ({ line, endLine }) => `${line} ${endLine}`));
}

function giveUp(result: FileResult, reason: string): void {
  result.unread.push({ path: result.target.path, line: 1, endLine: 1, reason });
}

function describeCrash(error: unknown): string {
  return process.env.EXTLINT_DEBUG && error instanceof Error ? String(error.stack) : causeOf(error);
}
