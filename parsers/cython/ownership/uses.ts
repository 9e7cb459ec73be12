import { oncePer, withParentheses } from "../../../src/core/index.ts";
import { callTaking, isTested, withCasts, withoutCasts } from "../expressions.ts";
import { innermost, type Variable } from "../names/declarations.ts";
import { calleeName, usesOf, variableOf } from "../names/resolve.ts";
import { assignmentTo, homeOf, scopeAround } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { isKind, isPythonObject } from "../types/c-type.ts";
import { destinationType, parameterFor } from "../types/destination.ts";
import { referentsOf, typeOf } from "../types/type-of.ts";

/** What the code around a pointer or handle does with it. `at` is the value with its casts and offsets. */
export type Use = {
  readonly at: CythonNode /** It points into the resource, as `&p.size` does. */;
  readonly isInside?: boolean;
} & (
  | {
      /**
       * - `follow`: indexed, or a member used. `convert`: a string is copied into a Python object.
       * - `ignore`: compared, dropped or assigned to.
       * - `escape`: made into an integer, object or view, or anything else that loses track of it.
       */
      readonly kind: "follow" | "convert" | "ignore" | "delete" | "return" | "escape";
    }
  /** Several targets in `a = self.b = p`. */
  | { readonly kind: "assign"; readonly targets: readonly CythonNode[] }
  | { readonly kind: "pass"; readonly call: CythonNode }
  /** `&p`, perhaps as an argument of `call`. */
  | { readonly kind: "address"; readonly call: CythonNode | undefined }
);

/** A `char *`, which Cython can copy into an object. */
export function isText(value: CythonNode): boolean {
  const type = typeOf(value);
  return (
    (type.kind === "pointer" && type.target.kind === "integer" && /^(?:u?int8)?$/.test(type.target.dtype ?? "")) ||
    /^libc\.string\.strn?dup$/.test(calleeName(value) ?? "")
  );
}

function isReference(variable: Variable | undefined): boolean {
  return variable?.syntax?.child("declarator")?.token("&") !== undefined;
}

/** The variable that a name stands for, if it belongs to the function in which the name stands. */
export function ownVariable(node: CythonNode | undefined): Variable | undefined {
  const variable = variableOf(node);
  const home = variable && homeOf(variable);
  return node && home?.isFunction && home === scopeAround(node) && !isReference(variable) ? variable : undefined;
}

function targetsOf(value: CythonNode): CythonNode[] {
  const user = value.parent;
  if (user?.is("init_declarator")) return innermost(user.child("declarator") ?? user).fields("name");
  if (user?.is("named_expression")) return user.fields("name");
  if (user?.is("expression_list", "tuple")) {
    const targets = user.fieldName === "right" ? user.parent?.field("left")?.children : undefined;
    return targets?.filter((target) => assignmentTo(target)?.value === value) ?? [];
  }
  const targets = [];
  for (let link = user; link?.is("assignment"); link = link.parent) targets.push(...link.fields("left"));
  return targets;
}

/** `&p[i].x` for `p`. */
function addressInside(pointer: CythonNode): CythonNode | undefined {
  let part = pointer;
  while (part.parent && isFollowed(part)) part = withParentheses(part.parent);
  return part.parent?.is("address_of") ? part.parent : undefined;
}

function isFollowed({ fieldName, parent }: CythonNode): boolean {
  return fieldName === "object" || (fieldName === "value" && parent?.is("subscript") === true);
}

/** Whether `p[0]` or `deref(p)` goes to a reference parameter whose address the callee takes. */
function isAddressedByCallee(pointer: CythonNode): boolean {
  const call = callTaking(pointer);
  const isDereferenced = call !== undefined && calleeName(call) === "cython.operator.dereference";
  const pointee = isDereferenced ? call : pointer.fieldName === "value" ? pointer.parent : undefined;
  const taker = pointee && callTaking(pointee);
  const parameter = pointee && taker ? parameterFor(pointee) : undefined;
  if (!taker || !parameter || !isReference(parameter)) return false;
  return usesOf(parameter).some(({ parent }) => parent?.is("address_of")) || mayKeepReference(taker, parameter);
}

/** A C++ method that is named for taking something in, and whose parameter is not `const`. */
function mayKeepReference(call: CythonNode, { syntax }: Variable): boolean {
  const method = call.field("function");
  const isMethod = method?.is("attribute") && !isPythonObject(typeOf(method.field("object") ?? method));
  const takesIn = /^(?:load|set|attach|bind|init|use)/i.test(method?.field("attribute")?.text ?? "");
  return isMethod === true && takesIn && !syntax?.text.startsWith("const");
}

