import { oncePer } from "../../../src/core/index.ts";
import { calleesOf } from "../calls/callees.ts";
import { parameterAt } from "../calls/signatures.ts";
import { fixedValueOf, isWrite, localOf, usesOf } from "../names/declarations.ts";
import { derivesFrom } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { callOf, operandsOf } from "../syntax/expressions.ts";
import { axisOf, originOf, withoutCasts } from "../types/conversions.ts";
import { integerValueOf, isConstant } from "./constants.ts";
import { usesGridSize } from "./grid-indices.ts";
import { AXES, extentsOf, isSameExtent, type Launch, launchOf, operandsOfExtreme, originOfExtent } from "./launches.ts";
import { isNarrow, isWide } from "./products.ts";

/** A grid that is a count divided by the block size, with the remainder dropped. */
export interface ShortGrid {
  readonly division: CppNode;
  readonly count: CppNode;
  /** Where the kernel tests its index against the count. Without one, only a `max(..., 1)` or a `ceil` shows that any count may come. */
  readonly boundsTest: CppNode | undefined;
}

const MOST_PARTS = 64;

/**
 * The variables that a count is the product of, with those that they were made from. Nothing if it is constant, or
 * may have been rounded to a multiple of `divisor`: by a call, a sum, a mask or a factor.
 */
function variablesOfCount(count: CppNode, divisor: CppNode): Set<string> | undefined {
  const variables = new Set<string>();
  const step = integerValueOf(originOfExtent(divisor));
  const parts = [count];
  for (const part of parts) {
    const node = withoutCasts(part);
    const operands = operandsOf(node, ["*", "/"]);
    if (isSameExtent(node, divisor) || parts.length > MOST_PARTS) return undefined;
    if (isConstant(node)) {
      if (step && (integerValueOf(node) ?? 1) % step === 0) return undefined;
    } else if (operands) parts.push(...operands);
    else if (node.is("identifier", "type_identifier", "field_expression")) {
      variables.add(node.spelling);
      const local = localOf(node);
      const value = fixedValueOf(node);
      if (value) parts.push(value);
      else if (local && usesOf(local).some(isWrite)) return undefined;
    } else return undefined;
  }
  return variables.size > 0 ? variables : undefined;
}

function mentionsOneOf(expression: CppNode, variables: ReadonlySet<string>): boolean {
  return derivesFrom(expression, (part) => part.is("identifier", "field_expression") && variables.has(part.spelling));
}

/** An assertion that the count is a multiple, or a launch for the rest. */
function takesRemainder(owner: CppNode, variables: ReadonlySet<string>): boolean {
  const isRemainder = (node: CppNode) => {
    const [dividend] = operandsOf(node, ["%", "&"]) ?? [];
    return dividend && mentionsOneOf(dividend, variables);
  };
  return owner.find(isRemainder) !== undefined;
}

function boundsTestIn(
  kernel: CppNode,
  launch: Launch,
  axis: string,
  variables: ReadonlySet<string>,
): CppNode | undefined {
  const bounds = launch.arguments.flatMap((argument, position) =>
    mentionsOneOf(argument, variables) ? (parameterAt(kernel, position) ?? []) : [],
  );
  const isIndex = (side: CppNode) => derivesFrom(side, (part) => axisOf(part, "blockIdx") === axis);
  const isBound = (side: CppNode) =>
    !isIndex(side) && derivesFrom(side, (part) => bounds.some((bound) => bound === localOf(part)));
  return kernel.find((node) => {
    const sides = operandsOf(node, ["<", "<=", ">", ">="]);
    return sides?.some(isIndex) && sides.some(isBound);
  });
}

/** `ceil(n / 32)` of two integers, where the remainder is gone before `ceil` sees it. */
function quotientCeiledTooLate(extent: CppNode): ShortGrid | undefined {
  const { name = "", arguments: [operand] = [] } = callOf(extent) ?? {};
  const division = operand && /^ceil[fl]?$/.test(name) ? withoutCasts(operand) : undefined;
  const [count, divisor] = (division && operandsOf(division, ["/"])) ?? [];
  if (!division || !count || !divisor || !(isNarrow(division) || isWide(division))) return undefined;
  return variablesOfCount(count, divisor) && { division, count, boundsTest: undefined };
}

function shortGridOn(launch: Launch, axis: number): ShortGrid | undefined {
  const [extent, blockSize] = [extentsOf(launch.grid)[axis], extentsOf(launch.block)[axis]];
  const whole = extent && originOfExtent(extent);
  const ceiled = whole && quotientCeiledTooLate(whole);
  if (ceiled) return ceiled;
  const atLeast = whole && operandsOfExtreme(whole, "max");
  const isAtLeastOne = atLeast?.length === 2 && atLeast.some((operand) => integerValueOf(operand) === 1);
  const division = isAtLeastOne
    ? atLeast.map((operand) => originOf(operand)).find((operand) => operandsOf(operand, ["/"]))
    : whole;
  const [count, divisor] = (division && operandsOf(division, ["/"])) ?? [];
  if (!division || !count || !divisor || !blockSize || !isSameExtent(divisor, blockSize)) return undefined;
  const variables = variablesOfCount(count, divisor);
  if (!variables || takesRemainder(launch.node.root, variables)) return undefined;
  const kernels = calleesOf(launch.node) ?? [];
  if (kernels.length === 0 || kernels.some(usesGridSize)) return undefined;
  const tests = kernels.map((kernel) => boundsTestIn(kernel, launch, AXES[axis] ?? "", variables));
  const boundsTest = tests.includes(undefined) ? undefined : tests[0];
  return boundsTest || isAtLeastOne ? { division, count, boundsTest } : undefined;
}

/** For each axis of a launch that leaves the last items without a thread, though the code expects any count. */
export const shortGridsOf = oncePer((node: CppNode): readonly ShortGrid[] => {
  const launch = launchOf(node);
  return launch ? AXES.flatMap((_, axis) => shortGridOn(launch, axis) ?? []) : [];
});
