import { callsOf } from "../calls/callers.ts";
import { definitionsOf, factsAt } from "../flow/body.ts";
import { functionAround } from "../functions/signature.ts";
import type { Variable } from "../names/declarations.ts";
import { variableOf } from "../names/resolve.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround } from "../outline/statement.ts";
import { isKind, isPythonObject } from "../types/c-type.ts";
import { parameterFor } from "../types/destination.ts";
import { typeOf, typeOfVariable } from "../types/type-of.ts";

/** Whether a `raise` depends on what Python code passes in, as opposed to the state of the library itself. */

const MOST_VALUES = 60;

function argumentsFor(parameter: Variable, calls: readonly CythonNode[]): CythonNode[] {
  return calls
    .flatMap((call) => call.field("arguments")?.children ?? [])
    .map((argument) => (argument.is("keyword_argument") && argument.field("value")) || argument)
    .filter((argument) => parameterFor(argument) === parameter);
}

/** The tests that decide whether a statement runs. */
export function testsDeciding(statement: CythonNode): CythonNode[] {
  const around = blocksAround(statement).flatMap(({ node }) => node?.field("condition") ?? []);
  return [...around, ...factsAt(statement).map(({ test }) => test)];
}

/**
 * Follows values back through locals and the arguments of C functions, but not through fields, pointers or what C code
 * computes. A function that nothing calls yet may be given anything.
 */
export function dependsOnInput(expressions: readonly CythonNode[]): boolean {
  const values = new Set(expressions);
  const isComputedInC = (name: CythonNode, value: CythonNode) =>
    name.ancestors().some((call) => value.contains(call) && call.is("call") && !isPythonObject(typeOf(name)));
  for (const value of values) {
    if (values.size > MOST_VALUES) return false;
    for (const name of value.findAll("identifier")) {
      const [variable, owner] = [variableOf(name), functionAround(name)];
      const isSelf = owner?.class && !owner.isStatic && variable === owner.parameters[0];
      if (!variable || !owner || isSelf || isComputedInC(name, value)) continue;
      if (isKind(typeOfVariable(variable), "pointer", "struct", "cppclass")) continue;
      if (variable.origin === "parameter") {
        const calls = callsOf(owner);
        if (owner.isCallableFromPython || (calls.length === 0 && !owner.class)) return true;
        for (const argument of argumentsFor(variable, calls)) values.add(argument);
      }
      for (const write of definitionsOf(name)) {
        const source = write && (write.value ?? assignmentTo(write.at)?.syntax.field("right"));
        if (source) values.add(source);
      }
    }
  }
  return false;
}
