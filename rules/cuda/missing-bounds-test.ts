import { cpp, functionsWhere, isSideCodeAt, mayLeaveIndexUntested, overrunIn } from "../../parsers/cpp/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";

const program = (test: string) => ({
  "scale.cu": `__global__ void scale(float* v, int n)
{
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  ${test}v[i] *= 2.0f;
}

void run(float* v, int n) { scale<<<(n + 255) / 256, 256>>>(v, n); }
`,
});

export default defineRule({
  id: "cuda/missing-bounds-test",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A grid that is rounded up, for a kernel that stores without testing its index.",
    why:
      "A launch that rounds its grid up starts threads past the end of the data, unless the count is a multiple of the " +
      "block size. If the kernel does not turn them away, they store past the end of the array. Allocations are padded, " +
      "so that rarely faults: it corrupts the next row or the next buffer.",
    exempt: [
      "A kernel that compares its index, has a test on `blockIdx` around the store or before a `return`, asserts, or uses `gridDim`.",
      "A kernel with barriers or shared memory, whose arrays are mostly padded to whole blocks.",
      "A count that is constant or comes from a call that pads it.",
      "A launcher that takes a remainder by the block size.",
    ],
    info: ["In tests, samples, and bundled, retired or unused code."],
    fix: "None: the kernel may first need the count as a parameter.",
    bad: program(""),
    good: program("if (i < n) "),
  },
  triggers: /blockIdx/,
  worthParsing: functionsWhere(mayLeaveIndexUntested),
  visit: {
    function_definition(kernel, { report }) {
      const found = overrunIn(kernel);
      if (!found) return;
      const { store, index, launch } = found;
      report({
        at: store,
        severity: isSideCodeAt(store) ? "info" : undefined,
        message: `Nothing tests ${quote(index)}, so the spare threads of the last block store ${quote(store.text)} past the end.`,
        advice: "Return from the threads whose index is not below the count.",
        related: [{ at: launch.configuration, label: "the grid is rounded up" }],
      });
    },
  },
});
