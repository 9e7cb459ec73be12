import type { CythonNode } from "../node.ts";
import { blocksAround } from "../outline/statement.ts";
import { referentsOf } from "../types/type-of.ts";
import type { Body, CythonEdge } from "./body.ts";
import { type Comparison, compares, comparisonOf, numberIn } from "./claims.ts";

/** Conditions that differ but cannot both hold, as `n > 8` and `n == 0`, or `kind == RED` and `kind == BLUE`. */

function isNamedConstant(node: CythonNode | undefined): node is CythonNode {
  if (!node?.is("identifier", "attribute", "string")) return false;
  return (
    node.is("string") ||
    /(?:^|\.)[A-Z][A-Z\d_]+$/.test(node.text) ||
    referentsOf(node).some((entity) => entity.kind === "variable" && entity.origin === "constant")
  );
}

function areExclusive(a: Comparison, b: Comparison): boolean {
  if (a.left.spelling !== b.left.spelling) return false;
  const [x, y] = [numberIn(a.right), numberIn(b.right)];
  if (x === undefined || y === undefined) {
    const areEqualities = a.relation === "==" && b.relation === "==";
    return areEqualities && isNamedConstant(a.right) && isNamedConstant(b.right) && a.right.text !== b.right.text;
  }
  // If any number passes both, then so does one of these.
  const samples = [x - 1, x, x + 1, y - 1, y, y + 1, (x + y) / 2];
  return !samples.some((n) => compares(n, a.relation, x) && compares(n, b.relation, y));
}

/** Tells the edges that no path from a place can take, given the tests that led there. */
export function exclusionsAt(body: Body, start: CythonNode): (edge: CythonEdge) => boolean {
  const variables = body.variables();
  const staysTrue = (test: CythonNode) =>
    !test.find((part) => part.is("call")) &&
    body.graph
      .nodesAt(test)
      .flatMap((step) => variables.accessesAt(step))
      .every(({ variable }) =>
        variables.accessesTo(variable).every(({ kind, at }) => kind === "read" || at.start < test.start),
      );
  // In a loop, an earlier line can still run later.
  const isInLoop = body.graph.nodesAt(start).some(({ loop }) => loop);
  const isBranched = blocksAround(start).some(({ keyword }) => /^(?:if|elif|else)$/.test(keyword));
  const facts = isInLoop || !isBranched ? [] : variables.factsAt(start).filter(({ test }) => staysTrue(test));
  const known = facts.map(({ test, holds }) => comparisonOf(test, holds));
  return ({ from: { syntax, role }, kind }) =>
    syntax !== undefined &&
    !role &&
    (kind === "true" || kind === "false") &&
    known.some((fact) => areExclusive(fact, comparisonOf(syntax, kind === "true")));
}
