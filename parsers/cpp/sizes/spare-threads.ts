// A grid that is rounded up has threads past the end of the data.
import { offsetsOfWord } from "../../../src/core/index.ts";
import { callersOf } from "../calls/callers.ts";
import { testOf } from "../flow/statements.ts";
import { headOf } from "../functions/execution-space.ts";
import { fixedValueOf, localOf, usesOf } from "../names/declarations.ts";
import { derivesFrom, localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { wordsBehind } from "../preprocessor/macros.ts";
import { callOf, operandsOf, subscriptOf } from "../syntax/expressions.ts";
import { axisOf, originOf, withoutCasts } from "../types/conversions.ts";
import { integerValueOf, isConstant } from "./constants.ts";
import { type GridIndex, gridIndicesIn, restsOnCoordinate, usesGridSize } from "./grid-indices.ts";
import {
  AXES,
  extentsOf,
  isSameExtent,
  type Launch,
  launchOf,
  originOfExtent,
  roundedUpDivisionOf,
} from "./launches.ts";

/** A store that the spare threads of a launch make, since no test turns them away. */
export interface Overrun {
  readonly store: CppNode;
  readonly index: string;
  readonly launch: Launch;
}

const MOST_STEPS = 12;
/** Kernels whose threads work together mostly get arrays that are padded to whole blocks. */
const COOPERATES = /^__(?:syncthreads|shared)|^sync$/;

/** Whether a subscript gets larger with an index. */
function growsWith(subscript: CppNode, sum: CppNode, steps = MOST_STEPS): boolean {
  const node = withoutCasts(subscript);
  const value = fixedValueOf(node);
  const parts = value ? [value] : (operandsOf(node, ["+", "*"]) ?? operandsOf(node, ["/"])?.slice(0, 1) ?? []);
  return node === sum || (steps > 0 && parts.some((part) => growsWith(part, sum, steps - 1)));
}

/** `out[i]`, and `out[n][i]` of an accessor. */
export function isElementAt(target: CppNode, sum: CppNode): boolean {
  const subscripts: CppNode[] = [];
  let array = target;
  for (let element = subscriptOf(array); element; element = subscriptOf(array)) {
    subscripts.push(element.index);
    array = element.array;
  }
  const isHandedIn = (part: CppNode) => localOf(part)?.kind === "parameter";
  const isGlobal = isHandedIn(array) || (localOf(array)?.isArray === false && derivesFrom(array, isHandedIn));
  return isGlobal && subscripts.some((subscript) => growsWith(subscript, sum));
}

function mayTurnAway(kernel: CppNode, store: CppNode, axis: string): boolean {
  const isEarlierTest = (statement: CppNode) => {
    const test = statement.is("conditional_expression") ? undefined : testOf(statement);
    const decides = statement.contains(store) || statement.find((part) => /^(?:return|goto)_/.test(part.type));
    return test && decides && test.start < store.start && restsOnCoordinate(test, "blockIdx", axis);
  };
  const hidesTest = ({ text, model }: CppNode) => {
    const words = looksLikeMacro(text) ? wordsBehind(model, text) : undefined;
    return /assert/i.test(text) || COOPERATES.test(text) || words?.has("return") || words?.has("if");
  };
  return kernel.find(isEarlierTest) !== undefined || kernel.findAll("identifier", "field_identifier").some(hidesTest);
}

/** The count of `(n + 255) / 256` or `(n + 255) >> 8` for blocks of 256. */
function countRoundedUp(extent: CppNode, blockSize: CppNode): CppNode | undefined {
  const [sum, bits] = operandsOf(originOfExtent(extent), [">>"]) ?? [];
  const size = integerValueOf(originOfExtent(blockSize));
  if (sum && bits) return operandsOf(sum, ["+", "-"]) && 2 ** (integerValueOf(bits) ?? -1) === size ? sum : undefined;
  const { count, divisor } = roundedUpDivisionOf(extent) ?? {};
  return divisor && isSameExtent(divisor, blockSize) ? count : undefined;
}

function hasSpareThreads({ grid, block, node }: Launch, { size, blockAxis, threadAxis }: GridIndex): boolean {
  const [extent, blockSize] = [extentsOf(grid)[AXES.indexOf(blockAxis)], extentsOf(block)[AXES.indexOf(threadAxis)]];
  if (!extent || !blockSize) return false;
  const isBlockSize =
    axisOf(originOf(size), "blockDim") === threadAxis || (isConstant(size) && isSameExtent(size, blockSize));
  const count = isBlockSize ? countRoundedUp(extent, blockSize) : undefined;
  if (!count || isConstant(count)) return false;
  const isPadded = derivesFrom(count, (part) => /round|pad|align/i.test(callOf(part)?.name ?? ""));
  return !isPadded && !mayTestRemainder(node.root, blockSize);
}

/** An assertion that the count is a multiple of the block. One of a smaller number is about something else. */
function mayTestRemainder(launcher: CppNode, blockSize: CppNode): boolean {
  const size = integerValueOf(originOfExtent(blockSize)) ?? 0;
  return launcher.findAll("binary_expression").some((node) => {
    const [, divisor] = operandsOf(node, ["%", "&"]) ?? [];
    return divisor !== undefined && (integerValueOf(divisor) ?? size) >= size - 1;
  });
}

export function overrunIn(kernel: CppNode): Overrun | undefined {
  if (headOf(kernel.model, kernel).space !== "global") return undefined;
  for (const index of gridIndicesIn(kernel)) {
    const local = localTaking(index.sum);
    const isCompared = (use: CppNode) => use.parent && operandsOf(use.parent, ["<", "<=", ">", ">="]);
    if (!local || usesOf(local).some(isCompared)) continue;
    const targets = kernel.findAll("assignment_expression").flatMap((assignment) => assignment.field("left") ?? []);
    const store = targets.find((target) => isElementAt(target, index.sum));
    if (!store || mayTurnAway(kernel, store, index.blockAxis) || usesGridSize(kernel)) continue;
    const launches = callersOf(kernel).calls.flatMap((call) => launchOf(call) ?? []);
    const launch = launches.find((one) => hasSpareThreads(one, index));
    if (launch) return { store, index: local.name, launch };
  }
  return undefined;
}

const SUM_GIVEN_TO_NAME = /(\w+)\s*(?:=(?!=)|[({])(?=[^;,={]*\+)/g;
const COMPARED = /^\s*[<>](?![<>])/;

/** A shortcut: whether masked code may give a thread's index to a name that it never compares. */
export function mayLeaveIndexUntested(code: string): boolean {
  if (!code.includes("threadIdx") || code.includes("gridDim") || code.includes("__syncthreads")) return false;
  const isTested = (name: string) =>
    offsetsOfWord(code, name).some(
      (at) => /\bif\s*\(\s*$/.test(code.slice(Math.max(0, at - 12), at)) && COMPARED.test(code.slice(at + name.length)),
    );
  return Array.from(code.matchAll(SUM_GIVEN_TO_NAME)).some(([, name = ""]) => !isTested(name));
}
