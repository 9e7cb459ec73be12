import type { Edit } from "../core/edit.ts";
import type { Related, Severity } from "../core/rule.ts";
import type { Location, SourceFile, Span } from "../core/source-file.ts";
import type { Target } from "../workspace/discover.ts";

export interface FindingFix {
  readonly safety: "safe" | "unsafe";
  readonly title: string;
  readonly edits: readonly Edit[];
  readonly migration?: string | undefined;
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
}

export function unreadLines(file: SourceFile, { start, end }: Span, reason: string): UnreadLines {
  return { path: file.path, line: file.lineOf(start), endLine: file.lineOf(Math.max(start, end - 1)), reason };
}
