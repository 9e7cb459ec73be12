import { dirname } from "node:path";
import { groupBy } from "../core/collections.ts";
import type { Project } from "../workspace/project.ts";
import type { Finding } from "./result.ts";
import { runRules } from "./run-rules.ts";

/**
 * One file's findings, with each safe fix made unsafe whose rule asked about a file that could not be read.
 *
 * The models' caches hide which question needed which file. So once a project has met a gap, which is rare, each such
 * rule runs again on a project that stops at the first gap, and therefore has cached nothing that rests on one.
 */
export function distrustFixes(project: Project, path: string, findings: Finding[]): Finding[] {
  if (project.gap === undefined) return findings;
  const isSafe = ({ fix }: Finding) => fix?.safety === "safe";
  const ruleIds = [...groupBy(findings.filter(isSafe), ({ rule }) => rule).keys()];
  const gaps = new Map(ruleIds.map((id) => [id, gapMetBy(id, project.strictTwin(), path)]));
  return findings.map((finding) => {
    const caveat = isSafe(finding) && gaps.get(finding.rule);
    return caveat && finding.fix ? { ...finding, fix: { ...finding.fix, safety: "unsafe" }, caveat } : finding;
  });
}

function gapMetBy(ruleId: string, strict: Project, path: string): string | undefined {
  const settings = strict.settingsIn(dirname(path));
  try {
    for (const { language, model } of strict.modelsIn(path)) {
      const rules = settings.registry.rules.filter((rule) => rule.id === ruleId && rule.language === language);
      runRules(rules, model, settings);
    }
  } catch (error) {
    if (strict.gap === undefined) throw error;
  }
  return strict.gap;
}
