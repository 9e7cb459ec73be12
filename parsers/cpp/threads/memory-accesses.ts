import { withParentheses } from "../../../src/core/index.ts";
import { calleesOf } from "../calls/callees.ts";
import { parameterListOf } from "../calls/signatures.ts";
import { type Declared, hasSpecifier, initialValue, localOf, variableInitializedBy } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { addressedBy, argumentPlaceOf, callOf, operatorOf } from "../syntax/expressions.ts";
import { symbolicValueOf } from "./evaluate.ts";
import { operandOfCast } from "./expression-values.ts";
import { type Frame, meaningOf, type Site } from "./frames.ts";
import { arrayLevelsOf, elementAt } from "./memory.ts";
import { literal, type Place } from "./polynomial.ts";
import { isPassedByReference } from "./variable-values.ts";

/** A load or a store in shared or global memory. */
export interface MemoryAccess extends Site {
  /** An `update` reads and writes, as `+=` does. */
  readonly kind: "read" | "write" | "update" | "atomic";
  readonly place: Place;
  /** The assignment, step or atomic call that makes it, or the node itself for a read. */
  readonly by: CppNode;
}

const ATOMIC = /^(?:my|gpu|_)?atomic_?(?:add|sub|inc|dec|min|max|and|or|xor|exch|cas)/i;

/** What a node may do to memory by itself, as far as its syntax shows. The operand of a call is a pointer. */
export function operationAt(node: CppNode): { kind: MemoryAccess["kind"]; operand: CppNode } | undefined {
  const call = callOf(node);
  if (call) {
    const [, matrix] = call.name === "load_matrix_sync" ? call.arguments : [];
    if (matrix) return { kind: "read", operand: matrix };
    const [copy] = call.name === "__pipeline_memcpy_async" ? call.arguments : [];
    if (copy) return { kind: "write", operand: copy };
    const [operand] = !call.receiver && ATOMIC.test(call.name) ? call.arguments : [];
    return operand && { kind: "atomic", operand };
  }
  const target = node.is("assignment_expression", "update_expression") ? node.children[0] : undefined;
  if (target)
    return isPlainLocal(target) ? undefined : { kind: operatorOf(node) === "=" ? "write" : "update", operand: target };
  if (!mayBeLoaded(node) || isPlainLocal(node) || isLocalArray(node)) return undefined;
  return { kind: isMadeAtomic(node) ? "atomic" : "read", operand: node };
}

/** The `x` of `atomic_ref<int> counter(x)` or of `atomic_ref<int>{x}`. */
function isMadeAtomic({ parent }: CppNode): boolean {
  const maker = parent?.is("argument_list", "initializer_list") ? parent.parent : undefined;
  const type = maker?.is("init_declarator") ? maker.parent?.field("type") : maker?.children[0];
  return type?.text.includes("atomic_ref") === true && /fetch_/.test(maker?.closest("compound_statement")?.text ?? "");
}

/** The same, with the place where it does so. */
export function memoryAccessAt(node: CppNode, frame: Frame): MemoryAccess | undefined {
  const { kind, operand } = operationAt(node) ?? {};
  if (!kind || !operand) return undefined;
  const access = (target: CppNode, place: Place | undefined) => place && { kind, node: target, frame, place, by: node };
  if (callOf(node))
    return access(addressedBy(operand) ?? operand, elementAt(symbolicValueOf(operand, frame), literal(0)).atom?.place);
  const place = placeOf(operand, frame);
  return place && kind === "read" && isBoundToReference(node, frame) ? undefined : access(operand, place);
}

/** A variable that each thread has to itself, or the name in a declaration. */
function isPlainLocal(node: CppNode): boolean {
  const local = localOf(node);
  return local !== undefined && (local.nameNode === node || !(local.isReference || hasSpecifier(local, "__shared__")));
}

