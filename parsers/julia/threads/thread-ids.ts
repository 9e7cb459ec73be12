/** Where the id of a thread picks a slot of a buffer. */

import { groupBy, oncePer, uniqueBy } from "../../../src/core/index.ts";
import { callersOf, callsNamed } from "../calls/call-graph.ts";
import { parametersGetting } from "../calls/parameters.ts";
import { copiesOf, readsOf, returnerOf } from "../flow/destinations.ts";
import type { JuliaModel } from "../model.ts";
import { callsLocal } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { type Program, programOf } from "../packages/program.ts";
import { callGiven, callOf } from "../syntax/calls.ts";
import { integerOf, type MaybeNode, operationOf, textOf } from "../syntax/expressions.ts";
import { functionsAround } from "../syntax/functions.ts";
import { isTypedLiteral } from "../types/containers.ts";
import { originsOf } from "../values/origins.ts";
import { sizesOf } from "../values/sizes.ts";

export interface Slot {
  /** `buffer[id]`, or a `view` or `selectdim` at the id. */
  readonly node: JuliaNode;
  readonly buffer: JuliaNode;
  readonly id: JuliaNode;
  /** From 0, or backwards from -1 for the last. */
  readonly dimension: number;
}

/** The slots of a program by file, found by following each id through variables, arguments and results. */
const slotsOf = oncePer((program: Program) => {
  const calls = callsNamed(program, "threadid").filter((call) => call.args.length === 0 && !callsLocal(call));
  const ids = new Set(calls.map(({ node }) => node));
  for (const id of ids) for (const next of carriersOf(id)) ids.add(next);
  return groupBy(
    [...ids].flatMap((id) => slotPickedBy(id) ?? []),
    ({ node }) => node.model,
  );
});

export function threadSlotsIn(model: JuliaModel): Slot[] {
  return uniqueBy(slotsOf(programOf(model)).get(model) ?? [], ({ node }) => node);
}

function carriersOf(id: JuliaNode): JuliaNode[] {
  const cast = callGiven(id, "Int", "Int32", "Int64", "UInt");
  if (cast) return [cast.node];
  const returner = returnerOf(id);
  const passed = slotPickedBy(id) ? [] : (parametersGetting(id) ?? []).flatMap(({ writes }) => readsOf(writes[0]));
  return [...copiesOf(id), ...passed, ...(returner?.name ? callersOf(returner).map(({ node }) => node) : [])];
}

function slotPickedBy(id: JuliaNode): Slot | undefined {
  const call = callGiven(id, "view", "selectdim", "getindex");
  const node = call?.node ?? (id.parent?.is("index_expression") && !isTypedLiteral(id.parent) ? id.parent : undefined);
  const [buffer, ...indices] = call?.args ?? node?.children ?? [];
  if (!node || !buffer || !indices.includes(id)) return undefined;
  if (call?.name !== "selectdim") return { node, buffer, id, dimension: indices.indexOf(id) - indices.length };
  const axis = integerOf(indices[0]);
  return { node, buffer, id, dimension: axis === undefined ? -1 : axis - 1 };
}

/** Whether an expression counts only the default pool of threads. */
function isDefaultPoolSize(node: JuliaNode): boolean {
  const call = callOf(node, "nthreads", "threadpoolsize", "resize_nthreads!", "min", "max");
  if (call?.name === "max") {
    const [count, other] = call.args.filter((bound) => integerOf(bound) !== 1);
    return (
      count !== undefined && !other && originsOf(count).some((origin) => callOf(origin, "nthreads")?.args.length === 0)
    );
  }
  if (call?.name === "min")
    return call.args.some((bound) => originsOf(bound).some((origin) => callOf(origin, "nthreads")));
  return (
    call !== undefined && (call.name === "resize_nthreads!" || call.args.every((pool) => textOf(pool) === "default"))
  );
}

export interface ShortSize {
  /** What the allocation says. */
  readonly size: JuliaNode;
  /** The `nthreads()` behind it. */
  readonly count: JuliaNode;
}

/** The sizes that leave a buffer too short for an id. None if the program also gives it room for every thread. */
export function shortSizesOf({ buffer, dimension }: Slot): ShortSize[] {
  const sizes = sizesOf(buffer, dimension).flatMap((size) => originsOf(size).map((count) => ({ size, count })));
  const isRoomy = ({ count }: ShortSize) =>
    !isDefaultPoolSize(count) &&
    count.find((part) => /^(maxthreadid|nthreads|threadpoolsize)$/.test(part.text) && part.is("identifier"));
  return sizes.some(isRoomy)
    ? []
    : uniqueBy(
        sizes.filter(({ count }) => isDefaultPoolSize(count)),
        ({ size }) => size,
      );
}

/** Whether the function makes room when the id is past the end. */
export function growsOnDemand({ node, buffer, id }: Slot): boolean {
  const code = functionsAround(node).at(-1)?.node ?? node.root;
  const isBuffer = (value: MaybeNode) => value?.spelling === buffer.spelling;
  const comparesId = (part: JuliaNode) =>
    operationOf(part, "<", ">", "<=", ">=", "≤", "≥") && part.find((side) => side.spelling === id.spelling);
  return Boolean(growthsIn(code).some(({ args }) => isBuffer(args[0])) && code.find(comparesId));
}

const growthsIn = oncePer((code: JuliaNode) =>
  code.findAll("call_expression").flatMap((node) => callOf(node, "resize!", "push!", "append!") ?? []),
);
