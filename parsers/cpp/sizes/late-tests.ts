// A kernel that uses its thread's index first, and only then tests whether that is in range.
import { withParentheses } from "../../../src/core/index.ts";
import { guardsOf } from "../../../src/flow/index.ts";
import { flowAround } from "../flow/function-flow.ts";
import { isArm, pathUp, testOf } from "../flow/statements.ts";
import { fixedValueOf, localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { addressedBy, operandsOf, subscriptOf } from "../syntax/expressions.ts";
import { axisOf, originOf, withoutCasts } from "../types/conversions.ts";
import { isConstant } from "./constants.ts";
import { restsOnCoordinate } from "./grid-indices.ts";
import { isElementAt } from "./spare-threads.ts";

export interface LateTest {
  readonly index: CppNode;
  /** The first load or store that the threads past the end make too. */
  readonly access: CppNode;
}

const restsOnThread = (value: CppNode) => restsOnCoordinate(value, "threadIdx") || restsOnCoordinate(value, "blockIdx");

/** Whether a test keeps the threads past the end from memory: they return, or skip a branch that uses their index. */
function turnsThreadsAway(test: CppNode, sum: CppNode): boolean {
  const statement = test.closest("if_statement");
  const arm = statement && testOf(statement)?.contains(test) ? statement.field("consequence") : undefined;
  if (!statement || !arm || !statement.parent?.parent?.is("function_definition")) return false;
  const joints = pathUp(test, statement).filter(
    (outer) => outer !== test && outer.is("binary_expression", "unary_expression"),
  );
  if (operandsOf(test, ["<"])) {
    const isGuard = !statement.next || arm.find((part) => isElementAt(part, sum)) !== undefined;
    return isGuard && !statement.field("alternative") && joints.every((joint) => operandsOf(joint, ["&&"]));
  }
  const returns = (arm.is("compound_statement") ? arm.children[0] : arm)?.is("return_statement") === true;
  return returns && joints.every((joint) => operandsOf(joint, ["||"]));
}

/** A sum of the thread's number and something that is made from the block's. */
function isIndexInGrid(sum: CppNode): boolean {
  const terms: readonly CppNode[] = operandsOf(sum, ["+"]) ?? [];
  return (
    terms.some((term) => axisOf(originOf(term), "threadIdx")) &&
    terms.some((term) => restsOnCoordinate(term, "blockIdx"))
  );
}

/** Neither an address nor a reference, which touch nothing yet. */
function touchesMemory(element: CppNode): boolean {
  const { parent } = withParentheses(element);
  const isBound = parent?.is("init_declarator") && parent.child("reference_declarator");
  return parent !== undefined && !isBound && !addressedBy(parent) && !subscriptOf(parent)?.array.contains(element);
}

function isMadeByAllThreads(element: CppNode): boolean {
  const flow = flowAround(element);
  const step = flow.nodeAt(element);
  const guards = step ? [...guardsOf(flow.graph, step)] : [];
  return (
    step !== undefined &&
    !pathUp(element).some(isArm) &&
    !guards.some(({ from }) => from.syntax && restsOnThread(from.syntax))
  );
}

export function lateTestAt(test: CppNode): LateTest | undefined {
  const [index, count] = operandsOf(test, ["<", ">="])?.map(withoutCasts) ?? [];
  const [local, value] = [index && localOf(index), index && fixedValueOf(index)];
  const sum = value && withoutCasts(value);
  if (!index || !count || !local || !sum || !isIndexInGrid(sum) || !turnsThreadsAway(test, sum)) return undefined;
  const isComparedBefore = (use: CppNode) =>
    use.start < test.start && use.parent && operandsOf(use.parent, ["<", "<=", ">", ">="]);
  if (usesOf(local).some(isComparedBefore) || isConstant(count) || restsOnThread(count)) return undefined;
  const access = test.root
    .findAll("subscript_expression")
    .find(
      (element) =>
        element.end <= test.start && touchesMemory(element) && isElementAt(element, sum) && isMadeByAllThreads(element),
    );
  return access && { index, access };
}

/** A shortcut: whether masked code subscripts something between a thread's number and a later `if`. */
export function mayTestLate(code: string): boolean {
  const start = code.indexOf("threadIdx");
  const names = Array.from(code.matchAll(/(\w+)\s*(?:=(?!=)|[({])(?=[^;,={]*\+)/g), ([, name]) => name);
  return (
    start >= 0 &&
    [...new Set(names)].some((name) => {
      const test = code.search(new RegExp(`\\b${name}[\\s)]*(?:<(?![<=])|>=)`));
      return test > start && code.slice(start, test).includes("[");
    })
  );
}
