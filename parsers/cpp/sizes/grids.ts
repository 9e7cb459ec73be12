import { withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { calleesOf } from "../calls/callees.ts";
import { argumentsGivenTo, callersOf } from "../calls/callers.ts";
import type { VariableAccess } from "../flow/accesses.ts";
import { definitionsOf, ownerOf } from "../flow/function-flow.ts";
import { type Declared, derivesFrom, isWrite, localOf, localTaking, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import {
  COMPARISONS,
  callOf,
  callTaking,
  INTEGER_ARITHMETIC,
  operandsOf,
  operatorOf,
  partsOf,
  returnedValuesOf,
} from "../syntax/expressions.ts";
import { axisOf, originOf, withoutCasts } from "../types/conversions.ts";
import { isConstant } from "./constants.ts";
import {
  extentsOf,
  type Launch,
  launchOf,
  operandsOfExtreme,
  originOfExtent,
  roundedUpDivisionOf,
} from "./launches.ts";
import type { LateWidening } from "./overflows.ts";
import { isPerBlock } from "./overflows.ts";
import { factorsOf, isNarrow } from "./products.ts";

/** Names for the number of multiprocessors, or of the blocks that fit on them. */
const MULTIPROCESSORS =
  /[mM]ulti_?[pP]rocessor|(?:^|_)(?:n|num)?sms?(?![a-z])|S[Mm]s?(?![a-z]|EM)|[oO]ccupancy|(?:[aA]ctive|[mM]ax)_?[bB]locks/;

export function namesMultiprocessors(node: CppNode): boolean {
  const name = callOf(node)?.name ?? partsOf(node.field("field") ?? node).at(-1)?.text ?? "";
  return MULTIPROCESSORS.test(name);
}

function isLimit(operand: CppNode): boolean {
  return /max|limit|cap/i.test(operand.text) && withoutCasts(operand).is("identifier", "field_expression");
}

/** `if (blocks > limit) blocks = limit;` */
function isCap(variable: Declared, write: VariableAccess | undefined): boolean {
  const test = write?.at.closest("if_statement")?.field("condition")?.field("value");
  const sides = (test && operandsOf(test, ["<", "<=", ">", ">="])) ?? [];
  return (
    sides.some((side) => localOf(side) === variable) &&
    write?.value !== undefined &&
    (isBounded(write.value) || isLimit(write.value))
  );
}

function isBoundedVariable(use: CppNode, variable: Declared): boolean {
  if (variable.kind === "parameter" && !usesOf(variable).some(isWrite)) {
    const given = argumentsGivenTo(variable);
    return given !== undefined && given.length > 0 && given.every(isBounded);
  }
  const writes = definitionsOf(use);
  const isBoundedWrite = (write: VariableAccess | undefined) => {
    if (write?.value) return isBounded(write.value);
    const filler = write && callTaking(withParentheses(write.at).parent ?? write.at);
    return filler
      ? /^cuda(?:DeviceGetAttribute|Occupancy)/.test(callOf(filler)?.name ?? "")
      : write?.at === variable.nameNode;
  };
  return (
    writes.some((write) => isCap(variable, write)) || (variable.kind === "variable" && writes.every(isBoundedWrite))
  );
}

function isBoundedResult(node: CppNode): boolean {
  const callees = calleesOf(node);
  const results = callees?.flatMap(returnedValuesOf) ?? [];
  const count = roundedUpDivisionOf(node)?.count;
  return (
    (results.length > 0 && results.every(isBounded)) ||
    (count !== undefined && /div|ceil/i.test(callOf(node)?.name ?? "") && isBounded(count))
  );
}

/** Whether a number stays small whatever the input: it is constant, capped, or a multiple of the multiprocessors. */
const isBounded: (expression: CppNode) => boolean = summarize<CppNode, boolean>({
  assumed: false,
  unknown: false,
  compute(expression) {
    const node = withoutCasts(expression);
    if (isConstant(node) || namesMultiprocessors(node)) return true;
    const [least, most] = [operandsOfExtreme(node, "min"), operandsOfExtreme(node, "max")];
    if (least || most)
      return least?.some((operand) => isBounded(operand) || isLimit(operand)) ?? most?.every(isBounded) ?? false;
    const [left, right] = operandsOf(node, INTEGER_ARITHMETIC) ?? [];
    if (left && right) return isBounded(left) && (/^(?:[-/%]|>>)$/.test(operatorOf(node)) || isBounded(right));
    if (node.is("conditional_expression")) {
      const [test, ...arms] = node.children.map(withoutParentheses);
      const sides = (test && operandsOf(test, COMPARISONS)) ?? [];
      const choosesAmongSides = arms.every((arm) => sides.some(({ spelling }) => spelling === arm.spelling));
      return choosesAmongSides ? arms.some(isBounded) : arms.every(isBounded);
    }
    const [width] = extentsOf(node);
    if (width !== node) return width !== undefined && isBounded(width);
    const variable = localOf(node);
    if (variable) return isBoundedVariable(node, variable);
    const extent = originOfExtent(node);
    return extent === node ? isBoundedResult(node) : isBounded(extent);
  },
});

/** The grid is a 32-bit count divided among the blocks, so the threads too number less than 2^32. */
function coversNarrowCount({ grid }: Launch): boolean {
  const [width] = extentsOf(grid);
  const count = width && roundedUpDivisionOf(width)?.count;
  return count !== undefined && isNarrow(count);
}

function everyLaunchRunning(holds: (launch: Launch) => boolean): (owner: CppNode) => boolean {
  const holdsFor: (owner: CppNode) => boolean = summarize<CppNode, boolean>({
    assumed: true,
    unknown: false,
    compute(owner) {
      const { calls } = callersOf(owner);
      const isFine = (call: CppNode) => {
        const launch = launchOf(call);
        return launch ? holds(launch) : holdsFor(ownerOf(call));
      };
      return calls.length > 0 && calls.every(isFine);
    },
  });
  return holdsFor;
}

/** Whether each launch that runs a function has a grid that is constant, capped, or sized by the multiprocessors. */
const hasBoundedGrids = everyLaunchRunning(({ grid }) => isBounded(grid));

/** Like `hasBoundedGrids`, or the grid has one thread for each of a 32-bit number of items. */
const hasFewThreads = everyLaunchRunning((launch) => coversNarrowCount(launch) || isBounded(launch.grid));

/** `size_t i = ...; if (i < n)` with a 32-bit `n`: the grid is made for fewer than 2^32 items. */
function hasNarrowBound(value: CppNode): boolean {
  const index = localTaking(value);
  const bounds = (index ? usesOf(index) : []).flatMap((use) =>
    ((use.parent && operandsOf(use.parent, ["<", "<=", ">", ">="])) ?? []).filter(
      (side) => side !== use && !isConstant(side),
    ),
  );
  return bounds.length > 0 && bounds.every(isNarrow);
}

function isGridSize(node: CppNode): boolean {
  return axisOf(node, "gridDim") !== undefined;
}

/** A kernel that has a thread index in `y` too works on two sides, and neither has 2^32 items. */
function indexesImage(owner: CppNode): boolean {
  return (
    owner.find(
      (node) =>
        operandsOf(node, ["*"])?.some((factor) => axisOf(factor, "blockDim") === "y") &&
        node.find((part) => axisOf(part, "blockIdx") === "y"),
    ) !== undefined
  );
}

/** A loop strides over the grid so that the grid can be small, and no launch shows otherwise. */
function stridesOverUnseenGrid(owner: CppNode): boolean {
  return owner.find(isGridSize) !== undefined && callersOf(owner).calls.length === 0;
}

/** Whether the project's launches, or the code around a product, make it unlikely to pass 32 bits. */
export function isUnlikelyToWrap({ form, product, value }: LateWidening): boolean {
  const owner = ownerOf(product);

  switch (form) {
    case "thread-index":
      return hasNarrowBound(value) || indexesImage(owner) || hasFewThreads(owner) || stridesOverUnseenGrid(owner);
    case "block-offset":
      // A product with the size of the grid only counts blocks. An index that strides over the grid is not bounded by it.
      return (
        factorsOf(product).some((factor) => isGridSize(originOf(factor))) ||
        (!derivesFrom(product, isGridSize) && hasBoundedGrids(owner))
      );
    case "term":
      // The term that was left in 32 bits is mostly an offset within a row.
      return !isPerBlock(product) || factorsOf(product).some((factor) => isGridSize(originOf(factor)));
    case "cast":
      return false;
  }
}
