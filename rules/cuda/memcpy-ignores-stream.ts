import {
  callOf,
  cpp,
  fullExpressionOf,
  functionsMentioning,
  hasUnorderedStreams,
  invocationOf,
  isAbsentAt,
  isHarmlessBeside,
  streamsAt,
  workCopiedTooEarly,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";

const counter = (wait: string) => ({
  "count.cu": `__global__ void count(int* total) { atomicAdd(total, 1); }

int counted(int* total, cudaStream_t stream)
{
  int result;
  count<<<8, 32, 0, stream>>>(total);
${wait}  cudaMemcpy(&result, total, sizeof(int), cudaMemcpyDeviceToHost);
  return result;
}
`,
});

export default defineRule({
  id: "cuda/memcpy-ignores-stream",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A `cudaMemcpy` of a buffer that work on another stream may still be writing.",
    why:
      "`cudaMemcpy` blocks the host, but waits only for the default stream. A non-blocking stream, such as one of " +
      "PyTorch's side streams, is not ordered with that one, so the copy can read the buffer before a kernel has " +
      "written it. Tests that run on the default stream never show it.",
    exempt: [
      "A source that no launch, CUB call or asynchronous copy or fill in the same function is given together with a stream in scope.",
      "A kernel that takes it as a pointer to `const`.",
      "A path with any wait.",
    ],
    info: [
      "In a project that shows no non-blocking stream, no default stream for each thread, and no stream of PyTorch's or RMM's.",
      "Streams from `cudaStreamCreate`.",
      "In tests, samples and benchmarks.",
      "In code that is bundled or never used.",
    ],
    fix: "There is none. Synchronize the stream first, or copy on it and wait afterwards.",
    bad: counter(""),
    good: counter("  cudaStreamSynchronize(stream);\n"),
  },
  triggers: /cudaMemcpy\b/,
  worthParsing: functionsMentioning(/<\s*<\s*<[^;]*,[^;]*,[^;]*,[^;]*>\s*>\s*>|Async|cub\s*::/),
  visit: {
    call_expression(copy, { model, report }) {
      const call = callOf(copy);
      for (const stream of call?.name === "cudaMemcpy" ? streamsAt(copy) : []) {
        const work = isAbsentAt(stream, copy) ? undefined : workCopiedTooEarly(copy, stream);
        if (!call || !work) continue;
        report({
          at: call.callee,
          anchor: fullExpressionOf(copy).start,
          severity: !hasUnorderedStreams(model) || isHarmlessBeside([stream], copy) ? "info" : undefined,
          message: `This copy waits only for the default stream, so it can read its source before the work on ${quote(stream.name)} is done.`,
          advice: "Synchronize that stream first, or call `cudaMemcpyAsync` with it and wait afterwards.",
          related: [{ at: invocationOf(work)?.callee ?? work, label: "writes the buffer" }],
        });
        return;
      }
    },
  },
});
