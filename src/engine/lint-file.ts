import { dirname } from "node:path";
import { compareText, oncePer, uniqueBy } from "../core/collections.ts";
import { UserError } from "../core/errors.ts";
import type { FileModel } from "../core/language.ts";
import { displayPath } from "../core/paths.ts";
import { brokenRegionsOf } from "../core/region.ts";
import type { Migration, Rule } from "../core/rule.ts";
import { SourceFile, type Span } from "../core/source-file.ts";
import { inWholeFile } from "../core/unit.ts";
import type { Settings } from "../settings/settings.ts";
import type { Target } from "../workspace/discover.ts";
import { FileTooLargeError } from "../workspace/file-tree.ts";
import type { Project } from "../workspace/project.ts";
import { whyNotText } from "../workspace/text-check.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { distrustFixes } from "./gaps.ts";
import type { FileResult, Finding } from "./result.ts";
import { type RuleRun, runRules } from "./run-rules.ts";
import { Suppressions } from "./suppressions.ts";
import { toFinding } from "./to-finding.ts";
import { UnreadLog } from "./unread.ts";

export interface LintOptions {
  /** `strict` parses every region, and not only those that a rule needs. `parse` does so and runs no rule. */
  readonly mode?: "parse" | "strict" | undefined;
  readonly isFixing?: boolean;
}

export function lintFile(workspace: Workspace, target: Target, options: LintOptions = {}): FileResult {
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
    lintInto(result, workspace.projectAt(target.root), options);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    result.failure = error.message;
  }
  const stamps = workspace.tree.takeStamps();
  return options.isFixing ? { ...result, stamps } : result;
}

function lintInto(result: FileResult, project: Project, options: LintOptions): void {
  const { path } = result.target;
  const settings = project.settingsIn(dirname(path));
  const { file, problem } = readText(project, path);
  const unread = new UnreadLog(file);
  let found: Finding[] = [];
  let suppressions = new Suppressions(settings.registry.ruleIds, file, []);
  try {
    if (!holdsCode(project, result.target)) {
      project.texts.release(path);
      return;
    }
    if (Suppressions.mayBeIn(file)) {
      suppressions = new Suppressions(settings.registry.ruleIds, file, commentsIn(project, file));
    }
    if (problem) unread.addWholeFile(problem);
    else found = checkUnits(result, project, unread, options);
  } catch (error) {
    if (error instanceof UserError) throw error;
    unread.addCrash("extlint", error);
  }
  result.isLinted = true;
  result.unread = unread.lines();
  if (options.mode !== "parse") settle(result, [...found, ...unread.findings()], suppressions, settings);
}

/** False for a generated file that a walk came upon, and for a file that could have units but has none. */
export function holdsCode(project: Project, { path, isNamed }: Target): boolean {
  const language = project.workspace.registry.languageOf(path);
  if (!language) return project.modelsIn(path).length > 0;
  return isNamed || !language.isGenerated?.(readText(project, path).file);
}

/** A file that holds no text, or too much, stands as an empty one. */
function readText(project: Project, path: string) {
  const empty = new SourceFile(path, "");
  try {
    const file = project.readOrFail(path);
    const problem = whyNotText(file);
    return { file: problem && file.text.includes("\0") ? empty : file, problem };
  } catch (error) {
    if (!(error instanceof FileTooLargeError)) throw error;
    return { file: empty, problem: { start: 0, end: 0, reason: FileTooLargeError.reason } };
  }
}

function commentsIn(project: Project, file: SourceFile): Span[] {
  const outside = project.workspace.registry.hostsOf(file.path).flatMap((host) => host.comments?.(file) ?? []);
  const inside = project
    .modelsIn(file.path)
    .flatMap(({ model }) => model.comments().map(({ start, end }) => inWholeFile(model.file.at(start, end))));
  const all = [...inside, ...outside];
  return uniqueBy(all, ({ start }) => start).sort((a, b) => a.start - b.start);
}

function checkUnits(result: FileResult, project: Project, unread: UnreadLog, options: LintOptions): Finding[] {
  const { path } = result.target;
  const settings = project.settingsIn(dirname(path));
  const selected = options.mode === "parse" ? new Set() : settings.ruleIdsFor(path);
  const found = project.modelsIn(path).flatMap(({ language, model }) => {
    const wanted = settings.registry.rules.filter((rule) => rule.language === language && selected.has(rule.id));
    const runs = checkUnit(model, wanted, settings, unread);
    if (options.mode) unread.addErrors(model, model.regions());
    return runs.flatMap((run) => collect(result, run, options));
  });
  return distrustFixes(project, path, found);
}

/** The runs of the rules that did not crash. */
function checkUnit(model: FileModel, rules: readonly Rule[], settings: Settings, unread: UnreadLog): RuleRun[] {
  // What other files' rules parsed here must not count, or the result would depend on the order of the files.
  brokenRegionsOf(model).clear();
  const runs = runRules(rules, model, settings);
  for (const { rule, limitsMet, crash } of runs) {
    for (const { at, message } of limitsMet) {
      if (at.file.path === model.file.path) unread.add({ ...inWholeFile(at), reason: message });
      else unread.add({ start: 0, end: 0, reason: `${message}, in ${displayPath(at.file.path)}` });
    }
    if (crash) unread.addCrash(`the rule ${rule.id}`, crash);
  }
  // A file that has no rule's trigger is not outlined just to find its faults.
  if (runs.length > 0) unread.addErrors(model, brokenRegionsOf(model));
  return runs.filter(({ crash }) => !crash);
}

const filesOf = oncePer((migration: Migration) => [...migration.files()]);

function collect(result: FileResult, run: RuleRun, { isFixing }: LintOptions): Finding[] {
  result.notes.push(...run.notes);
  // Regions overlap where preprocessor branches do, so the same report can come twice.
  const reports = uniqueBy(run.reports, ({ at, message }) => `${at.start} ${at.end} ${message}`);
  for (const migration of isFixing ? reports.flatMap(({ fix }) => fix?.migration ?? []) : []) {
    if (!result.migrations.has(migration.name)) result.migrations.set(migration.name, filesOf(migration));
  }
  return reports.map((report) => toFinding(run.rule, report, isFixing));
}

const UNFIXABLE = { fix: undefined, caveat: "the settings name this rule in `unfixable`" };

/** Applies the settings and the suppressions, and puts the findings in order. */
function settle(result: FileResult, found: readonly Finding[], suppressions: Suppressions, settings: Settings): void {
  const selected = settings.ruleIdsFor(result.target.path);
  const sift = (all: readonly Finding[]) => {
    const findings = all.filter(({ rule }) => selected.has(rule));
    const hidden = suppressions.hide(findings);
    for (const finding of findings) {
      const severity = settings.severityOf(finding.rule) ?? finding.severity;
      const withheld = finding.fix && !settings.isFixable(finding.rule) ? UNFIXABLE : undefined;
      (hidden.has(finding) ? result.suppressed : result.findings).push({ ...finding, ...withheld, severity });
    }
  };
  sift([...found, ...suppressions.invalid]);
  if (result.unread.length === 0) sift(suppressions.unused(selected));
  result.findings.sort(
    (a, b) => a.start - b.start || a.end - b.end || compareText(a.rule, b.rule) || compareText(a.message, b.message),
  );
}
