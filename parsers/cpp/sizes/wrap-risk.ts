import { offsetsOfWord } from "../../../src/core/index.ts";
import { someModelMentioning } from "../build/project-files.ts";
import { FOREIGN_FILE, isInUnusedFunction } from "../build/unused-code.ts";
import { ownerOf } from "../flow/function-flow.ts";
import { headOf } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import { type Declared, declaredBy, localOf, parametersOf, usesOf } from "../names/declarations.ts";
import { derivesFrom, localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { operandsOf } from "../syntax/expressions.ts";
import { axisOf, originOf } from "../types/conversions.ts";
import { numberKindOf } from "../types/cpp-type.ts";
import { typeOfDeclared } from "../types/type-of.ts";
import { isConstant } from "./constants.ts";
import { isBounded } from "./grids.ts";
import { launchesRunning } from "./kernel-launches.ts";
import { extentsOf, type Launch, roundedUpDivisionOf } from "./launches.ts";
import { measuresMemory, walksBulkData, walksBytes } from "./magnitudes.ts";
import type { LateWidening } from "./overflows.ts";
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

function takesWideCount(kernel: CppNode): boolean {
  const isWideNumber = (one: Declared) => one.depth === 0 && numberKindOf(typeOfDeclared(one)) === "wide";
  return parametersOf(kernel).flatMap(declaredBy).some(isWideNumber);
}

/** A kernel that nothing here launches or even names, so that its 64-bit index is all there is to go by. */
function isLaunchedFromOutside(owner: CppNode): boolean {
  const { model } = owner;
  const name = declaredBy(owner).at(-1)?.name;
  if (!name || headOf(model, owner).space !== "global") return false;
  const namesIt = (user: CppModel) =>
    user.offsetsOf(name).some((at) => !user.outline.itemsAt(at).some((item) => item.body && item.name?.start === at));
  // The Python around a kernel in a string names it to launch it.
  const isNamedAround = offsetsOfWord(model.file.raw, name).length > model.offsetsOf(name).length;
  if (isNamedAround || someModelMentioning(model, name, namesIt)) return false;
  return model.project.filesMentioning(FOREIGN_FILE, name).every((path) => path === model.file.path);
}

function threadsMayWrap(owner: CppNode, { product, value }: LateWidening): boolean {
  // An index that is multiplied again wraps with a grid of ordinary size. Any other needs 2^32 threads.
  const isScaled =
    factorsOf(product).length > 2 ||
    valuesHolding(product).some((outer) => outer !== product && operandsOf(outer, ["*"]) && isNarrow(outer));
  if (hasNarrowBound(value) || indexesImage(owner)) return false;
  const launches = launchesRunning(owner);
  const strides = owner.find((node) => axisOf(node, "gridDim") === "x") !== undefined;
  if (launches.length === 0) {
    const mayGetThatFar = !strides && (isScaled ? takesWideCount(owner) : isLaunchedFromOutside(owner));
    return mayGetThatFar && !isInUnusedFunction(owner.model, product.start);
  }
  const getsThatFar = (launch: Launch) => isScaled || (walksBulkData(owner) && walksBytes(owner, ownerOf(launch.node)));
  return launches.some((launch) => getsThatFar(launch) && growsWithWideSize(launch, strides));
}

/** A quotient or a remainder of a block's number may not grow with the grid, nor may what is loaded by it. */
function growsWithGrid(factor: CppNode): boolean {
  return derivesFrom(
    factor,
    (part) => axisOf(part, "blockIdx"),
    (part) =>
      !part.is("field_expression", "call_expression", "subscript_expression") &&
      !operandsOf(part, ["/", "%", "&", ">>", "-"]),
  );
}

/** `(y * width + x) * 3`, where the grid is not capped. The image's bytes pass 32 bits well before its pixels do. */
function isOffsetOfPixel(owner: CppNode, product: CppNode): boolean {
  const scaled = valuesHolding(product).find((outer) => outer !== product && operandsOf(outer, ["*"]));
  const [first, second, third] = scaled && isNarrow(scaled) ? factorsOf(scaled) : [];
  if (third || ![first, second].some((factor) => factor?.is("number_literal")) || !indexesImage(owner)) return false;
  return launchesRunning(owner).some(({ grid }) => !isBounded(grid));
}

/** In `int64_t(batch) * size + row * width`, the author expects a huge array, and `row` runs through a block's share of it. */
function isOffsetOfSweptRow(product: CppNode): boolean {
  const loop = product.closest("for_statement")?.field("initializer");
  const isCounter = (factor: CppNode) => {
    const counter = localOf(factor);
    return counter !== undefined && loop?.contains(counter.nameNode) === true && growsWithGrid(factor);
  };
  return factorsOf(product).some(isCounter);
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
  if (form === "cast" || !factorsOf(product).some(growsWithGrid) || !measuresMemory(value)) return false;
  return form === "term" ? isOffsetOfSweptRow(product) : isOffsetOfPixel(owner, product);
}
