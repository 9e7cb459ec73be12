import { groupBy } from "../core/collections.ts";
import type { Finding } from "../engine/result.ts";

/** Findings as people see them: those of one block together, the rest alone. */
export function inBlocks(findings: readonly Finding[]): [Finding, ...Finding[]][] {
  const keyOf = (finding: Finding) =>
    finding.block ? `${finding.rule} ${finding.block.start} ${finding.file.path}` : finding;
  return [...groupBy(findings, keyOf).values()];
}

/** "Safe fix: Add `noexcept`.", or why the fix is unsafe or absent. */
export function describeFix({ fix, caveat }: Finding): string | undefined {
  if (!fix) return caveat && `No fix: ${caveat}.`;
  return fix.safety === "safe"
    ? `Safe fix: ${fix.title}.`
    : `Unsafe fix: ${fix.title}. It is unsafe because ${caveat}.`;
}
