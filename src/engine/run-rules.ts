import { oncePer, remember } from "../core/collections.ts";
import type { FileModel } from "../core/language.ts";
import { LimitError } from "../core/limits.ts";
import type { Region } from "../core/region.ts";
import type { Report, Rule, RuleContext } from "../core/rule.ts";
import type { SyntaxNode } from "../core/syntax/node.ts";
import type { Settings } from "../settings/settings.ts";

/** What one rule said about one file. */
export interface RuleRun {
  readonly rule: Rule;
  readonly reports: Report[];
  readonly notes: string[];
  /** Code that was too large for it. */
  readonly limitsMet: LimitError[];
  /** What the rule threw. It then runs no further on this file. */
  crash?: unknown;
}

interface ActiveRun extends RuleRun {
  readonly context: RuleContext<FileModel>;
}

const searchPattern = oncePer((pattern: RegExp) => new RegExp(pattern, `${pattern.flags.replace("g", "")}g`));

/** Parses the regions that hold a trigger, and walks each tree once for all the rules that want it. */
export function runRules(rules: readonly Rule[], model: FileModel, settings: Settings): RuleRun[] {
  const { usesShortcuts } = model.project;
  const runs: ActiveRun[] = [];
  const wanted = new Map<Region, ActiveRun[]>();
  for (const rule of rules) {
    if (usesShortcuts && rule.worthReading?.(model) === false) continue;
    const triggers = typeof rule.triggers === "function" ? rule.triggers(settings) : rule.triggers;
    const first = triggers ? model.file.text.search(triggers) : -1;
    if (first < 0 && usesShortcuts) continue;
    const run = startRun(rule, model, settings);
    runs.push(run);
    guard(run, () => {
      rule.checkFile?.(run.context);
      if (!rule.visit) return;
      const regions = !usesShortcuts || !triggers ? model.regions() : triggeredRegions(run, triggers, first);
      for (const region of regions) remember(wanted, region, () => []).push(run);
    });
  }
  for (const [region, interested] of wanted) visitRegion(region, interested);
  return runs;
}

function startRun(rule: Rule, model: FileModel, settings: Settings): ActiveRun {
  const reports: Report[] = [];
  const notes: string[] = [];
  const report = (made: Report) => {
    if (made.at.file !== model.file) throw new Error("it reported a finding in another file");
    reports.push(made);
  };
  return {
    rule,
    reports,
    notes,
    limitsMet: [],
    context: { model, settings, report, note: (text) => notes.push(text) },
  };
}

function triggeredRegions({ rule, context: { model, settings } }: ActiveRun, triggers: RegExp, from: number) {
  const regions = new Set<Region>();
  const pattern = searchPattern(triggers);
  pattern.lastIndex = from;
  for (let match = pattern.exec(model.file.text); match; match = pattern.exec(model.file.text)) {
    // One step on, not past the match: a match that starts in a comment must not hide the code after it.
    pattern.lastIndex = match.index + 1;
    if (rule.worthParsing && !rule.worthParsing(model, match, settings)) continue;
    for (const region of model.regionsAt(match.index)) regions.add(region);
  }
  return [...regions].filter((region) => rule.worthVisiting?.(region) ?? true);
}

function visitRegion(region: Region, runs: readonly ActiveRun[]): void {
  // A broken tree cannot be trusted. It is listed as unread.
  if (region.tree.errors.length > 0) return;
  const visitors = new Map<string, ((node: SyntaxNode) => void)[]>();
  for (const run of runs) {
    for (const [type, visit] of Object.entries(run.rule.visit ?? {})) {
      remember(visitors, type, () => []).push((node) => guard(run, () => visit?.(node, run.context)));
    }
  }
  region.tree.root.walk((node) => {
    const interested = visitors.get(node.type);
    if (interested) for (const visit of interested) visit(node);
  });
}

function guard(run: RuleRun, action: () => void): void {
  if (run.crash) return;
  try {
    action();
  } catch (error) {
    if (error instanceof LimitError) run.limitsMet.push(error);
    else run.crash = error;
  }
}
