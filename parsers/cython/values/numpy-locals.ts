import type { Variable } from "../names/declarations.ts";
import { calleeName } from "../names/resolve.ts";
import { assignmentsOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { typeOfVariable } from "../types/type-of.ts";

/** The calls of NumPy that give a variable all of its values, if Cython does not know its elements. */
export function numpyCallsSetting(variable: Variable): CythonNode[] {
  const declared = variable.origin === "assigned" ? undefined : typeOfVariable(variable);
  if (declared && declared.kind !== "object") return [];
  const values = assignmentsOf(variable).map(({ value }) => value);
  const calls = values.filter((value): value is CythonNode => calleeName(value)?.startsWith("numpy.") === true);
  return calls.length === values.length ? calls : [];
}
