import {
  type CppNode,
  cpp,
  extentsOf,
  functionsWhere,
  integerValueOf,
  isSameExtent,
  type Launch,
  launchOf,
  namesMultiprocessors,
  operandsOfExtreme,
  originOfExtent,
  roundedUpDivisionOf,
} from "../../parsers/cpp/index.ts";
import { defineRule, type Fix, quote, replace } from "../../src/core/index.ts";
import { LAUNCH } from "./shared/launches.ts";

const launcher = (configuration: string) => ({
  "fill.cu": `__global__ void fill(float* v, int n)
{
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) v[i] = 1.0f;
}

void run(float* v, int n)
{
  const int threads = 256;
  const int blocks = (n + threads - 1) / threads;
  fill<<<${configuration}>>>(v, n);
}
`,
});

const GRID_NAME = /grid|blocks(?!i?z)|\bn(?:um)?_?block|block_?(?:count|num)/i;
const FIRST_SIZE = /<\s*<\s*<[^,]*/g;

export default defineRule({
  id: "cuda/swapped-launch-dims",
  language: cpp,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A launch that gives the block size as its grid, and the number of blocks as its block.",
    why:
      "A launch takes the grid first. With the two swapped it has as many threads as before, so small tests pass, " +
      "but it fails once the number of blocks is over 1024, the most threads that a block can have. nvcc does not warn.",
    exempt: [
      "Work that is split over a fixed number of blocks: the first size is a constant that is no multiple of 32, is itself a quotient that is rounded up, or its name speaks of a grid, of blocks or of multiprocessors.",
      "A quotient that is not rounded up, and a launch in more dimensions that is swapped on only some of them.",
    ],
    fix: "Swaps the two sizes. It is unsafe, because the kernel may count on its block size.",
    bad: launcher("threads, blocks"),
    good: launcher("blocks, threads"),
  },
  triggers: LAUNCH,
  worthParsing: functionsWhere((code) => code.match(FIRST_SIZE)?.some((size) => !GRID_NAME.test(size)) === true),
  visit: {
    launch_expression(node, { report }) {
      const launch = launchOf(node);
      if (!launch || !isSwapped(launch)) return;
      report({
        at: launch.configuration,
        anchor: node.start,
        message: `${quote(launch.block.text)} counts blocks but is given as the block size, so the launch fails once it is over 1024.`,
        advice: "Give the number of blocks first, and the threads in each block second.",
        fix: swap(launch),
      });
    },
  },
});

/** Whether on each axis in use the block is a count of items, divided by the grid and rounded up. */
function isSwapped(launch: Launch): boolean {
  const [grids, blocks] = [extentsOf(launch.grid), extentsOf(launch.block)];
  const isOne = (extent: CppNode | undefined) => extent !== undefined && integerValueOf(extent) === 1;
  const isInUse = (axis: number) => axis === 0 || [grids, blocks].some((all) => axis < all.length && !isOne(all[axis]));
  const axes = [0, 1, 2].filter(isInUse);
  const threads = axes.reduce((all, axis) => all * ((grids[axis] && integerValueOf(grids[axis])) ?? 0), 1);
  const isSwappedOn = (axis: number) => {
    const [grid, block] = [grids[axis], blocks[axis]];
    if (!grid || !block) return false;
    const counts = operandsOfExtreme(originOfExtent(block), "min") ?? [block];
    const divisor = counts
      .map((count) => roundedUpDivisionOf(count)?.divisor)
      .find((one) => one && isSameExtent(one, grid));
    return divisor !== undefined && !isFixedGrid(grid, [launch.grid, grid, divisor]);
  };
  return axes.every(isSwappedOn) && threads % 32 === 0;
}

function isFixedGrid(grid: CppNode, spellings: readonly CppNode[]): boolean {
  const isNamedSo = (size: CppNode) => GRID_NAME.test(size.text) || namesMultiprocessors(size);
  const origin = originOfExtent(grid);
  const countsBlocks = origin.is("binary_expression") && roundedUpDivisionOf(origin) !== undefined;
  return countsBlocks || spellings.some(isNamedSo);
}

function swap({ grid, block }: Launch): Fix {
  return {
    title: "Swap the grid and the block",
    edits: [replace(grid, block.file.slice(block)), replace(block, grid.file.slice(grid))],
    unsafeBecause: "the kernel may count on its block size",
  };
}
