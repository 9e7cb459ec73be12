import { countLeading, oncePer } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { initialValue, localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import type { Item } from "../outline/items.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { codeOf, type StatementSketch, statementsIn } from "../sketch/statements.ts";
import { COMPARISONS, MIRRORED, numberOf, operandsOf, operatorOf } from "../syntax/expressions.ts";
import { axisOf, originOf } from "../types/conversions.ts";

/** A block has no more threads than this. */
const MOST_THREADS = 1024;
const MOST_OPERATIONS = 8;

/** `threadIdx.x`, a copy of it, or the lane or warp that is taken from it: `threadIdx.x % 32`. */
function isThreadIndex(model: CppModel, expression: CppNode, depth = 0): boolean {
  const node = originOf(model, expression);
  if (axisOf(node, "threadIdx")) return true;
  const [left, right] = operandsOf(node, ["%", "&", "/", ">>"]) ?? [];
  if (!left || !right || depth > MOST_OPERATIONS) return false;
  const divisor = originOf(model, right);
  const isByWarp = numberOf(divisor) !== undefined || /^(?:k|CUDA_)?warp_?size$/i.test(divisor.text);
  const isMask = operatorOf(node) === "&" && (looksLikeMacro(divisor.text) || divisor.is("binary_expression"));
  return (operatorOf(node) === "%" || isByWarp || isMask) && isThreadIndex(model, left, depth + 1);
}

/** `threadIdx.x + offset`, written in the test itself. With `blockIdx` it is a bounds test of a global index. */
function isShiftedIndex(model: CppModel, sum: CppNode): boolean {
  const terms = operandsOf(sum, ["+"]) ?? [];
  const isLocalToBlock = terms.every((term) => !originOf(model, term).text.includes("blockIdx"));
  return isLocalToBlock && terms.some((term) => isThreadIndex(model, term));
}

/** `threadIdx.x < blockDim.x`, `threadIdx.x >= 0` and their like hold for all threads or for none. */
function isOutOfRange(model: CppModel, operator: string, bound: CppNode): boolean {
  const value = numberOf(bound)?.value;
  if (value !== undefined) return value >= MOST_THREADS || value < 0 || (value === 0 && /^(?:<|>=)$/.test(operator));
  return axisOf(bound, "blockDim") !== undefined || isThreadIndex(model, bound);
}

/** Whether a condition tests the thread's index, so that the threads of one block disagree on it. */
export function splitsBlock(model: CppModel, condition: CppNode): boolean {
  const pending = new Set([condition]);
  for (const test of pending) {
    const node = originOf(model, test);
    const operator = operatorOf(node);
    const negated = operator === "!" ? node.field("argument") : undefined;
    for (const part of operandsOf(node, ["&&", "||"]) ?? (negated ? [negated] : [])) pending.add(part);
    const [left, right] = operandsOf(node, COMPARISONS) ?? [];
    const splits = (index: CppNode, by: string, bound: CppNode) =>
      isShiftedIndex(model, index) || (isThreadIndex(model, index) && !isOutOfRange(model, by, originOf(model, bound)));
    if (left && right && (splits(left, operator, right) || splits(right, MIRRORED[operator] ?? operator, left)))
      return true;
    if (isThreadIndex(model, node)) return true;
  }
  return false;
}

/** False for what is the same in every thread because it is made of constants, such as a loop counter from 0. */
export function mayDifferByThread(expression: CppNode): boolean {
  const pending = new Set([expression]);
  for (const value of pending) {
    for (const name of value.findAll("identifier")) {
      const local = localOf(name);
      const start = local && initialValue(local);
      if (start) pending.add(start);
      else if (local?.kind !== "opaque" && !looksLikeMacro(name.text) && !/^(?:block|grid)(?:Idx|Dim)$/.test(name.text))
        return true;
    }
  }
  return false;
}

const INITIALIZATION = /\b(?!(?:if|for|while|switch)\b)(\w+)\s*(?:=(?!=)|[({])(?=([^;{,]{0,200}))/g;

/** Without parsing: the `if` statements of an item that hold a barrier, and for which `splitsBlock` may hold. */
export const ifsThatMaySplit = oncePer((item: Item): readonly StatementSketch[] => {
  const code = codeOf(item);
  if (!code.includes("threadIdx")) return [];
  const barriers = Array.from(code.matchAll(/__syncthreads/g), ({ index }) => item.start + index);
  const ifs = statementsIn(item).filter(
    ({ keyword, start, end }) =>
      keyword === "if" && (barriers[countLeading(barriers, (at) => at < start)] ?? end) < end,
  );
  const names = new Set(["threadIdx"]);
  const mentionsOne = (text: string) => text.split(/\W+/).some((word) => names.has(word));
  for (const [, name = "", value = ""] of codeOf(item, {
    start: item.start,
    end: ifs[0]?.start ?? item.start,
  }).matchAll(INITIALIZATION)) {
    const isSumOrLoad = /[+[]/.test(value) && !/[=<>&|!%]/.test(value.replace(/<[\w:\s]+>|->/g, ""));
    if (!isSumOrLoad && mentionsOne(value)) names.add(name);
  }
  return ifs.filter(({ head }) => mentionsOne(head));
});
