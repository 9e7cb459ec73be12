/** Follows raw pointers from the memory that they are taken from to the place where they are used. */

import { withParentheses } from "../../src/core/index.ts";
import { allocatesArray } from "./containers.ts";
import {
  bare,
  type Call,
  callGiven,
  callOf,
  type MaybeNode,
  macroOf,
  macrosAround,
  nameOf,
  operationOf,
  plain,
  TUPLES,
} from "./expressions.ts";
import { statementsBefore } from "./flow.ts";
import type { JuliaNode } from "./node.ts";
import { callsLocal, localOf } from "./scopes.ts";
import { annotationOf, MANAGED_TYPES, typesOf } from "./types.ts";
import { follow, isSameVariable, soleAssignment } from "./variables.ts";

const CASTS = "Ptr Cstring Cwstring UInt Int convert reinterpret unsafe_convert bitcast oftype".split(" ");

/** What a cast or an offset is applied to, or what `?` chooses from. */
function operandsOf(node: MaybeNode): readonly MaybeNode[] {
  if (node?.is("typed_expression")) return [node.field("value")];
  if (node?.is("ternary_expression")) return node.children.slice(1);
  const { left, operator, right } = operationOf(node, "+", "-", "|>") ?? {};
  if (operator === "+") return [left, right];
  // The difference of two pointers is a number.
  if (operator === "-") return isAddress(right) ? [] : [left];
  if (operator === "|>") return CASTS.includes(nameOf(right) ?? "") ? [left] : [];
  return callOf(node, ...CASTS)?.args.slice(-1) ?? [];
}

function isAddress(node: MaybeNode): boolean {
  return callOf(node, "pointer") !== undefined || operandsOf(bare(node)).some(isAddress);
}

/** The pointers that an expression may be a cast or an offset of, through variables that are assigned once. */
export function uncast(expression: MaybeNode, depth = 0): JuliaNode[] {
  const node = follow(expression);
  const inner = depth < 16 ? operandsOf(node).flatMap((operand) => uncast(operand, depth + 1)) : [];
  return inner.length > 0 || !node ? inner : [node];
}

/** A pointer, and then each cast or offset around it. */
export function castsAround(pointer: JuliaNode): JuliaNode[] {
  const node = withParentheses(pointer);
  const outer = callGiven(node)?.node ?? node.parent;
  return outer && operandsOf(outer).includes(node) ? [node, ...castsAround(outer)] : [node];
}

/** These share the memory of one of their arguments. */
const VIEWS =
  "view parent reshape vec reinterpret codeunits SubString getfield getproperty transpose adjoint cconvert".split(" ");

/** What an expression is a view, a part or another name of. */
function wholeOf(expression: MaybeNode): MaybeNode {
  const node = plain(expression);
  if (node?.is("identifier")) return localOf(node) && soleAssignment(node)?.value;
  if (node?.is("index_expression") && allocatesArray(node)) return undefined;
  if (node?.is("field_expression", "index_expression", "typed_expression")) return node.field("value");
  const call = callOf(node, ...VIEWS);
  return call
    ? call.args.at(["reinterpret", "cconvert"].includes(call.name) ? -1 : 0)
    : macroOf(node, "@view")?.args[0];
}

/** An expression, and then each thing that it shares its memory with or is a part of. */
export function ownersOf(expression: MaybeNode): JuliaNode[] {
  const owners = new Set<JuliaNode>();
  for (let node = plain(expression); node && !owners.has(node); node = plain(wholeOf(node))) owners.add(node);
  return [...owners];
}

const beginsPreserving = (statement: JuliaNode) => macroOf(statement.field("right"), "@_gc_preserve_begin");

/** Whether `GC.@preserve` keeps a variable alive at `node`: by its name, or through something that holds it. */
export function isPreservedAt(node: JuliaNode, variable: JuliaNode): boolean {
  const begun = statementsBefore(node, beginsPreserving).flatMap(
    (statement) => beginsPreserving(statement)?.args ?? [],
  );
  const named = [...macrosAround(node, "@preserve").flatMap(({ args }) => args.slice(0, -1)), ...begun];
  return named.some((name) => {
    const value = follow(name);
    const held = value?.is(...TUPLES, "vector_expression") ? value.children : callOf(value, ...VIEWS, "Ref")?.args;
    const isSpliced = name.is("interpolation_expression");
    return (
      isSpliced || [name, soleAssignment(name)?.value, ...(held ?? [])].some((kept) => isSameVariable(kept, variable))
    );
  });
}

/** Whether `pointer(x)` may be a method of the project's own, which can give memory from anywhere. */
export function hasOwnPointerMethod(pointer: Call): boolean {
  if (callsLocal(pointer)) return true;
  const source = bare(pointer.args[0]);
  const declared = localOf(source)?.writes[0]?.kind === "parameter" ? annotationOf(source) : undefined;
  return declared !== undefined && !typesOf(declared).some(({ name }) => MANAGED_TYPES.includes(name));
}
