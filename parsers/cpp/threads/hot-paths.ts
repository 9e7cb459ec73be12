import { ownerOf } from "../flow/function-flow.ts";
import { isArm, LOOP_STATEMENTS, pathUp, testOf } from "../flow/statements.ts";
import type { CppNode } from "../node.ts";
import { callOf } from "../syntax/expressions.ts";
import { symbolicValueOf } from "./evaluate.ts";
import { picksOneThread } from "./guards.ts";

/** Under `if (t == 0)`, with no loop inside that test. */
function runsOnceForAll(node: CppNode): boolean {
  const inner = pathUp(node, node.closest(...LOOP_STATEMENTS));
  return inner.some(({ parent, fieldName }) => {
    const test = fieldName === "consequence" && parent ? testOf(parent) : undefined;
    return test !== undefined && picksOneThread(symbolicValueOf(test));
  });
}

/** Outside the loops of a function that does its work in loops over a run-time count. */
function isBesideLoops(node: CppNode): boolean {
  const runsLong = (loop: CppNode) => {
    const test = testOf(loop);
    return (
      test !== undefined &&
      symbolicValueOf(test).atoms.some(({ kind, variance }) => /size|data/.test(kind) && variance !== "constant")
    );
  };
  return (
    !node.closest(...LOOP_STATEMENTS) &&
    ownerOf(node)
      .findAll(...LOOP_STATEMENTS)
      .some(runsLong)
  );
}

/** Whether the speed of some device code does not matter: one thread runs it once, it only prepares or ends a loop, or its function always prints. */
export function isOffHotPath(node: CppNode): boolean {
  const alwaysPrints = (call: CppNode) => callOf(call)?.name === "printf" && !pathUp(call).some(isArm);
  return runsOnceForAll(node) || isBesideLoops(node) || ownerOf(node).find(alwaysPrints) !== undefined;
}
