/** The ways out of a function that leave a lock held. */

import { groupBy, oncePer } from "../../../src/core/index.ts";
import { findPath } from "../../../src/flow/index.ts";
import { mayThrow, type Risk } from "../calls/throwing.ts";
import { bodyAround, graphOf, stepsAt } from "../flow/bodies.ts";
import { assumptionsOf } from "../flow/guards.ts";
import { type JuliaStep, THROW } from "../flow/lowering.ts";
import { callsLocal } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { type Call, callOf } from "../syntax/calls.ts";
import { QUOTES } from "../syntax/expressions.ts";
import { definitionOf } from "../syntax/functions.ts";
import { locksTakenBy } from "./locks.ts";

export interface LockUse {
  readonly lock: Call;
  /** The function's calls that release the same lock. */
  readonly unlocks: readonly JuliaNode[];
}

const lockCallsIn = oncePer((body: JuliaNode) => {
  const calls = body.findAll("call_expression").flatMap((node) => callOf(node, "lock", "trylock", "unlock") ?? []);
  return groupBy(
    calls.filter(({ args }) => args.length === 1),
    ({ args }) => args[0]?.spelling,
  );
});

/** A call of `lock(l)` in a function that also calls `unlock(l)`, and does not leave that to a closure or a task. */
export function lockUseOf(node: JuliaNode): LockUse | undefined {
  const lock = callOf(node, "lock");
  if (lock?.args.length !== 1 || callsLocal(lock) || definitionOf(lock.args[0] ?? node)) return undefined;
  const body = bodyAround(node);
  const unlocks = (lockCallsIn(body).get(lock.args[0]?.spelling) ?? [])
    .filter(({ name }) => name === "unlock")
    .map((call) => call.node);
  const isOwn = unlocks.length > 0 && unlocks.every((unlock) => bodyAround(unlock) === body);
  return isOwn && body.parent && !body.is(...QUOTES) && definitionOf(body)?.node.field("signature") !== node
    ? { lock, unlocks }
    : undefined;
}

export interface Escape {
  /** The jump or call that leaves; the function, if it just ends. */
  readonly at: JuliaNode;
  readonly kind: "jump" | "throw" | "call";
}

/** The first way out of the function that passes no `unlock`. */
export function escapeWithLock({ lock, unlocks }: LockUse, risk: Risk): Escape | undefined {
  const body = bodyAround(lock.node);
  const graph = graphOf(body);
  const [start] = stepsAt(lock.node);
  const assumptions = assumptionsOf(body);
  const callsOf = (step: JuliaStep) => graph.partsOf(step).filter((part) => part.is("call_expression"));
  const isOn = (name: string) => (step: JuliaStep) =>
    callsOf(step).some((call) => callOf(call, name)?.args[0]?.spelling === lock.args[0]?.spelling);
  const releases = (step: JuliaStep) =>
    isOn("unlock")(step) || callsOf(step).some((call) => !callOf(call, "unlock") && locksTakenBy(call) < 0);
  const takes = (step: JuliaStep) => isOn("lock")(step) || isOn("trylock")(step);
  // A function that unlocks first was called with the lock held, and one that unlocks only to throw hands it on.
  const wasHeld = findPath(graph.entry, {
    to: isOn("unlock"),
    avoiding: takes,
    follows: ({ kind }) => kind !== "may-raise",
    assumptions,
  });
  if (!start || wasHeld || !unlocks.some(canReturnAfter)) return undefined;
  const path = findPath(start, {
    to: (step) => step === graph.exit || step === graph.raised,
    avoiding: releases,
    follows: ({ kind, from }) =>
      kind !== "may-raise" || (callsOf(from).some(mayThrow[risk]) && !isInCleanup(from, unlocks)),
    assumptions,
  });
  const exit = path?.find(({ kind, from }) => kind === "may-raise" || (from.kind === "step" && from.role));
  if (!path || !exit?.from.syntax) return path && { at: body, kind: "jump" };
  if (exit.kind === "may-raise")
    return { at: callsOf(exit.from).find(mayThrow[risk]) ?? exit.from.syntax, kind: "call" };
  return { at: exit.from.syntax, kind: exit.from.role === THROW ? "throw" : "jump" };
}

function canReturnAfter(node: JuliaNode): boolean {
  const { exit } = graphOf(bodyAround(node));
  return stepsAt(node).some((step) =>
    findPath(step, { to: (other) => other === exit, follows: ({ kind }) => kind !== "may-raise" }),
  );
}

/** A `finally` or a `catch` that unlocks is trusted to get that far. */
function isInCleanup({ syntax }: JuliaStep, unlocks: readonly JuliaNode[]): boolean {
  const clause = syntax?.closest("finally_clause", "catch_clause");
  return clause !== undefined && unlocks.some((unlock) => clause.contains(unlock));
}
