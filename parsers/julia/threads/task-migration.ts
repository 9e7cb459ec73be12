/** Where a task can lose its thread while it uses the thread's slot. */

import { oncePer, withParentheses } from "../../../src/core/index.ts";
import { callersOf } from "../calls/call-graph.ts";
import { readsOf, returnerOf, targetOf, writeOfValue } from "../flow/destinations.ts";
import { anyOf } from "../model.ts";
import type { JuliaNode } from "../node.ts";
import { type Program, programOf, regionsOfProgram } from "../packages/program.ts";
import { assignmentTo, placeAt } from "../syntax/assignments.ts";
import { callGiven, callOf, callReceiving } from "../syntax/calls.ts";
import { nameOf, TUPLES, textOf } from "../syntax/expressions.ts";
import { type Definition, functionsAround } from "../syntax/functions.ts";
import { type MacroCall, macroGiven, macrosAround, TASK_MACROS } from "../syntax/macros.ts";
import { yieldedTo } from "../syntax/results.ts";
import { isUnderLock } from "./locks.ts";
import { isThreadSpawn, parallelBodyOf } from "./parallel.ts";
import type { Slot } from "./thread-ids.ts";

/** The loops of FLoops and OhMyThreads, which run their chunks under `@spawn`. */
const SPAWNING_LOOPS = ["@floop", "@tasks"];

/** An executor or a scheduler under which each thread runs one task. */
function namesFixedSchedule(node: JuliaNode): boolean {
  const name = node.is("identifier") ? node.text : (textOf(node) ?? "");
  return /^(?:SequentialEx|(?:Static|Serial)Scheduler|static|serial)$/.test(name);
}

function taskAround(node: JuliaNode): MacroCall | undefined {
  return macrosAround(node).find(
    (outer) => [...TASK_MACROS, ...SPAWNING_LOOPS].includes(outer.name) || parallelBodyOf(outer.node),
  );
}

const taskRegionsOf = oncePer((program: Program) =>
  regionsOfProgram(program, /@(?:\w+\.)*(?:threads|spawn|floop|tasks)\b/),
);

function mayBeCalledByTasks({ name, node }: Definition): boolean {
  const word = anyOf([nameOf(name) ?? ""]);
  return taskRegionsOf(programOf(node.model)).some((region) => region.mayMention(word));
}

/** Where a loop of tasks that can change threads calls the function around a node. */
export function migratingCallTo(node: JuliaNode): JuliaNode | undefined {
  const method = taskAround(node) ? undefined : functionsAround(node).at(-1);
  if (!method || !mayBeCalledByTasks(method) || isUnderLock(node, method.node)) return undefined;
  return callersOf(method).find((call) => {
    const task = migratingTaskAround(call.node);
    const isOneOfMany = task && (parallelBodyOf(task.node) ?? SPAWNING_LOOPS.includes(task.name));
    return isOneOfMany && !isUnderLock(call.node, task.node);
  })?.node;
}

/** The `@spawn` or dynamically scheduled loop around a node, in which a task can yield and change threads. */
export function migratingTaskAround(node: JuliaNode): MacroCall | undefined {
  const macro = taskAround(node);
  if (macro && SPAWNING_LOOPS.includes(macro.name)) return macro.node.find(namesFixedSchedule) ? undefined : macro;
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
  const returner = returnerOf(value);
  if (returner && callGiven(returner.node, "map")) return true;
  const reads = readsOf(writeOfValue(value));
  const isOnlySynchronised =
    reads.length > 0 &&
    reads.every((read) => macroGiven(read, "@lock") ?? NEVER_YIELD.test(callGiven(read)?.name ?? ""));
  return targetOf(value)?.is("identifier", ...TUPLES) === true && !isOnlySynchronised;
}
