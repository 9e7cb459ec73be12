import type { FileModel, Language } from "./language.ts";
import type { Settings } from "./setting.ts";
import type { Syntax, SyntaxNode } from "./syntax/node.ts";

/** What the matcher of a project's own rules needs from a language. */
export interface PatternDialect<S extends Syntax = Syntax> {
  /** The value of `language` in the settings. */
  readonly id: string;
  readonly language: Language<S["model"] & FileModel>;
  /** Text to put before and after a pattern so that it parses. Each reading that parses counts. */
  readonly frames: readonly (readonly [before: string, after: string])[];
  /** What ends a statement, for a metavariable that stands as one. */
  readonly terminator?: string;
  /** The text as the grammar must see it, with its offsets kept. */
  prepare?(text: string): string;
  /** The values of `inside`. */
  readonly contexts: Readonly<Record<string, Context<S>>>;
  /** Trees of code at `offset` that lies in no region. */
  looseTreesAt?(model: S["model"], offset: number): readonly SyntaxNode<S>[];
  /** The node without a decoration that patterns need not spell. */
  plainOf?(node: SyntaxNode<S>): SyntaxNode<S>;
}

// Declared as a method so that dialects of different languages fit in one list.
type Context<S extends Syntax> = { holds(node: SyntaxNode<S>, settings: Settings): boolean }["holds"];
