/** The calls that switch tasks while a finalizer runs. */

import { groupBy, oncePer, oncePerName, uniqueBy } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { callsIn } from "../calls/call-graph.ts";
import { hasMoreDefinitionsThan } from "../calls/definitions.ts";
import { calleesOf, isBaseFunction, methodsFor, methodsOf } from "../calls/methods.ts";
import { type Evidence, isGuarded } from "../flow/guards.ts";
import { registrationsIn } from "../memory/finalizers.ts";
import type { JuliaModel } from "../model.ts";
import { callsLocal } from "../names/scopes.ts";
import { isSameVariable } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { type Program, programOf } from "../packages/program.ts";
import { type Call, callOf } from "../syntax/calls.ts";
import { words } from "../syntax/expressions.ts";
import { type Definition, functionsAround } from "../syntax/functions.ts";
import { isInMessage, macroOf } from "../syntax/macros.ts";
import { typeNameOf } from "../types/annotations.ts";
import { isAfterTrylock } from "./locks.ts";

export interface Switch {
  /** The name of the function or macro that switches. */
  readonly at: JuliaNode;
  /** The lock that it waits for, if that is how. */
  readonly lock?: JuliaNode | undefined;
}

/** A method, with the type of its first argument where a caller knows that. */
interface Visit {
  readonly method: Definition;
  readonly type: string;
}

const visitOf = oncePerName((method: Definition, type: string): Visit => ({ method, type }));

const isOutsideFinalizer: Evidence = (condition, holds) => !holds && callOf(condition, "in_finalizer") !== undefined;

const switchesIn: (visit: Visit) => readonly Switch[] = summarize<Visit, readonly Switch[]>({
  assumed: [],
  unknown: [],
  compute({ method, type }) {
    const found = callsIn(method).flatMap((call) => {
      const own = switchAt(call);
      const switches = own ? [own] : visitsBy(call, method, type).flatMap(switchesIn);
      const isSafe = switches.length > 0 && (isGuarded(call, isOutsideFinalizer) || (!own && isAfterTrylock(call)));
      return isSafe ? [] : switches;
    });
    return uniqueBy(found, ({ at }) => at);
  },
  equals: (a, b) => a.length === b.length,
});

function visitsBy(node: JuliaNode, caller: Definition, callerType: string): Visit[] {
  const call = callOf(node);
  if (!call || isBaseFunction(call.name) || LOCKING.includes(call.name) || isInMessage(node)) return [];
  const [first] = call.args;
  const passedOn = isSameVariable(first, caller.parameters[0]?.pattern) ? callerType : "";
  const methods =
    passedOn && !hasMoreDefinitionsThan(MAX_DISPATCHED, call.name, node)
      ? methodsOf(call.callee, call.args.length)
      : calleesOf(node);
  const type = passedOn || (methods.length > 1 ? typeNameOf(first) : undefined);
  const reached = methods.length === 1 && !passedOn ? methods : methodsFor(methods, type);
  return reached.map((method) => visitOf(method, type ?? ""));
}

/** With the object's type in hand, a call is resolved among more methods than usual. */
const MAX_DISPATCHED = 24;
const LOCKING = ["lock", "unlock", "trylock", "islocked", "finalizer"];

const WAITS = words("sleep wait yield timedwait remotecall_wait remotecall_fetch");

const switchAt = oncePer((node: JuliaNode): Switch | undefined => {
  const [call, macro] = [callOf(node, ...WAITS, "lock", "put!", "take!"), macroOf(node, "@lock")];
  const at = call?.callee ?? macro?.nameNode;
  if (!at || (call && callsLocal(call))) return undefined;
  if (callOf(node, ...WAITS)) return calleesOf(node).length > 0 ? undefined : { at };
  const channel = callOf(node, "put!", "take!")?.args[0];
  if (channel) return typeNameOf(channel) === "Channel" && !isTriedNearby(channel) ? { at, lock: channel } : undefined;
  const lock = macro?.args[0] ?? callOf(node, "lock")?.args.at(-1);
  return lock && typeNameOf(lock) === "ReentrantLock" && !isAfterTrylock(node, lock) ? { at, lock } : undefined;
});

/** A function that calls `trylock` on a channel has a path of its own for finalizers. */
function isTriedNearby(channel: JuliaNode): boolean {
  const tries = (node: JuliaNode) => callOf(node, "trylock")?.args.at(-1)?.spelling === channel.spelling;
  return functionsAround(channel).some(({ node }) => node.find(tries));
}

const switchesByFile = oncePer((program: Program) => {
  const found = registrationsIn(program).flatMap(({ call, finalizer, object }) => {
    const type = typeNameOf(object);
    const visits = methodsFor(methodsOf(finalizer, 1), type).map((method) => visitOf(method, type ?? ""));
    return visits.flatMap(switchesIn).map((each) => ({ ...each, registration: call }));
  });
  return groupBy(
    uniqueBy(found, ({ at }) => at),
    ({ at }) => at.model,
  );
});

/** Those in a file, each with a call of `finalizer` that leads to it. */
export function finalizerSwitchesIn(model: JuliaModel): readonly (Switch & { registration: Call })[] {
  return switchesByFile(programOf(model)).get(model) ?? [];
}
