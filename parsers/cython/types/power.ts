import { withoutParentheses } from "../../../src/core/index.ts";
import { directiveAt } from "../directives.ts";
import { literalValue, operationOf } from "../expressions.ts";
import { variableOf } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import { isKind, isUnsigned } from "./c-type.ts";
import { destinationType } from "./destination.ts";
import { typeOf } from "./type-of.ts";

/** The value of a literal, perhaps cast to a float, or of a `DEF` that is one. */
export function constantValue(node: CythonNode): number | undefined {
  const bare = withoutParentheses(node);
  if (bare.is("cast")) return isKind(typeOf(bare), "float") ? literalValue(bare.field("value")) : undefined;
  const variable = variableOf(bare);
  return literalValue(variable?.origin === "constant" && !variable.syntax ? variable.value : node);
}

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
