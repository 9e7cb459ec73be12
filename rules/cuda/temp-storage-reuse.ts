import {
  COLLECTIVE_WORD,
  callOf,
  cpp,
  mayHoldDeviceCode,
  type Reuse,
  statementRunning,
  storageReusesIn,
} from "../../parsers/cpp/index.ts";
import { defineRule, mayMention, quote, type Report } from "../../src/core/index.ts";
import { eachBody } from "./shared/kernel-bodies.ts";
import { insertStatement } from "./shared/statement-edits.ts";

const kernel = (between: string) => ({
  "moments.cu": `#include <cub/block/block_reduce.cuh>

__global__ void moments(const float* x, float* out)
{
  using Reduce = cub::BlockReduce<float, 128>;
  __shared__ Reduce::TempStorage scratch;
  float v = x[threadIdx.x];
  float sum = Reduce(scratch).Sum(v);${between}
  float squares = Reduce(scratch).Sum(v * v);
  if (threadIdx.x == 0) *out = squares - sum * sum;
}
`,
});

export default defineRule({
  id: "cuda/temp-storage-reuse",
  language: cpp,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "CUB's `TempStorage` used again with no barrier between.",
    why:
      "A block primitive returns while other warps still read its `TempStorage`. A fast warp that starts the next " +
      "collective on the same storage, or on another member of the same union, overwrites what they read, and the " +
      "result is wrong now and then. The next round of a loop is such a use too. Put `__syncthreads()` between them.",
    exempt: [
      "Uses in branches that may exclude each other, or that may run in one round of a loop only.",
      "Other storage.",
      "A collective on other storage between them, which holds a barrier.",
      "A call between them that holds a barrier on some path, or whose code is not found.",
      "`__syncwarp()` between them in a block of 32 threads.",
      "`BlockLoad` and `BlockStore` unless they transpose, and atomic histograms, which leave their storage alone.",
      "Uses in different functions are not connected.",
    ],
    fix:
      "Inserts `__syncthreads()` before the second use. It is unsafe, because every thread of the block must get " +
      "there. There is none if both uses are in one statement.",
    bad: kernel(""),
    good: kernel("\n  __syncthreads();"),
  },
  triggers: COLLECTIVE_WORD,
  worthReading: (model) => mayHoldDeviceCode(model) && mayMention(model, undefined, /Block|[sS]torage|__shared__/),
  visit: eachBody((owner) => storageReusesIn(owner).map(describe)),
});

function describe(reuse: Reuse): Report {
  const { earlier, later, isNextRound } = reuse;
  const { call, storage } = later;
  const first = isNextRound ? "the loop's last round" : `line ${call.file.lineOf(earlier.call.start)}`;
  return {
    at: callOf(call)?.callee ?? call,
    anchor: statementRunning(call)?.start,
    message: `This collective overwrites ${quote(storage.text)} while other warps may still read it for ${first}, so results are wrong now and then.`,
    advice: "Put `__syncthreads()` between the two uses, or give each its own storage.",
    related:
      earlier === later
        ? []
        : [{ at: callOf(earlier.call)?.callee ?? earlier.call, label: "the storage is used here first" }],
    ...insertBarrier(reuse),
  };
}

function insertBarrier({ earlier, later, isNextRound }: Reuse): Pick<Report, "fix" | "noFixBecause"> {
  const statement = statementRunning(later.call);
  const isApart = statement && (isNextRound || !statement.contains(earlier.call));
  const edits = isApart && insertStatement(statement, "__syncthreads();");
  if (!edits) return { noFixBecause: "the statement has to be split first" };
  const unsafeBecause = "every thread of the block must reach the new barrier";
  return { fix: { title: "Insert `__syncthreads()`", edits, unsafeBecause } };
}
