// What each step of a function does to shared memory, its callees included.
import { oncePer, remember } from "../../../src/core/index.ts";
import { type CppFlowNode, flowOf } from "../flow/function-flow.ts";
import { isArm, pathUp, testOf } from "../flow/statements.ts";
import type { CppNode } from "../node.ts";
import { ANY_WAIT, bodiesRunBy, isPlainUnseenCall, mayRunCode, WIDE_WAIT } from "./barriers.ts";
import { symbolicValueOf } from "./evaluate.ts";
import { callChainOf, type Frame } from "./frames.ts";
import { followInterval } from "./intervals.ts";
import { splitPointer } from "./memory.ts";
import { type MemoryAccess, memoryAccessAt, operationAt } from "./memory-accesses.ts";
import { mayBeShared } from "./shared-roots.ts";
import { handedTo, mayBringShared, runsOtherCode, touchesIn } from "./touches.ts";

/** What a step or a call does to shared memory, as seen from outside. */
interface Effect {
  /** The accesses that no barrier of its own comes before. */
  readonly opening: readonly MemoryAccess[];
  /** Those that none comes after. */
  readonly closing: readonly MemoryAccess[];
}

const NO_EFFECT: Effect = { opening: [], closing: [] };

/** Accesses are sought in callees, and in theirs, but no further down. Macros and lambdas do not count. */
const MOST_CALLS = 2;

function functionsAround(frame: Frame): number {
  return callChainOf({ node: frame.owner, frame }).filter((site) => site.frame.owner.is("function_definition")).length;
}

