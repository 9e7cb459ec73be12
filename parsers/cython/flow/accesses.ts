import { withParentheses } from "../../../src/core/index.ts";
import type { Access, FlowGraph, FlowNode } from "../../../src/flow/index.ts";
import { withoutCasts } from "../expressions.ts";
import { functionAt } from "../functions/signature.ts";
import { innermost, type Variable } from "../names/declarations.ts";
import { variableOf } from "../names/resolve.ts";
import { assignmentTo, type Scope } from "../names/scopes.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";
import { statementOf } from "../outline/statement.ts";
import { counterOf } from "./lowering.ts";

/** A variable of the function itself. Anything else that holds a value goes by its `placeName`. */
export type Place = Variable | string;

export interface CythonAccess extends Access<CythonSyntax, Place> {
  /** What a write stores, where that is one whole expression. */
  readonly value?: CythonNode | undefined;
}

/** `self.rows[].size` for `(<T>self.rows[i]).size`. Nothing for an expression that names no storage. */
export function placeName(expression: CythonNode): string | undefined {
  const node = withoutCasts(expression);
  if (node.is("identifier")) return node.text;
  const base = node.is("subscript") ? node.field("value") : node.field("object");
  const name = base && placeName(base);
  return name && (node.is("subscript") ? `${name}[]` : `${name}.${node.field("attribute")?.text}`);
}

function placeOf(scope: Scope, node: CythonNode): Place | undefined {
  if (!node.is("identifier")) return node.is("attribute", "subscript") ? placeName(node) : undefined;
  const isLabel = node.fieldName === "attribute" || (node.fieldName === "name" && !node.parent?.is("named_expression"));
  if (isLabel) return undefined;
  // Names from outside are not resolved, which would read other files.
  const isOwn = scope.declared(node.text).length > 0 || scope.undeclared(node.text).length > 0;
  return isOwn ? variableOf(node) : node.text;
}

function isDeleted(node: CythonNode): boolean {
  return (node.parent?.is("expression_list") ? node.parent : node).parent?.is("delete_statement") === true;
}

/** What one name, field or element has done to it where it stands. */
function accessesBy(at: CythonNode, variable: Place): CythonAccess[] {
  const read: CythonAccess = { kind: "read", variable, at };
  // A write to one element leaves the others as they were.
  const kind = typeof variable === "string" && variable.includes("[") ? "may-write" : "write";
  const syntax = assignmentTo(at)?.syntax;
  if (syntax?.is("augmented_assignment")) return [read, { kind, variable, at }];
  if (syntax?.field("type") && !syntax.field("right")) return [];
  const loop = at.parent?.parent;
  if (syntax || (loop && counterOf(loop) === at)) return [{ kind, variable, at, value: assignmentTo(at)?.value }];
  if (withParentheses(at).parent?.is("address_of")) return [read, { kind: "may-write", variable, at }];
  return isDeleted(at) ? [read, { kind: "may-write", variable, at }] : [read];
}

/** A closure may run at any later time. Its accesses are put where it is made. */
function capturesIn(scope: Scope, closure: readonly CythonNode[]): CythonAccess[] {
  return closure
    .flatMap((code) => code.findAll("identifier"))
    .flatMap((at) => {
      const variable = placeOf(scope, at);
      return typeof variable === "object" ? { kind: assignmentTo(at) ? "may-write" : "read", variable, at } : [];
    });
}

/** In the order in which they happen: a statement reads before it writes. */
export function accessesOf(scope: Scope, graph: FlowGraph<CythonSyntax>, node: FlowNode<CythonSyntax>): CythonAccess[] {
  if (node === graph.entry) {
    const parameters = (scope.owner && functionAt(scope.owner)?.parameters) ?? [];
    return parameters.map((variable) => ({ kind: "write", variable, at: variable.at }));
  }
  if (node.syntax && node.role === "definition") {
    const lines = scope.isFunction ? statementOf(node.syntax).descendants : [];
    return capturesIn(scope, [node.syntax.root, ...lines.map(({ tree }) => tree.root)]);
  }
  const accesses = graph.partsOf(node).flatMap((part): CythonAccess[] => {
    if (part.is("lambda")) return capturesIn(scope, [part]);
    if (part.is("init_declarator")) return initialValue(part);
    const place = placeOf(scope, part);
    return place === undefined ? [] : accessesBy(part, place);
  });
  return [...accesses.filter(({ kind }) => kind === "read"), ...accesses.filter(({ kind }) => kind !== "read")];
}

function initialValue(syntax: CythonNode): CythonAccess[] {
  const at = innermost(syntax.child("declarator") ?? syntax).field("name");
  const variable = at && variableOf(at);
  return at && variable ? [{ kind: "write", variable, at, value: syntax.field("value") }] : [];
}
