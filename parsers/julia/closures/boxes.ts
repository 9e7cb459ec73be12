/** The variables that Julia's lowering puts into a `Core.Box`. A few are missed; none that is not boxed is given. */

import { oncePer } from "../../../src/core/index.ts";
import { stepsAt, writesReaching } from "../flow/bodies.ts";
import type { Local, Write } from "../names/locals.ts";
import { localsIn } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { type MaybeNode, QUOTES } from "../syntax/expressions.ts";
import { definitionOf, functionsAround } from "../syntax/functions.ts";
import { isNeutralMacro, LOG_MACROS, type MacroCall, macroOf, macrosAround, plain } from "../syntax/macros.ts";

export interface Box {
  readonly local: Local;
  /** The first mention inside a closure. */
  readonly capture: JuliaNode;
  /** The assignment that forces the box. */
  readonly cause: Write;
  readonly reason: "assigned twice" | "assigned in closure" | "not assigned before";
}

const CLOSURE_MACROS = ["@spawn", "@async", "@task"];
/** Besides the neutral macros, these are known to keep the code that they are given. */
const KEEPERS = [...LOG_MACROS, "@assert", "@show", "@view", "@timeit", "@unpack"];

/** Whether a part of `outer` goes into a closure. */
function encloses(outer: JuliaNode, inner: JuliaNode): boolean {
  const definition = definitionOf(outer);
  if (definition) return definition.body?.contains(inner) ?? false;
  if (outer.is("generator")) {
    const isLoop = outer.parent?.is("index_expression") && !outer.child("if_clause", "for_clause");
    const isIterator = outer.children.some((part) => part.is("for_binding") && part.contains(inner));
    return !isLoop && !isIterator && !outer.child("for_clause")?.contains(inner);
  }
  const macro = outer.is("macrocall_expression") ? macroOf(outer) : undefined;
  if (macro?.name === "@threads") return plain(macro.args.at(-1))?.field("body")?.contains(inner) ?? false;
  return (
    macro !== undefined &&
    CLOSURE_MACROS.includes(macro.name) &&
    macro.args.at(-1)?.contains(inner) === true &&
    !isSpliced(inner, outer)
  );
}

export function isSpliced(node: JuliaNode, task: JuliaNode): boolean {
  const splice = node.closest("interpolation_expression");
  return splice !== undefined && task.contains(splice);
}

/** The closures between a mention and its variable's scope, innermost first. */
export function closuresAround(mention: JuliaNode, { scope }: Local): JuliaNode[] {
  const ancestors = mention.ancestors();
  const isQuoted = (closure: JuliaNode) => (quoteAround(closure)?.start ?? -1) > scope.start;
  return ancestors.slice(0, ancestors.indexOf(scope)).filter((outer) => encloses(outer, mention) && !isQuoted(outer));
}

/** Whether lowering surely sees a mention as it is written: no unknown macro, quote or `@static` stands in between. */
function isAsWritten(mention: JuliaNode, { scope }: Local): boolean {
  const isInside = (node: MaybeNode) => node !== undefined && node !== scope && scope.contains(node);
  const macros = macrosAround(mention).filter(({ node }) => isInside(node));
  const isKept = ({ name }: MacroCall) =>
    KEEPERS.includes(name) || (isNeutralMacro(name) && name !== "@static" && name !== "@eval");
  return macros.every(isKept) && !isInside(quoteAround(mention));
}

/** The quote that a node is a part of. What is interpolated into a quote is a part of the code around it. */
function quoteAround(node: JuliaNode): MaybeNode {
  const outer = node.closest("interpolation_expression", ...QUOTES);
  const from = outer?.is("interpolation_expression") ? outer.closest(...QUOTES) : undefined;
  return from ? quoteAround(from) : node.closest(...QUOTES);
}

/** An inner function that calls itself is captured before it is assigned. */
function boxOfRecursion(local: Local, [cause]: readonly Write[]): Box | undefined {
  const isOwnUse = (read: JuliaNode) =>
    cause?.node.contains(read) && closuresAround(read, local).includes(cause.node) && isAsWritten(read, local);
  const capture = local.reads.find(isOwnUse);
  return cause && capture && functionsAround(cause.node).length > 0
    ? { local, capture, cause, reason: "not assigned before" }
    : undefined;
}

function boxOf(local: Local): Box | undefined {
  const { writes, reads, scope } = local;
  if (writes.every(({ kind }) => kind === "definition")) return boxOfRecursion(local, writes);
  const assignments = writes.filter(({ kind }) => kind === "assignment" || kind === "update" || kind === "loop");
  if (assignments.every(({ kind }) => kind === "loop") || writes.some(({ kind, type }) => type && kind !== "parameter"))
    return undefined;
  const mentions = [...reads, ...assignments.map(({ name }) => name)].sort((a, b) => a.start - b.start);
  const captures = mentions.filter(
    (name) => closuresAround(name, local).length > 0 && isAsWritten(name, local) && stepsAt(name).length > 0,
  );
  const [capture] = captures;
  const sure = capture ? assignments.filter(({ name }) => isAsWritten(name, local)) : [];
  const [first, second] = sure;
  if (!capture || !first || !(definitionOf(scope) ?? functionsAround(scope)[0])) return undefined;
  const inner = sure.find(({ name }) => closuresAround(name, local).length > 0);
  if (inner) return { local, capture, cause: inner, reason: "assigned in closure" };
  if (second) return { local, capture, cause: second, reason: "assigned twice" };
  const isOnly = assignments.length === 1 && !writes.some(({ kind }) => kind === "definition");
  const isLate = (name: JuliaNode) =>
    writesReaching(local, closuresAround(name, local).at(-1) ?? name).some((write) => write !== first);
  return isOnly && captures.some(isLate) ? { local, capture, cause: first, reason: "not assigned before" } : undefined;
}

/** The boxes of a top-level statement. */
export const boxesIn = oncePer((root: JuliaNode): Box[] => localsIn(root).flatMap((local) => boxOf(local) ?? []));
