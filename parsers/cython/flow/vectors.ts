import { findPath, solveForward } from "../../../src/flow/index.ts";
import { operationOf, positionalArguments, withoutCasts } from "../expressions.ts";
import { loopsAround } from "../loops/loops.ts";
import { calleeName, rangeOf, usesOf, variableOf } from "../names/resolve.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";
import { isKind } from "../types/c-type.ts";
import { calleeOf, typeOf } from "../types/type-of.ts";
import { bodyAround, type CythonEdge, factsAt, type Step, sourcesOf } from "./body.ts";
import { type Comparison, compares, comparisonOf, numberIn } from "./claims.ts";

/** Whether a `std::vector` has an element. */

/** Whether a comparison is false of a count of 0 on its left, or has the count above something on its right. */
function rulesOutZero({ left, relation, right }: Comparison, isCount: (node: CythonNode) => boolean): boolean {
  if (right && isCount(right)) return relation === "<";
  const bound = numberIn(right);
  return isCount(left) && (bound === undefined ? relation === ">" : !compares(0, relation, bound));
}

function isPositive(size: CythonNode | undefined, depth = 3): boolean {
  if (!size || depth === 0) return false;
  const isSize = (node: CythonNode) => node.spelling === withoutCasts(size).spelling;
  if (factsAt(size).some(({ test, holds }) => rulesOutZero(comparisonOf(test, holds), isSize))) return true;
  return sourcesOf(size).every((source) => {
    const { operator, left, right } = operationOf(source) ?? {};
    const sides = calleeName(source) === "builtins.max" ? positionalArguments(source) : [left, right];
    if (operator === "*") return sides.every((side) => isPositive(side, depth - 1));
    if (operator === "+" || source.is("call")) return sides.some((side) => isPositive(side, depth - 1));
    return source.is("size_of") || (numberIn(source) ?? 0) > 0;
  });
}

/** Whether a vector that is given this value has an element. */
function isFilled(value: CythonNode): boolean {
  if (value.is("list", "tuple", "expression_list")) return value.children.some((item) => !item.is("list_splat"));
  const [size] =
    value.is("call") && isKind(typeOf(value), "cppclass") && calleeOf(value).text.endsWith("vector")
      ? positionalArguments(value)
      : [];
  return isPositive(size);
}

/** Whether a vector has an element on every path to where it is named. */
export function isKnownNotEmpty(vector: CythonNode): boolean {
  const body = bodyAround(vector);
  // An unknown function gives no cause for a finding.
  if (!body) return true;
  const isIt = (node: CythonNode | undefined) => node?.spelling === vector.spelling;
  const methodOf = (node: CythonNode) =>
    node.is("call") && isIt(calleeOf(node).field("object")) ? calleeOf(node).field("attribute")?.text : undefined;
  const isCount = (node: CythonNode) =>
    sourcesOf(node).every(
      (source) =>
        methodOf(source) === "size" || (calleeName(source) === "builtins.len" && isIt(positionalArguments(source)[0])),
    );
  const transfer = (step: Step, before: boolean) => {
    let isKnown = before;
    for (const part of body.graph.partsOf(step)) {
      const method = methodOf(part) ?? "";
      if (/^(?:(?:push|emplace)_back|emplace)$/.test(method)) isKnown = true;
      else if (/^(?:resize|assign)$/.test(method)) isKnown = isPositive(positionalArguments(part)[0]);
      else if (/^(?:clear|pop_back|erase|swap)$/.test(method)) isKnown = false;
    }
    const write = body
      .variables()
      .accessesAt(step)
      .findLast(({ kind, at }) => kind !== "read" && at !== vector && isIt(at));
    return write ? write.value !== undefined && isFilled(write.value) : isKnown;
  };
  const showsElement = ({ from: { syntax, role }, kind }: CythonEdge) => {
    if (!syntax || (kind !== "true" && kind !== "false")) return false;
    if (role) {
      const range = role === "next-item" && kind === "true" && syntax.parent ? rangeOf(syntax.parent) : undefined;
      return range !== undefined && positionalArguments(range).slice(0, 2).slice(-1).some(isCount);
    }
    const comparison = comparisonOf(syntax, kind === "true");
    return methodOf(comparison.left) === "empty"
      ? comparison.relation === "==" && !comparison.right
      : rulesOutZero(comparison, isCount);
  };
  const solution = solveForward<CythonSyntax, boolean>(body.graph, {
    start: false,
    transfer,
    along: (edge, isKnown) => isKnown || showsElement(edge),
    join: (a, b) => a && b,
  });
  return body.graph.nodesAt(vector).every((step) => solution.before(step) !== false);
}

