/** Addresses that outlive the function which allocated their object. */

import { parameterNamed } from "../calls/parameters.ts";
import { foreignCallGiven } from "../foreign/foreign-calls.ts";
import type { JuliaNode } from "../node.ts";
import { callGiven, callOf } from "../syntax/calls.ts";
import { type MaybeNode, nameOf } from "../syntax/expressions.ts";
import { functionsAround, returnedBy } from "../syntax/functions.ts";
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

/** Whether a `cconvert` method returns the bare address of its argument. `ccall` roots that result, and not the argument. */
export function isResultOfCconvert({ node, source }: Address): boolean {
  const [method] = functionsAround(node);
  if (!method || nameOf(method.name) !== "cconvert") return false;
  const isOfArgument = parameterNamed(ownersOf(source).at(-1))?.method === method;
  return isOfArgument && returnedBy(method).flatMap(uncast).includes(node);
}
