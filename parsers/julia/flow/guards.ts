/** Which conditions hold whenever a piece of code runs. */

import { oncePer } from "../../../src/core/index.ts";
import { Assumptions, type Claim, solveForward } from "../../../src/flow/index.ts";
import type { JuliaNode, JuliaSyntax } from "../node.ts";
import { operationOf } from "../syntax/expressions.ts";
import { bodyAround, graphOf, stepsAt, variablesOf } from "./bodies.ts";
import type { JuliaGraph, JuliaStep } from "./lowering.ts";

/** A test of one simple condition, given the value that it is known to have. Answers are kept for each such function. */
export type Evidence = (condition: JuliaNode, holds: boolean) => boolean;

const solutions = oncePer((evidence: Evidence) =>
  oncePer((graph: JuliaGraph) =>
    solveForward<JuliaSyntax, boolean>(graph, {
      start: false,
      transfer: (_, isKnown) => isKnown,
      along: ({ from: { syntax, role }, kind }, isKnown) =>
        isKnown ||
        ((kind === "true" || kind === "false") && !role && syntax !== undefined && evidence(syntax, kind === "true")),
      join: (a, b) => a && b,
    }),
  ),
);

/** Whether every path to `node`, or to a closure or quote around it, passes a test that gives the evidence. */
export function isGuarded(node: JuliaNode, evidence: Evidence): boolean {
  const body = bodyAround(node);
  const solution = solutions(evidence)(graphOf(body));
  const steps = stepsAt(node);
  if (steps.length > 0 && steps.every((step) => solution.before(step))) return true;
  return body.parent !== undefined && isGuarded(body, evidence);
}

/** Lets a search leave out the paths on which one condition is both true and false. */
export const assumptionsOf = oncePer((body: JuliaNode) => new Assumptions(variablesOf(body), { claimOf, claimsAfter }));

function claimOf(test: JuliaNode): Claim | undefined {
  const { left, operator, right } = operationOf(test, "==", "===", "!=", "!==") ?? {};
  if (left && right) return { key: `${left.spelling} == ${right.spelling}`, holds: !operator?.startsWith("!") };
  return { key: test.spelling, holds: true };
}

function claimsAfter({ syntax }: JuliaStep): Claim[] {
  const { left, right } = operationOf(syntax, "=") ?? {};
  return left && right?.is("boolean_literal") ? [{ key: left.spelling, holds: right.text === "true" }] : [];
}
