/** Loops that count from a constant and index an abstract array with no bounds check. */

import { withParentheses } from "../../../src/core/index.ts";
import { parameterNamed } from "../calls/parameters.ts";
import { deferredCodeOf } from "../flow/lowering.ts";
import type { Local } from "../names/locals.ts";
import { localOf } from "../names/scopes.ts";
import { follow, isSameVariable, soleAssignment } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { callOf } from "../syntax/calls.ts";
import { bare, integerOf, type MaybeNode, operationOf, subscriptsOf } from "../syntax/expressions.ts";
import type { Definition } from "../syntax/functions.ts";
import { macroOf, macrosAround } from "../syntax/macros.ts";
import { annotationOf, typesOf } from "../types/annotations.ts";
import { mayBeOffset } from "./axes.ts";

interface OneBasedAccess {
  readonly range: JuliaNode;
  /** `a[i]`, and its `a`. */
  readonly element: JuliaNode;
  readonly array: JuliaNode;
  /** The parameter that the array is, and its function. */
  readonly local: Local;
  readonly method: Definition;
}

export function oneBasedAccessesBy(binding: JuliaNode): OneBasedAccess[] {
  const range = binding.field("right");
  const counter = localOf(binding.field("left"));
  if (!range || counter?.writes.length !== 1 || !countsFromConstant(range)) return [];
  return counter.reads.flatMap((index) => {
    const { parent: element, fieldName } = withParentheses(index);
    const array = element?.is("index_expression") && fieldName !== "value" ? bare(element.field("value")) : undefined;
    const [local, method] = [localOf(array), parameterNamed(array)?.method];
    if (!element || !array || !method || local?.writes.length !== 1 || !isUnchecked(index)) return [];
    const isKernel = macrosAround(method.node, "@kernel").length > 0;
    return !isKernel && mayBeOffset(array, subscriptsOf(element).length)
      ? { range, element, array, local, method }
      : [];
  });
}

/** `1:n`, `2:2:n`, `n:-1:1` or `Base.OneTo(n)`. A range of literals is for an array whose shape is known. */
function countsFromConstant(range: JuliaNode): boolean {
  const node = follow(range);
  const { left, right } = operationOf(node, ":") ?? {};
  const stepped = operationOf(left, ":");
  const ends = [stepped?.left ?? left, right];
  const [low, high] = stepped?.right.text.startsWith("-") ? ends.reverse() : ends;
  return callOf(node, "OneTo") !== undefined || (integerOf(low) !== undefined && integerOf(high) === undefined);
}

/** `@inbounds` does not reach into closures. */
function isUnchecked(node: JuliaNode): boolean {
  const boundary = node
    .ancestors()
    .find((outer) => deferredCodeOf(outer) || outer.is("generator") || macroOf(outer, "@inbounds"));
  return macroOf(boundary, "@inbounds") !== undefined;
}

/** Whether the range is `1:length(a)` or `1:size(a, d)` of the array itself, which is the plainest case to show. */
export function spansOwnArray({ range, array }: OneBasedAccess): boolean {
  const { left, right } = operationOf(follow(range), ":") ?? {};
  const last = follow(right);
  const shape = last?.is("index_expression")
    ? last.field("value")
    : localOf(last) && soleAssignment(last)?.partOf?.whole;
  return integerOf(left) === 1 && isSameVariable(callOf(shape ?? last, "length", "size")?.args[0], array);
}

/**
 * Whether the array is a structure with a layout of its own, which users do not shift: a table with a fixed column, as
 * in `a[i, 2]`, a list of points or matrices, or a list of indices.
 */
export function hasFixedLayout({ element, array }: OneBasedAccess): boolean {
  const elementTypes = typesOf(annotationOf(array)).map(({ parameters: [type] }) => type?.field("right") ?? type);
  const names = elementTypes.flatMap((type) => typesOf(type)).map(({ name }) => name);
  const isOfIndices = names.length > 0 && names.every((name) => /^U?Int/.test(name));
  return (
    isOfIndices ||
    names.some((name) => /Array|Vec|Matrix/.test(name)) ||
    subscriptsOf(element).some((subscript) => integerOf(subscript) !== undefined)
  );
}

/** Whether the range ends at the length of some array. Any other bound may come with a contract of its own. */
export function endsAtLength({ range }: OneBasedAccess): boolean {
  const measures = (code: MaybeNode, depth: number): boolean =>
    code?.find((part) => {
      const write = depth < 3 && localOf(part) ? soleAssignment(part) : undefined;
      return callOf(part, "length", "size", "lastindex") ?? measures(write?.value ?? write?.partOf?.whole, depth + 1);
    }) !== undefined;
  return measures(range, 0);
}
