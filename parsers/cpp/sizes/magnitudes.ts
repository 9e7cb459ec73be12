// The signs that a number gets as large as 2^32. The source shows no sizes, but it shows what is counted.
import { oncePer } from "../../../src/core/index.ts";
import { itemAround } from "../functions/execution-space.ts";
import { localOf, usesOf } from "../names/declarations.ts";
import { derivesFrom, localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { tokenize } from "../outline/tokens.ts";
import { operandsOf, subscriptOf, valueAssignedAt } from "../syntax/expressions.ts";
import { axisOf, castAround, originOf } from "../types/conversions.ts";
import { byteSizeOf, isStandardName } from "../types/cpp-type.ts";
import { typeOf } from "../types/type-of.ts";
import { directUseOf } from "./large-sizes.ts";
import { valuesHolding } from "./products.ts";

/** Whether a value becomes an offset into memory or sizes some, also by way of casts and locals. */
export function measuresMemory(value: CppNode, steps = 3): boolean {
  const values = valuesHolding(value);
  if (values.some((one) => (directUseOf(one)?.kind ?? "widened") !== "widened")) return true;
  const whole = values.at(-1);
  if (!whole || steps === 0) return false;
  const [cast, local] = [castAround(whole), localTaking(whole)];
  if (cast) return measuresMemory(cast, steps);
  return local !== undefined && usesOf(local).some((later) => measuresMemory(later, steps - 1));
}

/** What an array's whole length is called, unlike a number of rows, nodes or tensors. */
const ELEMENT_COUNT = /numel|elem|total|(?:^|[._>])(?:n|ne|k|size|len|length|count|n?bytes)(?:\(\))?$/i;

/** Arrays of these have an entry for each record, and records are far fewer than numbers. */
const TABLE = /key|ind(?:ex|ices)|offset|(?:^|_)id[sx](?:_|$)/i;

/** With larger elements, 2^32 of them fit in no GPU. */
const LARGEST_ELEMENT = 4;

function isThreadIndex(node: CppNode): boolean {
  return (
    localOf(node)?.kind === "variable" &&
    derivesFrom(
      node,
      (part) => axisOf(part, "blockIdx") === "x",
      (part) => !operandsOf(part, ["/", "%"]) && !part.is("subscript_expression"),
    )
  );
}

function mayBeSmallElement(element: CppNode): boolean {
  if (TABLE.test(subscriptOf(element)?.array.text ?? "")) return false;
  const type = typeOf(element);
  const isRecord = type !== undefined && (type.definition !== undefined || type.depth > 0 || isStandardName(type.name));
  return (byteSizeOf(type) ?? (isRecord ? Number.POSITIVE_INFINITY : 0)) <= LARGEST_ELEMENT;
}

/** A table that is read by `blockIdx.x` alone has an entry for each row, and a row is then one block wide. */
function givesRowToEachBlock(owner: CppNode): boolean {
  return owner.findAll("subscript_expression").some((node) => {
    const index = subscriptOf(node)?.index;
    return index !== undefined && axisOf(originOf(index), "blockIdx") === "x";
  });
}

/** Whether a kernel's threads stand for the elements of whole arrays, so small that 2^32 of them fit in memory. */
export const walksBulkData = oncePer((owner: CppNode): boolean => {
  const bounds = owner.findAll("binary_expression").flatMap((test) => {
    const sides = operandsOf(test, ["<", "<=", ">", ">="]) ?? [];
    return sides.some(isThreadIndex) ? sides.filter((side) => !isThreadIndex(side)) : [];
  });
  if (bounds.length === 0 && givesRowToEachBlock(owner)) return false;
  if (bounds.length > 0 && !bounds.some(({ spelling }) => ELEMENT_COUNT.test(spelling))) return false;
  const elements = elementsWalkedBy(owner);
  // What a kernel only clears is mostly a table beside the data, such as flags, counts or scales.
  const isCleared = (element: CppNode) => valueAssignedAt(element)?.is("number_literal");
  return !elements.every(isCleared) && elements.every(mayBeSmallElement);
});

function elementsWalkedBy(owner: CppNode): CppNode[] {
  return owner.findAll("subscript_expression").filter((node) => {
    const index = subscriptOf(node)?.index;
    return index !== undefined && isThreadIndex(index);
  });
}

const BYTE_TYPE = /^(?:char|u?int8_t|__nv_fp8_\w+)$/;

/** One array of wider elements would fill the device's memory first. */
function pointsOnlyToBytes(head: readonly string[]): boolean {
  const pointees = head.filter((word) => word !== "const").filter((_, index, words) => words[index + 1] === "*");
  return pointees.length > 0 && pointees.every((word) => BYTE_TYPE.test(word));
}

/** Whether a kernel's elements can be single bytes, by their own type or by an explicit instantiation of its launcher. */
export function walksBytes(kernel: CppNode, launcher: CppNode): boolean {
  const sizes = elementsWalkedBy(kernel).map((element) => byteSizeOf(typeOf(element)));
  if (sizes.some((size) => size !== undefined && size > 1)) return false;
  if (!sizes.includes(undefined)) return true;
  const { model } = launcher;
  const name = itemAround(model, launcher)?.name?.parts.at(-1);
  return (name ? model.offsetsOf(name) : [])
    .flatMap((offset) => model.outline.itemsAt(offset))
    .filter(({ tokens, body }) => !body && tokens[0]?.text === "template")
    .some(({ source, head }) => pointsOnlyToBytes(tokenize(source.code, head).map(({ text }) => text)));
}
