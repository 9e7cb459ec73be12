/** The ways out of a function that leave a lock held. */

import { groupBy, oncePer, oncePerName } from "../../../src/core/index.ts";
import { type Edge, findPath } from "../../../src/flow/index.ts";
import { mayThrow, type Risk } from "../calls/throwing.ts";
import { bodyAround, graphOf, stepsAt } from "../flow/bodies.ts";
import { assumptionsOf } from "../flow/guards.ts";
import { type JuliaGraph, type JuliaStep, THROW } from "../flow/lowering.ts";
import { callsLocal } from "../names/scopes.ts";
import type { JuliaNode, JuliaSyntax } from "../node.ts";
import { type Call, callOf } from "../syntax/calls.ts";
import { nameOf, operationOf, QUOTES, words } from "../syntax/expressions.ts";
import { typeNameOf } from "../types/annotations.ts";
import { locksTakenBy } from "./locks.ts";

export interface LockUse {
  readonly lock: Call;
  /** The function's calls that release the same lock. */
  readonly unlocks: readonly JuliaNode[];
}

export interface Escape {
  /** The jump or call that leaves; the function, if it just ends. */
  readonly at: JuliaNode;
  readonly kind: "jump" | "throw" | "call";
}

/** A semaphore is held and given back like a lock. */
const [LOCKS, UNLOCKS] = [words("lock acquire"), words("unlock release")];

/** Many packages have an `acquire` of their own. */
function isSemaphoreCall({ callee, args: [semaphore] }: Call): boolean {
  return nameOf(callee.field("value")) === "Base" || typeNameOf(semaphore) === "Semaphore";
}

const callsAt = (graph: JuliaGraph, step: JuliaStep) =>
  graph.partsOf(step).filter((part) => part.is("call_expression"));
const isDeliberate = ({ kind }: Edge<JuliaSyntax>) => kind !== "may-raise";

/** Whether a step calls one of these functions on the lock that is spelled so. */
function stepCalling(graph: JuliaGraph, lock: string | undefined, ...names: string[]) {
  return (step: JuliaStep) => callsAt(graph, step).some((call) => callOf(call, ...names)?.args[0]?.spelling === lock);
}

const unlocksByLock = oncePer((body: JuliaNode) => {
  const calls = body.findAll("call_expression").flatMap((node) => callOf(node, ...UNLOCKS) ?? []);
  return groupBy(
    calls.filter(({ args }) => args.length === 1),
    ({ args }) => args[0]?.spelling,
  );
});

/** A function's calls that release a lock. None if it does not mean to leave the lock as it found it, free. */
const ownUnlocksOf = oncePerName((body: JuliaNode, lock: string): JuliaNode[] => {
  const unlocks =
    unlocksByLock(body)
      .get(lock)
      ?.map(({ node }) => node) ?? [];
  if (unlocks.length === 0 || unlocks.some((unlock) => bodyAround(unlock) !== body)) return [];
  const graph = graphOf(body);
  const wasCalledWithLock = findPath(graph.entry, {
    to: stepCalling(graph, lock, ...UNLOCKS),
    avoiding: stepCalling(graph, lock, ...LOCKS, "trylock"),
    follows: isDeliberate,
    assumptions: assumptionsOf(body),
  });
  // A function that unlocks only in order to throw hands the lock on when it returns.
  const returnsAfter = (step: JuliaStep) =>
    findPath(step, { to: (other) => other === graph.exit, follows: isDeliberate });
  return !wasCalledWithLock && unlocks.flatMap(stepsAt).reverse().some(returnsAfter) ? unlocks : [];
});

/** A call of `lock(l)` in a function that also releases `l` itself. */
export function lockUseOf(node: JuliaNode): LockUse | undefined {
  const lock = callOf(node, ...LOCKS);
  const [taken, other] = lock?.args ?? [];
  if (!lock || !taken || other || isReleasedByNextStatement(lock) || callsLocal(lock)) return undefined;
  if (lock.name === "acquire" && !isSemaphoreCall(lock)) return undefined;
  const body = bodyAround(node);
  const unlocks = body.parent && !body.is(...QUOTES) ? ownUnlocksOf(body, taken.spelling) : [];
  return unlocks.length > 0 ? { lock, unlocks } : undefined;
}

/** The usual `lock(l); try ... finally unlock(l) end`, which needs no search. */
function isReleasedByNextStatement({ node: { next }, args: [lock] }: Call): boolean {
  const attempt = operationOf(next, "=")?.right ?? next;
  const cleanup = attempt?.is("try_statement") ? attempt.child("finally_clause")?.field("body") : undefined;
  return (
    cleanup?.children.some((statement) => callOf(statement, ...UNLOCKS)?.args[0]?.spelling === lock?.spelling) ?? false
  );
}

/** The first way out of the function that passes no `unlock`. */
export function escapeWithLock({ lock }: LockUse, risk: Risk): Escape | undefined {
  const body = bodyAround(lock.node);
  const graph = graphOf(body);
  const [start] = stepsAt(lock.node);
  const unlocks = stepCalling(graph, lock.args[0]?.spelling, ...UNLOCKS);
  const unlocksInHelper = (call: JuliaNode) => !callOf(call, ...UNLOCKS) && locksTakenBy(call) < 0;
  const throwingCallAt = (step: JuliaStep) => callsAt(graph, step).find(mayThrow[risk]);
  const path =
    start &&
    findPath(start, {
      to: (step) => step === graph.exit || step === graph.raised,
      avoiding: (step) => unlocks(step) || callsAt(graph, step).some(unlocksInHelper),
      follows: (edge) => isDeliberate(edge) || (!isInCleanup(edge.from) && throwingCallAt(edge.from) !== undefined),
      assumptions: assumptionsOf(body),
    });
  const exit = path?.find((edge) => !isDeliberate(edge) || (edge.from.kind === "step" && edge.from.role));
  if (!exit?.from.syntax) return path && { at: body, kind: "jump" };
  if (!isDeliberate(exit)) return { at: throwingCallAt(exit.from) ?? exit.from.syntax, kind: "call" };
  return { at: exit.from.syntax, kind: exit.from.role === THROW ? "throw" : "jump" };
}

/** A `finally` or a `catch` that unlocks is trusted to get that far. */
function isInCleanup({ syntax }: JuliaStep): boolean {
  return syntax?.closest("finally_clause", "catch_clause")?.find((part) => callOf(part, ...UNLOCKS)) !== undefined;
}
