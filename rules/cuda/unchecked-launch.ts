import { cpp, isLaunchChecked } from "../../parsers/cpp/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";
import { LAUNCH } from "./shared/launches.ts";

const launcher = (check: string) => ({
  "run.cu": `__global__ void touch(int* p) { p[threadIdx.x] = 1; }

cudaError_t run(int* p, int threads)
{
  touch<<<1, threads>>>(p);
  return ${check}();
}
`,
});

export default defineRule({
  id: "cuda/unchecked-launch",
  language: cpp,
  severity: "error",
  optIn: true,
  fixes: "none",
  docs: {
    summary: "A kernel launch whose error is never asked for.",
    why:
      "A launch that fails, say with too many threads or too much shared memory, returns nothing: the kernel does not " +
      "run and its output keeps the old values. `cudaDeviceSynchronize` does not report that error. Call " +
      "`cudaGetLastError` or `cudaPeekAtLastError` after the launch. The rule is opt-in, because a caller may check.",
    exempt: [
      "A launch after which its function can come to either call, to a macro or function of the project's that makes one, or to an unknown macro that is named like a check.",
      "A launch in a macro or a lambda is also judged by what follows that macro's uses in the same file, or that lambda.",
    ],
    fix: "None: projects differ in how they handle an error.",
    bad: launcher("cudaDeviceSynchronize"),
    good: launcher("cudaGetLastError"),
  },
  triggers: LAUNCH,
  visit: {
    launch_expression(launch, { report }) {
      if (isLaunchChecked(launch)) return;
      const kernel = launch.field("function") ?? launch;
      report({
        at: kernel,
        message: `If the launch of ${quote(kernel.text)} fails, nothing reports it and the kernel's output is stale.`,
        advice: "Check `cudaGetLastError()` after the launch.",
      });
    },
  },
});
