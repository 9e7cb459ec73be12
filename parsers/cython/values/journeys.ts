import { withParentheses } from "../../../src/core/index.ts";
import { definitionsOf } from "../flow/body.ts";
import type { Variable } from "../names/declarations.ts";
import { isLocal, variableOf } from "../names/resolve.ts";
import { assignmentTo, homeOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { receiverOf } from "../types/destination.ts";
import { conditionsOf } from "./conditions.ts";

const MAX_HOPS = 4;

/** Lines that only subscript a variable, or take a member of it, are not parsed. */
function wholeUsesOf(variable: Variable): CythonNode[] {
  const { model, extent } = homeOf(variable);
  const offsets = model.outline
    .occurrences(variable.name, extent)
    .filter((offset) => !/[.[]/.test(model.code.charAt(offset + variable.name.length)));
  return offsets
    .flatMap((offset) => model.nodeAt(offset) ?? [])
    .filter((use) => use !== variable.at && variableOf(use) === variable);
}

/** Whether a use has surely received `value`, and no test of the variable decides whether it is reached. */
function arrivesUntested(value: CythonNode, variable: Variable, use: CythonNode): boolean {
  const isArgument = value.parent?.is("argument_list", "keyword_argument");
  const writes = definitionsOf(use);
  const holdsValue = writes.every((write) => (isArgument ? write?.at === variable.at : write?.value === value));
  const testsIt = (condition: CythonNode) => condition.find((part) => variableOf(part) === variable);
  return holdsValue && conditionsOf(use)?.some(testsIt) === false;
}

/**
 * The places through which a value gets, unchanged and untested, to one that `isGoal` accepts: itself, then uses of
 * the locals and callees' parameters that take it. Paths are checked only once a goal is in sight.
 */
export function journeyOf(
  expression: CythonNode,
  isGoal: (place: CythonNode) => boolean,
  followed: readonly Variable[] = [],
): CythonNode[] | undefined {
  const value = withParentheses(expression);
  if (isGoal(value)) return [value];
  const variable = followed.length < MAX_HOPS ? receiverOf(value) : undefined;
  if (!variable || !isLocal(variable) || followed.includes(variable)) return undefined;
  for (const use of wholeUsesOf(variable)) {
    const rest = assignmentTo(use) ? undefined : journeyOf(use, isGoal, [...followed, variable]);
    if (rest && arrivesUntested(value, variable, use)) return [value, ...rest];
  }
  return undefined;
}
