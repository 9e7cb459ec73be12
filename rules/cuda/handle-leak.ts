import {
  addsUp,
  cpp,
  fateOf,
  fullExpressionOf,
  functionsWhere,
  HANDLE_MAKER_NAME,
  leakAt,
  mayLeakHandle,
} from "../../parsers/cpp/index.ts";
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
      "Streams, events, graphs, arrays, texture and surface objects, and the handles, plans and descriptors of " +
      "cuBLAS, cuSPARSE, cuSOLVER, cuFFT, cuRAND, cuDNN and NVRTC hold memory until they are destroyed, some of " +
      "them megabytes on the device. If the only copy is a local that no path destroys or hands on, each call loses " +
      "one. If it is a member that nothing in the project destroys or hands on, each object does. The elements of " +
      "an array count too, and so does a local that a function of the project's with `create` in its name fills " +
      "through a reference.",
    exempt: [
      "A handle that is destroyed on some path.",
      "A handle that is returned, captured, stored, shared with another process, or passed to a constructor, an unknown function, or a function or macro of the project's that destroys or stores it.",
    ],
    info: [
      "A member.",
      "A stream, an event or a descriptor, which is small. It is still a warning if the function destroys others of the same kind or library, or makes a stream wait for an event.",
      "Where no loop leads to the leak from `main`, or only one through a constructor or a function that is named for setting up, loading, saving or debugging.",
      "In tests, samples and benchmarks.",
      "In code that is bundled or never used.",
    ],
    fix: "There is none, because queued work may still use the handle where the function ends.",
    bad: fence(""),
    good: fence("  cudaEventDestroy(done);\n"),
  },
  triggers: new RegExp(
    `${HANDLE_MAKER_NAME.source}|cufftPlan|cudaGraphInstantiate|cudaStreamEndCapture|cudaMalloc\\w*Array`,
  ),
  worthReading: ({ file }) => /\bcu[a-z]+[A-Z]|nvrtc/.test(file.text),
  worthParsing: functionsWhere(mayLeakHandle),
  visit: {
    call_expression(call, { report }) {
      const leak = leakAt(call, "handle");
      if (!leak) return;
      report({
        at: call,
        anchor: fullExpressionOf(call).start,
        severity: addsUp(call, "handle", leak) ? undefined : "info",
        message: `${quote(leak.name)} is ${fateOf(leak, "destroyed")}, so each ${leak.by} leaks it.`,
        advice: `Call ${quote(leak.releaser)} once the work that uses it is done.`,
        related: [{ at: leak.lostAt, label: "lost here" }],
      });
    },
  },
});
