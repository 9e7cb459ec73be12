/** Which code holds a lock. */

import { oncePer } from "../../../src/core/index.ts";
import { searchCalls, solveForward } from "../../../src/flow/index.ts";
import { calledBy, callsIn } from "../calls/call-graph.ts";
import { macrosNamed } from "../calls/definitions.ts";
import { calleesOf } from "../calls/methods.ts";
import { bodyAround, graphOf, stepsAt } from "../flow/bodies.ts";
import { writeOfValue } from "../flow/destinations.ts";
import { type Evidence, isGuarded } from "../flow/guards.ts";
import type { JuliaGraph } from "../flow/lowering.ts";
import { localOf } from "../names/scopes.ts";
import { follow } from "../names/variables.ts";
import type { JuliaNode, JuliaSyntax } from "../node.ts";
import { type Call, callGiven, callOf } from "../syntax/calls.ts";
import type { MaybeNode } from "../syntax/expressions.ts";
import { type Definition, definitionOf } from "../syntax/functions.ts";
import { isNeutralMacro, macroGiven, macroOf } from "../syntax/macros.ts";

const TAKES = ["lock", "lock!", "acquire"];
const GIVES_BACK = ["unlock", "unlock!", "release"];
const LOCKING_MACROS = /^@(\w*lock|lock_\w+|critical|one_by_one|only_one)$/;

const takesLock = searchCalls<Definition, JuliaNode>({
  own: (method) =>
    callsIn(method).find((call) => callOf(call, ...TAKES) ?? LOCKING_MACROS.test(macroOf(call)?.name ?? "")),
  next: calledBy,
});

/** 1 if a call takes a lock and keeps it, -1 if it releases one, itself or through a helper. `lock(f, l)` does both. */
export function locksTakenBy(node: JuliaNode): number {
  const direct = (call: MaybeNode) => {
    const { name = "", args = [] } = callOf(call) ?? {};
    return args.length === 1 ? Number(TAKES.includes(name)) - Number(GIVES_BACK.includes(name)) : 0;
  };
  const [helper] =
    direct(node) === 0 && /lock|acquire|release|enter|leave/.test(callOf(node)?.name ?? "") ? calleesOf(node) : [];
  return helper ? Math.sign(callsIn(helper).reduce((sum, call) => sum + direct(call), 0)) : direct(node);
}

/** Real code nests far fewer, and a loop that only locks must not count for ever. */
const MAX_HELD = 8;

/** How many locks are held on every path. */
const locksHeldIn = oncePer((graph: JuliaGraph) =>
  solveForward<JuliaSyntax, number>(graph, {
    start: 0,
    transfer(step, held) {
      const calls = graph.partsOf(step).filter((part) => part.is("call_expression"));
      return calls.reduce((count, call) => Math.min(MAX_HELD, Math.max(0, count + locksTakenBy(call))), held);
    },
    join: Math.min,
  }),
);

function locksHeldAt(node: JuliaNode): number {
  const held = locksHeldIn(graphOf(bodyAround(node)));
  return Math.min(...stepsAt(node).map((step) => held.before(step) ?? 0));
}

/** Whether a function is given to something that calls it under a lock. */
function runsUnderLock(closure: JuliaNode, within: JuliaNode): boolean {
  const isGivenToLock = (value: JuliaNode) => {
    const call = callGiven(value);
    return call !== undefined && (/^(\w*lock!?|acquire)$/.test(call.name) || calleesOf(call.node).some(takesLock));
  };
  const reads =
    localOf(definitionOf(closure)?.name ?? writeOfValue(closure)?.name)?.reads.filter(
      (read) => !closure.contains(read),
    ) ?? [];
  const isLocked = (read: JuliaNode) => isGivenToLock(read) || (read.start > closure.end && isUnderLock(read, within));
  return isGivenToLock(closure) || (reads.length > 0 && reads.every(isLocked));
}

function isLockedBlock(node: JuliaNode): boolean {
  const macro = macroGiven(node);
  if (!macro || LOCKING_MACROS.test(macro.name)) return macro !== undefined;
  const locks = ({ body }: Definition) => body?.find((part) => callOf(part, ...TAKES) ?? macroOf(part, "@lock"));
  return !isNeutralMacro(macro.name) && macrosNamed(macro.name, node).some(locks);
}

/** Whether code holds a lock that it took inside `within`. */
export function isUnderLock(node: JuliaNode, within: JuliaNode): boolean {
  const around = [node, ...node.ancestors()].filter((outer) => within.contains(outer) && outer !== within);
  const closures = around.filter((outer) => definitionOf(outer));
  // A lock that is taken before a threaded loop is held for all its threads, and keeps none from another.
  const header = within.parent?.is("for_statement") ? within.parent.children[0] : undefined;
  const holdsMore = (inner: JuliaNode) =>
    locksHeldAt(inner) > (header && bodyAround(inner) === bodyAround(header) ? locksHeldAt(header) : 0);
  return (
    around.some(isLockedBlock) ||
    closures.some((closure) => runsUnderLock(closure, within)) ||
    [node, ...closures].some(holdsMore) ||
    isAfterTrylock(node)
  );
}

/** Whether code runs only once `trylock` has succeeded: on that lock, if one is given. */
export function isAfterTrylock(node: JuliaNode, lock?: JuliaNode): boolean {
  const isOfLock = (call: Call | undefined) =>
    call !== undefined && (!lock || call.args.at(-1)?.spelling === lock.spelling);
  const evidence: Evidence = (condition, holds) => gotLock(condition, holds) && isOfLock(callOf(follow(condition)));
  return (
    isGuarded(node, lock ? evidence : gotLock) ||
    node.ancestors().some((outer) => definitionOf(outer) && isOfLock(callGiven(outer, "trylock")))
  );
}

const gotLock: Evidence = (condition, holds) => holds && callOf(follow(condition), "trylock") !== undefined;
