import type { Edit } from "../core/edit.ts";
import type { Related, Severity } from "../core/rule.ts";
import type { Location, Span } from "../core/source-file.ts";
import type { Target } from "../workspace/discover.ts";
import type { Stamps } from "../workspace/file-tree.ts";

export interface FindingFix {
  readonly safety: "safe" | "unsafe";
  readonly title: string;
  readonly edits: readonly Edit[];
  readonly migration?: string | undefined;
  /** Filled only when fixing. */
  readonly tidying?: readonly Edit[] | undefined;
}

export interface Finding extends Location {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly advice: string;
  readonly related: readonly Related[];
  readonly fix?: FindingFix | undefined;
  /** Why the fix is unsafe or absent. */
  readonly caveat?: string | undefined;
  readonly anchor?: number | undefined;
  readonly block?: Span | undefined;
}

export interface UnreadLines {
  readonly path: string;
  readonly line: number;
  readonly endLine: number;
  readonly reason: string;
}

/** What linting one file gave. */
export interface FileResult {
  readonly target: Target;
  /** False for a generated file, and for one that could not be opened. */
  isLinted: boolean;
  findings: Finding[];
  suppressed: Finding[];
  unread: UnreadLines[];
  notes: string[];
  failure?: string;
  /** The files that each migration must reach. Filled only when fixing. */
  readonly migrations: Map<string, readonly string[]>;
  /** What this thread read from disk since its last result. Given only when fixing. */
  readonly stamps?: Stamps;
}

/** A finding of one of the engine's own rules. */
export function engineFinding(rule: string, at: Location, message: string, advice: string): Finding {
  return { ...at, rule, severity: "warning", message, advice, related: [] };
}
