/** Where a variable has a value, and whether a value is still needed. */
import { oncePer, type Span } from "../../src/core/index.ts";
import { LOOPS, type MaybeNode, operationOf, plain } from "./expressions.ts";
import { BRANCHING, branchesOf, factsFromParent, leaves, pickedFrom, SEQUENCES, statementsBefore } from "./flow.ts";
import { definitionOf } from "./functions.ts";
import type { JuliaNode } from "./node.ts";
import type { Local } from "./scopes.ts";

/** Whether a statement gives the variable a value on every path that goes on after it. */
function assigns(statement: MaybeNode, local: Local): boolean {
  const node = plain(statement);
  if (!node) return false;
  const writes = local.writes.filter((write) => write.kind !== "declaration" && node.contains(write.name));
  if (writes.length === 0) return false;
  if (writes.some((write) => write.node === node)) return true;
  if (node.is("if_statement")) {
    const isCovered = (body: MaybeNode) => assigns(body, local) || leaves(body);
    return (
      assigns(node.field("condition"), local) ||
      (node.child("else_clause") !== undefined && branchesOf(node).every(isCovered))
    );
  }
  if (node.is("ternary_expression")) return node.children.slice(1).every((branch) => assigns(branch, local));
  if (node.is("try_statement")) {
    const handler = node.child("catch_clause");
    const isCovered = !handler || leaves(handler.field("body")) || assigns(handler.field("body"), local);
    return isCovered && assigns(node.field("body"), local);
  }
  if (node.is(...LOOPS, "macrocall_expression") || definitionOf(node)) return false;
  const shortCircuit = operationOf(node, "&&", "||");
  return (shortCircuit ? [shortCircuit.left] : node.children).some((child) => assigns(child, local));
}

const assigning = oncePer((local: Local) => (statement: JuliaNode) => assigns(statement, local));
const ending = oncePer((local: Local) => (statement: JuliaNode) => leaves(statement) || assigns(statement, local));

/** Whether a variable has been given a value, inside `within`, on every path to `node`. */
export function isAssignedBefore(local: Local, node: JuliaNode, within: JuliaNode = local.scope): boolean {
  const isBoundOnEntry = local.writes.some(
    ({ kind, node: site }) =>
      within.contains(site) &&
      (kind === "parameter" || kind === "loop" || (site.fieldName === "binding" && kind === "assignment")),
  );
  const conditions = [node, ...node.ancestors()].flatMap(factsFromParent).map(({ condition }) => condition);
  return (
    isBoundOnEntry ||
    statementsBefore(node, assigning(local), within).length > 0 ||
    conditions.some((test) => test && within.contains(test) && assigns(test, local))
  );
}

/** The code that can run after `node` while a variable still has the value that it has there. */
export function liveAfter(local: Local, node: JuliaNode): Span[] {
  const later: Span[] = [];
  // Set once the function has returned or the variable has a new value. A `finally` block still runs.
  let isOver = false;
  for (let inner = node; inner.parent && inner !== local.scope; inner = inner.parent) {
    const { parent } = inner;
    const rest = { start: inner.end, end: parent.end };
    const overwrites = local.writes.some((write) => write.node === parent && write.kind === "assignment");
    if (parent.is("try_statement")) later.push(rest);
    if (definitionOf(parent)) isOver = false;
    else if (parent.is("return_statement") || overwrites) isOver = true;
    else if (isOver) continue;
    else if (parent.is(...SEQUENCES)) {
      const last = pickedFrom(ending(local))(parent).find((statement) => statement.start >= inner.end);
      later.push({ start: inner.end, end: (last ?? parent).end });
      isOver = last !== undefined && !plain(last)?.is("break_statement", "continue_statement");
    } else if (parent.is(...BRANCHING) || operationOf(parent, "&&", "||")) {
      if (parent.is("while_statement") && parent !== local.scope) later.push(parent);
      else if (inner === parent.children[0]) later.push(rest);
    } else if (parent.is(...LOOPS)) later.push(parent === local.scope ? rest : parent);
    // The other operands of an expression are used once it is complete, even those that stand before.
    else if (inner.fieldName !== "body" && !parent.is("try_statement"))
      later.push({ start: parent.start, end: inner.start }, rest);
  }
  return later;
}

/** Whether nothing uses the value of an expression. */
export function isDiscarded(node: JuliaNode): boolean {
  const { parent } = node;
  if (!parent || parent.is("source_file", "finally_clause")) return true;
  if (operationOf(parent, "=")?.left.text === "_") return isDiscarded(parent);
  if (parent.is(...SEQUENCES) && parent.children.at(-1) !== node) return true;
  if (parent.is("for_statement", "while_statement")) return node.fieldName === "body";
  const outer = parent.fieldName === "arguments" ? parent.parent : parent;
  if (outer && outer !== plain(outer) && plain(outer) === plain(node)) return isDiscarded(outer);
  const passesValueOn =
    parent.is(
      ...SEQUENCES,
      ...BRANCHING,
      "compound_statement",
      "let_statement",
      "try_statement",
      "else_clause",
      "catch_clause",
    ) || operationOf(parent, "&&", "||")?.right === node;
  return passesValueOn && node.fieldName !== "condition" && isDiscarded(parent);
}
