import { cpp, functionsMentioning, lostUpdatesIn } from "../../parsers/cpp/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";
import { weighed } from "./shared/kernel-bodies.ts";

const program = (update: string) => ({
  "rows.cu": `__global__ void sum_rows(float* sums, const float* v, int width, int n)
{
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) ${update};
}

void run(float* sums, const float* v, int width, int n) { sum_rows<<<(n + 255) / 256, 256>>>(sums, v, width, n); }
`,
});

export default defineRule({
  id: "cuda/lost-update",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "Many threads add to one element of global memory without an atomic.",
    why:
      "`+=` loads, adds and stores. When the lanes of a warp do that at one address, all load the same old value and " +
      "one store wins, so most of the terms are lost. The rule reports an element whose subscript leaves out " +
      "`threadIdx.x`, or has it only inside a quotient, while the value that is added differs from thread to thread.",
    exempt: [
      "Subscripts that are loaded or cannot be followed.",
      "An update under a test that may pick one thread, or under a lock.",
      "A kernel whose launches are out of sight, or give its blocks one thread in `x`.",
    ],
    info: [
      "In tests and their reference kernels, in bundled, retired or unused code, and in branches for GPUs before Volta.",
    ],
    fix: "None: an atomic is the least change, but a reduction is often much faster.",
    bad: program("sums[i / width] += v[i]"),
    good: program("atomicAdd(&sums[i / width], v[i])"),
  },
  triggers: /threadIdx/,
  worthParsing: functionsMentioning(/(?:[\])]|(?:\*|->|\.)\s*\w+)\s*[-+]=/),
  visit: {
    function_definition(kernel, { model, report }) {
      for (const { node } of lostUpdatesIn(kernel)) {
        const finding = {
          at: node,
          message: `Several threads add to ${quote(node.text)} at once, so most of their terms are lost.`,
          advice: "Use `atomicAdd`, or reduce the terms first and let one thread add the sum.",
        };
        report(weighed(finding, model));
      }
    },
  },
});
