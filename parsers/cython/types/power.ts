import { directiveAt } from "../directives.ts";
import { operationOf } from "../expressions.ts";
import type { CythonNode } from "../node.ts";
import { isKind, isUnsigned } from "./c-type.ts";
import { constantValue } from "./constants.ts";
import { destinationType } from "./destination.ts";
import { typeOf } from "./type-of.ts";

/**
 * Whether Cython 3 may compute `a ** b` in complex numbers, since `a` might be negative and `b` a fraction. Turning
 * the result back into a real number can then raise TypeError.
 */
export function mayBeComplexPower(node: CythonNode): boolean {
  const power = operationOf(node);
  if (power?.operator !== "**") return false;
  const { left, right } = power;
  if (isKind(typeOf(right), "integer", "enum", "complex") || Number.isInteger(constantValue(right))) return false;
  if ((constantValue(left) ?? -1) >= 0 || isUnsigned(typeOf(left)) || isKind(typeOf(left), "complex")) return false;
  const cpow = directiveAt(node, "cpow");
  if (cpow.has(false)) return true;
  // While `cpow` is unset, a result that goes straight into a C float is computed as one.
  const destination = node.is("augmented_assignment") ? typeOf(left) : destinationType(node);
  return cpow.has(undefined) && !(destination && isKind(destination, "float"));
}
