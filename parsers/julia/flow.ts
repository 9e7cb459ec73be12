/** What has run, and which conditions hold, whenever a piece of code runs. */
import { oncePer } from "../../src/core/index.ts";
import { bare, callOf, type MaybeNode, macroOf, operationOf, plain } from "./expressions.ts";
import type { JuliaNode } from "./node.ts";

export const SEQUENCES = ["block", "sequence_expression", "source_file"] as const;
export const BRANCHING = ["if_statement", "elseif_clause", "ternary_expression", "while_statement"] as const;

/** A condition, and the value that it is known to have. */
interface Fact {
  readonly condition: MaybeNode;
  readonly holds: boolean;
  /** After `a || b || return` it is only known that one of several has it. */
  readonly alternatives?: readonly JuliaNode[];
}

type Picker = (statement: JuliaNode) => unknown;

/** So that many questions about one long block do not each look at all of it. */
export const pickedFrom = oncePer((pick: Picker) => oncePer((block: JuliaNode) => block.children.filter(pick)));

/** Those of the statements that `pick` wants which have run whenever `node` does, inside `within`. */
export function statementsBefore(node: JuliaNode, pick: Picker, within?: JuliaNode): JuliaNode[] {
  return [node, ...node.ancestors()].flatMap((inner) => {
    const { parent } = inner;
    if (!parent?.is(...SEQUENCES) || (within && !within.contains(parent))) return [];
    return pickedFrom(pick)(parent).filter((statement) => statement.end <= inner.start);
  });
}

/** Whether control never goes on from a statement to the next. */
export function leaves(statement: MaybeNode): boolean {
  const node = plain(statement);
  if (node?.is("return_statement", "break_statement", "continue_statement")) return true;
  if (node?.is("compound_statement")) return leaves(node.field("body"));
  if (node?.is(...SEQUENCES)) return node.children.some(leaves);
  if (node?.is("if_statement")) return node.child("else_clause") !== undefined && branchesOf(node).every(leaves);
  return /^(_?throw\w*|rethrow|error)$/.test(callOf(node)?.name ?? "");
}

export function branchesOf(ifStatement: JuliaNode): MaybeNode[] {
  return clausesOf(ifStatement).map((clause) => clause.field("body"));
}

function clausesOf(ifStatement: JuliaNode): JuliaNode[] {
  return [ifStatement, ...ifStatement.children.filter((child) => child.is("elseif_clause", "else_clause"))];
}

/** What is known in one branch of an `if`: its own condition holds, and those before it do not. */
function factsIn(clauses: readonly JuliaNode[], index: number): Fact[] {
  return clauses
    .slice(0, index + 1)
    .map((clause, at) => ({ condition: clause.field("condition"), holds: at === index }));
}

function factsAfter(statement: JuliaNode): Fact[] {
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

const hasFacts = (statement: JuliaNode) => factsAfter(statement).length > 0;

export function factsFromParent(node: JuliaNode): Fact[] {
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
type Evidence = (condition: JuliaNode, holds: boolean) => boolean;

/** Whether `node` runs only where a branch, an early exit or an assertion has given the evidence. */
export function isGuarded(node: JuliaNode, evidence: Evidence): boolean {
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
  const check = (side: JuliaNode) => implies(side, holds, evidence);
  return holds === (both.operator === "&&")
    ? [both.left, both.right].some(check)
    : [both.left, both.right].every(check);
}
