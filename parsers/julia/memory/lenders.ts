/** When it is up to the callers to keep the object behind a parameter alive. */

import { summarize } from "../../../src/flow/index.ts";
import { callersOf } from "../calls/call-graph.ts";
import { isPublic } from "../calls/methods.ts";
import { argumentFor, parameterNamed } from "../calls/parameters.ts";
import type { Local } from "../names/locals.ts";
import { localOf } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { type Call, callGiven, callOf } from "../syntax/calls.ts";
import { nameOf, operationOf, words } from "../syntax/expressions.ts";
import { returnedBy } from "../syntax/functions.ts";
import { annotationOf, typeNameOf } from "../types/annotations.ts";
import type { Dereference } from "./address-uses.ts";
import { type Address, isPointerType, uncast } from "./addresses.ts";
import { finalizedTypeOf } from "./handle-fields.ts";
import { ownersOf } from "./owners.ts";
import { isAliveAfter } from "./rooting.ts";

/** The parameter that an object is, or is a part of. */
function lentParameterOf(source: JuliaNode): Local | undefined {
  const owner = ownersOf(source).at(-1);
  const local = parameterNamed(owner) && localOf(owner);
  return local?.writes.length === 1 ? local : undefined;
}

/** Whether an object is in a field of a parameter. Such a struct is state, which its caller keeps from call to call. */
function isStateOfCaller(source: JuliaNode): boolean {
  const owners = ownersOf(source, false);
  // A wrapper around an array is as short-lived as the array.
  const isState = (owner: JuliaNode) => owner.is("field_expression") && !WRAPPED.includes(nameOf(owner) ?? "");
  return owners.some(isState) && lentParameterOf(source) !== undefined;
}

const WRAPPED = words("data parent string");

/** By convention `f!` changes what it returns, or else the first object that it is given, and its caller goes on to use that. */
function isOutput(local: Local): boolean {
  const { method, parameter } = parameterNamed(local.writes[0]?.name) ?? {};
  if (!method || !nameOf(method.name)?.endsWith("!")) return false;
  const returned = returnedBy(method).flatMap((result) => parameterNamed(result)?.parameter ?? []);
  return parameter === (returned[0] ?? method.parameters.find(({ type }) => !isPointerType(type)));
}

/** Whether only the program calls the function, and each call keeps the argument alive until it has returned. */
const isHeldByCallers: (parameter: Local) => boolean = summarize<Local, boolean>({
  assumed: false,
  unknown: false,
  compute(local) {
    const { method, parameter } = parameterNamed(local.writes[0]?.name) ?? {};
    if (!method || !parameter || isPublic(method)) return false;
    // What is lent to a `do` block is released after it.
    if (method.node.is("do_clause")) return !callGiven(method.node, "map", "foreach");
    const holds = (call: Call) => {
      const argument = argumentFor(call, method, parameter);
      if (!argument) return false;
      const outer = lentParameterOf(argument);
      if (isAliveAfter(argument, call.node)) return true;
      return outer !== undefined && (isOutput(outer) || isHeldByCallers(outer));
    };
    const calls = callersOf(method);
    return calls.length > 0 && calls.every(holds);
  },
});

/** Base's types that are laid out for C to read. */
const C_LAYOUTS = words("BigInt BigFloat Ref RefValue");

/** An object's address that C only hands back to a callback, usually after the call that takes it has returned. */
function isCookie({ source, by }: Address, { kind, values }: Dereference): boolean {
  const isRead = kind === "unsafe" || values.some((value) => operationOf(value, "+"));
  return by === "pointer_from_objref" && !isRead && !C_LAYOUTS.includes(typeNameOf(source) ?? "");
}

/** A load from memory that a finalizer frees, with nothing in between at which one could run. */
function isLoadedAtOnce({ node, source, by }: Address, use: Dereference): boolean {
  const isHandle = by === "field" || (by !== "pointer_from_objref" && finalizedTypeOf(source) !== undefined);
  return isHandle && callOf(use.node, "unsafe_load") !== undefined && use.node.contains(node);
}

/** Whether a parameter's address is only written to the caller's memory, which this function then leaves alone. */
export function isStoredForCaller({ source }: Address, { node }: Dereference): boolean {
  const [target, value] = callOf(node, "unsafe_store!")?.args ?? [];
  if (!value || !lentParameterOf(source) || !uncast(value).some((origin) => origin.contains(source))) return false;
  const places = uncast(target).flatMap((origin) => lentParameterOf(origin) ?? []);
  return places.length > 0 && places.every(({ reads }) => reads.every(({ start }) => start < node.end));
}

/** Whether the object is a parameter, and a `GC.@preserve` in this function would change nothing that can be seen. */
export function isLeftToCallers(address: Address, use: Dereference): boolean {
  const parameter = lentParameterOf(address.source);
  if (!parameter) return false;
  if (address.by !== "pointer_from_objref" && isStateOfCaller(address.source)) return true;
  const mayBePointerAlready = address.by === "unsafe_convert" && !annotationOf(address.source);
  // An object whose own address is taken can live on the stack, where stores through the address are dropped.
  if (address.by !== "pointer_from_objref" && localOf(address.source) === parameter && isOutput(parameter)) return true;
  return mayBePointerAlready || isCookie(address, use) || isLoadedAtOnce(address, use) || isHeldByCallers(parameter);
}
