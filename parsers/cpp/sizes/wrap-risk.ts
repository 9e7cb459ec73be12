import { uniqueBy, withParentheses } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { callersOf } from "../calls/callers.ts";
import { ownerOf } from "../flow/function-flow.ts";
import { localOf, usesOf } from "../names/declarations.ts";
import { derivesFrom, localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { COMPARISONS, operandsOf, operatorOf } from "../syntax/expressions.ts";
import { axisOf, castAround, castOf, originOf } from "../types/conversions.ts";
import { typeOfDeclared } from "../types/type-of.ts";
import { isConstant } from "./constants.ts";
import { isBounded } from "./grids.ts";
import { extentsOf, type Launch, launchOf, roundedUpDivisionOf } from "./launches.ts";
import type { LateWidening } from "./overflows.ts";
import { factorsOf, fullExpressionOf, isNarrow, isWide } from "./products.ts";

/** The launches that run a function, itself or through its callers. */
const launchesRunning: (owner: CppNode) => readonly Launch[] = summarize<CppNode, readonly Launch[]>({
  assumed: [],
  unknown: [],
  compute(owner) {
    const outer = owner.is("lambda_expression") ? ownerOf(owner) : undefined;
    const launches = outer
      ? launchesRunning(outer)
      : callersOf(owner).calls.flatMap((call) => launchOf(call) ?? launchesRunning(ownerOf(call)));
    return uniqueBy(launches, ({ node }) => node);
  },
  equals: (a, b) => a.length === b.length,
});

function mayBeWideSize(part: CppNode): boolean {
  const isValue = part.is("identifier", "type_identifier", "field_expression", "call_expression");
  return (isValue && isWide(part) && !isConstant(part)) || isOpenParameter(part);
}

/**
 * Whether a grid is made from a size that may have 64 bits, with nothing to cap it. A kernel strides over the grid so
 * that the grid can be small, so its launch must plainly divide such a size.
 */
function growsWithWideSize({ grid }: Launch, strides: boolean): boolean {
  const [width] = extentsOf(grid);
  const count = width && roundedUpDivisionOf(width)?.count;
  const size = count ?? (strides ? undefined : width);
  return size !== undefined && !(count && isNarrow(count)) && derivesFrom(size, mayBeWideSize) && !isBounded(grid);
}

/** A parameter whose callers or template arguments choose what it is. */
function isOpenParameter(name: CppNode): boolean {
  const local = name.is("identifier", "type_identifier") ? localOf(name) : undefined;
  return local?.kind === "parameter" && local.depth === 0 && !local.isReference && !typeOfDeclared(local);
}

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

function threadsMayWrap(owner: CppNode, index: CppNode): boolean {
  if (hasNarrowBound(index) || indexesImage(owner)) return false;
  const launches = launchesRunning(owner);
  const strides = owner.find((node) => axisOf(node, "gridDim") === "x") !== undefined;
  if (launches.length > 0) return launches.some((launch) => growsWithWideSize(launch, strides));
  // With a launch out of sight, as in a macro, only an index that is scaled wraps early enough to count on it.
  const isScaled = index.findAll("binary_expression").filter((node) => operatorOf(node) === "*").length > 1;
  return !strides && (isScaled || callersOf(owner).isComplete);
}

function growsWithGrid(factor: CppNode, throughTables: boolean): boolean {
  return derivesFrom(
    factor,
    (part) => axisOf(part, "blockIdx"),
    (part) =>
      !part.is("field_expression", "call_expression") &&
      !operandsOf(part, ["/", "%", "&", ">>", "-"]) &&
      (throughTables || !part.is("subscript_expression")),
  );
}

function offsetMayWrap(owner: CppNode, product: CppNode): boolean {
  const launches = launchesRunning(owner);
  // With no launch in sight, a factor must plainly grow with the grid: a quotient or a remainder of it may not.
  if (launches.length === 0) return factorsOf(product).some((factor) => growsWithGrid(factor, true));
  // An index that strides over the grid is not bounded by it.
  return derivesFrom(product, isGridSize) || !launches.every(({ grid }) => isBounded(grid));
}

/**
 * In braces, a comparison, a choice or another cast, a cast is only there to match types, and before a run-time factor it is the
 * widening.
 */
function isCastForOtherReasons(value: CppNode): boolean {
  const cast = castAround(value);
  const { parent } = withParentheses(cast ?? value);
  const factors = (parent && operandsOf(parent, ["*"])) ?? [];
  const isShape = parent?.is("initializer_list") && !castOf(parent.parent ?? parent);
  const matchesTypes =
    parent &&
    (parent.is("conditional_expression") ||
      operandsOf(parent, COMPARISONS) !== undefined ||
      castAround(cast ?? value) !== undefined);
  return isShape || matchesTypes || factors.some((factor) => factor !== cast && !isConstant(factor));
}

/** A block has less than a megabyte of it. */
function sizesSharedMemory(value: CppNode): boolean {
  const target = value.closest("init_declarator", "assignment_expression")?.children[0];
  return value.closest("launch_configuration") !== undefined || /shared|sh?mem/i.test(target?.text ?? "");
}

const SEEDS_OR_PRINTS = /rng|seed|curand|generator|hash|printf/i;

/** Whether the project's launches and the code around a product let it pass 32 bits, and that would do harm. */
export function isLikelyToWrap({ form, product, value }: LateWidening): boolean {
  const owner = ownerOf(product);
  const origins = factorsOf(product).map((factor) => originOf(factor));
  if (SEEDS_OR_PRINTS.test(fullExpressionOf(product).text)) return false;
  if (form === "thread-index") return threadsMayWrap(owner, value);
  // A product with the size of the grid only counts blocks.
  if (origins.some(isGridSize)) return false;
  if (form === "block-offset") return offsetMayWrap(owner, product);
  if (form === "cast") return !isCastForOtherReasons(value) && !sizesSharedMemory(value);
  // The term that was left in 32 bits is mostly an offset within a row, or the number of a head.
  return (
    factorsOf(product).some((factor) => growsWithGrid(factor, false)) &&
    !origins.some((origin) => axisOf(origin, "blockIdx"))
  );
}