/** `tile` and `tile[y]` of a local `tile[16][16]` are addresses. */
function isLocalArray(node: CppNode, subscripts = 0): boolean {
  const array = node.is("subscript_expression") ? node.children[0] : undefined;
  if (array) return isLocalArray(array, subscripts + 1);
  const local = localOf(node);
  return local?.kind === "variable" && local.isArray && subscripts < arrayLevelsOf(local);
}

export function isAtomicCall(node: CppNode): boolean {
  return ATOMIC.test(callOf(node)?.name ?? "");
}

function placeOf(target: CppNode, frame: Frame): Place | undefined {
  const atom = liesInMemory(target, frame) ? symbolicValueOf(target, frame).atom : undefined;
  return atom?.kind === "data" ? atom.place : undefined;
}

/** False for a local that holds a copy, and for its fields. */
function liesInMemory(node: CppNode, frame: Frame): boolean {
  const [inner] = node.children;
  if (node.is("subscript_expression")) return true;
  if (node.is("pointer_expression")) return operatorOf(node) === "*";
  if (node.is("parenthesized_expression")) return inner !== undefined && liesInMemory(inner, frame);
  if (node.is("field_expression"))
    return operatorOf(node) === "->" || (inner !== undefined && liesInMemory(inner, frame));
  if (!node.is("identifier")) return frame.isMacro === false && isMacroElement(node);
  const meaning = meaningOf(node, frame);
  if (!meaning) return true;
  const { variable } = meaning;
  if (!variable) return liesInMemory(meaning.node, meaning.frame);
  if (variable.nameNode === node) return false;
  if (!variable.isReference) return hasSpecifier(variable, "__shared__");
  const bound = referentOf(variable, meaning.frame);
  return !bound || operandOfCast(bound.node) !== undefined || liesInMemory(bound.node, bound.frame);
}

function referentOf(reference: Declared, frame: Frame): Site | undefined {
  const node = initialValue(reference);
  return node ? { node, frame } : frame.argumentAt(parameterListOf(frame.owner).indexOf(reference.declaration));
}

/** `TILE(i, j) = x`. */
function isMacroElement(node: CppNode): boolean {
  return (
    node.is("call_expression") && withParentheses(node).fieldName === "left" && !node.parent?.is("binary_expression")
  );
}

/** Whether the value of a node is used, rather than its address, a part of it or its name. */
function mayBeLoaded(node: CppNode): boolean {
  if (!node.is("identifier", "subscript_expression", "pointer_expression", "field_expression")) return false;
  const { parent, fieldName } = withParentheses(node);
  if (
    !parent ||
    fieldName === "function" ||
    parent.is("update_expression", "qualified_identifier", "template_function")
  )
    return false;
  if (parent.is("assignment_expression")) return fieldName !== "left";
  if (parent.is("field_expression")) return operatorOf(parent) === "->" || isCalledElement(node, parent);
  return addressedBy(parent) === undefined;
}

/** In `params[i].load(...)`, a method that is not found reads its object, unless that is an atomic or a barrier. */
function isCalledElement(node: CppNode, member: CppNode): boolean {
  const isCalled = node.is("subscript_expression") && member.fieldName === "function";
  return isCalled && !/^(?:load|store)$|fetch|exchange|wait|arrive|init|lock/.test(member.field("field")?.text ?? "");
}

/** The callee or the reference accesses it, if anything does. So does a macro, where it uses its argument. */
function isBoundToReference(node: CppNode, frame: Frame): boolean {
  const outer = withParentheses(node);
  const method =
    outer.parent?.fieldName === "function" && operatorOf(outer.parent) === "." ? outer.parent.parent : undefined;
  if (method) return calleesOf(method) !== undefined;
  const { call } = argumentPlaceOf(outer) ?? {};
  if (call && operandOfCast(call)) return call.find((part) => part.is("abstract_reference_declarator")) !== undefined;
  if (call) return isPassedByReference(outer, true) || (frame.isMacro && localOf(node) === undefined);
  return variableInitializedBy(outer)?.isReference === true;
}
