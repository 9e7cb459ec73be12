/** Where a task can lose its thread while it uses the thread's slot. */

import { withParentheses } from "../../../src/core/index.ts";
import { readsOf, targetOf, writeOfValue } from "../flow/destinations.ts";
import type { JuliaNode } from "../node.ts";
import { assignmentTo, placeAt } from "../syntax/assignments.ts";
import { callGiven, callOf, callReceiving } from "../syntax/calls.ts";
import { nameOf, TUPLES } from "../syntax/expressions.ts";
import { type MacroCall, macroGiven, macrosAround, TASK_MACROS } from "../syntax/macros.ts";
import { yieldedTo } from "../syntax/results.ts";
import { isThreadSpawn, parallelBodyOf } from "./parallel.ts";
import type { Slot } from "./thread-ids.ts";

/** The `@spawn` or dynamically scheduled `@threads` around a node, in which a task can yield and change threads. */
export function migratingTaskAround(node: JuliaNode): MacroCall | undefined {
  const macro = macrosAround(node).find((outer) => TASK_MACROS.includes(outer.name) || parallelBodyOf(outer.node));
  const parallel = macro && parallelBodyOf(macro.node);
  return macro && (isThreadSpawn(macro) || (parallel?.kind === "threads" && !parallel.isStatic)) ? macro : undefined;
}

const NEVER_YIELD = /^(?:atomic_\w+!|\w*lock!?|threadid|length|size|eltype|typeof|isassigned)$/;

/** Whether a task has the slot in hand while it calls something: bound to a variable, passed on, or set from a call. */
export function isHeldAcrossCall({ node }: Slot): boolean {
  const place = withParentheses(placeAt(macroGiven(node, "@view")?.node ?? node));
  const calls = (part: JuliaNode) =>
    part.is("call_expression", "broadcast_call_expression") &&
    /\w/.test(nameOf(part.field("function")) ?? "f") &&
    !NEVER_YIELD.test(nameOf(part.field("function")) ?? "");
  const assignment = assignmentTo(place);
  if (assignment) return assignment.field("right")?.find(calls) !== undefined;
  const call = callReceiving(place) ?? (place.fieldName === "function" ? callOf(place.parent) : undefined);
  if (call) return calls(call.node);
  const value = yieldedTo(place) ?? place;
  const reads = readsOf(writeOfValue(value));
  const isOnlySynchronised =
    reads.length > 0 &&
    reads.every((read) => macroGiven(read, "@lock") ?? NEVER_YIELD.test(callGiven(read)?.name ?? ""));
  return targetOf(value)?.is("identifier", ...TUPLES) === true && !isOnlySynchronised;
}
