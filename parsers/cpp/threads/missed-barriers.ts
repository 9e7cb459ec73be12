import { oncePer, uniqueBy } from "../../../src/core/index.ts";
import { findPath, loopsOf, searchCalls } from "../../../src/flow/index.ts";
import { type CppFlowNode, flowAround, flowOf, ownerOf } from "../flow/function-flow.ts";
import { isArm, LOOP_STATEMENTS, pathUp, testOf } from "../flow/statements.ts";
import { headOf } from "../functions/execution-space.ts";
import type { CppNode } from "../node.ts";
import { bodyOf, macrosNamed } from "../preprocessor/macros.ts";
import { callOf, walkOwnCode } from "../syntax/expressions.ts";
import { bodiesRunBy, intrinsicSyncOf, mayRunCode, Sync, WIDE_WAIT } from "./barriers.ts";
import { isBoundBySize, mayChangeForThread, picksThreads, restsOnLaunch, splitsBlock } from "./divergence.ts";
import { frameOf, siteOf } from "./frames.ts";
import { conditionsOn, picksOneThread } from "./guards.ts";
import { mayNameBarrier } from "./kernel-words.ts";
import { touchesIn } from "./touches.ts";

/** Why some threads of a block miss a barrier. */
export interface Divergence {
  readonly test: CppNode;
  readonly by: "branch" | "loop" | "jump";
  /** The other barrier at which those threads can arrive instead. */
  readonly next?: CppNode | undefined;
  /** The sizes that are used may well keep the threads in step, or those that miss the barrier just exit. */
  readonly isHarmless?: boolean;
}

function alwaysTraps(owner: CppNode): boolean {
  return owner.field("body")?.children.some(({ children: [call] }) => call && callOf(call)?.name === "__trap") === true;
}

/** Those that may be barriers, going by their names. None in a function that ends the kernel anyway. */
const unconditionalCalls = oncePer((owner: CppNode) => {
  const calls: CppNode[] = [];
  if (alwaysTraps(owner)) return calls;
  walkOwnCode(
    owner,
    (node) => mayRunCode(node) && mayNameBarrier(node) && !pathUp(node).some(isArm) && calls.push(node),
  );
  return calls;
});

const barrierInEveryCall = searchCalls({
  own: (owner: CppNode) => unconditionalCalls(owner).find((call) => intrinsicSyncOf(call) === Sync.block),
  next: (owner) =>
    unconditionalCalls(owner).flatMap((call) => (intrinsicSyncOf(call) === undefined && onlyBodyOf(call)) || []),
});

function onlyBodyOf(call: CppNode): CppNode | undefined {
  const [body, other] = bodiesRunBy(call) ?? [];
  return other ? undefined : body;
}

/** `__syncthreads()` or its like, or a macro or a callee that has one under no condition. */
export function isBlockBarrier(node: CppNode): boolean {
  if (!mayRunCode(node) || !mayNameBarrier(node)) return false;
  const intrinsic = intrinsicSyncOf(node);
  if (intrinsic !== undefined) return intrinsic === Sync.block;
  const bodies = bodiesRunBy(node) ?? [];
  return bodies.length > 0 && bodies.every(barrierInEveryCall) && !mayExpandToNothing(node);
}

function mayExpandToNothing(use: CppNode): boolean {
  return macrosNamed(use.model, callOf(use)?.name ?? use.text).some((macro) => bodyOf(macro).trim() === "");
}

/** Where a thread that stays out of `missed` can wait next: another barrier, or `again` once control is back there. */
function nextStop(from: CppNode, missed: (syntax: CppNode) => boolean, again: boolean): { next?: CppNode } | undefined {
  const flow = flowAround(from);
  const start = flow.nodeAt(from);
  const isMissed = ({ syntax }: CppFlowNode) => syntax !== undefined && missed(syntax);
  const barrierAt = (node: CppFlowNode) =>
    isMissed(node) ? undefined : flow.graph.partsOf(node).find((part) => isBlockBarrier(part));
  const path =
    start &&
    findPath(start, {
      to: (node) => (again && node === start) || barrierAt(node) !== undefined,
      avoiding: isMissed,
      follows: ({ kind }) => kind !== "may-raise",
      assumptions: flow.assumptions,
    });
  const end = path?.at(-1)?.to;
  const next = end && barrierAt(end);
  return end && (next ? { next } : {});
}

/** Whether every way through a statement ends in a `return`, `break`, `continue` or `goto`. */
function jumpOf(statement: CppNode | undefined): CppNode | undefined {
  if (statement?.is("compound_statement", "else_clause")) return jumpOf(statement.children.at(-1));
  return statement?.is("return_statement", "break_statement", "continue_statement", "goto_statement")
    ? statement
    : undefined;
}

