/** Reads expressions in whichever way they are spelled. Nothing here needs to know about scopes. */

import { withoutParentheses } from "../../../src/core/index.ts";
import type { JuliaNode } from "../node.ts";

export type MaybeNode = JuliaNode | undefined;

export const QUOTES = ["quote_statement", "quote_expression"] as const;
export const TUPLES = ["tuple_expression", "open_tuple"] as const;
export const ASSIGNMENTS = ["assignment", "compound_assignment_expression"] as const;
export const LOOPS = ["for_statement", "while_statement", "generator"] as const;

/** The expression inside any parentheses. */
export function bare(node: MaybeNode): MaybeNode {
  return node && withoutParentheses(node);
}

/** The last name of `f`, `Base.f`, `Base.:+`, `(+)` or `Vector{T}`. */
export function nameOf(expression: MaybeNode): string | undefined {
  const node = bare(expression);
  if (node?.is("identifier", "operator")) return node.text;
  if (node?.is("parametrized_type_expression")) return nameOf(node.field("value"));
  if (!node?.is("field_expression")) return undefined;
  const name = node.field("name");
  return name?.is("symbol") ? name.text.slice(1) : nameOf(name?.is("quote_expression") ? name.children[0] : name);
}

/** The two sides of an assignment, a range or another operation, if its operator is one of these. */
export function operationOf(
  expression: MaybeNode,
  ...operators: string[]
): { left: JuliaNode; operator: string; right: JuliaNode } | undefined {
  const [left, middle, right] = bare(expression)?.children ?? [];
  if (!left || !right || middle?.fieldName !== "operator") return undefined;
  return operators.length === 0 || operators.includes(middle.text) ? { left, operator: middle.text, right } : undefined;
}

/** What stands in the brackets of `a[i, j]` or `T{A, B}`. */
export function subscriptsOf(node: JuliaNode): JuliaNode[] {
  return node.children.slice(1);
}

export function integerOf(expression: MaybeNode): number | undefined {
  const node = bare(expression);
  return node?.is("integer_literal") ? Number(node.text.replaceAll("_", "")) : undefined;
}

/** The text of a symbol, or of a string without interpolation. */
export function textOf(expression: MaybeNode): string | undefined {
  const node = bare(expression);
  if (node?.is("symbol")) return node.text.slice(1);
  return node?.is("string_literal") && node.children.length === 0 ? node.text.replace(/^"+|"+$/g, "") : undefined;
}

export function isLiteral(expression: MaybeNode): boolean {
  const node = bare(expression);
  if (node?.is("unary_expression")) return isLiteral(node.field("right"));
  if (node?.is("identifier")) return ["nothing", "missing", "NaN", "Inf"].includes(node.text);
  return Boolean(node?.is("boolean_literal", "integer_literal", "float_literal")) || textOf(node) !== undefined;
}

/** The loop variables of a `for` or a generator, with what they iterate over. */
export function bindingsOf(loop: JuliaNode): JuliaNode[] {
  return loop.children
    .flatMap((part) => (part.is("for_clause") ? part.children : part))
    .filter((part) => part.is("for_binding"));
}

/** A list of names, written with spaces between them. */
export function words(list: string): string[] {
  return list.split(/\s+/);
}
