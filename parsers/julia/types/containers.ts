/** What kind of collection an expression builds. */
import { localOf } from "../names/scopes.ts";
import { follow } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { callOf } from "../syntax/calls.ts";
import { type MaybeNode, nameOf, operationOf, subscriptsOf } from "../syntax/expressions.ts";
import { macrosAround, plain } from "../syntax/macros.ts";
import { annotationOf } from "./annotations.ts";

export type ContainerKind = "Array" | "Set" | "Dict" | "BitArray" | "sparse array";

const KINDS: readonly [RegExp, ContainerKind][] = [
  [/^(Vector|Matrix|Array|Memory|zeros|ones|fill|collect)$/, "Array"],
  [/^(Ordered|Sorted|Id|Bit)?Set$/, "Set"],
  [/^(Ordered|Sorted|Id|Default|Little)?Dict$/, "Dict"],
  [/^spzeros$/, "sparse array"],
  [/^(falses|trues|Bit(Array|Vector|Matrix))$/, "BitArray"],
];

export function kindNamed(name: string | undefined): ContainerKind | undefined {
  return KINDS.find(([names]) => names.test(name ?? ""))?.[1];
}

/** `Int[]`, `Float64[1, 2]` or `T[x for x in xs]`, as against indexing. */
export function isTypedLiteral(node: JuliaNode): boolean {
  if (!node.is("index_expression")) return false;
  const type = node.field("value");
  if (node.child("generator") || type?.is("parametrized_type_expression") || callOf(type, "eltype", "typeof"))
    return true;
  const local = localOf(type);
  if (local) {
    const kind = local.writes[0]?.kind;
    const isPassedType = kind === "parameter" && (type?.text === "T" || nameOf(annotationOf(type)) === "Type");
    return kind === "type parameter" || isPassedType || callOf(follow(type), "eltype", "typeof") !== undefined;
  }
  // Types are in CamelCase, and constants that are indexed are not.
  return /^[A-Z]\w*[a-z]/.test(nameOf(type) ?? "") && !node.child("range_expression");
}

export function kindBuiltBy(expression: MaybeNode): ContainerKind | undefined {
  const node = plain(expression);
  if (!node) return undefined;
  if (node.is("vector_expression", "matrix_expression", "comprehension_expression") || isTypedLiteral(node))
    return "Array";
  const call = callOf(node);
  return call?.name === "sizehint!" ? kindBuiltBy(call.args[0]) : kindNamed(call?.name);
}

const ALLOCATORS = "similar copy rand randn vcat hcat repeat map StringVector".split(" ");

/** Whether an expression makes a new array that the garbage collector owns. */
export function allocatesArray(expression: MaybeNode): boolean {
  const node = plain(expression);
  const operator = node?.is("binary_expression") ? operationOf(node)?.operator : undefined;
  const isBroadcast = node?.is("broadcast_call_expression") || /^\.[^.]/.test(operator ?? "");
  return isBroadcast || callOf(node, ...ALLOCATORS) !== undefined || isSliceCopy(node) || kindBuiltBy(node) === "Array";
}

/** `(f(x) for x in xs)` or `Iterators.map(f, xs)`. */
export function isGenerator(expression: MaybeNode): boolean {
  const node = follow(expression);
  return Boolean(node?.is("generator")) || nameOf(callOf(node, "map")?.callee.field("value")) === "Iterators";
}

function isSliceCopy(node: MaybeNode): boolean {
  if (!node?.is("index_expression") || macrosAround(node, "@view", "@views").length > 0) return false;
  return subscriptsOf(node).some((index) => index.is("range_expression") || index.text === ":");
}
