import type { SyntaxNode } from "../../parsers/syntax/node.ts";
import { oncePer, remember } from "../collections.ts";
import type { FileModel, Region } from "../language.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";
import type { Settings } from "../settings/settings.ts";

/** What one rule said about one file. */
export interface RuleRun {
  readonly rule: Rule;
  readonly reports: Report[];
  readonly notes: string[];
  /** What the rule threw. It then runs no further on this file. */
  crash?: unknown;
}

interface ActiveRun extends RuleRun {
  readonly context: RuleContext<FileModel>;
}

const searchPattern = oncePer((pattern: RegExp) => new RegExp(pattern, `${pattern.flags.replace("g", "")}g`));

/** Parses the regions that hold a trigger, and walks each tree once for all the rules that want it. */
export function runRules(
  rules: readonly Rule[],
  model: FileModel,
  settings: Settings,
  ignoreTriggers: boolean,
): { runs: RuleRun[]; regions: Region[] } {
  const runs: ActiveRun[] = [];
  const wanted = new Map<Region, ActiveRun[]>();
  for (const rule of rules) {
    if (rule.appliesTo?.(model) === false) continue;
    const triggers = typeof rule.triggers === "function" ? rule.triggers(settings) : rule.triggers;
    const first = triggers ? model.file.text.search(triggers) : -1;
    if (first < 0 && !ignoreTriggers) continue;
    const run = startRun(rule, model, settings);
    runs.push(run);
    guard(run, () => {
      rule.checkFile?.(run.context);
      if (!rule.visit) return;
      const regions = ignoreTriggers || !triggers ? model.regions() : triggeredRegions(run, triggers, first);
      for (const region of regions) remember(wanted, region, () => []).push(run);
    });
  }
  for (const [region, interested] of wanted) visitRegion(region, interested);
  return { runs, regions: [...wanted.keys()] };
}

function startRun(rule: Rule, model: FileModel, settings: Settings): ActiveRun {
  const reports: Report[] = [];
  const notes: string[] = [];
  const report = (made: Report) => {
    if (made.at.file !== model.file) throw new Error("it reported a finding in another file");
    reports.push(made);
  };
  return { rule, reports, notes, context: { model, settings, report, note: (text) => notes.push(text) } };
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
  return regions;
}

function visitRegion(region: Region, runs: readonly ActiveRun[]): void {
  const visitors = new Map<string, ((node: SyntaxNode) => void)[]>();
  for (const run of runs) {
    for (const [type, visit] of Object.entries(run.rule.visit ?? {})) {
      remember(visitors, type, () => []).push((node) => guard(run, () => visit(node, run.context)));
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
    run.crash = error;
  }
}
