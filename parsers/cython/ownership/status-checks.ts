import { callTaking, positionalArguments } from "../expressions.ts";
import { definitionsOf, factsAt, sourcesOf } from "../flow/body.ts";
import { comparisonOf, numberIn } from "../flow/claims.ts";
import type { Variable } from "../names/declarations.ts";
import { variableOf } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import { isKind } from "../types/c-type.ts";
import { parameterFor } from "../types/destination.ts";
import { typeOfVariable } from "../types/type-of.ts";
import { calledBy } from "./callees.ts";

const isLibraryCall = (node: CythonNode | undefined) => node?.is("call") === true && calledBy(node).kind === "extern";

/** Whether a value is what a library's function returned, or wrote through its address. */
function comesFromLibrary(value: CythonNode): boolean {
  const isFilled = (name: CythonNode) => name.parent?.is("address_of") && isLibraryCall(callTaking(name.parent));
  return sourcesOf(value).some(
    (source) => isLibraryCall(source) || definitionsOf(source).some((write) => write && isFilled(write.at)),
  );
}

/** Whether a `raise` depends on a test of this parameter. */
function isGuardOf(parameter: Variable, raise: CythonNode): boolean {
  return factsAt(raise).some(({ test }) => test.find((part) => variableOf(part) === parameter));
}

/** Whether a `raise` runs only if this parameter is NULL. */
function rejectsNull(parameter: Variable, raise: CythonNode): boolean {
  return factsAt(raise).some(({ test, holds }) => {
    const { left, relation, right } = comparisonOf(test, holds);
    return relation === "==" && variableOf(left) === parameter && (!right || numberIn(right) === 0);
  });
}

/** Whether a call raises when a C library has reported a failure, as `check(status)` and `wrap(pointer)` do. */
export function checksStatus(call: CythonNode, raises: readonly CythonNode[]): boolean {
  if (raises.length === 0) return false;
  return positionalArguments(call).some((argument) => {
    const parameter = parameterFor(argument);
    if (!parameter) return false;
    if (isKind(typeOfVariable(parameter), "pointer")) return raises.every((raise) => rejectsNull(parameter, raise));
    const isCheck = call.parent?.is("expression_statement") && comesFromLibrary(argument);
    return isCheck && raises.some((raise) => isGuardOf(parameter, raise));
  });
}
