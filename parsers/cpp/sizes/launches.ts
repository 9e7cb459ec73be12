import { type Declared, fixedValueOf, isWrite, localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { callOf, operandsOf, valueAssignedAt } from "../syntax/expressions.ts";
import { originOf, withoutCasts } from "../types/conversions.ts";
import { typeOf, typeOfDeclared } from "../types/type-of.ts";
import { integerValueOf } from "./constants.ts";

/** `kernel<<<grid, block>>>(...)`. */
export interface Launch {
  readonly node: CppNode;
  readonly configuration: CppNode;
  readonly grid: CppNode;
  readonly block: CppNode;
  readonly arguments: readonly CppNode[];
}

export const AXES = ["x", "y", "z"];

export function launchOf(node: CppNode): Launch | undefined {
  const configuration = node.is("launch_expression") ? node.field("configuration") : undefined;
  const [grid, block] = configuration?.children ?? [];
  if (!configuration || !grid || !block) return undefined;
  return { node, configuration, grid, block, arguments: node.field("arguments")?.children ?? [] };
}

/** Where the `x`, `y` or `z` of a local `dim3` is assigned to or stepped. */
function writesToAxis(local: Declared, axis: string): CppNode[] {
  return usesOf(local).flatMap(({ parent }) =>
    parent?.field("field")?.text === axis && isWrite(parent) ? parent : [],
  );
}

/**
 * The sizes in `x`, `y` and `z` that a number or a `dim3` was made from, as far as they are given. A size that is set
 * more than once is `undefined`.
 */
export function extentsOf(expression: CppNode): (CppNode | undefined)[] {
  const node = withoutCasts(expression);
  if (node.is("initializer_list")) return [...node.children];
  const call = callOf(node);
  if (call?.name === "dim3") return [...call.arguments];
  const local = localOf(node);
  if (!local || typeOfDeclared(local)?.name !== "dim3") return [node];
  const value = fixedValueOf(node);
  if (local.kind !== "variable" || (!value && usesOf(local).some(isWrite))) return [undefined];
  const extents: (CppNode | undefined)[] = value ? extentsOf(value) : [...local.initializers];
  AXES.forEach((axis, index) => {
    const [write, another] = writesToAxis(local, axis);
    if (write) extents[index] = another || local.initializers.length > 0 ? undefined : valueAssignedAt(write);
  });
  return extents;
}

/** Like `originOf`, and `block.x` stands for what `block` was made from. */
export function originOfExtent(expression: CppNode): CppNode {
  const origin = originOf(expression);
  const object = origin.is("field_expression") ? origin.field("argument") : undefined;
  const isDim3 = object && localOf(object) && typeOf(object)?.name === "dim3";
  const extent = isDim3 && extentsOf(object)[AXES.indexOf(origin.field("field")?.text ?? "")];
  return extent ? originOf(extent) : origin;
}

export function isSameExtent(a: CppNode, b: CppNode): boolean {
  const [first, second] = [originOfExtent(a), originOfExtent(b)];
  const value = integerValueOf(first);
  return first.spelling === second.spelling || (value !== undefined && value === integerValueOf(second));
}

/** The arguments of `min` or `max`, in any of their spellings. */
export function operandsOfExtreme(node: CppNode, which: "min" | "max"): readonly CppNode[] | undefined {
  const call = callOf(node);
  const name = /^(?:u?l*|\w+_)(min|max)$/i.exec(call?.name ?? "")?.[1]?.toLowerCase();
  if (!call || name !== which || call.arguments.length === 0) return undefined;
  return call.arguments.flatMap((argument) => (argument.is("initializer_list") ? argument.children : argument));
}

/** A count that is divided, and what by. */
export interface Division {
  readonly count: CppNode;
  readonly divisor: CppNode;
}

/** `(n + d - 1) / d`, `n / d + 1`, `ceil(n / d)`, or a call of two arguments that is taken for `ceil_div(n, d)`. */
export function roundedUpDivisionOf(expression: CppNode): Division | undefined {
  const node = originOfExtent(expression);
  const quotientAt = (part: CppNode) => {
    const [count, divisor] = operandsOf(originOf(part), ["/"]) ?? [];
    return count && divisor && { count, divisor };
  };
  const call = callOf(node);
  const [count, divisor, third] = call?.arguments ?? [];
  if (call && count && /^ceil[fl]?$/.test(call.name)) return quotientAt(count);
  if (call) {
    const isOther = third || call.receiver || operandsOfExtreme(node, "min") || operandsOfExtreme(node, "max");
    return count && divisor && !isOther ? { count, divisor } : undefined;
  }
  const terms = operandsOf(node, ["+"]);
  if (terms) return quotientAt(terms[0]) ?? quotientAt(terms[1]);
  const quotient = quotientAt(node);
  return quotient && operandsOf(originOf(quotient.count), ["+", "-"]) ? quotient : undefined;
}
