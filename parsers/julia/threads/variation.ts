/** Whether a value differs between the iterations of a parallel loop. In doubt it does. */

import { oncePer } from "../../../src/core/index.ts";
import { calleesOf } from "../calls/methods.ts";
import type { Local } from "../names/locals.ts";
import { localOf, writeAt } from "../names/scopes.ts";
import { soleAssignment } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { callNamedBy, callOf } from "../syntax/calls.ts";
import { subscriptsOf, words } from "../syntax/expressions.ts";
import { allocatesArray } from "../types/containers.ts";
import { isIterationVariable, isShared, type ParallelBody } from "./parallel.ts";

/** These give another answer each time, whatever their arguments. */
const FICKLE = /^(?:rand\w*|threadid|time\w*|current_task|\w+!)$/;

export function varies(expression: JuliaNode, parallel: ParallelBody): boolean {
  return expression.find((part) => part.is("identifier") && isVarying(part, varyingLocalsOf(parallel))) !== undefined;
}

function isVarying(name: JuliaNode, varying: ReadonlySet<Local | undefined>): boolean {
  return varying.has(localOf(name)) || (FICKLE.test(name.text) && callNamedBy(name) !== undefined);
}

/** All that the loop assigns, but for those that it gives one value, or one range, which is made of none of them. */
const varyingLocalsOf = oncePer((parallel: ParallelBody) => {
  const { loop } = parallel;
  const writes = loop.findAll("identifier").flatMap((name) => writeAt(name) ?? []);
  const varying = new Set<Local | undefined>();
  for (const { name, kind, node, value, partOf, fieldOf } of writes) {
    const local = localOf(name);
    const source = kind === "loop" ? node.field("right") : (value ?? partOf?.whole ?? fieldOf);
    const isSteady =
      source && local?.writes.length === 1 && !isIterationVariable(name, parallel) && !allocatesArray(source);
    if (local && (!isSteady || source.find((part) => part.is("identifier") && isVarying(part, varying))))
      varying.add(local);
  }
  return varying;
});

/** These give the same index for many values. */
const BINNERS = words("rand floor ceil round trunc unsafe_trunc clamp searchsortedfirst searchsortedlast");

/** Whether an index, or a variable of the iteration that it is made from, has such a part. */
function isMadeOf(index: JuliaNode, test: (part: JuliaNode) => boolean, parallel: ParallelBody, depth = 0): boolean {
  const isSuch = (part: JuliaNode) => {
    if (test(part)) return true;
    const value = depth < 4 && localOf(part) && !isShared(part, parallel) ? soleAssignment(part)?.value : undefined;
    return value !== undefined && isMadeOf(value, test, parallel, depth + 1);
  };
  return index.find(isSuch) !== undefined;
}

/** Whether an index is read from an element that varies, or is the bin of a varying value, as a histogram's is. */
export function isReadFromData(index: JuliaNode, parallel: ParallelBody): boolean {
  const isData = (part: JuliaNode) =>
    Boolean(part.is("index_expression") || callOf(part, ...BINNERS)) && varies(part, parallel);
  return isMadeOf(index, isData, parallel);
}

/** Whether an index is the bin of an element that varies, so that several iterations meet in it. */
export function isBinOfData(index: JuliaNode, parallel: ParallelBody): boolean {
  const isElement = (part: JuliaNode) => part.is("index_expression") && varies(part, parallel);
  const isBin = (part: JuliaNode) => callOf(part, ...BINNERS) !== undefined && isMadeOf(part, isElement, parallel);
  return isMadeOf(index, isBin, parallel);
}

/** Whether an index is the bin of the iteration's own item, as in `floor(Int, x[i])`. */
export function isBinOfItem(index: JuliaNode, parallel: ParallelBody): boolean {
  const isItem = (part: JuliaNode) =>
    part.is("index_expression") && subscriptsOf(part).some((each) => isIterationVariable(each, parallel));
  const isBin = (part: JuliaNode) => callOf(part, ...BINNERS) !== undefined && isMadeOf(part, isItem, parallel);
  return isMadeOf(index, isBin, parallel) && !isOffsetByIteration(index, parallel);
}

/** Whether the loop's variable or the thread's id goes into an index as a number, and so may keep the iterations apart. */
export function isOffsetByIteration(index: JuliaNode, parallel: ParallelBody, depth = 0): boolean {
  if (index.is("index_expression") || callOf(index, ...BINNERS)) return false;
  if (isIterationVariable(index, parallel) || callOf(index, "threadid")) return true;
  const value = depth < 4 && localOf(index) && !isShared(index, parallel) ? soleAssignment(index)?.value : undefined;
  if (value) return isOffsetByIteration(value, parallel, depth + 1);
  return index.children.some((part) => isOffsetByIteration(part, parallel, depth));
}

/** Whether an index comes from a macro or a function of the program, which may give each thread or task its own. */
export function mayBeSlotOfTask(index: JuliaNode, parallel: ParallelBody): boolean {
  return isMadeOf(index, (part) => part.is("macrocall_expression") || calleesOf(part).length > 0, parallel);
}
