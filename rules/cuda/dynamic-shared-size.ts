import { cpp, isIdleAt, launchOf, shortSharedMemoryOf } from "../../parsers/cpp/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";
import { LAUNCH } from "./shared/launches.ts";

const program = (bytes: string) => ({
  "flip.cu": `__global__ void flip(double* v)
{
  extern __shared__ double copy[];
  copy[threadIdx.x] = v[threadIdx.x];
  __syncthreads();
  v[threadIdx.x] = copy[blockDim.x - 1 - threadIdx.x];
}

void run(double* v, int n) { flip<<<1, n${bytes}>>>(v); }
`,
});

export default defineRule({
  id: "cuda/dynamic-shared-size",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A launch that gives too few bytes for its kernel's `extern __shared__` array.",
    why:
      "The size of an `extern __shared__` array is the third value of the launch, in bytes. If that is left out, or " +
      "counts elements of a smaller type, the kernel runs past its shared memory. Small overruns often go unnoticed, " +
      "because shared memory is handed out in large units, and fault on another GPU or with a larger block.",
    exempt: [
      "An array that is used only under a flag or a template's argument, or only by a callee.",
      "A size that is no plain product with one `sizeof`, or has a small literal factor that may make up for the type.",
    ],
    info: ["In bundled, retired or unused code."],
    fix: "None: only the author knows how many elements the kernel uses.",
    bad: program(""),
    good: program(", n * sizeof(double)"),
  },
  triggers: LAUNCH,
  visit: {
    launch_expression(node, { report }) {
      const launch = launchOf(node);
      const found = launch && shortSharedMemoryOf(launch);
      if (!found) return;
      const { array, use, unit } = found;
      const fault = unit ? `counts in ${quote(unit.text)}, which is too small` : "gives no shared memory";
      report({
        at: launch.configuration,
        anchor: node.start,
        severity: isIdleAt(node) ? "info" : undefined,
        message: `This launch ${fault} for ${quote(array.name)}, so the kernel runs past the end of it.`,
        advice: "Give the array's size in bytes as the third value of the launch.",
        related: [{ at: use, label: "used here" }],
      });
    },
  },
});
