import { withoutParentheses, withParentheses } from "../../src/core/index.ts";
import type { CythonNode } from "./node.ts";

export function withoutCasts(node: CythonNode): CythonNode {
  const bare = withoutParentheses(node);
  const value = bare.type === "cast" ? bare.field("value") : undefined;
  return value ? withoutCasts(value) : bare;
}

/** The node with the casts and parentheses around it. */
export function withCasts(node: CythonNode): CythonNode {
  return node.parent?.is("parenthesized_expression", "cast") ? withCasts(node.parent) : node;
}

/** `a` in `a.b[i].c`. */
export function rootOf(node: CythonNode): CythonNode {
  const bare = withoutCasts(node);
  const base = bare.type === "subscript" ? bare.field("value") : bare.field("object");
  return base ? rootOf(base) : bare;
}

export interface Operation {
  /** Without the `=` of an augmented assignment. */
  readonly operator: string;
  readonly left: CythonNode;
  readonly right: CythonNode;
}

/** The parts of `a + b` or `a += b`. */
export function operationOf(node: CythonNode | undefined): Operation | undefined {
  if (node?.type !== "binary_operator" && node?.type !== "augmented_assignment") return undefined;
  const [left, right, operator] = [node.field("left"), node.field("right"), node.field("operator")];
  return left && right && operator && { operator: operator.type.replace("=", ""), left, right };
}

export function positionalArguments(call: CythonNode): readonly CythonNode[] {
  const list = call.field("arguments");
  if (list?.type !== "argument_list") return list ? [list] : [];
  return list.children.filter((argument) => argument.type !== "keyword_argument");
}

/** The argument with this keyword, or else at this position. */
export function argumentOf(call: CythonNode, keyword: string, position = -1): CythonNode | undefined {
  const isNamed = (argument: CythonNode) =>
    argument.type === "keyword_argument" && argument.field("name")?.text === keyword;
  return call.field("arguments")?.children.find(isNamed)?.field("value") ?? positionalArguments(call)[position];
}

/** The call to which the node is passed as an argument. */
export function callTaking(node: CythonNode): CythonNode | undefined {
  const list = node.parent?.type === "keyword_argument" ? node.parent.parent : node.parent;
  return list?.type === "argument_list" && list.parent?.type === "call" ? list.parent : undefined;
}

/** The whole name of which an identifier is the last part. */
export function dottedName(node: CythonNode): CythonNode {
  return node.fieldName === "attribute" ? (node.parent ?? node) : node;
}

export function isCalled(node: CythonNode): boolean {
  return withParentheses(node).fieldName === "function";
}

/** What stands between the quotes of a plain string. */
export function stringValue(node: CythonNode | undefined): string | undefined {
  if (node?.type !== "string" || node.child("interpolation")) return undefined;
  return node.child("string_content")?.text ?? "";
}

/** The value of a real literal, perhaps signed, or of sums and products of such. */
export function literalValue(node: CythonNode | undefined): number | undefined {
  const bare = node && withoutParentheses(node);
  if (bare?.is("true", "false")) return Number(bare.type === "true");
  if (bare?.is("integer", "float")) {
    const value = Number(bare.text.replace(/_|[uUlL]+$/g, ""));
    return Number.isNaN(value) ? undefined : value;
  }
  if (bare?.type === "unary_operator") {
    const value = bare.token("~") ? undefined : literalValue(bare.field("argument"));
    return value !== undefined && bare.token("-") ? -value : value;
  }
  const { operator = "", left, right } = (bare?.type === "binary_operator" && operationOf(bare)) || {};
  const b = /^[-+*]$/.test(operator) ? literalValue(right) : undefined;
  const a = b === undefined ? undefined : literalValue(left);
  if (a === undefined || b === undefined) return undefined;
  return operator === "*" ? a * b : a + (operator === "+" ? b : -b);
}

/** Whether an expression's truth or identity is tested. */
export function isTested(node: CythonNode): boolean {
  const user = node.parent;
  if (user?.is("parenthesized_expression")) return isTested(user);
  const isChoice = user?.is("conditional_expression") && user.children[1] === node;
  return (
    isChoice ||
    node.fieldName === "condition" ||
    user?.is("comparison_operator", "not_operator", "boolean_operator", "assert_statement") === true
  );
}
