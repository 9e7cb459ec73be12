/** Tells assignments from what looks like them. */
import type { JuliaNode } from "../node.ts";
import { ASSIGNMENTS, type MaybeNode, TUPLES } from "./expressions.ts";
import { macroGiven, macrosAround } from "./macros.ts";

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

/** A mention of a variable with the indexing and fields behind it: `x[].y`. */
export function placeAt(use: JuliaNode): JuliaNode {
  const { parent, fieldName } = use;
  return parent?.is("index_expression", "field_expression") && fieldName === "value" ? placeAt(parent) : use;
}
