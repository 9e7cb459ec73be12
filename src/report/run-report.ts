import type { RuleInfo } from "../core/rule.ts";
import type { Finding, UnreadLines } from "../engine/result.ts";
import type { StaleEntry } from "../known/baseline.ts";
import { fingerprints } from "../known/fingerprint.ts";

/** All that a run has to say, in any format. */
export interface RunReport {
  /** Every rule that a finding may be of. */
  readonly rules: readonly RuleInfo[];
  readonly fileCount: number;
  readonly findings: readonly Finding[];
  /** The findings that a baseline or `--since` hid. */
  readonly known: readonly Finding[];
  readonly stale: readonly StaleEntry[];
  readonly unread: readonly UnreadLines[];
  readonly notes: readonly string[];
  /** What made the run itself fail. */
  readonly failures: readonly string[];
  /** Present after `--fix`. */
  readonly fixed?: {
    readonly findings: number;
    readonly files: readonly string[];
    readonly companions: readonly string[];
  };
  /** With `--add-ignores`, `fixed` counts the findings that were suppressed. */
  readonly isSuppressing?: boolean | undefined;
}

/** Known findings are numbered first, so that a new one never takes the fingerprint of an old twin. */
export function fingerprintsIn({ known, findings }: RunReport, folder: string): (finding: Finding) => string {
  const all = fingerprints([...known, ...findings], folder);
  return (finding) => all.get(finding) as string;
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
