/** Addresses that outlive the function which allocated their object. */

import { callsNamed } from "../calls/call-graph.ts";
import { parameterNamed } from "../calls/parameters.ts";
import { foreignCallGiven } from "../foreign/foreign-calls.ts";
import type { JuliaNode } from "../node.ts";
import { programOf } from "../packages/program.ts";
import { callGiven, callOf } from "../syntax/calls.ts";
import { type MaybeNode, nameOf } from "../syntax/expressions.ts";
import { type Definition, functionsAround, returnedBy } from "../syntax/functions.ts";
import { allocatesArray } from "../types/containers.ts";
import type { AddressUses } from "./address-uses.ts";
import { type Address, uncast } from "./addresses.ts";
import { ownersOf } from "./owners.ts";
import { isAliveAfter, isRealUse, rootsOf, STRING_MAKERS } from "./rooting.ts";

function isAllocation(node: MaybeNode): boolean {
  const isInterpolated = node?.is("string_literal") === true && node.children.length > 0;
  return isInterpolated || allocatesArray(node) || callOf(node, "Ref", "RefValue", ...STRING_MAKERS) !== undefined;
}

/** Whether a mention leaves the object where it was: it is measured, indexed, filled, or given to C for one call. */
function keepsNothing(read: JuliaNode): boolean {
  const isIndexed = read.fieldName === "value" && read.parent?.is("index_expression");
  const isFilled =
    read.fieldName === "left" || (callGiven(read)?.args[0] === read && callGiven(read)?.name.endsWith("!"));
  return Boolean(!isRealUse(read) || isIndexed || isFilled || foreignCallGiven(read));
}

/** Where the address of the function's own new object is returned or stored, while the object is left behind. */
export function escapeOf({ node, source }: Address, { returns, stores }: AddressUses): MaybeNode {
  const [home] = functionsAround(node);
  const allocation = ownersOf(source).at(-1);
  const exits = [...stores, ...returns].filter((exit) => functionsAround(exit)[0] === home);
  if (!home || !allocation || exits.length === 0 || !home.node.contains(allocation) || !isAllocation(allocation))
    return undefined;
  const reads = rootsOf(source, node)?.flatMap((root) => root.reads);
  const isLeftBehind = reads?.every((read) => keepsNothing(read) && functionsAround(read)[0] === home);
  return isLeftBehind ? exits.find((exit) => returns.includes(exit) || !isAliveAfter(source, exit)) : undefined;
}

/** Whether `cconvert` returns the bare address of its argument. `ccall` roots that result, and not the argument. */
export function isResultOfCconvert({ node, source }: Address): boolean {
  const [method] = functionsAround(node);
  if (!method) return false;
  const isConversion = nameOf(method.name) === "cconvert";
  const cast = callGiven(node);
  // In `to_type(pointer(x))` the type to convert to is a parameter.
  const isCast = cast?.args.length === 1 && parameterNamed(cast.callee)?.method === method;
  // A helper that returns the address as it is counts as taking it, so it is found where `cconvert` calls it.
  if (!isConversion && !isCast) return false;
  const isOfArgument = parameterNamed(ownersOf(source).at(-1))?.method === method;
  const results = returnedBy(method).flatMap(uncast);
  return isOfArgument && results.includes(isCast ? cast.node : node) && (isConversion || isReturnedByCconvert(method));
}

/** By name alone, since such a helper often has more methods than a call is resolved to. */
function isReturnedByCconvert({ node, name }: Definition): boolean {
  return callsNamed(programOf(node.model), nameOf(name) ?? "").some((call) => {
    const [caller] = functionsAround(call.node);
    return caller && nameOf(caller.name) === "cconvert" && returnedBy(caller).flatMap(uncast).includes(call.node);
  });
}