const PUSHES = /^(?:push|emplace)_back$/;

/** Whether every round of a loop pushes, and the number of rounds is a parameter, not the length of some data. */
function isFilledToCount(pushes: readonly CythonNode[]): boolean {
  const [first] = pushes;
  const graph = first && bodyAround(first)?.graph;
  if (!graph) return false;
  const pushing = new Set(pushes.flatMap((push) => graph.nodesAt(push)));
  return graph.nodes.some((head) => {
    const loop = head.role === "next-item" ? head.syntax?.parent : undefined;
    const range = loop && rangeOf(loop);
    const [count, other] = range ? positionalArguments(range) : [];
    if (!count || other || !sourcesOf(count).every((source) => variableOf(source)?.origin === "parameter"))
      return false;
    const rounds = head.out.filter(({ kind }) => kind === "true").map(({ to }) => to);
    const skipsPush = (start: Step) =>
      !pushing.has(start) &&
      findPath(start, {
        to: (step) => step === head || step === graph.exit,
        avoiding: (step) => pushing.has(step),
        follows: ({ kind }) => kind !== "may-raise",
      });
    return !rounds.some(skipsPush);
  });
}

/** `v[2]` shows that the author counts on a fixed layout, in which `data()` would mend nothing. */
function takesLaterElement(use: CythonNode): boolean {
  const index = use.fieldName === "value" ? use.parent?.field("subscript") : undefined;
  return (numberIn(index) ?? 0) > 0;
}

/** Whether a test on the way to `place` shows that a loop has items to go through. */
function hasItemsAt(place: CythonNode, push: CythonNode): boolean {
  const items = loopsAround(push).map((loop) => loop.node?.field("right")?.spelling);
  const isItems = (node: CythonNode | undefined) => node !== undefined && items.includes(node.spelling);
  const isCount = (node: CythonNode) =>
    isItems(node) ||
    sourcesOf(node).every((source) => calleeName(source) === "builtins.len" && isItems(positionalArguments(source)[0]));
  return factsAt(place).some(({ test, holds }) => {
    const comparison = comparisonOf(test, holds);
    if (comparison.right?.is("none")) return false;
    return comparison.right
      ? rulesOutZero(comparison, isCount)
      : comparison.relation === "!=" && isCount(comparison.left);
  });
}

/** Whether its own function gives a vector an element for each item of something, of which there may be none. */
export function growsWithInput(vector: CythonNode): boolean {
  const variable = variableOf(vector);
  const uses = variable && variable.origin !== "parameter" ? usesOf(variable) : [];
  const pushes = uses.filter((use) => PUSHES.test(use.next?.text ?? ""));
  if (uses.some(takesLaterElement) || isFilledToCount(pushes)) return false;
  return uses.some((use) => {
    const call = use.fieldName === "object" && use.parent ? use.parent.parent : undefined;
    const method = call?.is("call") ? (use.next?.text ?? "") : "";
    if (PUSHES.test(method)) return loopsAround(use).length === 1 && !hasItemsAt(vector, use);
    const [size] = call && /^(?:resize|assign)$/.test(method) ? positionalArguments(call) : [];
    return size !== undefined && sourcesOf(size).some((source) => calleeName(source) === "builtins.len");
  });
}
