/** Where code takes the address of an object. */

import { summarize } from "../../../src/flow/index.ts";
import { calleesOf } from "../calls/methods.ts";
import { argumentFor, parameterNamed } from "../calls/parameters.ts";
import { foreignCallOf } from "../foreign/foreign-calls.ts";
import { callsLocal, localOf } from "../names/scopes.ts";
import { follow } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { programOf } from "../packages/program.ts";
import { type Call, callOf } from "../syntax/calls.ts";
import { bare, type MaybeNode, nameOf, operationOf, textOf } from "../syntax/expressions.ts";
import { type Definition, type Parameter, returnedBy } from "../syntax/functions.ts";
import { macroOf } from "../syntax/macros.ts";
import { annotationOf, annotationsOfField, MANAGED_TYPES, typeNameOf, typesOf } from "../types/annotations.ts";
import { structsNamed } from "../types/fields.ts";
import { collecting, isCell } from "../values/origins.ts";
import { finalizedTypesOf } from "./finalizers.ts";
import { keeperAt, ownersOf } from "./owners.ts";

const CASTS = /^(?:\w*Ptr|Cw?string|UInt(?:64)?|Int(?:64)?|Csize_t|convert|reinterpret|unsafe_convert|bitcast|oftype)$/;
export const TAKERS = ["pointer", "pointer_from_objref", "unsafe_convert"];

/** What a cast or an offset is applied to, or what `?` chooses from. */
export function operandsOf(node: MaybeNode): readonly MaybeNode[] {
  if (node?.is("typed_expression")) return [node.field("value")];
  if (node?.is("ternary_expression")) return node.children.slice(1);
  const { left, operator, right } = operationOf(node, "+", "-", "|>") ?? {};
  if (operator === "+") return [left, right];
  // The difference of two pointers is a number.
  if (operator === "-") return isAddress(right) ? [] : [left];
  if (operator === "|>") return CASTS.test(nameOf(right) ?? "") ? [left] : [];
  const { name = "", args = [] } = callOf(node) ?? {};
  return CASTS.test(name) ? args.slice(-1) : [];
}

/** `UInt(p)`, `convert(UInt, p)` and the like. */
export function castsToNumber(call: Call | undefined): boolean {
  const type = call?.args.length === 2 ? nameOf(call.args[0]) : call?.name;
  return /^U?Int\d*$/.test(type ?? "");
}

function isAddress(node: MaybeNode): boolean {
  return uncast(node).some((origin) => callOf(origin, "pointer", "pointer_from_objref"));
}

/** The pointers that an expression may be a cast or an offset of, through variables that are assigned once. */
export function uncast(expression: MaybeNode): readonly JuliaNode[] {
  return expression ? uncastNode(expression) : [];
}

const uncastNode = collecting((expression) => {
  const node = follow(expression) ?? expression;
  const inner = operandsOf(node).flatMap(uncast);
  const isConversion = callOf(node, "unsafe_convert") && !inner.some((origin) => callOf(origin, ...TAKERS));
  return inner.length > 0 && !isConversion ? inner : [node];
});

export interface Address {
  readonly node: JuliaNode;
  /** The word that takes it. */
  readonly at: JuliaNode;
  /** What it is the address of. */
  readonly source: JuliaNode;
  readonly by: "pointer" | "pointer_from_objref" | "unsafe_convert" | "wrapper" | "field";
  /** Whether the value is a collection of addresses, as that of `pointer.(xs)` is. */
  readonly isMany?: boolean;
}

/** The address that an expression takes itself, or gets from a function of the program. */
export function addressOf(node: JuliaNode): Address | undefined {
  const call = callOf(node);
  if (!call || callsLocal(call)) return undefined;
  const { name, callee: at, args } = call;
  const [first, second] = args.map(bare);
  if (name === "pointer" || name === "pointer_from_objref") return first && { node, at, source: first, by: name };
  if (name === "unsafe_convert") {
    return second && isPointerType(first) && !isPointer(second) ? { node, at, source: second, by: name } : undefined;
  }
  const [source, ...others] = calleesOf(node).map((method) => {
    const parameter = addressedParameterOf(method);
    return parameter && bare(argumentFor(call, method, parameter));
  });
  return source && others.every((other) => other === source) ? { node, at, source, by: "wrapper" } : undefined;
}

export function isPointerType(type: MaybeNode): boolean {
  return typesOf(type).some(({ name }) => /Ptr$|^Cw?string$/.test(name));
}

function isPointer(value: JuliaNode): boolean {
  const isCast = (node: MaybeNode) => operandsOf(node).length > 0 || callOf(node, ...TAKERS, "ccall");
  return Boolean(isCast(follow(value))) || isPointerType(annotationOf(value)) || isCell(value);
}

/** The parameter whose address, or that of a part of it, a function returns. */
export const addressedParameterOf: (method: Definition) => Parameter | undefined = summarize<
  Definition,
  Parameter | undefined
>({
  assumed: undefined,
  unknown: undefined,
  compute(method) {
    const addresses = returnedBy(method)
      .flatMap(uncast)
      .flatMap((result) => addressOf(result) ?? []);
    const owners = addresses.filter(isOfManagedMemory).map(({ source }) => parameterNamed(ownersOf(source).at(-1)));
    const { parameter } = owners.find((owner) => owner?.method === method) ?? {};
    // A function that also stores the object has rooted it.
    return localOf(parameter?.pattern)?.reads.some((read) => keeperAt(read) === true) ? undefined : parameter;
  },
});

/** Whether the memory goes when the object does. The project's own `pointer` methods can give memory from anywhere. */
export function isOfManagedMemory({ source, by }: Address): boolean {
  const value = follow(source);
  if (textOf(value) !== undefined || callOf(value, "Symbol", "current_task") || isPointerFromC(value)) return false;
  if (macroOf(value, "@__MODULE__") || value?.is("parametrized_type_expression")) return false;
  const types = declaredTypesOf(source);
  if (by === "pointer_from_objref") return !types.some((type) => /^(Symbol|Module|Type|DataType)$/.test(type));
  if (types.length === 0 || by === "wrapper" || types.some((type) => MANAGED_TYPES.includes(type))) return true;
  return types.some((type) => finalizedTypesOf(programOf(source.model)).has(type));
}

/** `pointer` of a `Cstring` is a cast. */
function isPointerFromC(value: MaybeNode): boolean {
  const callees = calleesOf(value);
  const results = callees.length > 0 ? callees.flatMap(returnedBy) : [value];
  return results.length > 0 && results.every((result) => isPointerType(foreignCallOf(result)?.returnType));
}

function declaredTypesOf(source: JuliaNode): string[] {
  const value = follow(source) ?? source;
  if (value.is("field_expression")) return typesOfField(value);
  const built = callOf(value) && typeNameOf(value);
  if (built && !MANAGED_TYPES.includes(built) && structsNamed(programOf(source.model), built).length > 0)
    return [built];
  return typesOf(annotationOf(source) ?? annotationOf(value)).map(({ name }) => name);
}

/** A field of another package's struct, or of a type parameter, is as likely to wrap memory from C. */
function typesOfField(access: JuliaNode): string[] {
  const annotations = annotationsOfField(access);
  const owners = annotations.length === 0 ? typesOf(annotationOf(access.field("value"))) : [];
  const isOfOtherPackage = owners.length > 0 && !owners.some(({ name }) => MANAGED_TYPES.includes(name));
  const types = annotations.flatMap((annotation) =>
    typesOf(annotation).map(({ name }) => (name === "Any" && localOf(annotation) ? "unknown" : name)),
  );
  return isOfOtherPackage ? ["unknown"] : types;
}
