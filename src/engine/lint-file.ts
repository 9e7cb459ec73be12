import { dirname } from "node:path";
import { compareText, oncePer, uniqueBy } from "../core/collections.ts";
import { causeOf, UserError } from "../core/errors.ts";
import type { FileModel, Unread } from "../core/language.ts";
import { brokenRegionsOf } from "../core/region.ts";
import type { Migration, Rule } from "../core/rule.ts";
import type { SourceFile } from "../core/source-file.ts";
import type { Settings } from "../settings/settings.ts";
import type { Target } from "../workspace/discover.ts";
import { FileTooLargeError } from "../workspace/file-tree.ts";
import type { Project } from "../workspace/project.ts";
import { whyNotText } from "../workspace/text-check.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type FileResult, type Finding, unreadLines } from "./result.ts";
import { type RuleRun, runRules } from "./run-rules.ts";
import { Suppressions } from "./suppressions.ts";
import { toFinding } from "./to-finding.ts";

export interface LintOptions {
  /** `parse` reads every region and runs no rule. */
  readonly mode?: "parse";
  readonly isFixing?: boolean;
}

export function lintFile(workspace: Workspace, target: Target, options: LintOptions = {}): FileResult {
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
    const language = workspace.registry.languageOf(path);
    if (!target.isNamed && language?.isGenerated?.(file)) return result;
    if (!language && project.modelsIn(path).length === 0) return result;
    result.isLinted = true;
    const notText = whyNotText(file);
    if (notText) result.unread.push(unreadLines(file, notText, notText.reason));
    else if (options.mode !== "parse") check(result, project, file, options);
    else for (const { model } of project.modelsIn(path)) addUnread(result, model, allErrors(model, model.regions()));
  } catch (error) {
    if (error instanceof FileTooLargeError) giveUp(result, FileTooLargeError.reason);
    else if (error instanceof UserError) result.failure = error.message;
    else giveUp(result, `extlint failed on this file: ${describeCrash(error)}`);
  }
  return result;
}

function check(result: FileResult, project: Project, file: SourceFile, options: LintOptions): void {
  const settings = project.settingsIn(dirname(file.path));
  const { registry } = settings;
  const selected = settings.ruleIdsFor(file.path);
  const units = project.modelsIn(file.path);
  const found = units.flatMap(({ language, model }) => {
    const wanted = registry.rules.filter((rule) => rule.language === language && selected.has(rule.id));
    return checkUnit(result, model, wanted, settings, options);
  });

  const comments = () => {
    const outside = registry.hostsOf(file.path).flatMap((host) => host.comments?.(file) ?? []);
    const all = [...units.flatMap(({ model }) => model.comments()), ...outside];
    return uniqueBy(all, ({ start }) => start).sort((a, b) => a.start - b.start);
  };
  const suppressions = new Suppressions(registry.ruleIds, file, comments);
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

function checkUnit(
  result: FileResult,
  model: FileModel,
  rules: readonly Rule[],
  settings: Settings,
  options: LintOptions,
): Finding[] {
  const { runs, regions } = runRules(rules, model, settings);
  const found: Finding[] = [];
  for (const run of runs) {
    for (const { at, message } of run.limitsMet)
      addUnread(result, at, [{ start: at.start, end: at.end, reason: message }]);
    if (run.crash) giveUp(result, `the rule ${run.rule.id} failed on this file: ${describeCrash(run.crash)}`);
    else found.push(...collect(result, run, options));
  }
  const broken = [...brokenRegionsOf(model)];
  // A file in which no rule saw anything to look at is not outlined just to find its faults.
  if (regions.length + found.length + broken.length > 0) addUnread(result, model, allErrors(model, broken));
  return found;
}

const filesOf = oncePer((migration: Migration) => [...migration.files()]);

function collect(result: FileResult, run: RuleRun, { isFixing }: LintOptions): Finding[] {
  result.notes.push(...run.notes);
  // Regions overlap where preprocessor branches do, so the same report can come twice.
  const reports = uniqueBy(run.reports, ({ at, message }) => `${at.start} ${at.end} ${message}`);
  for (const migration of isFixing ? reports.flatMap(({ fix }) => fix?.migration ?? []) : []) {
    if (!result.migrations.has(migration.name)) result.migrations.set(migration.name, filesOf(migration));
  }
  return reports.map((report) => toFinding(run.rule, report));
}

/** The faults of the outline and of these regions. */
export function allErrors(model: FileModel, regions: ReturnType<FileModel["regions"]>): Unread[] {
  return [...model.unread(), ...regions.flatMap((region) => region.tree.errors)];
}

function addUnread(result: FileResult, { file }: { file: SourceFile }, errors: Unread[]): void {
  const lines = errors.sort((a, b) => a.start - b.start).map((error) => unreadLines(file, error, error.reason));
  result.unread = uniqueBy([...result.unread, ...lines], ({ path, line, endLine }) => `${path} ${line} ${endLine}`);
}

function giveUp(result: FileResult, reason: string): void {
  result.unread.push({ path: result.target.path, line: 1, endLine: 1, reason });
}

function describeCrash(error: unknown): string {
  return process.env.EXTLINT_DEBUG && error instanceof Error ? String(error.stack) : causeOf(error);
}
