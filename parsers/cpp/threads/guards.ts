import { uniqueBy, withoutParentheses } from "../../../src/core/index.ts";
import { guardsOf } from "../../../src/flow/index.ts";
import { flowOf } from "../flow/function-flow.ts";
import { LOOP_STATEMENTS, pathUp, testOf } from "../flow/statements.ts";
import type { CppNode } from "../node.ts";
import { symbolicValueOf } from "./evaluate.ts";
import { callChainOf, type Site } from "./frames.ts";
import { isUniform, operate, type Value } from "./polynomial.ts";

/** Tests further out than this are left aside. */
const MOST_GUARDS = 48;

/** `a && b` is two conditions, and so is `!(a || b)`. */
function conjunctsOf(condition: Value): Value[] {
  const { operator, operands = [] } = condition.atom ?? {};
  if (operator === "&&") return operands.flatMap(conjunctsOf);
  const negated = operator === "!" ? operands[0]?.atom : undefined;
  if (negated?.operator === "!") return (negated.operands ?? []).flatMap(conjunctsOf);
  if (negated?.operator === "||") return (negated.operands ?? []).flatMap((one) => conjunctsOf(operate("!", one)));
  return [condition];
}

/** What holds in an arm or a loop's body. The graph has `a || b` only as two tests, neither of which must hold. */
function conditionOfArm(arm: CppNode, { frame }: Site): Value[] {
  const { parent, fieldName } = arm;
  const selection = arm.is("case_statement") ? arm.closest("switch_statement") : undefined;
  const test = parent && !parent.is("do_statement", "switch_statement") ? testOf(selection ?? parent) : undefined;
  if (!test || !(selection || /^(?:consequence|alternative|body)$/.test(fieldName ?? ""))) return [];
  const [value, label] = [symbolicValueOf(test, frame), selection && arm.field("value")];
  if (selection) return [operate("==", value, symbolicValueOf(label ?? arm, frame))];
  return [fieldName === "alternative" ? operate("!", value) : value];
}

/** The tests that let control pass an early `return`, `break` or `continue`. */
function conditionsOfExits({ node, frame }: Site): Value[] {
  const flow = flowOf(frame.owner);
  const at = flow.nodeAt(node);
  const found: Value[] = [];
  for (const { from, kind } of at ? guardsOf(flow.graph, at) : []) {
    const isOfEndedLoop = from.loop !== undefined && !from.loop.syntax.contains(node);
    if (!from.syntax || from.role || isOfEndedLoop) continue;
    const value = symbolicValueOf(withoutParentheses(from.syntax), frame);
    if (found.push(kind === "true" ? value : operate("!", value)) === MOST_GUARDS) break;
  }
  return found;
}

/** The conditions that a thread has met when it gets to a site, in its function and in the calls that led there. */
export function conditionsOn(site: Site): Value[] {
  const conditions = callChainOf(site).flatMap((at) => [
    ...pathUp(at.node)
      .slice(0, 4 * MOST_GUARDS)
      .flatMap((arm) => conditionOfArm(arm, at)),
    ...conditionsOfExits(at),
  ]);
  return uniqueBy(conditions.flatMap(conjunctsOf), ({ key }) => key);
}

/** The value that a condition wants to be zero: `t - K` for `t == K`, and `t` for `!t` or `t < 1`. */
export function equationOf(condition: Value): Value | undefined {
  const { operator, operands: [operand] = [] } = condition.atom ?? {};
  const isNegatedTest = operator === "!" && /^(?:[<!]|==|&&|\|\|)$/.test(operand?.atom?.operator ?? "");
  if (operator === "<") return operand?.offset === -1 && operand.terms.length === 2 ? operand : undefined;
  return operator === "==" || (operator === "!" && !isNegatedTest) ? operand : undefined;
}

/** `t == K` or `!t`, where `t` depends on the thread. */
export function picksOneThread(condition: Value): boolean {
  const equation = equationOf(condition);
  return equation !== undefined && !isUniform(equation) && equation.has("thread") && !equation.has("data");
}

/** The loops around a site, in its function and in the calls that led there, innermost first. */
export function loopsAround(site: Site): Site[] {
  return callChainOf(site).flatMap(({ node, frame }) =>
    pathUp(node).flatMap(({ parent, fieldName }) =>
      parent?.is(...LOOP_STATEMENTS) && fieldName !== "initializer" ? { node: parent, frame } : [],
    ),
  );
}
