/** What must have happened before a piece of code runs, and what can happen after it. */
import { oncePer } from "../../src/collections.ts";
import type { Span } from "../../src/source-file.ts";
import type { SyntaxNode } from "../syntax/node.ts";
import { bare, callOf, LOOPS, type MaybeNode, macroOf, operationOf, plain } from "./expressions.ts";
import { definitionOf } from "./functions.ts";
import type { Local } from "./scopes.ts";

const SEQUENCES = ["block", "sequence_expression", "source_file"];
const BRANCHING = ["if_statement", "elseif_clause", "ternary_expression", "while_statement"];

/** A condition, and the value that it is known to have. */
interface Fact {
  readonly condition: MaybeNode;
  readonly holds: boolean;
  /** After `a || b || return` it is only known that one of several has it. */
  readonly alternatives?: readonly SyntaxNode[];
}

type Picker = (statement: SyntaxNode) => unknown;

/** So that many questions about one long block do not each look at all of it. */
const pickedFrom = oncePer((pick: Picker) => oncePer((block: SyntaxNode) => block.children.filter(pick)));

/** Those of the statements that `pick` wants which have run whenever `node` does, inside `within`. */
export function statementsBefore(node: SyntaxNode, pick: Picker, within?: SyntaxNode): SyntaxNode[] {
  return [node, ...node.ancestors()].flatMap((inner) => {
    const { parent } = inner;
    if (!parent?.is(...SEQUENCES) || (within && !within.contains(parent))) return [];
    return pickedFrom(pick)(parent).filter((statement) => statement.end <= inner.start);
  });
}

/** Whether control never goes on from a statement to the next. */
function leaves(statement: MaybeNode): boolean {
  const node = plain(statement);
  if (node?.is("return_statement", "break_statement", "continue_statement")) return true;
  if (node?.is("compound_statement")) return leaves(node.field("body"));
  if (node?.is(...SEQUENCES)) return node.children.some(leaves);
  if (node?.is("if_statement")) return node.child("else_clause") !== undefined && branchesOf(node).every(leaves);
  return /^(_?throw\w*|rethrow|error)$/.test(callOf(node)?.name ?? "");
}

function branchesOf(ifStatement: SyntaxNode): MaybeNode[] {
  return clausesOf(ifStatement).map((clause) => clause.field("body"));
}

function clausesOf(ifStatement: SyntaxNode): SyntaxNode[] {
  return [ifStatement, ...ifStatement.children.filter((child) => child.is("elseif_clause", "else_clause"))];
}

/** What is known in one branch of an `if`: its own condition holds, and those before it do not. */
function factsIn(clauses: readonly SyntaxNode[], index: number): Fact[] {
  return clauses
    .slice(0, index + 1)
    .map((clause, at) => ({ condition: clause.field("condition"), holds: at === index }));
}

function factsAfter(statement: SyntaxNode): Fact[] {
  const node = plain(statement);
  const assertion = macroOf(node, "@assert", "@argcheck", "@check");
  if (assertion) return [{ condition: assertion.args[0], holds: true }];
  const shortCircuit = operationOf(node, "&&", "||");
  if (shortCircuit) {
    const { left, operator, right } = shortCircuit;
    const alternatives = [];
    let last = right;
    for (let more = operationOf(last, operator); more; more = operationOf(last, operator)) {
      alternatives.push(more.left);
      last = more.right;
    }
    return leaves(last) ? [{ condition: left, holds: operator === "||", alternatives }] : [];
  }
  if (node?.is("while_statement") && node.findAll("break_statement").length === 0) {
    return [{ condition: node.field("condition"), holds: false }];
  }
  if (!node?.is("if_statement")) return [];
  const clauses = clausesOf(node);
  const lastToStay = node.child("else_clause")
    ? clauses.findLastIndex((clause) => !leaves(clause.field("body")))
    : clauses.length;
  const firstToStay = clauses.findIndex((clause) => !leaves(clause.field("body")));
  const facts = factsIn(clauses, firstToStay < 0 ? clauses.length : firstToStay);
  return firstToStay === lastToStay ? facts : facts.filter(({ holds }) => !holds);
}

const hasFacts = (statement: SyntaxNode) => factsAfter(statement).length > 0;

function factsFromParent(node: SyntaxNode): Fact[] {
  const { parent, fieldName } = node;
  if (parent?.is("if_statement") && node.is("elseif_clause", "else_clause")) {
    const clauses = clausesOf(parent);
    return factsIn(clauses, clauses.indexOf(node)).slice(0, -1);
  }
  if (parent?.is(...BRANCHING) && fieldName !== "condition") {
    return [{ condition: parent.field("condition"), holds: fieldName !== "alternative" }];
  }
  const shortCircuit = fieldName === "right" ? operationOf(parent, "&&", "||") : undefined;
  return shortCircuit ? [{ condition: shortCircuit.left, holds: shortCircuit.operator === "&&" }] : [];
}

/** A test of one simple condition, given the value that it is known to have. */
type Evidence = (condition: SyntaxNode, holds: boolean) => boolean;

/** Whether `node` runs only where a branch, an early exit or an assertion has given the evidence. */
export function isGuarded(node: SyntaxNode, evidence: Evidence): boolean {
  const facts = [
    ...[node, ...node.ancestors()].flatMap(factsFromParent),
    ...statementsBefore(node, hasFacts).flatMap(factsAfter),
  ];
  return facts.some(({ condition, holds, alternatives = [] }) =>
    [condition, ...alternatives].every((one) => implies(one, holds, evidence)),
  );
}

function implies(condition: MaybeNode, holds: boolean, evidence: Evidence): boolean {
  const node = bare(condition);
  if (!node) return false;
  if (node.is("interpolation_expression")) return implies(node.children[0], holds, evidence);
  const isNegation = node.is("unary_expression") && node.field("operator")?.text === "!";
  const negated = isNegation ? node.field("right") : callOf(node, "!")?.args[0];
  if (negated) return implies(negated, !holds, evidence);
  const both = operationOf(node, "&&", "||");
  if (!both) return evidence(node, holds);
  const check = (side: SyntaxNode) => implies(side, holds, evidence);
  return holds === (both.operator === "&&")
    ? [both.left, both.right].some(check)
    : [both.left, both.right].every(check);
}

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

const assigning = oncePer((local: Local) => (statement: SyntaxNode) => assigns(statement, local));
const ending = oncePer((local: Local) => (statement: SyntaxNode) => leaves(statement) || assigns(statement, local));

/** Whether a variable has been given a value, inside `within`, on every path to `node`. */
export function isAssignedBefore(local: Local, node: SyntaxNode, within: SyntaxNode = local.scope): boolean {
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
export function liveAfter(local: Local, node: SyntaxNode): Span[] {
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
export function isDiscarded(node: SyntaxNode): boolean {
  const { parent } = node;
  if (!parent || parent.is("source_file", "finally_clause")) return true;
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
