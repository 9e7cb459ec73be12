import { groupBy } from "../core/collections.ts";
import type { Finding } from "../engine/result.ts";

export function countFixes(findings: readonly Finding[]): { safe: number; unsafe: number } {
  const countOf = (safety: string) => findings.filter(({ fix }) => fix?.safety === safety).length;
  return { safe: countOf("safe"), unsafe: countOf("unsafe") };
}

/** A row for each rule, the most frequent first. */
export function statistics(findings: readonly Finding[]) {
  const rows = [...groupBy(findings, (finding) => finding.rule)].map(([rule, own]) => ({
    rule,
    count: own.length,
    ...countFixes(own),
  }));
  return rows.sort((a, b) => b.count - a.count);
}
