/** Reads calls of functions. */

import { withParentheses } from "../../../src/core/index.ts";
import type { JuliaNode } from "../node.ts";
import { bare, type MaybeNode, nameOf } from "./expressions.ts";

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

/** The call that is given an expression in any way: by position, splatted, or as a keyword. */
export function callReceiving(argument: JuliaNode): Call | undefined {
  const node = withParentheses(argument);
  const isWrapped =
    node.parent?.is("splat_expression") || (node.parent?.is("assignment") && node.fieldName === "right");
  const list = (isWrapped ? node.parent : node)?.parent;
  return list?.is("argument_list") ? callOf(list.parent) : callGiven(node);
}

/** What a call works on: its first argument after any `do` block. */
export function subjectOf({ args }: Call): MaybeNode {
  return args.find((argument) => !argument.is("do_clause"));
}

/** The call that a name is the callee of, also as `M.f` or `T{P}`. */
export function callNamedBy(name: JuliaNode): Call | undefined {
  const qualified = accessNamedBy(name) ?? name;
  const isApplied = qualified.fieldName === "value" && qualified.parent?.is("parametrized_type_expression");
  const callee = (isApplied && qualified.parent) || qualified;
  return callee.fieldName === "function" ? callOf(callee.parent) : undefined;
}

/** By convention, which is all that there is to go by. */
export function isConstructorName(name: string): boolean {
  return /^[A-Z]|^new$/.test(name);
}

/** Whether a call of this name makes a number or a symbol, which holds nothing of its argument. */
export function isScalarType(name: string): boolean {
  return /^(?:U?Int\d*|Float\d+|Cu?(?:char|short|int|long|longlong)|Cs?size_t|Cfloat|Cdouble|Bool|Char|Symbol)$/.test(
    name,
  );
}
