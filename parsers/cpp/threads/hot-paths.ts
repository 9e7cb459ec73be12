import { withoutParentheses } from "../../../src/core/index.ts";
import { ownerOf } from "../flow/function-flow.ts";
import { isArm, LOOP_STATEMENTS, pathUp, testOf } from "../flow/statements.ts";
import type { CppNode } from "../node.ts";
import { restsOnCoordinate } from "../sizes/grid-indices.ts";
import { callOf } from "../syntax/expressions.ts";
import { symbolicValueOf } from "./evaluate.ts";
import { picksOneThread } from "./guards.ts";
import type { Atom } from "./polynomial.ts";

/** Under `if (t == 0)`, with no loop inside that test. */
function runsOnceForAll(node: CppNode): boolean {
  const inner = pathUp(node, node.closest(...LOOP_STATEMENTS));
  return inner.some(({ parent, fieldName }) => {
    const test = fieldName === "consequence" && parent ? testOf(parent) : undefined;
    return test !== undefined && picksOneThread(symbolicValueOf(test));
  });
}

/** Whether a function or a loop does its work in loops over a run-time count. */
function holdsLongLoop(scope: CppNode): boolean {
  const isRunTime = ({ kind, variance }: Atom) => /size|data/.test(kind) && variance !== "constant";
  return scope.findAll(...LOOP_STATEMENTS).some((loop) => {
    const test = loop === scope ? undefined : testOf(loop);
    return test !== undefined && symbolicValueOf(test).atoms.some(isRunTime);
  });
}

/** `do { } while (0)` is only a block to break out of. */
function isRealLoop(node: CppNode): boolean {
  const test = node.is("do_statement") ? testOf(node) : undefined;
  return node.is(...LOOP_STATEMENTS) && !(test && /^(?:0|false)$/.test(withoutParentheses(test).text));
}

/** The loop around a node, unless it only hands each thread its items, or returns right after the node. */
function workLoopAround(node: CppNode): CppNode | undefined {
  const loop = node.ancestors().find(isRealLoop);
  const update = loop?.field("update");
  const ends = (block: CppNode) => block.is("compound_statement") && block.children.at(-1)?.is("return_statement");
  return (update && restsOnCoordinate(update, "gridDim")) || pathUp(node, loop).some(ends) ? undefined : loop;
}

export function isRepeated(node: CppNode): boolean {
  return workLoopAround(node) !== undefined;
}

/** Whether every thread gets here, unless it is past the end of the data. */
export function isOnMainPath(node: CppNode): boolean {
  const isForSome = (arm: CppNode) => {
    const test = arm.parent && testOf(arm.parent);
    const value = test && symbolicValueOf(test);
    return !value?.has("thread") || value.has("data") || picksOneThread(value);
  };
  return !pathUp(node).filter(isArm).some(isForSome);
}

function isBesideLoops(node: CppNode): boolean {
  return !node.closest(...LOOP_STATEMENTS) && holdsLongLoop(ownerOf(node));
}

/** Whether the speed of some device code does not matter: one thread runs it once, it only prepares or ends a loop, or its function always prints. */
export function isOffHotPath(node: CppNode): boolean {
  const alwaysPrints = (call: CppNode) => callOf(call)?.name === "printf" && !pathUp(call).some(isArm);
  return runsOnceForAll(node) || isBesideLoops(node) || ownerOf(node).find(alwaysPrints) !== undefined;
}
