// What each step of a function does to shared memory, its callees included.
import { oncePer } from "../../../src/core/index.ts";

import { type CppFlowNode, flowOf } from "../flow/function-flow.ts";
import { localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { callOf } from "../syntax/expressions.ts";
import { ANY_WAIT, bodiesRunBy, intrinsicSyncOf, mayRunCode, syncOf, syncWithin } from "./barriers.ts";
import { symbolicValueOf } from "./evaluate.ts";
import { callChainOf, type Frame } from "./frames.ts";
import { followInterval } from "./intervals.ts";
import { mayNameShared } from "./kernel-words.ts";
import { splitPointer } from "./memory.ts";
import { isAtomicCall, type MemoryAccess, memoryAccessAt } from "./memory-accesses.ts";
import { mayBeShared } from "./shared-roots.ts";

/** What a step or a call does to shared memory, as seen from outside. */
interface Effect {
  /** The accesses that no barrier of its own comes before. */
  readonly opening: readonly MemoryAccess[];
  /** Those that none comes after. */
  readonly closing: readonly MemoryAccess[];
  /** The call that may hold a barrier. That is looked up only for a path that gets here. */
  readonly call?: CppNode;
}

/** Accesses are sought in callees, and in theirs, but no further down. Macros and lambdas do not count. */
const MOST_CALLS = 2;

function functionsAround(frame: Frame): number {
  return callChainOf({ node: frame.owner, frame }).filter((site) => site.frame.owner.is("function_definition")).length;
}

/** The frame of a call that may touch shared memory. Of several overloads, the first stands for all. */
function frameEntered(node: CppNode, frame: Frame): Frame | undefined {
  if (node.is("declaration") || isAtomicCall(node) || functionsAround(frame) > MOST_CALLS) return undefined;
  const { callee = node, name = node.text, receiver, arguments: given = [] } = callOf(node) ?? {};
  const isShared = (part: CppNode) =>
    mayBeShared(part, frame) && splitPointer(symbolicValueOf(part, frame))?.place.space === "shared";
  const isInline = looksLikeMacro(name) || (!receiver && localOf(callee)?.kind === "variable");
  const mayTouch = isInline || mayNameShared(callee) || [...given, receiver ?? []].flat().some(isShared);
  const bodies = (mayTouch && intrinsicSyncOf(node) === undefined && bodiesRunBy(node)) || [];
  const [body] = bodies;
  return body && bodies.every((other) => sameParameters(body, other)) ? frame.enter(node, body) : undefined;
}

/** Specializations are written alike. Other overloads may do quite different things. */
function sameParameters(a: CppNode, b: CppNode): boolean {
  const names = (owner: CppNode) =>
    owner
      .field("declarator")
      ?.findAll("identifier")
      .map(({ text }) => text)
      .join();
  return a === b || (a.is("function_definition") && names(a) === names(b));
}

/** What each node of a frame does, in order. */
export const effectsIn = oncePer((frame: Frame): ReadonlyMap<CppFlowNode, readonly Effect[]> => {
  const { graph } = flowOf(frame.owner);
  const effectsOf = (part: CppNode): Effect[] => {
    const access = memoryAccessAt(part, frame, (target) => mayBeShared(target, frame));
    const own = access?.place.space === "shared" ? [{ opening: [access], closing: [access] }] : [];
    if (!mayRunCode(part)) return own;
    const inner = frameEntered(part, frame);
    return [...own, inner ? exposedBy(inner, part) : { opening: [], closing: [], call: part }];
  };
  return new Map(graph.nodes.map((node) => [node, graph.partsOf(node).flatMap(effectsOf)]));
});

/** What counts as a barrier in one search. */
export interface Barriers {
  isAt(call: CppNode): boolean;
  isIn(statement: CppNode): boolean;
}

export const ALL_BARRIERS: Barriers = {
  isAt: (call) => (syncOf(call) & ANY_WAIT) !== 0,
  isIn: (statement) => (syncWithin(statement) & ANY_WAIT) !== 0,
};

const isPlainBarrier = (node: CppNode) => mayRunCode(node) && ((intrinsicSyncOf(node) ?? 0) & ANY_WAIT) !== 0;

/** Those that show without a look at any callee. A function that has no race with these alone has none. */
export const PLAIN_BARRIERS: Barriers = {
  isAt: isPlainBarrier,
  isIn: oncePer((statement: CppNode) => statement.find(isPlainBarrier) !== undefined),
};

/** Gives `visit` each access that can follow an effect of a node with no barrier between. True if the exit can too. */
export function followFrom(
  node: CppFlowNode,
  position: number,
  frame: Frame,
  visit: (access: MemoryAccess, repeated: CppNode | undefined) => void,
  barriers = ALL_BARRIERS,
): boolean {
  const effects = effectsIn(frame);
  const passes = (at: CppFlowNode, from: number, repeated?: CppNode) =>
    (effects.get(at) ?? []).slice(from).every(({ opening, call }) => {
      for (const access of opening) visit(access, repeated);
      return !call || !barriers.isAt(call);
    });
  if (!passes(node, position + 1)) return false;
  const { exit } = flowOf(frame.owner).graph;
  let reachesExit = false;
  followInterval(node, frame, {
    reach(at, repeated) {
      reachesExit ||= at === exit;
      return passes(at, 0, repeated) ? "go on" : "stop";
    },
    holdsBarrier: barriers.isIn,
  });
  return reachesExit;
}

/** The accesses of each node that no barrier of the same node comes after, with the position of its last barrier. */
function* stretchesIn(frame: Frame) {
  for (const [node, effects] of effectsIn(frame)) {
    if (effects.every(({ closing }) => closing.length === 0)) continue;
    const position = effects.findLastIndex(({ call }) => call && syncOf(call) & ANY_WAIT);
    yield { node, position, accesses: effects.slice(Math.max(position, 0)).flatMap(({ closing }) => closing) };
  }
}

/** What a callee does before its first barrier and after its last. */
function exposedBy(frame: Frame, call: CppNode): Effect {
  const all = [...effectsIn(frame).values()].flat();
  const exposed = {
    opening: all.flatMap(({ opening }) => opening),
    closing: all.flatMap(({ closing }) => closing),
    call,
  };
  if (exposed.opening.length + exposed.closing.length === 0 || (syncOf(call) & ANY_WAIT) === 0) return exposed;
  const opening = new Set<MemoryAccess>();
  followFrom(flowOf(frame.owner).graph.entry, 0, frame, (access) => opening.add(access));
  const closing = [...stretchesIn(frame)].flatMap(({ node, position, accesses }) =>
    followFrom(node, position, frame, () => {}) ? accesses : [],
  );
  return { opening: [...opening], closing, call };
}