/** The frame of a call that may touch shared memory. Of several overloads, the first stands for all. */
function frameEntered(node: CppNode, frame: Frame): Frame | undefined {
  if (!runsOtherCode(node) || functionsAround(frame) > MOST_CALLS) return undefined;
  const isShared = (part: CppNode) =>
    mayBeShared(part, frame) && splitPointer(symbolicValueOf(part, frame))?.place.space === "shared";
  const bodies = ((mayBringShared(node) || handedTo(node).some(isShared)) && bodiesRunBy(node)) || [];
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

/** The parts of each node that may access memory or run other code, in order. */
const activePartsIn = oncePer((owner: CppNode): readonly (readonly CppNode[])[] => {
  const { graph } = flowOf(owner);
  return graph.nodes.map((node) => graph.partsOf(node).filter((part) => mayRunCode(part) || operationAt(part)));
});

export function activePartsOf(node: CppFlowNode, { owner }: Frame): readonly CppNode[] {
  return activePartsIn(owner)[node.index] ?? [];
}

const knownEffects = oncePer((_: Frame) => new Map<CppNode, Effect>());

/** Worked out only when a search gets there, since most of a callee lies between its barriers. */
export function effectOf(part: CppNode, frame: Frame): Effect {
  if (!touchesIn(frame).has(part)) return NO_EFFECT;
  return remember(knownEffects(frame), part, () => {
    const access = memoryAccessAt(part, frame);
    const own = access?.place.space === "shared" ? { opening: [access], closing: [access] } : NO_EFFECT;
    const inner = frameEntered(part, frame);
    return inner ? joined([own, exposedBy(inner, part)]) : own;
  });
}

function joined(effects: readonly Effect[]): Effect {
  const some = effects.filter((effect) => effect !== NO_EFFECT);
  if (some.length < 2) return some[0] ?? NO_EFFECT;
  return { opening: some.flatMap(({ opening }) => opening), closing: some.flatMap(({ closing }) => closing) };
}

/** What a frame does, if it had no barriers of its own. */
function effectOfAll(frame: Frame): Effect {
  return joined(activePartsIn(frame.owner).flatMap((parts) => parts.map((part) => effectOf(part, frame))));
}

/** What counts as a barrier in one search. */
export interface Barriers {
  isAt(call: CppNode): boolean;
  isIn(statement: CppNode): boolean;
}

/** Those that show without a look at any callee. A function that has no race with these alone has none. */
export const PLAIN_BARRIERS: Barriers = {
  isAt: ANY_WAIT.isIntrinsic,
  isIn: oncePer((statement: CppNode) => statement.find(ANY_WAIT.isIntrinsic) !== undefined),
};

/** In an arm that the lanes of a warp disagree on, where no barrier can stand. */
function isForSomeLanes(call: CppNode): boolean {
  return pathUp(call).some((arm) => {
    const test = isArm(arm) && arm.parent?.is("if_statement") ? testOf(arm.parent) : undefined;
    const value = test && symbolicValueOf(test);
    return (
      value?.variance === "varying" &&
      !value.atoms.some(({ operator, key }) => operator === "/" || key === "threadIdx.y")
    );
  });
}

const mayWaitAt = (node: CppNode) => ANY_WAIT.isAt(node) && !(isPlainUnseenCall(node) && isForSomeLanes(node));

/** Those that are known, and those that code out of sight may hold. */
export const POSSIBLE_BARRIERS: Barriers = {
  isAt: mayWaitAt,
  isIn: oncePer((statement: CppNode) => ANY_WAIT.isIn(statement) && statement.find(mayWaitAt) !== undefined),
};

/** The same without those that hold only a warp. */
export function acrossWarps({ isAt }: Barriers): Barriers {
  const holdsWarps = (node: CppNode) => isAt(node) && WIDE_WAIT.isAt(node);
  return { isAt: holdsWarps, isIn: oncePer((statement: CppNode) => statement.find(holdsWarps) !== undefined) };
}

/** Gives `visit` each active part that can follow one of a node's with no barrier between. */
export function followFrom(
  node: CppFlowNode,
  position: number,
  frame: Frame,
  visit: (part: CppNode, repeated: CppNode | undefined) => void,
  barriers: Barriers = ANY_WAIT,
): void {
  const passes = (parts: readonly CppNode[], repeated?: CppNode) =>
    parts.every((part) => {
      visit(part, repeated);
      return !barriers.isAt(part);
    });
  if (!passes(activePartsOf(node, frame).slice(position + 1))) return;
  followInterval(node, frame, {
    reach: (at, repeated) => (passes(activePartsOf(at, frame), repeated) ? "go on" : "stop"),
    holdsBarrier: barriers.isIn,
  });
}

/** The nodes from whose end some edges lead to the exit with no barrier between. No other node's accesses are seen after it. */
const lastNodesOf = oncePer((owner: CppNode): readonly CppFlowNode[] => {
  const { exit } = flowOf(owner).graph;
  const nodes = new Set([exit]);
  for (const node of nodes) {
    if (activePartsIn(owner)[node.index]?.some(ANY_WAIT.isAt)) continue;
    for (const { from, kind } of node.in) if (kind !== "may-raise") nodes.add(from);
  }
  return [...nodes].sort((a, b) => a.index - b.index);
});

/** A caller that hears of a failure does not go on to use the results. */
function returnsFailure({ syntax }: CppFlowNode): boolean {
  return syntax?.is("return_statement") === true && syntax.child("false") !== undefined && pathUp(syntax).some(isArm);
}

function reachesExit(node: CppFlowNode, frame: Frame): boolean {
  const { exit } = flowOf(frame.owner).graph;
  let isReached = false;
  followInterval(node, frame, {
    reach(at) {
      isReached ||= at === exit;
      return isReached || returnsFailure(at) || activePartsOf(at, frame).some(ANY_WAIT.isAt) ? "stop" : "go on";
    },
    holdsBarrier: ANY_WAIT.isIn,
  });
  return isReached;
}

/** The accesses of a node that no barrier comes after, in the node or on some path to the exit. */
function lastAccessesOf(node: CppFlowNode, frame: Frame): readonly MemoryAccess[] {
  const parts = activePartsOf(node, frame);
  const last = parts.slice(Math.max(parts.findLastIndex(ANY_WAIT.isAt), 0));
  const { closing } = joined(last.map((part) => effectOf(part, frame)));
  return closing.length > 0 && reachesExit(node, frame) ? closing : [];
}

/** The parts of a function that may be the last before its end, with no barrier after them. */
export function lastPartsOf(frame: Frame): CppNode[] {
  return lastNodesOf(frame.owner).flatMap((node) => {
    const parts = activePartsOf(node, frame);
    return parts.slice(parts.findLastIndex(ANY_WAIT.isAt) + 1);
  });
}

/** In an arm that a template argument chooses, beside one with a barrier. This call may well take that one. */
function mayBeOtherInstance({ syntax }: CppFlowNode, frame: Frame): boolean {
  const isChosenByTemplate = (statement: CppNode) => {
    const test = statement.is("if_statement") && statement.field("alternative") ? testOf(statement) : undefined;
    return test && ANY_WAIT.isIn(statement) && symbolicValueOf(test, frame).variance === "constant";
  };
  return syntax !== undefined && pathUp(syntax).some(isChosenByTemplate);
}

/** What a callee does before its first barrier and after its last. */
function exposedBy(frame: Frame, call: CppNode): Effect {
  const { owner } = frame;
  if ([...touchesIn(frame)].every((part) => effectOf(part, frame) === NO_EFFECT)) return NO_EFFECT;
  if (!ANY_WAIT.isAt(call)) return effectOfAll(frame);
  const firstParts = new Set<CppNode>();
  followFrom(flowOf(owner).graph.entry, 0, frame, (part) => firstParts.add(part));
  const opening = [...firstParts].flatMap((part) => effectOf(part, frame).opening);
  const closing = lastNodesOf(owner)
    .filter((node) => !mayBeOtherInstance(node, frame))
    .flatMap((node) => lastAccessesOf(node, frame));
  return opening.length + closing.length > 0 ? { opening, closing } : NO_EFFECT;
}
