// A barrier does not wait for threads that have exited, but a scan or a reduction needs a value from each.
import { guardsOf } from "../../../src/flow/index.ts";
import { flowOf } from "../flow/function-flow.ts";
import { LOOP_STATEMENTS, testOf } from "../flow/statements.ts";
import type { CppNode } from "../node.ts";
import { callOf, walkOwnCode } from "../syntax/expressions.ts";
import { collectiveOf } from "./collectives.ts";
import { isBoundsTest, splitsBlock } from "./divergence.ts";

/** One of CUB's collectives that the threads past the end of the data never get to. */
export interface MissedCollective {
  readonly call: CppNode;
  readonly test: CppNode;
}

const SCAN = /^(?:In|Ex)clusive(?:Sum|Scan)$/;

/** `Sum(x, valid)` and `Reduce(x, op, valid)` are told how many threads take part. */
function needsAllThreads(call: CppNode): boolean {
  const { name = "", arguments: { length } = [] } = callOf(call) ?? {};
  return SCAN.test(name) || (name === "Sum" && length === 1) || (name === "Reduce" && length === 2);
}

/** The tests of the loops and branches around a node, and of the exits before it. */
export function testsBefore(node: CppNode, owner: CppNode): CppNode[] {
  const flow = flowOf(owner);
  const at = flow.nodeAt(node);
  return [...(at ? guardsOf(flow.graph, at) : [])].flatMap(({ from }) => {
    const isOfEndedLoop = from.loop !== undefined && !from.loop.syntax.contains(node);
    return from.syntax && !from.role && !isOfEndedLoop ? from.syntax : [];
  });
}

function isTestOfLoop(test: CppNode): boolean {
  const loop = test.closest(...LOOP_STATEMENTS);
  return (loop && testOf(loop)?.contains(test)) === true;
}

export function missedCollectivesIn(owner: CppNode): MissedCollective[] {
  const missed: MissedCollective[] = [];
  walkOwnCode(owner, (call) => {
    if (!needsAllThreads(call) || !collectiveOf(call)) return;
    // A scan runs over an array of any length. A reduction in each round works on groups, which the length is made of.
    const mayBeRagged = (test: CppNode) => SCAN.test(callOf(call)?.name ?? "") || !isTestOfLoop(test);
    const test = testsBefore(call, owner).find((one) => mayBeRagged(one) && isBoundsTest(one) && splitsBlock(one));
    if (test) missed.push({ call, test });
  });
  return missed;
}
