// The number that a thread gives itself in the grid, `blockIdx.x * blockDim.x + threadIdx.x`.
import { oncePer } from "../../../src/core/index.ts";
import { derivesFrom } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { wordsBehind } from "../preprocessor/macros.ts";
import { operandsOf } from "../syntax/expressions.ts";
import { axisOf, originOf } from "../types/conversions.ts";

/** A block's number times a size, plus a thread's number. */
export interface GridIndex {
  readonly sum: CppNode;
  /** What stands for the size of the block, as it is written. */
  readonly size: CppNode;
  readonly blockAxis: string;
  readonly threadAxis: string;
}

function bothWays(node: CppNode, operator: string): [CppNode, CppNode][] {
  const pair = operandsOf(node, [operator]);
  return pair ? [pair, [pair[1], pair[0]]] : [];
}

export function gridIndexAt(sum: CppNode): GridIndex | undefined {
  for (const [thread, start] of bothWays(sum, "+")) {
    const threadAxis = axisOf(originOf(thread), "threadIdx");
    for (const [block, size] of threadAxis ? bothWays(originOf(start), "*") : []) {
      const blockAxis = axisOf(originOf(block), "blockIdx");
      if (threadAxis && blockAxis) return { sum, size, blockAxis, threadAxis };
    }
  }
  return undefined;
}

export const gridIndicesIn = oncePer((owner: CppNode): readonly GridIndex[] =>
  owner.findAll("binary_expression").flatMap((sum) => gridIndexAt(sum) ?? []),
);

/** Whether a value is made from a coordinate such as `blockIdx`, along any axis or the one that is given. */
export function restsOnCoordinate(value: CppNode, variable: string, axis?: string): boolean {
  return derivesFrom(value, (part) => {
    const own = axisOf(part, variable);
    return own !== undefined && own === (axis ?? own);
  });
}

export function usesGridSize(kernel: CppNode): boolean {
  return kernel
    .findAll("identifier")
    .some(({ text }) => text === "gridDim" || (looksLikeMacro(text) && wordsBehind(kernel.model, text).has("gridDim")));
}
