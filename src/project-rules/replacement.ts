import { replace } from "../core/edit.ts";
import type { Report } from "../core/rule.ts";
import type { Span } from "../core/source-file.ts";
import type { SyntaxNode } from "../core/syntax/node.ts";
import { quote } from "../core/wording.ts";
import { hasCode, type Match } from "./match.ts";
import { METAVARIABLE } from "./pattern.ts";

/** The grammars name their operator expressions alike. */
const OPERATION =
  /^(?:binary|unary|boolean|comparison|conditional|ternary|range|not|cast|pointer|comma|assignment|arrow_function|lambda)(?:_(?:expression|operator))?$/;
/** Where an operator's expression needs no parentheses: as an argument, an element, or all that is assigned. */
const OPENS_OPERAND = /(?:^|[(,[{;]|[^=!<>]=|\breturn)\s*$/;
const CLOSES_OPERAND = /^\s*(?:$|[),\]};])/;
const BINDS_TIGHTER = /^(?:call|field|subscript|index|attribute|adjoint)(?:_expression)?$/;

export interface Replacement {
  readonly source: string;
  readonly isOperation: boolean;
  readonly isSafe: boolean;
}

export function isOperation(node: SyntaxNode | undefined): boolean {
  return OPERATION.test(node?.type ?? "");
}

/** Text with each metavariable replaced by what `spell` makes of it. */
export function fillIn(
  template: string,
  spell: (name: string, before: string, after: string) => string | undefined,
): string {
  return template.replace(
    METAVARIABLE,
    (written: string, many: string | undefined, one: string | undefined, at: number) =>
      spell(many ?? one ?? "", template.slice(0, at), template.slice(at + written.length)) ?? written,
  );
}

export function fixFor(node: SyntaxNode, match: Match, replacement: Replacement): Pick<Report, "fix" | "noFixBecause"> {
  const dropped = uncovered(node, match);
  if (dropped.some((span) => hasCode(node, span))) return { noFixBecause: "a macro or a directive stands inside it" };
  const losesComment = dropped.some((span) => /[^\s,\\]/.test(node.file.slice(span)));
  const code = codeFor(node, match, replacement);
  const doubt = losesComment ? "it would remove a comment" : undefined;
  const unsafeBecause = replacement.isSafe ? doubt : "the rule does not say `safe = true`";
  return { fix: { title: `Write ${quote(code)}`, edits: [replace(node, code)], unsafeBecause } };
}

function codeFor(node: SyntaxNode, { bindings }: Match, replacement: Replacement): string {
  const isEmpty = (name: string) => bindings.get(name)?.start === bindings.get(name)?.end;
  const template = replacement.source
    .trim()
    .replace(/,\s*\$\$\$(\w+)|\$\$\$(\w+)\s*,\s*/g, (list, last, first) => (isEmpty(last ?? first) ? "" : list))
    .replaceAll("\n", `\n${node.file.indentAt(node.start)}`);
  const code = fillIn(template, (name, before, after) => {
    const binding = bindings.get(name);
    const isDelimited = OPENS_OPERAND.test(before) && CLOSES_OPERAND.test(after);
    return (
      binding &&
      parenthesized(
        node.file.slice(binding),
        !isDelimited && binding.nodes.length === 1 && isOperation(binding.nodes[0]),
      )
    );
  });
  const [, loneName = ""] = /^\$(\w+)$/.exec(template) ?? [];
  const { parent } = node;
  const isOperand =
    (isOperation(parent) && !/^assignment/.test(parent?.type ?? "")) ||
    (BINDS_TIGHTER.test(parent?.type ?? "") && parent?.start === node.start);
  return parenthesized(code, isOperand && (replacement.isOperation || isOperation(bindings.get(loneName)?.nodes[0])));
}

function parenthesized(code: string, isNeeded: boolean): string {
  return isNeeded ? `(${code})` : code;
}

function uncovered(node: SyntaxNode, { covered }: Match): Span[] {
  const spans = covered.filter(({ start, end }) => end > start);
  return [...spans, { start: node.end }].map(({ start }, index) => ({
    start: spans[index - 1]?.end ?? node.start,
    end: start,
  }));
}