const SHOWS_ARGUMENTS = /(?:^|\.)(?:hex|print|\w*log|debug|info|warn|warning|error)$/;

/** Whether a number goes into a message, from which nothing takes a pointer back. */
function isOnlyShown(number: CythonNode): boolean {
  const user = number.parent?.is("tuple") ? number.parent.parent : number.parent;
  const isFormatted = user?.is("binary_operator") && user.token("%") && user.field("left")?.is("string");
  const callee = callTaking(number)?.field("function")?.text ?? "";
  return Boolean(isFormatted) || user?.is("interpolation") === true || SHOWS_ARGUMENTS.test(callee);
}

function useOfCast(value: CythonNode, cast: CythonNode): Use {
  const type = typeOf(cast);
  if (isPythonObject(type)) return { kind: isText(value) ? "convert" : "escape", at: cast };
  const staysHandle = isKind(type, "integer") && !isKind(typeOf(value), "pointer", "scalar");
  const isView = cast.field("type")?.find((part) => part.is("slice"));
  if (!isView && (staysHandle || isKind(type, "pointer", "unknown"))) return useOfValue(cast);
  return { kind: isTested(withCasts(cast)) || isOnlyShown(withCasts(cast)) ? "ignore" : "escape", at: cast };
}

/** Whether a value is an item of a literal that becomes a C tuple, array, struct or C++ container. */
function isInCLiteral({ parent }: CythonNode): boolean {
  if (!parent?.is("tuple", "expression_list", "list", "pair", "dictionary")) return false;
  const type = destinationType(parent);
  return type ? isKind(type, "ctuple", "array", "pointer", "struct", "cppclass") : isInCLiteral(parent);
}

/** Where the value leaves the expression that it is in. */
function useAtEnd(at: CythonNode): Use {
  const call = callTaking(at);
  const targets = targetsOf(at);
  const destination = destinationType(at);
  const isKept = call || targets.length > 0 || at.parent?.is("return_statement");
  const becomesObject = isKept
    ? destination && isPythonObject(destination)
    : !at.parent?.is("yield") && !isInCLiteral(at);
  // A field that cannot be found may be a pointer.
  const isField = (target: CythonNode) => target.is("attribute") && referentsOf(target).length === 0;
  if (becomesObject && isText(at) && !targets.some(isField)) return { kind: "convert", at };
  if (call) return { kind: "pass", at, call };
  if (targets.length > 0) return { kind: "assign", at, targets };
  return { kind: at.parent?.is("return_statement") ? "return" : "escape", at };
}

export const useOfValue: (value: CythonNode) => Use = oncePer((value: CythonNode): Use => {
  const at = withParentheses(value);
  const user = at.parent;
  if (!user || assignmentTo(at) || user.is("expression_statement", "size_of")) return { kind: "ignore", at };
  if (user.is("cast")) return useOfCast(value, user);
  if (isAddressedByCallee(at)) return { kind: "escape", at };
  if (isFollowed(at)) {
    const address = addressInside(at);
    return address ? { ...useOfValue(address), isInside: true } : { kind: "follow", at };
  }
  if (user.is("address_of")) return { kind: "address", at: withCasts(user), call: callTaking(withCasts(user)) };
  if (user.is("binary_operator") && (user.token("+") || user.token("-")) && !isPythonObject(typeOf(user)))
    return isKind(typeOf(user), "integer") ? { kind: "ignore", at } : { ...useOfValue(user), isInside: true };
  if (isTested(at) || user.is("augmented_assignment")) return { kind: "ignore", at };
  if (user.is("conditional_expression")) return useOfValue(user);
  if ((user.is("expression_list") ? user.parent : user)?.is("delete_statement")) return { kind: "delete", at };
  return useAtEnd(at);
});

/** What is done with these values, and with the locals that they are copied to, on any path. */
export function usesFrom(values: readonly CythonNode[]): Use[] {
  const uses = values.map(useOfValue);
  const followed = new Set<Variable>();
  for (const use of uses) {
    for (const variable of use.kind === "assign" ? use.targets.map(ownVariable) : []) {
      if (!variable || followed.has(variable)) continue;
      followed.add(variable);
      for (const copy of usesOf(variable))
        uses.push(use.isInside ? { ...useOfValue(copy), isInside: true } : useOfValue(copy));
    }
  }
  return uses;
}

/** Whether a use puts the value where it outlives the function's own variables. */
export function isStored(use: Use): boolean {
  return use.kind === "assign" && !use.targets.every(ownVariable);
}

/** `x` for `&x`, and otherwise the expression itself, without casts. */
export function withoutAddress(expression: CythonNode): CythonNode {
  const bare = withoutCasts(expression);
  return withoutCasts((bare.is("address_of") && bare.field("argument")) || bare);
}
