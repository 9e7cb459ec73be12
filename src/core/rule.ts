import type { Edit } from "./edit.ts";
import type { FileModel, Language } from "./language.ts";
import type { Settings } from "./setting.ts";
import type { Location, Span } from "./source-file.ts";

export const SEVERITIES = ["error", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

export function isAtLeast(severity: Severity, threshold: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}

/** Fixes that only work together, such as one rename across a repository. They are applied all or none. */
export interface Migration {
  /** Read by users: "the move from `thrust::complex`". Equal names in one project are one migration. */
  readonly name: string;
  /** Every file that has a finding of this migration. Asked for only when fixing. */
  files(): Iterable<string>;
}

/**
 * Edits in one or more files, applied whole or not at all. Findings may share a fix or an edit: equal ones are
 * made once. A safe fix never changes defined behaviour or breaks a build.
 */
export type Fix = {
  /** An order without a full stop: "Add `noexcept`". */
  readonly title: string;
  readonly edits: readonly Edit[];
  readonly migration?: Migration | undefined;
  /** Further edits, made only with `--unsafe-fixes`, that clear away what a migration leaves. Asked for only when fixing. */
  readonly tidying?: (() => readonly Edit[]) | undefined;
  /** Why the fix is unsafe, as a clause: "line 31 can raise IndexError". Without one the fix is safe. */
  readonly unsafeBecause?: string | undefined;
};

/** Another place that explains a finding, in any file. */
export interface Related {
  readonly at: Location;
  /** A few words without a full stop: "allocated here". */
  readonly label: string;
}

export interface Report {
  /** In the file being linted. Keep it short and telling: a name, an operator's expression. */
  readonly at: Location;
  /** One sentence that says what the hazard costs. */
  readonly message: string;
  /** One sentence that says what to do. */
  readonly advice: string;
  readonly related?: readonly Related[] | undefined;
  /** Overrides the rule's. */
  readonly severity?: Severity | undefined;
  readonly fix?: Fix | undefined;
  /** Why this finding has no fix although others of the rule do, as a clause. */
  readonly noFixBecause?: string | undefined;
  /** Where the declaration or statement starts, if on an earlier line. A suppression works there too. */
  readonly anchor?: number | undefined;
  /** Findings in one block are shown together, and a suppression at the block's first line covers them all. */
  readonly block?: Span | undefined;
}

export interface RuleContext<Model> {
  readonly model: Model;
  readonly settings: Settings;
  report(report: Report): void;
  /** Advice about the project as a whole, printed once a run. */
  note(text: string): void;
}

/** File names and their contents. */
export type Example = Readonly<Record<string, string>>;

/** Markdown, from which `extlint rule` and the rule's page are made. */
export interface RuleDocs {
  /** One short sentence. */
  readonly summary: string;
  /** What the hazard costs, and what to do. */
  readonly why: string;
  /** What the rule leaves alone, and its known limits. */
  readonly exempt: readonly string[];
  /** Where a finding is only `info`. */
  readonly info?: readonly string[];
  /** What the fix does and when it is safe, or why there is none. */
  readonly fix: string;
  /** Tested: `bad` has a finding, `good` has none. */
  readonly bad: Example;
  readonly good: Example;
}

export interface RuleInfo {
  /** `<group>/<name>`, like the rule's file. */
  readonly id: string;
  readonly severity: Severity;
  /** Runs only when selected by id, by `ALL`, or by its group if all of the group is opt-in. */
  readonly optIn?: boolean;
  /** The safest fix that the rule ever offers. */
  readonly fixes: "safe" | "unsafe" | "none";
  readonly docs: RuleDocs;
}

export interface Rule<Model extends FileModel = FileModel> extends RuleInfo {
  readonly language: Language<Model>;
  /**
   * Words without which the rule has nothing to say. Like the three hooks after it, this is a shortcut: it
   * only rules code out, by its words, and findings must be the same without it. Match within one token, so that no
   * space or comment can defeat it. Patterns that begin with a literal are much the fastest.
   */
  readonly triggers: RegExp | ((settings: Settings) => RegExp | undefined);
  /** Whether the file could matter at all. Asked before the search for triggers. */
  worthReading?(model: Model): boolean;
  /** Whether the function around a trigger could matter, usually by `mayMention`. */
  worthParsing?(model: Model, match: RegExpExecArray, settings: Settings): boolean;
  /** The same for one region, which tells the configurations of a function apart. Asked before it is parsed. */
  worthVisiting?(region: ReturnType<Model["regions"]>[number]): boolean;
  /** By node type, called for the nodes of each region that holds a trigger and has no syntax error. */
  readonly visit?: { readonly [Type in NodeOf<Model>["type"]]?: Visitor<Model> };
  /** Called once if the file holds a trigger anywhere, even in a comment. It parses only what it asks for. */
  checkFile?(context: RuleContext<Model>): void;
}

// Declared as a method so that rules of different languages fit in one list.
type Visitor<Model extends FileModel> = { visit(node: NodeOf<Model>, context: RuleContext<Model>): void }["visit"];
type NodeOf<Model extends FileModel> = ReturnType<Model["regions"]>[number]["tree"]["root"];

export function defineRule<Model extends FileModel>(rule: Rule<Model>): Rule<Model> {
  return rule;
}

export function groupOf(ruleId: string): string {
  return ruleId.slice(0, ruleId.indexOf("/"));
}
