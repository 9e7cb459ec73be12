import { addsUp, cpp, fullExpressionOf, functionsWhere, leakAt, mayLeakHandle } from "../../parsers/cpp/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";

const fence = (release: string) => ({
  "fence.cu": `void order(cudaStream_t first, cudaStream_t second)
{
  cudaEvent_t done;
  cudaEventCreate(&done);
  cudaEventRecord(done, first);
  cudaStreamWaitEvent(second, done);
${release}}
`,
});

export default defineRule({
  id: "cuda/handle-leak",
  language: cpp,
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "A stream, an event, a texture or a library's handle that is never destroyed.",
    why:
      "Streams, events, graphs, arrays, texture and surface objects, and the handles, plans and descriptors of cuBLAS, " +
      "cuSPARSE, cuSOLVER, cuFFT, cuRAND, cuDNN and NVRTC hold memory until they are destroyed, some of them megabytes " +
      "on the device. If the only copy is a local that no path destroys or hands on, each call loses one. A member counts too, if the " +
      "destructor stands in the same file and releases something, but nothing in the project releases or hands on this one.",
    exempt:
      "A handle that is destroyed on some path; one that is returned, captured, stored, or passed to a constructor, " +
      "an unknown function, or a function or macro of the project's that destroys or stores it. The finding is `info` in " +
      "`main`, in tests, samples and benchmarks, and in code that is bundled, retired or left out of the build.",
    fix: "There is none, because queued work may still use the handle where the function ends.",
    bad: fence(""),
    good: fence("  cudaEventDestroy(done);\n"),
  },
  triggers: /[cC]reate|cufftPlan|cudaGraphInstantiate|cudaMalloc\w*Array/,
  worthParsing: functionsWhere(mayLeakHandle),
  visit: {
    call_expression(call, { report }) {
      const leak = leakAt(call, "handle");
      if (!leak) return;
      report({
        at: call,
        anchor: fullExpressionOf(call).start,
        severity: addsUp(leak, call) ? undefined : "info",
        message: `${quote(leak.name)} is never destroyed, so each ${leak.by} leaks it.`,
        advice: `Call ${quote(leak.releaser)} once the work that uses it is done.`,
        related: [{ at: leak.lostAt, label: "lost here" }],
      });
    },
  },
});
