import type { Finding, UnreadLines } from "../engine/result.ts";

/** All that a run has to say, in any format. */
export interface RunReport {
  readonly fileCount: number;
  readonly findings: readonly Finding[];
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
  /** How many findings the baseline or `--since` hid. */
  readonly knownCount: number;
}
