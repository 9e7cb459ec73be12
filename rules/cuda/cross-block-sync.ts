import {
  cpp,
  type EarlyTicket,
  earlyTicketsIn,
  type GridHandover,
  gridHandoversIn,
  KERNEL_WORDS,
  ORDERING_CODE,
  statementRunning,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote, type Report } from "../../src/core/index.ts";
import { eachBodyOf } from "./shared/kernel-bodies.ts";
import { appendStatement } from "./shared/statement-edits.ts";

const kernel = (barrier: string) => ({
  "stage.cu": `__global__ void stage(const float* in, float* staged, unsigned* done, bool* last)
{
  staged[blockIdx.x * blockDim.x + threadIdx.x] = in[threadIdx.x];
  __threadfence();${barrier}
  if (threadIdx.x == 0) last[blockIdx.x] = atomicAdd(done, 1u) == gridDim.x - 1;
}
`,
});

export default defineRule({
  id: "cuda/cross-block-sync",
  language: cpp,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A fence or a block's barrier that is trusted to order the blocks of a grid.",
    why:
      "`__threadfence()` orders only the calling thread's own accesses. If one thread then counts its block as done " +
      "with an atomic, the others may not have stored their results, and the last block reads stale data. And " +
      "`__syncthreads()` holds back one block only: if one thread of the grid clears a flag before it, other blocks " +
      "may have set that flag already.",
    exempt: [
      "Stores made by the thread that counts.",
      "A barrier on either side of the fence.",
      "A grid-wide `sync`.",
      "A location that depends on `blockIdx`.",
      "A kernel that the project only launches as one block.",
    ],
    fix:
      "Inserts `__syncthreads()` after the fence. It is unsafe, because every thread of the block must get there. " +
      "There is none for a store by one thread of the grid, which has to move to the host or to an earlier kernel.",
    bad: kernel(""),
    good: kernel("\n  __syncthreads();"),
  },
  triggers: KERNEL_WORDS,
  worthVisiting: ORDERING_CODE.holds,
  visit: eachBodyOf(ORDERING_CODE, (owner) => [
    ...earlyTicketsIn(owner).map(describeTicket),
    ...gridHandoversIn(owner).map(describeHandover),
  ]),
});

function describeTicket({ atomic, fence, store, isFenceForAll }: EarlyTicket): Report {
  const statement = isFenceForAll ? statementRunning(fence) : undefined;
  const edits = statement && appendStatement(statement, "__syncthreads();");
  const unsafeBecause = "every thread of the block must reach the new barrier";
  return {
    at: atomic,
    message: `One thread counts the block as done while the others may not yet have written ${quote(store.text)}, so another block can read stale data.`,
    advice: "Have every thread call `__threadfence()` and then `__syncthreads()` before the block is counted.",
    related: [
      { at: store, label: "written here by other threads" },
      { at: fence, label: "this fence waits for no other thread" },
    ],
    ...(edits
      ? { fix: { title: "Insert `__syncthreads()` after the fence", edits, unsafeBecause } }
      : { noFixBecause: "the fence has to move to where every thread runs it" }),
  };
}

function describeHandover({ barrier, store, use }: GridHandover): Report {
  return {
    at: barrier,
    message: `This barrier holds back one block only, so other blocks can use ${quote(store.text)} before the one thread has written it.`,
    advice: "Write it from the host or in an earlier kernel, or use a grid-wide `sync`.",
    related: [
      { at: store, label: "written here by one thread of the grid" },
      { at: use, label: "used here by every block" },
    ],
    noFixBecause: "the store has to move out of this kernel",
  };
}
