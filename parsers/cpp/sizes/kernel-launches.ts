// What the project's launches say about a piece of device code.
import { uniqueBy } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { callersOf } from "../calls/callers.ts";
import { ownerOf } from "../flow/function-flow.ts";
import type { CppNode } from "../node.ts";
import { typeOf } from "../types/type-of.ts";
import { integerValueOf } from "./constants.ts";
import { AXES, extentsOf, type Launch, launchOf } from "./launches.ts";

/** The launches that run a function, itself or through its callers. */
export const launchesRunning: (owner: CppNode) => readonly Launch[] = summarize<CppNode, readonly Launch[]>({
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

function extentOf({ block }: Launch, axis: number): number | undefined {
  const extents = extentsOf(block);
  const [width] = extents;
  const type = width && typeOf(width);
  const isSpelledOut = width !== undefined && (width !== block || type !== undefined) && type?.name !== "dim3";
  if (axis >= extents.length) return isSpelledOut ? 1 : undefined;
  const extent = extents[axis];
  return extent && integerValueOf(extent);
}

/** The most threads that a block has in `x`, `y` or `z`, if every launch in sight shows that. */
export function blockExtentOf(owner: CppNode, axis: string): number | undefined {
  const extents = launchesRunning(owner).map((launch) => extentOf(launch, AXES.indexOf(axis)));
  return extents.length > 0 && extents.every((extent) => extent !== undefined) ? Math.max(...extents) : undefined;
}
