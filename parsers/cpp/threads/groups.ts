// Cooperative groups.
import { withoutParentheses } from "../../../src/core/index.ts";
import { initialValue } from "../names/declarations.ts";
import { resolve } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import { callOf, partsOf } from "../syntax/expressions.ts";

export interface Group {
  readonly extent: "grid" | "block" | "tile";
  /** The number of threads in a tile, where that is fixed. */
  readonly size?: CppNode | undefined;
}

/** By the name of a type, or of the function that makes it. */
const EXTENTS: ReadonlyMap<string, Group["extent"]> = new Map([
  ["this_grid", "grid"],
  ["grid_group", "grid"],
  ["this_cluster", "grid"],
  ["cluster_group", "grid"],
  ["this_thread_block", "block"],
  ["thread_block", "block"],
  ["tiled_partition", "tile"],
  ["thread_block_tile", "tile"],
  ["coalesced_threads", "tile"],
  ["coalesced_group", "tile"],
]);

function groupNamed(name: CppNode | undefined): Group | undefined {
  const last = partsOf(name).at(-1);
  const extent = last && EXTENTS.get(last.text);
  return extent && { extent, size: last.arguments[0] };
}

/** The group that a variable holds or a call makes. */
export function threadGroupOf(expression: CppNode): Group | undefined {
  const node = withoutParentheses(expression);
  if (!node.is("identifier")) return groupNamed(callOf(node)?.callee);
  const declared = resolve(node, [node.text], false)[0]?.declared;
  const value = declared && initialValue(declared);
  return groupNamed(declared?.type) ?? (value && groupNamed(callOf(value)?.callee));
}
