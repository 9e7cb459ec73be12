import { withParentheses } from "../../../src/core/index.ts";
import { callTaking, operationOf, positionalArguments } from "../expressions.ts";
import { calleeName } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import { isKind, UNKNOWN } from "../types/c-type.ts";
import { destinationType } from "../types/destination.ts";
import { typeOf } from "../types/type-of.ts";

const isInteger = (node: CythonNode | undefined) => node !== undefined && isKind(typeOf(node), "integer");
const isNumber = (node: CythonNode) => isKind(typeOf(node), "integer", "enum", "float", "scalar");

/** Whether an expression is converted to a C integer as it stands: assigned, passed or returned. */
export function isConvertedToInteger(node: CythonNode): boolean {
  return !withParentheses(node).parent?.is("cast") && isKind(destinationType(node) ?? UNKNOWN, "integer");
}

/** Whether Cython rejects the code around an expression if that is a C `double`. */
export function rejectsDouble(expression: CythonNode): boolean {
  const node = withParentheses(expression);
  const user = node.parent;
  if (!user) return false;
  const operation = operationOf(user);
  if (operation && user.is("augmented_assignment")) return node === operation.right && isInteger(operation.left);
  if (operation)
    return user.children.every(isNumber) && (/^(?:[&|^]|<<|>>)$/.test(operation.operator) || rejectsDouble(user));
  if (user.is("unary_operator")) return user.token("~") !== undefined || rejectsDouble(user);
  if (user.is("conditional_expression")) return user.children[1] !== node && rejectsDouble(user);
  if (user.is("subscript") && node.fieldName === "subscript")
    return isKind(typeOf(user.field("value") ?? user), "view", "pointer", "array");
  const call = callTaking(node);
  const name = calleeName(call) ?? "";
  if (call && /^builtins\.(?:min|max|abs)$/.test(name))
    return positionalArguments(call).every(isNumber) && rejectsDouble(call);
  if (call && /^builtins\.x?range$/.test(name)) return isInteger(call.parent?.field("left"));
  return isConvertedToInteger(node);
}
