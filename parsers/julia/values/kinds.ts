/** What kind of collection a variable or a field holds. */

import { follow, valuesOf } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { callOf } from "../syntax/calls.ts";
import { type MaybeNode, operationOf } from "../syntax/expressions.ts";
import { annotationOf, annotationsOfField, typeNameOf, typesOf } from "../types/annotations.ts";
import { type ContainerKind, kindBuiltBy, kindNamed } from "../types/containers.ts";
import { originsOf } from "./origins.ts";

/** By its declared type or by what some path assigns to it. Failing that, by what all its origins in the program agree on. */
export function kindHeldBy(place: JuliaNode): ContainerKind | undefined {
  if (place.is("interpolation_expression") && place.children[0]) return kindHeldBy(place.children[0]);
  const isField = place.is("field_expression");
  const annotations = isField ? annotationsOfField(place) : [annotationOf(place)];
  const declared = annotations.flatMap((annotation) => typesOf(annotation)).map((type) => kindNamed(type.name));
  // A field of an unknown struct may be any of that name.
  if (isField && !typeNameOf(place.field("value"))) return agreedKind(declared);
  const kinds = [...declared, ...valuesOf(place).map(kindMadeBy)].filter(Boolean);
  return agreedKind(kinds.length > 0 ? kinds : originsOf(place).map(kindMadeBy));
}

function agreedKind([first, ...others]: readonly (ContainerKind | undefined)[]): ContainerKind | undefined {
  return others.every((kind) => kind === first) ? first : undefined;
}

/** A broadcast comparison packs its results into bits. */
function kindMadeBy(value: MaybeNode): ContainerKind | undefined {
  const compares = operationOf(value, ".<", ".>", ".<=", ".>=", ".≤", ".≥", ".==", ".!=", ".≠");
  return compares ? "BitArray" : kindBuiltBy(value);
}

/** Whether a variable is built as `[T[] for ...]` or `Dict(k => T[] for ...)`. */
export function holdsLists(variable: JuliaNode): boolean {
  const value = follow(variable, { globals: true });
  const generator = value?.child("generator") ?? callOf(value, "Dict")?.args[0];
  const item = generator?.is("generator") ? generator.children[0] : undefined;
  return kindBuiltBy(operationOf(item, "=>")?.right ?? item) !== undefined;
}
