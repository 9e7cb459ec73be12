import { groupBy } from "../../../src/core/index.ts";
import type { Claim, ClaimReader, VariableFlow } from "../../../src/flow/index.ts";
import { literalValue, withoutCasts } from "../expressions.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";
import type { CythonAccess } from "./accesses.ts";

/** Calls that give the same answer while their operands stay the same. */
const STEADY_CALLS = /^(?:len|isinstance|hasattr|callable|type|abs|Py\w+_Check(?:Exact)?)$/;

export type Relation = "==" | "!=" | "<" | "<=" | ">" | ">=";

/** `left` stands in `relation` to `right`. Without `right` it is compared with zero, as in a test of its truth. */
export interface Comparison {
  readonly left: CythonNode;
  readonly relation: Relation;
  readonly right: CythonNode | undefined;
}

const OPPOSITES: Record<Relation, Relation> = { "==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<" };
const MIRRORS: Record<Relation, Relation> = { "==": "==", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

function relationIn(test: CythonNode): Relation | undefined {
  if (!test.is("comparison_operator") || test.children.length !== 2) return undefined;
  const operator = test.allChildren.flatMap(({ isNamed, type }) => (isNamed ? [] : type)).join(" ");
  if (operator.startsWith("is")) return operator === "is" ? "==" : "!=";
  return Object.values(OPPOSITES).find((relation) => relation === operator);
}

/** The value of a number, a boolean or `NULL`. Nothing stands for the zero of a `Comparison`. */
export function numberIn(node: CythonNode | undefined): number | undefined {
  const bare = node && withoutCasts(node);
  return !bare || /^(?:\w+\.)?NULL$|^nullptr$/.test(bare.text) ? 0 : literalValue(bare);
}

/** What is so when a test has this outcome, without casts, and with a constant on the right. */
export function comparisonOf(test: CythonNode, holds = true): Comparison {
  const written = relationIn(test);
  const [first, second] = test.children.map(withoutCasts);
  if (!written || !first || !second)
    return { left: withoutCasts(test), relation: holds ? "!=" : "==", right: undefined };
  const relation = holds ? written : OPPOSITES[written];
  return first.is("none") || numberIn(first) !== undefined
    ? { left: second, relation: MIRRORS[relation], right: first }
    : { left: first, relation, right: second };
}

/** Whether `left relation right` is true of two numbers. */
export function compares(left: number, relation: Relation, right: number): boolean {
  if (left === right) return relation.includes("=") && relation !== "!=";
  return relation === "!=" || relation[0] === (left < right ? "<" : ">");
}

function claimOf(test: CythonNode): Claim | undefined {
  const isFickle = (part: CythonNode) =>
    part.is("named_expression") ||
    (part.is("call") && !STEADY_CALLS.test(part.field("function")?.text.split(".").at(-1) ?? ""));
  const { left: tested, relation, right } = comparisonOf(test);
  // After `(p := f()) != NULL`, the claim is about `p`.
  const left = (tested.is("named_expression") && tested.field("name")) || tested;
  if (left.find(isFickle) || right?.find(isFickle)) return undefined;
  const [a, b] = [left.spelling, String(numberIn(right) ?? right?.spelling)];
  if (relation === "==" || relation === "!=") {
    if (right?.is("true")) return { key: `0 == ${a}`, holds: relation === "!=" };
    return { key: b === "0" ? `0 == ${a}` : [a, b].sort().join(" == "), holds: relation === "==" };
  }
  const key = relation === "<" || relation === ">=" ? `${a} < ${b}` : `${b} < ${a}`;
  return { key, holds: relation === "<" || relation === ">" };
}

/** The outcome of a test once its left side has been given this value. */
function outcomeAfter({ relation, right }: Comparison, value: CythonNode): boolean | undefined {
  if (value.is("none")) {
    if (right?.is("none")) return relation === "==";
    return right ? undefined : relation === "==";
  }
  const [known, other] = [numberIn(value), numberIn(right)];
  return known === undefined || other === undefined ? undefined : compares(known, relation, other);
}

/** Reads conditions, and what assigning a constant does to them. */
export function claimReaderFor(variables: VariableFlow<CythonSyntax, CythonAccess>): ClaimReader<CythonSyntax> {
  const tests = variables.graph.nodes.flatMap(({ kind, role, syntax }) => (kind === "test" && !role && syntax) || []);
  const testsBySubject = groupBy(tests, (test) => comparisonOf(test).left.spelling);
  return {
    claimOf,
    claimsAfter: (node) =>
      variables.accessesAt(node).flatMap(({ at, value }) => {
        if (!value || (!value.is("none") && numberIn(value) === undefined)) return [];
        return (testsBySubject.get(at.spelling) ?? []).flatMap((test) => {
          const [claim, outcome] = [claimOf(test), outcomeAfter(comparisonOf(test), value)];
          return claim && outcome !== undefined ? { key: claim.key, holds: claim.holds === outcome } : [];
        });
      }),
  };
}
