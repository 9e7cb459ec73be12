/** Reads expressions in whichever way they are spelled. Nothing here needs to know about scopes. */

import { withoutParentheses, withParentheses } from "../../src/core/index.ts";
import type { JuliaNode } from "./node.ts";

export type MaybeNode = JuliaNode | undefined;

export const QUOTES = ["quote_statement", "quote_expression"] as const;
export const TUPLES = ["tuple_expression", "open_tuple"] as const;
export const ASSIGNMENTS = ["assignment", "compound_assignment_expression"] as const;
export const LOOPS = ["for_statement", "while_statement", "generator"] as const;

/** Macros that run their last argument as a new task. */
export const TASK_MACROS = ["@spawn", "@async", "@task", "@spawnat", "@tspawnat"];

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

export interface Call {
  readonly node: JuliaNode;
  readonly callee: JuliaNode;
  /** The callee's last name, or the empty string. */
  readonly name: string;
  /** The positional arguments. A `do` block is the first. */
  readonly args: readonly JuliaNode[];
  /** `name = value`, and whatever else follows the semicolon. */
  readonly keywords: readonly JuliaNode[];
}

/** The call that an expression is, if it has one of these names; any call if none is given. */
export function callOf(expression: MaybeNode, ...names: string[]): Call | undefined {
  const node = bare(expression);
  const [callee, list, block] = node?.type === "call_expression" ? node.children : [];
  if (!node || !callee || !list) return undefined;
  const name = nameOf(callee) ?? "";
  if (names.length > 0 && !names.includes(name)) return undefined;
  const semicolon = list.token(";")?.start ?? list.end;
  const isKeyword = (item: JuliaNode) => item.start > semicolon || item.is("assignment");
  const args = list.children.filter((item) => !isKeyword(item));
  return { node, callee, name, args: block ? [block, ...args] : args, keywords: list.children.filter(isKeyword) };
}

/** `x.name`, given that `name`. */
export function accessNamedBy(name: JuliaNode): MaybeNode {
  return name.fieldName === "name" && name.parent?.is("field_expression") ? name.parent : undefined;
}

/** The call of `f` or `Base.f`, given that `f`. */
export function callNamedBy(name: JuliaNode): Call | undefined {
  const callee = accessNamedBy(name) ?? name;
  return callee.fieldName === "function" ? callOf(callee.parent) : undefined;
}

export function keywordOf({ keywords }: Call, name: string): MaybeNode {
  const keyword = keywords.find((item) => (item.field("left") ?? item).text === name);
  return keyword?.field("right") ?? keyword;
}

/** The call that is given an expression as a positional argument. */
export function callGiven(argument: JuliaNode, ...names: string[]): Call | undefined {
  const node = withParentheses(argument);
  const call = callOf(node.is("do_clause") ? node.parent : node.parent?.parent, ...names);
  return call?.args.includes(node) ? call : undefined;
}

export interface MacroCall {
  readonly node: JuliaNode;
  /** Without any module: "@threads". */
  readonly name: string;
  /** Where the call names its macro. */
  readonly nameNode: JuliaNode;
  readonly args: readonly JuliaNode[];
}

/** The macro call that an expression is, spaced or in parentheses, if it has one of these names, or none is given. */
export function macroOf(expression: MaybeNode, ...names: string[]): MacroCall | undefined {
  const node = bare(expression);
  const nameNode = node?.type === "macrocall_expression" ? node.field("name") : undefined;
  if (!node || !nameNode) return undefined;
  const name = nameNode.text.replace(/^@[^.].*\./, "@");
  if (names.length > 0 && !names.includes(name)) return undefined;
  const args = node.children.flatMap((child) => {
    if (child.fieldName === "arguments") return child.children;
    return child.fieldName === null ? [child] : [];
  });
  return { node, name, nameNode, args };
}

/** The macro call that is given an expression as an argument. */
export function macroGiven(argument: JuliaNode, ...names: string[]): MacroCall | undefined {
  const { parent } = withParentheses(argument);
  return parent?.fieldName === "arguments" && parent.parent?.is("macrocall_expression")
    ? macroOf(parent.parent, ...names)
    : undefined;
}

/** The calls of these macros around a node, innermost first. */
export function macrosAround(node: JuliaNode, ...names: string[]): MacroCall[] {
  return node.ancestors().flatMap((outer) => (outer.is("macrocall_expression") && macroOf(outer, ...names)) || []);
}

const TAKES_OPTIONS = /^@(debug|info|warn|error|logmsg|test\w*|show)$/;
const TAKES_A_STATEMENT = /^@(lock|lock_nofail|preserve|timeit|eval|spawn|spawnat|time)$/;

/** Whether `a = b` only names an argument, a field or a macro's option. */
export function isKeyword(assignment: JuliaNode): boolean {
  const { parent } = assignment;
  if (parent?.fieldName !== "arguments" || !parent.parent?.is("macrocall_expression")) {
    return Boolean(parent?.is("argument_list", "tuple_expression", "index_expression"));
  }
  const macro = macroGiven(assignment);
  if (!macro || macro.args.length === 1 || !assignment.field("left")?.is("identifier")) return false;
  if (assignment !== macro.args.at(-1) || TAKES_OPTIONS.test(macro.name)) return true;
  return !TAKES_A_STATEMENT.test(macro.name) && (parent.is("argument_list") || !/^\S+ =/.test(assignment.text));
}

/** The assignment that stores into an expression, which may be one of several on its left. */
export function assignmentTo(target: JuliaNode): MaybeNode {
  const left = target.parent?.is(...TUPLES) ? target.parent : target;
  return left.fieldName === "left" && left.parent?.is(...ASSIGNMENTS) ? left.parent : undefined;
}

/** Whether an assignment changes its target's elements, and not the target: `a .= b`, `@. a += b`. */
export function isBroadcast(assignment: JuliaNode): boolean {
  const hasDot = assignment.field("operator")?.text.startsWith(".");
  return hasDot || macrosAround(assignment, "@.", "@..", "@__dot__").length > 0;
}

/** Macros that evaluate their last argument on the spot, and give its value. */
const TRANSPARENT_MACROS = "@inbounds @preserve @fastmath @views @inline @noinline @static @lock @sync @time".split(
  " ",
);

/** The expression without parentheses and macros like `@inbounds`. */
export function plain(expression: MaybeNode): MaybeNode {
  const macro = macroOf(expression, ...TRANSPARENT_MACROS);
  return macro ? plain(macro.args.at(-1)) : bare(expression);
}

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
