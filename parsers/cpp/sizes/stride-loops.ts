// Loops in which each thread takes one item after another, a whole grid apart.
import { headingMacroOf, isArm, pathUp, testOf } from "../flow/statements.ts";
import { localOf } from "../names/declarations.ts";
import { derivesFrom } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { wordsBehind } from "../preprocessor/macros.ts";
import { callOf, operatorOf, subscriptOf } from "../syntax/expressions.ts";
import { restsOnCoordinate } from "./grid-indices.ts";

interface StrideLoop {
  readonly head: CppNode;
  readonly index: string;
}

function strideLoopWithBody(body: CppNode): StrideLoop | undefined {
  const { parent, previous, fieldName } = body;
  const update = fieldName === "body" && parent?.is("for_statement") ? parent.field("update") : undefined;
  const [index, step] = update?.is("assignment_expression") ? update.children : [];
  if (update && index && step)
    return restsOnCoordinate(step, "gridDim") ? { head: update, index: index.text } : undefined;
  const head = body.is("compound_statement") && previous && headingMacroOf(previous) === "loop" && previous.children[0];
  const { name = "", arguments: [first] = [] } = (head && callOf(head)) || {};
  const strides = looksLikeMacro(name) && (/KERNEL_LOOP/.test(name) || wordsBehind(body.model, name).has("gridDim"));
  return head && first && strides ? { head, index: first.text } : undefined;
}

/** A `return` that is meant to skip one item, and skips the thread's later items with it. */
export interface DroppedItems {
  readonly loop: CppNode;
  readonly test: CppNode;
}

export function itemsDroppedAt(exit: CppNode): DroppedItems | undefined {
  if (exit.children.length > 0) return undefined;
  const path = pathUp(exit);
  const body = path.find(strideLoopWithBody);
  const loop = body && strideLoopWithBody(body);
  const arm = path.find(isArm);
  const test = arm?.parent && testOf(arm.parent);
  if (!loop || !arm || !test || !body.contains(test)) return undefined;
  const isOfItem = (node: CppNode) => derivesFrom(node, (part) => part.is("identifier") && part.text === loop.index);
  const isElement = (node: CppNode) =>
    (subscriptOf(node) !== undefined || (node.is("pointer_expression") && operatorOf(node) === "*")) && isOfItem(node);
  // An arm that raises a flag or prints gives up on the whole kernel.
  const reportsError = (node: CppNode) => {
    if (node.is("expression_statement") && node.children[0]?.is("call_expression")) return true;
    const target = node.is("assignment_expression") ? node.field("left") : undefined;
    return target !== undefined && !localOf(target) && !isOfItem(target);
  };
  return derivesFrom(test, isElement) && !arm.find(reportsError) ? { loop: loop.head, test } : undefined;
}
