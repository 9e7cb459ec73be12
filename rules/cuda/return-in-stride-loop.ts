import {
  cpp,
  functionsMentioning,
  isBounded,
  isSideCodeAt,
  itemsDroppedAt,
  launchesRunning,
  ownerOf,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";

const program = (jump: string) => ({
  "gather.cu": `__global__ void gather(float* out, const float* in, const int* from, int n)
{
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) {
    if (from[i] < 0) ${jump};
    out[i] = in[from[i]];
  }
}

void run(float* out, const float* in, const int* from, int n) { gather<<<1024, 256>>>(out, in, from, n); }
`,
});

export default defineRule({
  id: "cuda/return-in-stride-loop",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A `return` that is meant to skip one item of a grid-stride loop.",
    why:
      "In a loop that strides over the grid, each thread has several items. A `return` on the data of one item drops " +
      "all the later ones too. While the grid has a thread for each item nothing shows, so small tests pass, and " +
      "large inputs are left partly unprocessed.",
    exempt: [
      "A test of the index alone.",
      "A `return` with a value.",
      "An arm that calls a function or stores to anything but its own item, as one does that reports an error.",
    ],
    info: [
      "A kernel that has no launch with a grid that is constant, capped or sized by the multiprocessors.",
      "In tests, samples, and bundled, retired or unused code.",
    ],
    fix: "None: `continue` is right only outside any inner loop, and if the rest of the round may be skipped.",
    bad: program("return"),
    good: program("continue"),
  },
  triggers: /\breturn\b(?!\s+[\w(])/,
  worthParsing: functionsMentioning(/gridDim|\b[A-Z][A-Z\d_]+\s*\([^;{}]*\)\s*\{/),
  visit: {
    return_statement(exit, { report }) {
      const dropped = itemsDroppedAt(exit);
      if (!dropped) return;
      const launch = launchesRunning(ownerOf(exit)).find(({ grid }) => isBounded(grid));
      report({
        at: exit,
        severity: !launch || isSideCodeAt(exit) ? "info" : undefined,
        message: `A thread that returns on ${quote(dropped.test.text)} drops its later items too, once there are more items than threads.`,
        advice: "Go on to the next item with `continue`.",
        related: [{ at: dropped.loop, label: "each thread has several items" }],
      });
    },
  },
});
