import { withParentheses } from "../../../src/core/index.ts";
import { guardsOf } from "../../../src/flow/index.ts";
import { flowAround } from "../flow/function-flow.ts";
import { type Declared, fixedValueOf, localOf, usesOf } from "../names/declarations.ts";
import { derivesFrom } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { COMPARISONS, operandsOf, operatorOf, partsOf, subscriptOf } from "../syntax/expressions.ts";
import { axisOf, originOf, withoutCasts } from "../types/conversions.ts";

/** A test that still lets a thread through whose index equals a count. */
export interface InclusiveGuard {
  readonly index: CppNode;
  readonly count: CppNode;
  /** A subscript that this thread then makes. */
  readonly access: CppNode;
}

/** The name of a last index, which is rightly inclusive. */
const LAST_INDEX = /last|end|stop|upper|final|limit|bound|thr(?:e?sh|$)|max(?!.*(?:size|len|count|num))|hi(?:gh)?$/i;

/** The name of an array that has one element more than the things which it divides. */
const BOUNDARIES = /offsets|row_?ptr|ind_?ptr|col_?ptr|cum_?sum|cu_seq|prefix|starts|splits|edges/i;

export function inclusiveGuardAt(test: CppNode): InclusiveGuard | undefined {
  const [index, count] = operandsOf(test, ["<=", ">"])?.map(withoutCasts) ?? [];
  const local = index && localOf(index);
  if (!local || !count || !isIndexInGrid(index) || !mayBeCount(count)) return undefined;
  if (usesOf(local).some((use) => use !== index && allowsForCount(use, count)) || hasSpareElement(count))
    return undefined;
  const access = accessesBy(local, test).find((one) =>
    isGuardedBy(one, test, operatorOf(test) === "<=" ? "true" : "false"),
  );
  return access && { index, count, access };
}

function termsOf(sum: CppNode, operator: "+" | "*"): CppNode[] {
  const origin = originOf(sum);
  return operandsOf(origin, [operator])?.flatMap((term) => termsOf(term, operator)) ?? [origin];
}

/** `blockIdx.x * blockDim.x + threadIdx.x`, which counts from 0. */
function isIndexInGrid(name: CppNode): boolean {
  const terms = fixedValueOf(name) ? termsOf(name, "+") : [];
  const isOfBlock = (term: CppNode) => termsOf(term, "*").some((factor) => axisOf(factor, "blockIdx"));
  return terms.length === 2 && terms.some((term) => axisOf(term, "threadIdx")) && terms.some(isOfBlock);
}

/** A variable or a product that the thread is given, and not the result of a subtraction. */
function mayBeCount(bound: CppNode): boolean {
  const nameOf = (node: CppNode) => partsOf(node.field("field") ?? node).at(-1)?.text;
  const isExtent = (factor: CppNode) => !LAST_INDEX.test(nameOf(factor) ?? "last");
  return (
    !LAST_INDEX.test(nameOf(bound) ?? "") &&
    termsOf(bound, "*").every(isExtent) &&
    !derivesFrom(bound, (part) => axisOf(part, "threadIdx") ?? axisOf(part, "blockIdx"))
  );
}

/** Another test of the index, a loop that starts from it, or its predecessor: the last thread is provided for. */
function allowsForCount(use: CppNode, count: CppNode): boolean {
  const loop = use.closest("for_statement");
  const isCount = ({ spelling }: CppNode) => spelling === count.spelling;
  if (loop?.field("initializer")?.contains(use)) return loop.field("condition")?.find(isCount) !== undefined;
  const { parent } = withParentheses(use);
  const sides = parent && operandsOf(parent, [...COMPARISONS, "-"]);
  if (!sides || sides.every(isIndexInGrid)) return false;
  return !(sides[1].text === "0" && operandsOf(parent, ["<", ">="]));
}

/** `n + 1` anywhere in the function, as in the offsets of a sparse matrix or on a staggered grid. */
function hasSpareElement(count: CppNode): boolean {
  const isLarger = (node: CppNode) => operandsOf(node, ["+"])?.some(({ text }) => text === "1") === true;
  return (
    count.root.find((node) => isLarger(node) && node.children.some(({ text }) => text === count.text)) !== undefined
  );
}

function accessesBy(index: Declared, after: CppNode): CppNode[] {
  return after.root.findAll("subscript_expression").filter((access) => {
    const { array, index: position } = subscriptOf(access) ?? {};
    if (!array || !position || access.start < after.start || BOUNDARIES.test(array.text)) return false;
    return [position, array].some((side) => derivesFrom(side, (part) => localOf(part) === index, isArithmetic));
  });
}

const isArithmetic = (node: CppNode) => !node.is("call_expression", "subscript_expression", "conditional_expression");

function isGuardedBy(access: CppNode, test: CppNode, outcome: "true" | "false"): boolean {
  const flow = flowAround(access);
  const step = flow.nodeAt(access);
  return (
    step !== undefined &&
    [...guardsOf(flow.graph, step)].some(({ from, kind }) => kind === outcome && from === flow.nodeAt(test))
  );
}
