import { callTaking, positionalArguments } from "../expressions.ts";
import { definitionsOf, factsAt, sourcesOf } from "../flow/body.ts";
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

/** Whether a call, such as `check(status)`, is there to raise when a C library has reported a failure. */
export function checksStatus(call: CythonNode, raises: readonly CythonNode[]): boolean {
  if (!call.parent?.is("expression_statement")) return false;
  return positionalArguments(call).some((argument) => {
    const status = parameterFor(argument);
    if (!status || isKind(typeOfVariable(status), "pointer") || !comesFromLibrary(argument)) return false;
    const testsStatus = (raise: CythonNode) =>
      factsAt(raise).some(({ test }) => test.find((part) => variableOf(part) === status));
    return raises.some(testsStatus);
  });
}
