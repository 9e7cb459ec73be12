import { withoutParentheses } from "../../../src/core/index.ts";
import type { CppNode } from "../node.ts";
import { numberOf, operandsOf } from "../syntax/expressions.ts";
import { isArm, LOOP_STATEMENTS, pathUp } from "./statements.ts";

/** Whether `outer` may run without running `node`, other than by a loop that never starts. */
export function isConditionalIn(node: CppNode, outer: CppNode | undefined): boolean {
  return pathUp(node, outer).some(isArm);
}

/** Whether a branch in a loop may let `node` run in one round only: it tests for equality or a flag, or it leaves. */
export function mayRunInOneRound(node: CppNode, loop: CppNode): boolean {
  return pathUp(node, loop).some((arm) => {
    if (!isArm(arm)) return false;
    const test = arm.fieldName === "consequence" ? arm.parent?.field("condition")?.field("value") : undefined;
    return !test || !operandsOf(test, ["<", "<=", ">", ">=", "!="]) || exitOf(arm) !== undefined;
  });
}

/** The smallest node that holds both. */
export function commonAncestor(a: CppNode, b: CppNode): CppNode | undefined {
  return [a, ...a.ancestors()].find((node) => node.contains(b));
}

/** The statement with which a block always ends, if that is a `return`, `break`, `continue`, `goto` or `throw`. */
export function exitOf(block: CppNode): CppNode | undefined {
  let last: CppNode | undefined = block;
  while (last?.is("compound_statement", "else_clause", "case_statement")) last = last.children.at(-1);
  return /^(?:return|break|continue|goto|throw)_statement$/.test(last?.type ?? "") ? last : undefined;
}

/** Whether control cannot pass from `earlier` on to `later`, unless a loop brings it round again. */
export function areExclusive(earlier: CppNode, later: CppNode): boolean {
  const common = commonAncestor(earlier, later);
  const path = pathUp(earlier, common);
  const own = path.at(-1);
  if (own?.fieldName === "consequence" && pathUp(later, common).at(-1)?.fieldName === "alternative") return true;
  return path.some((node, index) => {
    const exit = exitOf(node);
    if (!exit || exit.is("return_statement", "throw_statement", "goto_statement")) return exit !== undefined;
    // After a `break` or a `continue`, control goes on behind the statement that it leaves.
    return !path
      .slice(index + 1)
      .some((outer) => outer.is(...LOOP_STATEMENTS) || (outer.is("switch_statement") && exit.is("break_statement")));
  });
}

/** The loops that may run `node` more than once, innermost first. */
export function loopsAround(node: CppNode): CppNode[] {
  return pathUp(node).flatMap(({ parent: loop, fieldName }) => {
    if (!loop?.is(...LOOP_STATEMENTS) || fieldName === "initializer" || fieldName === "right") return [];
    const [body, condition] = [loop.field("body"), loop.field("condition")];
    const test = condition && withoutParentheses(condition);
    const runsOnce = test !== undefined && (test.is("false") || numberOf(test)?.value === 0);
    const exit = body && exitOf(body);
    return runsOnce || (exit && !exit.is("continue_statement")) ? [] : loop;
  });
}
