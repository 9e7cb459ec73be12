// Indices whose parts do not belong together, so that threads skip items or take the same ones.
import { calleesOf } from "../calls/callees.ts";
import { parameterAt } from "../calls/signatures.ts";
import { ownerOf } from "../flow/function-flow.ts";
import { testOf } from "../flow/statements.ts";
import { initialValue, localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { callOf, operandsOf, operatorOf, subscriptOf, valueAssignedAt } from "../syntax/expressions.ts";
import { axisOf, originOf, withoutCasts } from "../types/conversions.ts";
import { typeOf } from "../types/type-of.ts";
import { integerValueOf, isConstant } from "./constants.ts";
import { type GridIndex, gridIndexAt, restsOnCoordinate, usesGridSize } from "./grid-indices.ts";
import { launchesRunning } from "./kernel-launches.ts";
import {
  AXES,
  type Division,
  extentsOf,
  isSameExtent,
  type Launch,
  operandsOfExtreme,
  originOfExtent,
  roundedUpDivisionOf,
} from "./launches.ts";
import { factorsOf } from "./products.ts";

export interface MixedIndex {
  /** The part that does not fit, and what would. */
  readonly wrong: CppNode;
  readonly wanted: string;
  /** One with which the two differ. */
  readonly launch: Launch;
  /** Items are taken twice, with the same result. */
  readonly isOnlyWasteful?: boolean;
}

/** `blockDim.x`, `gridDim.y` or the like. */
interface Size {
  readonly variable: "blockDim" | "gridDim";
  readonly axis: string;
}

const spell = ({ variable, axis }: Size) => `${variable}.${axis}`;

function sizeNamedBy(node: CppNode): Size | undefined {
  const origin = originOf(node);
  const variable = axisOf(origin, "gridDim") ? "gridDim" : "blockDim";
  const axis = axisOf(origin, variable);
  return axis ? { variable, axis } : undefined;
}

/** The sizes whose product counts the different values of an index. */
function sharersOf(start: CppNode): Size[] | undefined {
  const index = gridIndexAt(start);
  if (index && axisOf(originOf(index.size), "blockDim") !== index.threadAxis) return undefined;
  const [thread, block] = [
    index?.threadAxis ?? axisOf(start, "threadIdx"),
    index?.blockAxis ?? axisOf(start, "blockIdx"),
  ];
  const sizes: Size[] = [];
  if (thread) sizes.push({ variable: "blockDim", axis: thread });
  if (block) sizes.push({ variable: "gridDim", axis: block });
  return sizes.length > 0 ? sizes : undefined;
}

/** The size that a launch gives to `blockDim.x`, `gridDim.y` or the like. 1 for an axis that it leaves out. */
function sizeGiven(launch: Launch, variable: "blockDim" | "gridDim", axis: string): CppNode | 1 | undefined {
  const extents = extentsOf(variable === "blockDim" ? launch.block : launch.grid);
  const position = AXES.indexOf(axis);
  if (position < extents.length) return extents[position];
  const [width] = extents;
  return width && (extents.length > 1 || (typeOf(width)?.name ?? "dim3") !== "dim3") ? 1 : undefined;
}

function differ(a: CppNode | 1 | undefined, b: CppNode | 1 | undefined): boolean {
  if (a === undefined || b === undefined) return false;
  const [first, second] = [a, b].map((one) => (one === 1 ? 1 : integerValueOf(one)));
  if (first !== undefined && second !== undefined) return first !== second;
  return a === 1 || b === 1 || !isSameExtent(a, b);
}

/** A test of the thread's own number, or a loop that steps by the block, fits the threads to a tile of another size. */
function isFittedToTile({ sum, threadAxis }: GridIndex): boolean {
  const isOwn = (variable: string) => (node: CppNode) => axisOf(originOf(node), variable) === threadAxis;
  const fits = (node: CppNode) =>
    operandsOf(node, ["<", "<=", ">", ">="])?.some(isOwn("threadIdx")) ||
    (node.fieldName === "update" && node.children.some(isOwn("blockDim")));
  return ownerOf(sum).find(fits) !== undefined;
}

/** `blockIdx.y * blockDim.x + threadIdx.y`, and `blockIdx.x * gridDim.x + threadIdx.x`. */
export function wrongBlockSizeAt(sum: CppNode): MixedIndex | undefined {
  const index = gridIndexAt(sum);
  if (!index || sum.parent?.is("binary_expression")) return undefined;
  const { variable = "blockDim", axis } = sizeNamedBy(index.size) ?? {};
  if (!axis || (variable === "blockDim" && axis === index.threadAxis) || isFittedToTile(index)) return undefined;
  const launch = launchesRunning(ownerOf(sum)).find((one) =>
    differ(sizeGiven(one, variable, axis), sizeGiven(one, "blockDim", index.threadAxis)),
  );
  return launch && { wrong: index.size, wanted: `blockDim.${index.threadAxis}`, launch };
}

function startOf(loop: CppNode, counter: CppNode): CppNode | undefined {
  const head = loop.field("initializer");
  const local = localOf(counter);
  const assigned = head?.find((part) => localOf(part) === local && valueAssignedAt(part));
  return assigned ? valueAssignedAt(assigned) : local && initialValue(local);
}

/** Whether a loop does harm by taking an item twice, and not only work in vain. */
function accumulates(loop: CppNode): boolean {
  const isUpdate = (part: CppNode) =>
    part.is("assignment_expression") && operatorOf(part) !== "=" && part.field("left")?.is("subscript_expression");
  return (
    loop.field("body")?.find((part) => isUpdate(part) || /^atomicAdd/.test(callOf(part)?.name ?? "")) !== undefined
  );
}

/** A loop whose step is not the number of those that share it: the grid's threads, a block's threads, or the blocks. */
export function wrongStrideOf(loop: CppNode): MixedIndex | undefined {
  const [update, test] = [loop.field("update"), testOf(loop)];
  const [counter, step] = update && operatorOf(update) === "+=" ? update.children : [];
  const start = counter && startOf(loop, counter);
  if (!counter || !step || !start || !test) return undefined;
  const factors = factorsOf(originOf(step)).map(sizeNamedBy);
  const sharers = sharersOf(originOf(start));
  if (!sharers || factors.length === 0 || !factors.every((factor) => factor !== undefined)) return undefined;
  const without = (some: Size[], others: Size[]) =>
    some.filter((one) => !others.some((other) => spell(other) === spell(one)));
  const [extra, missing] = [without(factors, sharers), without(sharers, factors)];
  const isOwnRange = (side: CppNode) => localOf(side) !== localOf(counter) && restsOnCoordinate(side, "blockIdx");
  const isAddedLater = ({ variable, axis }: Size) =>
    loop.findAll("subscript_expression").some((element) => {
      const index = subscriptOf(element)?.index;
      return index && restsOnCoordinate(index, variable === "gridDim" ? "blockIdx" : "threadIdx", axis);
    });
  if (
    extra.length + missing.length === 0 ||
    test.children.some(isOwnRange) ||
    (missing.length === 0 && extra.some(isAddedLater))
  )
    return undefined;
  const differs = (launch: Launch) => {
    const [own, wanted] = [extra, missing].map(([size]) => (size ? sizeGiven(launch, size.variable, size.axis) : 1));
    return differ(own, wanted);
  };
  const launch = launchesRunning(ownerOf(loop)).find(differs);
  const isOnlyWasteful = extra.length === 0 && !accumulates(loop);
  return launch && { wrong: step, wanted: sharers.map(spell).join(" * "), launch, isOnlyWasteful };
}

/** Whether a block can be smaller than what the grid's count is divided by, or is that count itself. */
function missesDivisor(block: CppNode, { count, divisor }: Division): boolean {
  const size = originOfExtent(block);
  const [counted, given] = [originOfExtent(divisor), size].map((one) => integerValueOf(one));
  if (counted !== undefined && given !== undefined) return counted > given;
  const isInCount = (one: CppNode) => count.find(({ spelling }) => spelling === one.spelling) !== undefined;
  const least = operandsOfExtreme(size, "min")?.map(withoutCasts);
  // `min(n, 256)` is smaller only where one block is enough.
  if (least)
    return (
      least.some((one) => isSameExtent(one, divisor)) &&
      least.every((one) => isSameExtent(one, divisor) || (/max|limit/i.test(one.text) && !isInCount(one)))
    );
  return counted !== undefined && !isConstant(block) && isInCount(block);
}

/** Whether a kernel has a thread for each item: it compares its plain place in the grid with a part of the count. */
function takesOneItemEach(kernel: CppNode, launch: Launch, count: CppNode): boolean {
  const isOfCount = (bound: CppNode) => {
    const position = launch.arguments.findIndex(
      (_, at) => localOf(bound) && parameterAt(kernel, at) === localOf(bound),
    );
    const given = launch.arguments[position];
    return given !== undefined && count.find(({ spelling }) => spelling === given.spelling) !== undefined;
  };
  const isPlace = (index: CppNode) => {
    const sum = originOf(index);
    const size = [sum, ...(operandsOf(sum, ["+"]) ?? [])].map(gridIndexAt).find(Boolean)?.size;
    return size !== undefined && axisOf(originOf(size), "blockDim") === "x";
  };
  return kernel.findAll("binary_expression").some((test) => {
    const [index, bound] = operandsOf(test, ["<", ">="]) ?? [];
    return index && bound && isOfCount(bound) && isPlace(index);
  });
}

/** A grid that is counted for other blocks than it is launched with. */
export function wrongDivisorOf(launch: Launch): MixedIndex | undefined {
  const [[extent], [block]] = [extentsOf(launch.grid), extentsOf(launch.block)];
  const division = extent && roundedUpDivisionOf(extent);
  if (!division || !block || division.count.find((part) => operandsOf(part, ["*"]))) return undefined;
  const [kernel, other] = (missesDivisor(block, division) && calleesOf(launch.node)) || [];
  if (!kernel || other || usesGridSize(kernel) || !takesOneItemEach(kernel, launch, division.count)) return undefined;
  return { wrong: block, wanted: division.divisor.text, launch };
}
