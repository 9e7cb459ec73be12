import { cpp, functionsWhere, isSideCodeAt, lateTestAt, mayTestLate } from "../../parsers/cpp/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";

const LOAD = "  float weight = weights[i];\n";
const TEST = "  if (i >= n) return;\n";

const kernel = (lines: string) => ({
  "weigh.cu": `__global__ void weigh(float* v, const float* weights, int n)
{
  int i = blockIdx.x * blockDim.x + threadIdx.x;
${lines}  v[i] *= weight;
}
`,
});

export default defineRule({
  id: "cuda/late-bounds-test",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A kernel that uses its thread's index before it tests that the index is in range.",
    why:
      "A test such as `if (i >= n) return` shows that the grid has threads past the end of the data. A load or store " +
      "at `i` before that test is made by those threads too. Allocations are padded, so it mostly goes unnoticed, " +
      "until an array ends at a page's end or `compute-sanitizer` runs.",
    exempt: [
      "An address or a reference, which touches nothing yet.",
      "Shared memory and local arrays.",
      "An access in a branch.",
      "A constant bound.",
      "A test that has an `else`, or is not the first of its index.",
    ],
    info: ["In tests, samples, and bundled, retired or unused code."],
    fix: "None: the lines between may have to move too.",
    bad: kernel(LOAD + TEST),
    good: kernel(TEST + LOAD),
  },
  triggers: /blockIdx/,
  worthParsing: functionsWhere(mayTestLate),
  visit: {
    binary_expression(test, { report }) {
      const found = lateTestAt(test);
      if (!found) return;
      report({
        at: found.access,
        severity: isSideCodeAt(test) ? "info" : undefined,
        message: `${quote(found.index.text)} is tested only later, so the threads past the end touch ${quote(found.access.text)} too.`,
        advice: "Move the test in front of this access.",
        related: [{ at: test, label: "tested here" }],
      });
    },
  },
});
