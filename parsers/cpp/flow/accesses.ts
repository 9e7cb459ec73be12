import { withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import type { Access, FlowGraph, FlowNode } from "../../../src/flow/index.ts";
import { type Declared, declaredBy, hasSpecifier, initialValue, localOf, parametersOf } from "../names/declarations.ts";
import type { CppNode, CppSyntax } from "../node.ts";
import { operatorOf } from "../syntax/expressions.ts";

/**
 * What a step does with a local or a parameter. `at` is the declared name for a declaration or a parameter, the whole
 * assignment or `++` for those, and else the use.
 */
export interface VariableAccess extends Access<CppSyntax, Declared> {
  /** What `=` or an initializer gives it. Nothing for a parameter, `+=`, `++`, or a declaration without one value. */
  readonly value?: CppNode | undefined;
}

/**
 * `&x`, a reference to `x`, `x.member = ...` and a lambda that assigns `x` may write it. `f(x)` only reads it here,
 * since only the callee shows whether it takes a reference.
 */
export function accessesIn(owner: CppNode, graph: FlowGraph<CppSyntax>, node: FlowNode<CppSyntax>): VariableAccess[] {
  if (node === graph.entry) return parametersOf(owner).flatMap(declaredBy).map(unknownValue);
  if (node.role === "more") return [];
  if (node.role === "item") return node.syntax?.parent ? declaredBy(node.syntax.parent).map(unknownValue) : [];
  return graph.partsOf(node).flatMap(accessesOfPart);
}

function unknownValue(variable: Declared): VariableAccess {
  return { variable, kind: "write", at: variable.nameNode };
}

function accessesOfPart(part: CppNode): VariableAccess[] {
  if (part.is("identifier", "type_identifier")) return accessesOfName(part);
  if (part.is("lambda_expression")) return capturedBy(part);
  if (part.is("assignment_expression", "update_expression")) return assignedBy(part);
  return [];
}

function variableNamed(name: CppNode): Declared | undefined {
  const local = name.parent?.is("qualified_identifier") ? undefined : localOf(name);
  return local && local.kind !== "alias" && local.kind !== "class" && local.kind !== "function" ? local : undefined;
}

function accessesOfName(name: CppNode): VariableAccess[] {
  const variable = variableNamed(name);
  if (!variable) return [];
  if (variable.nameNode === name) {
    // A static variable keeps its value from call to call.
    const isKept = hasSpecifier(variable, "static", "__shared__") && !hasSpecifier(variable, "const", "constexpr");
    return [{ variable, kind: "write", at: name, value: isKept ? undefined : initialValue(variable) }];
  }
  const { parent, fieldName } = withParentheses(name);
  if (parent?.is("assignment_expression") && fieldName === "left" && operatorOf(parent) === "=") return [];
  const read: VariableAccess = { variable, kind: "read", at: name };
  return isExposed(name) ? [read, { ...read, kind: "may-write" }] : [read];
}

/** `x` of `x.a.b`, which changes when that does. */
function wholeOf(target: CppNode): CppNode {
  const node = withoutParentheses(target);
  const object = node.is("field_expression") && operatorOf(node) === "." ? node.field("argument") : undefined;
  return object ? wholeOf(object) : node;
}

/** Whether its address is taken, or a reference that is not `const` is bound to it. */
function isExposed(name: CppNode): boolean {
  let outer = withParentheses(name);
  while (outer.parent && wholeOf(outer.parent) === name) outer = outer.parent;
  const { parent } = outer;
  if (parent?.is("pointer_expression")) return operatorOf(parent) === "&";
  if (!parent?.is("init_declarator") || !parent.field("declarator")?.is("reference_declarator")) return false;
  return !parent.parent?.children.some((child) => child.is("type_qualifier") && child.text === "const");
}

function assignedBy(assignment: CppNode): VariableAccess[] {
  const target = assignment.field("left") ?? assignment.field("argument");
  const whole = target && wholeOf(target);
  const variable = whole && variableNamed(whole);
  if (!target || !variable) return [];
  if (whole !== withoutParentheses(target)) return [{ variable, kind: "may-write", at: assignment }];
  const right = operatorOf(assignment) === "=" ? assignment.field("right") : undefined;
  return [{ variable, kind: "write", at: assignment, value: right && withoutParentheses(right) }];
}

function capturedBy(lambda: CppNode): VariableAccess[] {
  return lambda
    .findAll("identifier", "assignment_expression", "update_expression")
    .flatMap(accessesOfPart)
    .filter(({ variable }) => !lambda.contains(variable.nameNode))
    .map(({ variable, kind, at }) => ({ variable, kind: kind === "read" ? kind : "may-write", at }));
}
