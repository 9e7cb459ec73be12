/** Which calls write into an array that they are given. */

import { searchCalls } from "../../../src/flow/index.ts";
import { readsOf, writeOfValue } from "../flow/destinations.ts";
import type { Local } from "../names/locals.ts";
import type { JuliaNode } from "../node.ts";
import { assignmentTo, isBroadcast } from "../syntax/assignments.ts";
import { callGiven } from "../syntax/calls.ts";
import { type MaybeNode, subscriptsOf, words } from "../syntax/expressions.ts";
import { parametersGetting } from "./parameters.ts";

const OVERWRITERS =
  words(`fill! mul! ldiv! rand! randn! copyto! copy! map! broadcast! transpose! adjoint! permutedims! sum!
  cumsum! sortperm! kron! circshift! read!`);

/** Whether a mention is overwritten whole: `a .= x`, `a[:] = x`, `fill!(a, x)` and the like. */
export function isOverwritten(array: JuliaNode): boolean {
  const { parent } = array;
  const isAll =
    array.fieldName === "value" &&
    parent?.is("index_expression") &&
    subscriptsOf(parent).length > 0 &&
    subscriptsOf(parent).every(({ text }) => text === ":");
  const assignment = assignmentTo(isAll && parent ? parent : array);
  if (assignment) return /^\.?=$/.test(assignment.field("operator")?.text ?? "") && (isAll || isBroadcast(assignment));
  const call = callGiven(array, ...OVERWRITERS);
  if (!call || (call.name === "copyto!" && call.args.length !== 2)) return false;
  // With two arguments it solves in place, and its first is the matrix.
  if (call.name === "ldiv!" && call.args.length !== 3) return false;
  if (call.name.startsWith("rand"))
    return call.args.at(-1) === array || (call.args[0] === array && !/rng/i.test(array.text));
  return call.args[Number(["map!", "broadcast!", "read!"].includes(call.name))] === array;
}

/** The mentions of a parameter, and of the variables that reshape it. */
function mentionsOf(parameter: Local): JuliaNode[] {
  const reshaped = parameter.reads.flatMap((read) => callGiven(read, "reshape", "vec")?.node ?? []);
  return [...parameter.reads, ...reshaped.flatMap((value) => readsOf(writeOfValue(value)))];
}

const storeThrough = searchCalls<Local, JuliaNode>({
  own: (parameter) =>
    mentionsOf(parameter).find(
      (read) =>
        isOverwritten(read) ||
        (read.parent?.is("index_expression") && read.fieldName === "value" && assignmentTo(read.parent)),
    ),
  next: (parameter) => mentionsOf(parameter).flatMap((read) => parametersGetting(read) ?? []),
});

/** Where a function of the program stores into an array that it is given here, if all its methods do. */
export function storeByCallee(argument: JuliaNode): MaybeNode {
  const stores = parametersGetting(argument)?.map((parameter) => storeThrough(parameter)?.found) ?? [];
  return stores.includes(undefined) ? undefined : stores[0];
}
