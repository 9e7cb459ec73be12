import { modelsMentioning } from "../build/project-files.ts";
import { isInUnusedFunction } from "../build/unused-code.ts";
import { callersOf } from "../calls/callers.ts";
import { ownerOf } from "../flow/function-flow.ts";
import { itemAround } from "../functions/execution-space.ts";
import { localOf, usesOf } from "../names/declarations.ts";
import { derivesFrom, localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { operandsOf } from "../syntax/expressions.ts";
import { axisOf, castAround, originOf } from "../types/conversions.ts";
import { typeOfDeclared } from "../types/type-of.ts";
import { isConstant } from "./constants.ts";
import { isBounded } from "./grids.ts";
import { launchesRunning } from "./kernel-launches.ts";
import { extentsOf, type Launch, roundedUpDivisionOf } from "./launches.ts";
import { measuresMemory, spansVolume, walksBulkData, walksBytes } from "./magnitudes.ts";
import { type LateWidening, widenedFactorOf } from "./overflows.ts";
import { factorsOf, isNarrow, isWide, valuesHolding } from "./products.ts";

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

/** What the local that takes a value is compared with, apart from constants. */
function boundsOf(value: CppNode): CppNode[] {
  const index = localTaking(value);
  return (index ? usesOf(index) : []).flatMap((use) =>
    ((use.parent && operandsOf(use.parent, ["<", "<=", ">", ">="])) ?? []).filter(
      (side) => side !== use && !isConstant(side),
    ),
  );
}

/** `size_t i = ...; if (i < n)` with a 32-bit `n`: the grid is made for fewer than 2^32 items. */
function hasNarrowBound(value: CppNode): boolean {
  const bounds = boundsOf(value);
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

/** `size_t(rows) * columns` for the size of a grid shows that its author expects more than 32 bits can count. */
function expectsHugeCount({ grid }: Launch): boolean {
  return derivesFrom(grid, widenedFactorOf);
}

/** Nothing in the project launches the kernel, so it must be right for any size that it accepts. */
function isOpenToAnySize(owner: CppNode, value: CppNode): boolean {
  const isWideParameter = (bound: CppNode) => localOf(bound)?.kind === "parameter" && isWide(bound);
  const { calls, isComplete } = callersOf(owner);
  const name = itemAround(owner.model, owner)?.name?.parts.at(-1) ?? "";
  if (!isComplete || calls.length > 0 || !(walksBulkData(owner) || boundsOf(value).some(isWideParameter))) return false;
  // A launch in another file may have been taken for that of a namesake.
  return modelsMentioning(owner.model, name).every((user) => user === owner.model || !user.file.text.includes("<<<"));
}

function threadsMayWrap(owner: CppNode, { product, value }: LateWidening): boolean {
  // An index that is multiplied again wraps with a grid of ordinary size. Any other needs 2^32 threads.
  const isScaled =
    factorsOf(product).length > 2 ||
    valuesHolding(product).some((outer) => outer !== product && operandsOf(outer, ["*"]) && isNarrow(outer));
  if (hasNarrowBound(value) || indexesImage(owner)) return false;
  const launches = launchesRunning(owner);
  const strides = owner.find((node) => axisOf(node, "gridDim") === "x") !== undefined;
  if (launches.length === 0)
    return !strides && (isScaled || isOpenToAnySize(owner, value)) && !isInUnusedFunction(owner.model, product.start);
  const getsThatFar = (launch: Launch) =>
    isScaled || (walksBulkData(owner) && (expectsHugeCount(launch) || walksBytes(owner, ownerOf(launch.node))));
  return launches.some((launch) => getsThatFar(launch) && growsWithWideSize(launch, strides));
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

/** In `batch * stride + row * width` with a first term of 64 bits, the rest is an offset within one item of the batch. */
function staysWithinBatch(product: CppNode, whole: CppNode): boolean {
  const isBlockX = (part: CppNode) => axisOf(part, "blockIdx") === "x";
  const isStart = (term: CppNode) => term.end <= product.start && isWide(term) && growsWithGrid(term, false);
  const terms = valuesHolding(product).flatMap((outer) => operandsOf(outer, ["+"]) ?? []);
  // There can be billions of blocks in `x`.
  return terms.some(isStart) && !derivesFrom(whole, isBlockX, (part) => !part.is("subscript_expression"));
}

/** A factor must plainly grow with the grid: a quotient or a remainder of a block's number may not. */
function offsetMayWrap(owner: CppNode, product: CppNode): boolean {
  if (!factorsOf(product).some((factor) => growsWithGrid(factor, true))) return false;
  const launches = launchesRunning(owner);
  // An index that strides over the grid is not bounded by it.
  return launches.length === 0 || derivesFrom(product, isGridSize) || !launches.every(({ grid }) => isBounded(grid));
}

/** In `size_t(a * b) * c`, the author knows which part is small. */
function isWidenedForNextFactor(value: CppNode): boolean {
  const cast = castAround(value);
  const outer = cast && valuesHolding(cast).find((one) => operandsOf(one, ["*"]));
  return outer !== undefined && factorsOf(outer).some((factor) => !factor.contains(value) && !isConstant(factor));
}

/** A block has less than a megabyte of it. */
function sizesSharedMemory(value: CppNode): boolean {
  const target = value.closest("init_declarator", "assignment_expression")?.children[0];
  return value.closest("launch_configuration") !== undefined || /shared|sh?mem/i.test(target?.text ?? "");
}

/** `blockIdx.x * size + threadIdx.x`, if it is tested against a bound, numbers the threads and is no offset of a row. */
function hasRunTimeBlockSize({ product, value }: LateWidening): boolean {
  const terms: readonly CppNode[] = operandsOf(value, ["+"]) ?? [];
  const isX = (name: string) => (node: CppNode) => axisOf(originOf(node), name) === "x";
  const factors = factorsOf(product);
  return (
    terms.includes(product) &&
    terms.some(isX("threadIdx")) &&
    factors.length === 2 &&
    factors.some(isX("blockIdx")) &&
    boundsOf(value).length > 0
  );
}

/** Whether the project's launches and the code around a product let it pass 32 bits, and that would do harm. */
export function isLikelyToWrap(found: LateWidening): boolean {
  const { form, product, value } = found;
  const owner = ownerOf(product);
  if (form === "thread-index" || hasRunTimeBlockSize(found)) return threadsMayWrap(owner, found);
  const origins = factorsOf(product).map((factor) => originOf(factor));
  // A product with the size of the grid only counts blocks.
  if (origins.some(isGridSize)) return false;
  const whole = valuesHolding(product).findLast(isNarrow) ?? product;
  if (!spansVolume(product, whole) || !measuresMemory(value)) return false;
  if (form === "block-offset") return !staysWithinBatch(product, whole) && offsetMayWrap(owner, product);
  if (form === "cast") return !isWidenedForNextFactor(value) && !sizesSharedMemory(value);
  // The term that was left in 32 bits is mostly an offset within a row, or the number of a head.
  return (
    factorsOf(product).some((factor) => growsWithGrid(factor, false)) &&
    !origins.some((origin) => axisOf(origin, "blockIdx"))
  );
}
