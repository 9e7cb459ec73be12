/** Where the value of a block or a branch comes from, and whether it is used. */
import type { JuliaNode } from "../node.ts";
import { type MaybeNode, operationOf } from "./expressions.ts";
import { plain } from "./macros.ts";

/** The expressions whose value this one can have: its branches, and the last statements of its blocks. */
export function resultsOf(expression: MaybeNode): JuliaNode[] {
  const node = plain(expression);
  if (!node) return [];
  if (node.is("block", "sequence_expression")) return resultsOf(node.children.at(-1));
  if (node.is("ternary_expression")) return node.children.slice(1).flatMap(resultsOf);
  const hasBody = ["compound_statement", "let_statement", "if_statement", "try_statement"] as const;
  if (!node.is(...hasBody, "elseif_clause", "else_clause", "catch_clause")) return [node];
  return node.children.filter((part) => part.fieldName === "body" || part.type.endsWith("_clause")).flatMap(resultsOf);
}

/** The expression directly around this one that has its value: parentheses, a block, a branch or `@inbounds`. */
export function yieldedTo(node: JuliaNode): MaybeNode {
  const { parent } = node;
  if (parent?.is("block", "sequence_expression")) return parent.children.at(-1) === node ? parent : undefined;
  if (parent?.fieldName === "arguments") return plain(parent.parent) === plain(node) ? parent.parent : undefined;
  if (parent?.is("parenthesized_expression") || operationOf(parent, "&&", "||")?.right === node) return parent;
  const passesOn = parent?.is(
    "ternary_expression",
    "if_statement",
    "elseif_clause",
    "else_clause",
    "catch_clause",
    "compound_statement",
    "let_statement",
    "try_statement",
  );
  const isResult = !node.is("finally_clause") && !["condition", "binding", "parameter"].includes(node.fieldName ?? "");
  return passesOn && isResult ? parent : undefined;
}

/** Whether nothing uses the value of an expression. */
export function isDiscarded(node: JuliaNode): boolean {
  const { parent } = node;
  if (!parent || parent.is("source_file", "finally_clause")) return true;
  if (operationOf(parent, "=")?.left.text === "_") return isDiscarded(parent);
  if (parent.is("block", "sequence_expression") && parent.children.at(-1) !== node) return true;
  if (parent.is("for_statement", "while_statement")) return node.fieldName === "body";
  const outer = yieldedTo(node);
  return outer !== undefined && isDiscarded(outer);
}
