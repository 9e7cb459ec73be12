import { argumentOf, positionalArguments } from "../expressions.ts";
import type { Variable } from "../names/declarations.ts";
import { type Assignment, assignmentsOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround, type Statement, statementOf } from "../outline/statement.ts";
import { rangeOf } from "../types/type-of.ts";

/** Questions about when a piece of code runs. */

/** The blocks around a node, innermost first, up to its function. */
export function blocksInFunction(node: CythonNode): Statement[] {
  const blocks = blocksAround(node);
  const end = blocks.findIndex(({ role }) => role !== "plain");
  return end < 0 ? blocks : blocks.slice(0, end);
}

/** The tests that decide whether a node is evaluated: of the branches and loops around it, and within its line. */
export function testsAround(node: CythonNode): CythonNode[] {
  const tests = node.ancestors().flatMap((ancestor) => {
    const test = ancestor.is("conditional_expression")
      ? ancestor.children[1]
      : ancestor.is("boolean_operator")
        ? ancestor.field("left")
        : undefined;
    return test && !test.contains(node) ? test : [];
  });
  for (const block of blocksInFunction(node)) {
    // A later branch also depends on the tests of the earlier ones.
    for (
      let branch: Statement | undefined = block;
      branch;
      branch = /^el/.test(branch.keyword) ? branch.previous : undefined
    ) {
      const test = /^(?:if|elif|while)$/.test(branch.keyword) ? branch.node?.field("condition") : undefined;
      if (test) tests.push(test);
    }
  }
  return tests;
}

/** Whether an assignment has run on every path to a node, or is the node's own. */
export function alwaysPrecedes({ target, syntax }: Assignment, node: CythonNode): boolean {
  const block = blocksAround(target)[0];
  return (
    syntax.is("assignment", "init_declarator") &&
    (target === node || syntax.end <= node.start) &&
    block !== undefined &&
    (block.role === "block" || blocksAround(node).includes(block))
  );
}

export function isSurelyBound(local: Variable, use: CythonNode): boolean {
  return local.origin === "parameter" || assignmentsOf(local).some((assignment) => alwaysPrecedes(assignment, use));
}

/** The `except` lines that could catch what a node raises, within its function. */
export function handlersFor(node: CythonNode): Statement[] {
  return blocksInFunction(node).flatMap((block) => {
    const handlers = [];
    for (let next = block.keyword === "try" ? block.next : undefined; next?.keyword === "except"; next = next.next)
      handlers.push(next);
    return handlers;
  });
}

/** The statement before a node's own in the same block. */
export function statementBefore(node: CythonNode): Statement | undefined {
  return node.closest("block") ? undefined : statementOf(node).previous;
}

/** The first value and the limit of a counting loop. The first is missing where it is an implied 0. */
export function boundsOf(
  loop: CythonNode,
): { first: CythonNode | undefined; limit: CythonNode | undefined; step: CythonNode | undefined } | undefined {
  if (loop.is("for_from_statement")) {
    const bounds = loop.field("right");
    const isPlain = bounds?.allChildren[1]?.type === "<=";
    return isPlain ? { first: bounds.children[0], limit: bounds.children[2], step: loop.field("step") } : undefined;
  }
  const range = rangeOf(loop);
  if (!range) return undefined;
  const [a, b] = positionalArguments(range);
  return { first: b && a, limit: b ?? a, step: argumentOf(range, "step", 2) };
}
export { isTested } from "../expressions.ts";
