import { oncePer } from "../../../src/core/index.ts";
import { argumentOf, operationOf, positionalArguments, rootOf, withoutCasts } from "../expressions.ts";
import { placeName } from "../flow/accesses.ts";
import type { Variable } from "../names/declarations.ts";
import { calleeName, isLocal, usesOf, variableOf } from "../names/resolve.ts";
import { assignmentsOf, assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { isKind } from "../types/c-type.ts";
import { constantValue } from "../types/constants.ts";
import { referentsOf, typeOf } from "../types/type-of.ts";

/** How long an array is, in terms that can be compared with an index. */

/** A value that stays the same throughout its function, plus a constant. `term` is empty for a constant alone. */
export interface Sum {
  readonly term: string;
  readonly offset: number;
}

const MAX_DEPTH = 6;
const MAKES_ARRAY = /^numpy\.(?:zeros|ones|empty|full)$/;

/** Takes the constants off `n + 1 - 2`. */
export function splitOffset(expression: CythonNode): { readonly rest: CythonNode; readonly offset: number } {
  const rest = withoutCasts(expression);
  const { operator, left, right } = operationOf(rest) ?? {};
  if (!left || !right || (operator !== "+" && operator !== "-")) return { rest, offset: 0 };
  const [before, after] = [operator === "+" ? constantValue(left) : undefined, constantValue(right)];
  if (before === undefined && after === undefined) return { rest, offset: 0 };
  const inner = splitOffset(after === undefined ? right : left);
  return { rest: inner.rest, offset: inner.offset + (operator === "+" ? 1 : -1) * (after ?? before ?? 0) };
}

/** The values that a local is given, with `undefined` for an argument and for any other that is not known. */
const valuesOf = oncePer((variable: Variable): (CythonNode | undefined)[] => [
  ...(variable.origin === "parameter" ? [undefined] : variable.value ? [variable.value] : []),
  ...assignmentsOf(variable).flatMap(({ value }) => (value && value === variable.value ? [] : [value])),
  ...usesOf(variable).flatMap(({ parent }) => (parent?.is("address_of") ? [undefined] : [])),
]);

/** Whether a local, or a field that is reached from one, is set at most once in its function. */
function isSteady(place: CythonNode): boolean {
  const [variable, name] = [variableOf(rootOf(place)), placeName(place)];
  if (!variable || !isLocal(variable) || !name || name.includes("[") || valuesOf(variable).length > 1) return false;
  const isSet = (root: CythonNode) =>
    root.ancestors().some((part) => part.is("attribute") && assignmentTo(part) && name.startsWith(part.spelling));
  return !usesOf(variable).some(isSet);
}

function onlyValueOf(name: CythonNode): CythonNode | undefined {
  const variable = name.is("identifier") && isSteady(name) ? variableOf(name) : undefined;
  return variable && valuesOf(variable)[0];
}

const extentOf = (array: CythonNode, axis: number | undefined): Sum | undefined =>
  axis !== undefined && isSteady(array) ? { term: `${placeName(array)}.shape[${axis}]`, offset: 0 } : undefined;

function sumOfTerm(term: CythonNode, depth: number): Sum | undefined {
  const constant = constantValue(term);
  if (constant !== undefined) return { term: "", offset: constant };
  const [measured] = term.is("call") && calleeName(term) === "builtins.len" ? positionalArguments(term) : [];
  if (measured) return extentOf(measured, 0);
  const shape = term.is("subscript") ? term.field("value") : undefined;
  const array = shape?.field("attribute")?.text === "shape" ? shape.field("object") : undefined;
  if (array) return extentOf(array, constantValue(term.field("subscript") ?? term));
  if (!isSteady(term)) return undefined;
  const value = onlyValueOf(term);
  return (value && sumOf(value, depth + 1)) ?? { term: term.spelling, offset: 0 };
}

export function sumOf(expression: CythonNode, depth = 0): Sum | undefined {
  const { rest, offset } = splitOffset(expression);
  const sum = depth < MAX_DEPTH ? sumOfTerm(rest, depth) : undefined;
  return sum && { term: sum.term, offset: sum.offset + offset };
}

/** `n` in `malloc(n * sizeof(T))` and `calloc(n, sizeof(T))`, where `T` is what the pointer points to. */
function countAllocatedBy(value: CythonNode): CythonNode | undefined {
  const call = withoutCasts(value);
  if (!call.is("call") || !/(?:\.[mc]alloc|\.PyMem_[MC]alloc)$/.test(calleeName(call) ?? "")) return undefined;
  const given = positionalArguments(call).map(withoutCasts);
  const factors = given.flatMap((size) => (operationOf(size)?.operator === "*" ? size.children : size));
  const element = value.field("type")?.spelling.replace(/\s*\*$/, "");
  const counts = factors.filter((factor) => !factor.is("size_of") || factor.children[0]?.spelling !== element);
  return factors.length === 2 && counts.length === 1 ? counts[0] : undefined;
}

function lengthMadeBy(value: CythonNode, axis: number): CythonNode | undefined {
  if (!value.is("call") || !MAKES_ARRAY.test(calleeName(value) ?? "")) return countAllocatedBy(value);
  const shape = argumentOf(value, "shape", 0);
  if (shape?.is("tuple", "list")) return shape.child("list_splat") ? undefined : shape.children[axis];
  return axis === 0 && shape && isKind(typeOf(splitOffset(shape).rest), "integer") ? shape : undefined;
}

/** The size in a declaration. That of a parameter or of C's own struct is only a hint, and 1 may stand for any. */
function declaredLengthOf(array: CythonNode): number | undefined {
  const type = typeOf(array);
  const shaped = array.field("attribute")?.text === "shape" ? typeOf(array.field("object") ?? array) : undefined;
  if (shaped?.kind === "view") return shaped.dimensions;
  const size = type.kind === "array" ? type.length : undefined;
  const [variable] = size && !array.is("subscript") ? referentsOf(array) : [];
  if (!size || (variable?.kind === "variable" && variable.origin === "parameter")) return undefined;
  const length = size.model.outline.codeAt(size.start)?.ancestors.some(({ role }) => role === "extern")
    ? undefined
    : constantValue(size);
  return length !== undefined && length > 1 ? length : undefined;
}

/** All that is known to equal the length of one axis of a C array, pointer, memoryview or typed buffer. */
export function lengthsOf(array: CythonNode, axis: number): Sum[] {
  const type = typeOf(array);
  if (!isKind(type, "view", "buffer", "pointer")) {
    const length = declaredLengthOf(array);
    return length === undefined ? [] : [{ term: "", offset: length }];
  }
  const value = onlyValueOf(array);
  const made = value && lengthMadeBy(value, axis);
  return [isKind(type, "pointer") ? undefined : extentOf(array, axis), made && sumOf(made)].flatMap((sum) => sum ?? []);
}
