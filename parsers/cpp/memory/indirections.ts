// Calls of the runtime that take any pointer, and are given one with a level too many or too few.

import { type Declared, localOf } from "../names/declarations.ts";
import { classesAround, membersOf } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import { addressedBy, callOf, operandsOf } from "../syntax/expressions.ts";
import { originOf } from "../types/conversions.ts";
import { byteSizeOf, elementOf, numberKindOf } from "../types/cpp-type.ts";
import { objectTypeOf, typeOf } from "../types/type-of.ts";
import { allocationOf, isRedefined, releaseOf } from "./allocations.ts";
import { withoutAnyCasts } from "./pointers.ts";

export interface WrongIndirection {
  /** The argument, without its casts. */
  readonly argument: CppNode;
  readonly pointer: CppNode;
  readonly kind: "release" | "allocation" | "transfer";
}

function declarationOf(place: CppNode): Declared | undefined {
  if (place.is("identifier") && localOf(place)) return localOf(place);
  const isField = place.is("field_expression");
  if (!isField && !place.is("identifier")) return undefined;
  const classes = isField ? [objectTypeOf(place)?.definition ?? []].flat() : classesAround(place);
  return classes.flatMap((owner) => membersOf(owner, (place.field("field") ?? place).text))[0]?.declared;
}

/** The pointer variable or member whose own address an argument is. An array's address is that of its elements. */
function pointerAddressedBy(argument: CppNode): CppNode | undefined {
  const pointer = addressedBy(argument);
  const declared = pointer && declarationOf(pointer);
  return declared && declared.depth > 0 && !declared.isArray && !declared.isReference ? pointer : undefined;
}

/** `n * sizeof(T)` for a run-time count, which is more than one pointer holds. */
function coversElements(size: CppNode): boolean {
  const factors = operandsOf(originOf(size), ["*"]) ?? [];
  const isCount = (factor: CppNode) => !factor.is("sizeof_expression", "number_literal");
  return factors.some(isCount) && factors.some((factor) => factor.find((part) => part.is("sizeof_expression")));
}

export function wrongIndirectionsOf(node: CppNode): WrongIndirection[] {
  const call = callOf(node);
  const [first, second, size] = call?.arguments.map(withoutAnyCasts) ?? [];
  if (!call?.name.startsWith("cuda") || !first) return [];
  const addressed = (argument: CppNode, kind: WrongIndirection["kind"]) => {
    const pointer = pointerAddressedBy(argument);
    // A member may be the first of several that are copied together.
    const isOwn = kind === "release" || (pointer && localOf(pointer));
    return pointer && isOwn && !isRedefined({ node }) ? [{ argument, pointer, kind }] : [];
  };
  if (releaseOf(node)) return addressed(first, "release");
  if (allocationOf(node) && first.is("identifier", "field_expression")) {
    const type = typeOf(first);
    const element = type?.depth === 1 ? elementOf(type) : undefined;
    // A pointer to bytes or to a 64-bit integer may be meant to receive an address.
    const isData = numberKindOf(element) === "float" || [2, 4].includes(byteSizeOf(element) ?? 0);
    return isData && !isRedefined({ node }) ? [{ argument: first, pointer: first, kind: "allocation" }] : [];
  }
  if (!second || !size || !/^cudaMem(?:cpy|set)(?:Async)?$/.test(call.name) || !coversElements(size)) return [];
  return (call.name.includes("cpy") ? [first, second] : [first]).flatMap((argument) => addressed(argument, "transfer"));
}
