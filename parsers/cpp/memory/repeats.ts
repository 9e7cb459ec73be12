// Whether a leak adds up.

import { summarize } from "../../../src/flow/index.ts";
import { isSideCode, isSideCodeAt } from "../build/side-code.ts";
import { callersOf } from "../calls/callers.ts";
import { ownerOf } from "../flow/function-flow.ts";
import { declaredBy } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import type { Leak } from "./leaks.ts";

export function isInMain(node: CppNode): boolean {
  return /(?:^|_)main$/.test(declaredBy(ownerOf(node)).at(-1)?.name ?? "");
}

/** Whether a leak here does not add up in the product: it is in `main`, or in code beside the product. */
export function leaksOnlyOnce(node: CppNode): boolean {
  return isInMain(node) || isSideCodeAt(node);
}

/** Whether the product can lose more and more by a leak. */
export function addsUp(leak: Leak, node: CppNode): boolean {
  return !leak.isOfSingleton && !leaksOnlyOnce(node) && !runsOnlyOnce(node);
}

/** Whether a node runs at most once in a program: no loop is around it, nor around the one chain of calls from `main`. */
function runsOnlyOnce(node: CppNode): boolean {
  const owner = node.closest(
    "function_definition",
    "lambda_expression",
    "for_statement",
    "for_range_loop",
    "while_statement",
    "do_statement",
  );
  return owner?.is("function_definition") === true && (isInMain(node) || isCalledOnce(owner));
}

/** A sample's only call says nothing of how users call a library. */
const isCalledOnce: (owner: CppNode) => boolean = summarize<CppNode, boolean>({
  assumed: false,
  unknown: false,
  compute(owner) {
    const { calls, isComplete } = callersOf(owner);
    const [call, another] = calls;
    return isComplete && call !== undefined && !another && !isSideCode(call.model) && runsOnlyOnce(call);
  },
});
