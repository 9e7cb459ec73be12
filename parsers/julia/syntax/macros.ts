import { withParentheses } from "../../../src/core/index.ts";
import type { JuliaNode } from "../node.ts";
import { callOf } from "./calls.ts";
import { bare, type MaybeNode, words } from "./expressions.ts";

/** Macros that run their last argument as a new task. */
export const TASK_MACROS = ["@spawn", "@async", "@task", "@spawnat", "@tspawnat"];

export const LOG_MACROS = ["@debug", "@info", "@warn", "@error", "@logmsg"];

/** Macros that evaluate their last argument on the spot, and give its value. */
const TRANSPARENT_MACROS = words("@inbounds @preserve @fastmath @views @inline @noinline @static @lock @sync @time");

/** Base's macros that take code as it is, without looking into its expressions. */
const NEUTRAL_MACROS = new Set([
  ...TRANSPARENT_MACROS,
  ...TASK_MACROS,
  ...words(`@threads @simd @boundscheck @propagate_inbounds @assume_effects @constprop @nospecializeinfer @lock_nofail
    @elapsed @timed @allocated @eval @doc @testset @kwdef`),
]);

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

/** The expression without parentheses and macros like `@inbounds`. */
export function plain(expression: MaybeNode): MaybeNode {
  const macro = macroOf(expression, ...TRANSPARENT_MACROS);
  return macro ? plain(macro.args.at(-1)) : bare(expression);
}

export function isNeutralMacro(name: string): boolean {
  return NEUTRAL_MACROS.has(name);
}

/** The macros around a node that may take it apart, drop it or give it another meaning, innermost first. */
export function unknownMacrosAround(node: JuliaNode, within?: JuliaNode): MacroCall[] {
  return macrosAround(node).filter(
    (macro) => !NEUTRAL_MACROS.has(macro.name) && (!within || (within !== macro.node && within.contains(macro.node))),
  );
}

/** Whether a node only helps to word an error or a log entry. */
export function isInMessage(node: JuliaNode): boolean {
  return node.ancestors().some((outer) => {
    const assertion = macroOf(outer, "@assert");
    if (assertion) return !assertion.args[0]?.contains(node);
    return macroOf(outer, ...LOG_MACROS) ?? callOf(outer, "throw", "error", "println", "print");
  });
}