function skippingArm(arm: CppNode, test: CppNode): Divergence | undefined {
  const other = arm.parent?.field(arm.fieldName === "consequence" ? "alternative" : "consequence");
  if (jumpOf(other)?.is("return_statement") || !splitsBlock(test) || (other && WIDE_WAIT.isIn(other))) return undefined;
  const stop = nextStop(test, (syntax) => arm.contains(syntax), mayChangeForThread(test));
  // After an arm that jumps away, the code that follows is the other arm.
  if (jumpOf(arm) && stop?.next) return undefined;
  if (stop) return { test, by: "branch", ...stop };
  if (!picksThreads(test)) return undefined;
  return { test, by: "branch", isHarmless: !arm.closest(...LOOP_STATEMENTS) && !othersUseMemory(arm) };
}

/** Whether the threads that stay out of an arm can go on to use memory, or back to a caller that may. */
function othersUseMemory(arm: CppNode): boolean {
  const owner = ownerOf(arm);
  if (headOf(owner.model, owner).space !== "global") return true;
  const uses = [...touchesIn(frameOf(owner)), ...owner.findAll("subscript_expression")];
  return uses.some((use) => use.start >= arm.end && !conditionsOn(siteOf(use)).some(picksOneThread));
}

function leavingEarly(loop: CppNode, test: CppNode): Divergence | undefined {
  const flow = flowAround(test);
  const isRepeated = flow.nodeAt(test)?.loop?.outer !== undefined;
  const stop = splitsBlock(test)
    ? nextStop(test, (syntax) => loop.field("body")?.contains(syntax) === true, isRepeated)
    : undefined;
  return stop && { test, by: "loop", ...stop, isHarmless: !stop.next && isBoundBySize(test) };
}

/** The innermost branch or loop around a node that the threads of a block do not all take alike. */
const divergenceAround: (node: CppNode) => Divergence | undefined = oncePer((node) => {
  const { parent, fieldName } = node;
  if (!parent || parent.is("lambda_expression", "function_definition")) return undefined;
  const test = testOf(parent);
  const isBranch = test && (fieldName === "consequence" || fieldName === "alternative");
  const isRound = test && fieldName === "body" && parent.is(...LOOP_STATEMENTS);
  return (isBranch && skippingArm(node, test)) || (isRound && leavingEarly(parent, test)) || divergenceAround(parent);
});

/** The `break` and `continue` statements of a loop that only some threads take, and that wait nowhere first. */
const splitJumpsOf = oncePer((loop: CppNode) =>
  loop.findAll("break_statement", "continue_statement").flatMap((jump) => {
    const target = jump.closest(
      ...LOOP_STATEMENTS,
      ...(jump.is("break_statement") ? ["switch_statement" as const] : []),
    );
    const arms = target === loop ? pathUp(jump, loop).filter(isArm) : [];
    const arm = arms.find(({ parent }) => splitsBlock((parent && testOf(parent)) ?? jump));
    const test = arm?.parent && testOf(arm.parent);
    return arm && test && !WIDE_WAIT.isIn(arm) ? { jump, test } : [];
  }),
);

function jumpingPast(barrier: CppNode): Divergence | undefined {
  const node = flowAround(barrier).nodeAt(barrier);
  for (const { syntax: loop } of node ? loopsOf(node) : []) {
    for (const { jump, test } of splitJumpsOf(loop)) {
      const isContinue = jump.is("continue_statement");
      if (isContinue && barrier.start < jump.start) continue;
      const isSkipped = (syntax: CppNode) => isContinue && loop.contains(syntax) && syntax.start > jump.end;
      const comesBack = isContinue && mayChangeForThread(test);
      const stop = nextStop(jump, (syntax) => !comesBack && isSkipped(syntax), false);
      if (stop) return { test, by: "jump", next: stop.next === barrier ? undefined : stop.next };
    }
  }
  return undefined;
}

/** For each test of a function, the first barrier that some threads miss, if those go on to a barrier or are picked out by their number. */
export function missedBarriersIn(owner: CppNode): (Divergence & { barrier: CppNode })[] {
  const isUnderTest = (call: CppNode) =>
    call.closest("if_statement", "conditional_expression", ...LOOP_STATEMENTS) !== undefined;
  const barriers: CppNode[] = [];
  walkOwnCode(owner, (part) => mayRunCode(part) && isUnderTest(part) && isBlockBarrier(part) && barriers.push(part));
  const missed = barriers.flatMap((barrier) => {
    if (!flowOf(owner).nodeAt(barrier)) return [];
    const divergence = divergenceAround(barrier) ?? jumpingPast(barrier);
    if (!divergence) return [];
    return { barrier, ...divergence, isHarmless: divergence.isHarmless || restsOnLaunch(divergence.test) };
  });
  return uniqueBy(missed, ({ test }) => test);
}
