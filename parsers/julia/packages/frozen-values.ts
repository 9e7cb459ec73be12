/** Values that mean something only in the process that computed them. */

import { searchCalls } from "../../../src/flow/index.ts";
import { calleesOf } from "../calls/methods.ts";
import { deferredCodeOf } from "../flow/lowering.ts";
import { foreignCallOf } from "../foreign/foreign-calls.ts";
import { isPointerType, uncast } from "../memory/addresses.ts";
import { localOf } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { callGiven, callOf, isConstructorName } from "../syntax/calls.ts";
import { type MaybeNode, operationOf, TUPLES, words } from "../syntax/expressions.ts";
import { type Definition, returnedBy } from "../syntax/functions.ts";
import { macroOf } from "../syntax/macros.ts";
import { resultsOf } from "../syntax/results.ts";

/** The parts of an expression that are evaluated with it, and those that its local variables are given. */
function ingredientsOf(values: readonly JuliaNode[]): JuliaNode[] {
  const [roots, parts] = [new Set(values), [] as JuliaNode[]];
  for (const root of roots) {
    root.walk((part) => {
      if (deferredCodeOf(part) && !callGiven(part, "map", "ntuple")) return false;
      parts.push(part);
      for (const { value } of localOf(part)?.writes ?? []) if (value) roots.add(value);
      return true;
    });
  }
  return parts;
}

const countsThreads = (node: JuliaNode) =>
  node.is("call_expression") && callOf(node, "nthreads", "maxthreadid") !== undefined;

const threadCountReturnedBy = searchCalls<Definition, JuliaNode>({
  own: (method) => ingredientsOf(returnedBy(method)).find(countsThreads),
  next: (method) => ingredientsOf(returnedBy(method)).flatMap(calleesOf),
});

/** The `nthreads()` or `maxthreadid()` that a call is, or that its result is computed from. */
export function threadCountBehind(call: JuliaNode): MaybeNode {
  return countsThreads(call)
    ? call
    : calleesOf(call).flatMap((method) => threadCountReturnedBy(method)?.found ?? [])[0];
}

const ADDRESS_MAKERS = words("dlopen dlopen_e dlsym dlsym_e cglobal malloc calloc realloc pointer pointer_from_objref");

/** The values that an expression is, or holds as a container or a struct. */
function contentsOf(value: JuliaNode): JuliaNode[] {
  const found = new Set(resultsOf(value).flatMap(uncast));
  for (const node of found) for (const item of itemsOf(node).flatMap(resultsOf).flatMap(uncast)) found.add(item);
  return [...found];
}

function itemsOf(node: JuliaNode): readonly MaybeNode[] {
  const call = callOf(node);
  if (call) return isConstructorName(call.name) && !calleesOf(node).length ? call.args : [];
  if (node.is("generator")) return node.children.slice(0, 1);
  if (node.is("assignment") || operationOf(node, "=>")) return [node.field("right")];
  return node.is(...TUPLES, "vector_expression", "comprehension_expression") ? node.children : [];
}

/** `dlopen(path) do ... end` gives the value of its block. */
function makesAddress(node: JuliaNode): boolean {
  const maker = macroOf(node, "@cfunction") ?? callOf(node, ...ADDRESS_MAKERS);
  return !node.child("do_clause") && (maker !== undefined || isPointerType(foreignCallOf(node)?.returnType));
}

const addressReturnedBy = searchCalls<Definition, JuliaNode>({
  own: (method) => returnedBy(method).flatMap(contentsOf).find(makesAddress),
  next: (method) => returnedBy(method).flatMap(contentsOf).flatMap(calleesOf),
});

/** What makes the address that a value is or holds, here or in a function of the program. */
export function addressBehind(value: JuliaNode): MaybeNode {
  const contents = contentsOf(value);
  return (
    contents.find(makesAddress) ??
    contents.flatMap(calleesOf).flatMap((method) => addressReturnedBy(method)?.found ?? [])[0]
  );
}
