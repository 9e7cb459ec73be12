import {
  callOf,
  cpp,
  fullExpressionOf,
  functionsMentioning,
  invocationOf,
  isAbsentAt,
  isCapturedAt,
  isHarmlessBeside,
  makesOnlyBlockingStreams,
  streamsAt,
  workRacingWith,
} from "../../parsers/cpp/index.ts";
import { defineRule, insertAfter, quote } from "../../src/core/index.ts";

const counter = (fill: string) => ({
  "count.cu": `__global__ void count(int* total) { atomicAdd(total, 1); }

void recount(int* total, cudaStream_t stream)
{
  ${fill};
  count<<<8, 32, 0, stream>>>(total);
}
`,
});

export default defineRule({
  id: "cuda/memset-ignores-stream",
  language: cpp,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A `cudaMemset` whose buffer is then used on another stream.",
    why:
      "On device memory, `cudaMemset` does not wait for the fill: it only queues it on the default stream. A " +
      "non-blocking stream is not ordered with that one, so its work can start before the fill, or be overwritten by it.",
    exempt: [
      "A buffer that no launch or call in the same function is given together with a stream in scope.",
      "A path with a wait for the device. A wrapper that is named like a wait, a blocking `cudaMemcpy` and a `cudaFree` count too.",
    ],
    info: ["Wherever a copy is `info` for `cuda/launch-ignores-stream`."],
    fix: "Calls `cudaMemsetAsync` on that stream. It is unsafe, because work on other streams may count on the fill too.",
    bad: counter("cudaMemset(total, 0, sizeof(int))"),
    good: counter("cudaMemsetAsync(total, 0, sizeof(int), stream)"),
  },
  triggers: /cudaMemset\b/,
  worthParsing: functionsMentioning(/[sS]tream|[qQ]ueue|Async|<<</),
  visit: {
    call_expression(fill, { report }) {
      const call = callOf(fill);
      const size = call?.name === "cudaMemset" && call.arguments.length === 3 ? call.arguments[2] : undefined;
      const stream = size && streamsAt(fill).find((one) => workRacingWith(fill, one) && !isAbsentAt(one, fill));
      const work = stream && workRacingWith(fill, stream);
      if (!call || !size || !stream || !work) return;
      const fix = {
        title: `Fill on ${quote(stream.name)}`,
        edits: [insertAfter(call.callee, "Async"), insertAfter(size, `, ${stream.name}${stream.accessor}`)],
        unsafeBecause: "work on other streams may count on the fill too",
      };
      const isCaptured = stream.locals.every((local) => isCapturedAt(local, fill));
      report({
        at: call.callee,
        anchor: fullExpressionOf(fill).start,
        severity: isHarmlessBeside([stream], fill) || makesOnlyBlockingStreams(fill.model) ? "info" : undefined,
        message: `This fill is queued on the default stream, so it can race with the use of its buffer on ${quote(stream.name)}.`,
        advice: "Call `cudaMemsetAsync` with that stream.",
        related: [{ at: invocationOf(work)?.callee ?? work, label: "uses the buffer" }],
        ...(isCaptured ? { fix } : { noFixBecause: "the lambda does not capture the stream" }),
      });
    },
  },
});
