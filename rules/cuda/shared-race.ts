import {
  cpp,
  KERNEL_WORDS,
  LEADING_CODE,
  leaderRacesIn,
  type MemoryAccess,
  type Race,
  SHARING_CODE,
  sharedRacesIn,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote, type Report } from "../../src/core/index.ts";
import { eachBody } from "./shared/kernel-bodies.ts";
import { runsInLockstep } from "./shared/lockstep.ts";

const kernel = (barrier: string) => ({
  "pull.cu": `__global__ void pull(const float* mass, float* force, int tiles)
{
  __shared__ float tile[64];
  float sum = 0.0f;
  for (int k = 0; k < tiles; ++k) {
    tile[threadIdx.x] = mass[k * 64 + threadIdx.x];
    __syncthreads();
    for (int j = 0; j < 64; ++j) sum += tile[j];${barrier}
  }
  force[threadIdx.x] = sum;
}
`,
});

export default defineRule({
  id: "cuda/shared-race",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "Two threads use one element of shared memory with no barrier between.",
    why:
      "The threads of a block run at their own pace, and since Volta so do those of a warp. When one writes an element " +
      "that another reads or updates, only a barrier says which comes first. Without it the kernel gives wrong results " +
      "now and then, mostly under load or on a new GPU. The barrier that is forgotten most is the one at the end of a " +
      "loop, before the next round overwrites a tile. The finding shows both accesses, also where they are in a callee. " +
      "The rule also reports an element of global memory that one thread stores for its block while the others read it.",
    exempt: [
      "A thread's own elements.",
      "Two atomics.",
      "Two plain writes, unless the first clears what the second sets.",
      "Regions at different offsets of one array.",
      "Buffers that alternate.",
      "A step of a reduction in place.",
      "Code under a spin lock.",
      "Memory that the callers give to each thread alone.",
      "A minimum or maximum that a loop reads while it settles.",
      "A read that is only printed.",
      "Subscripts that cannot be followed.",
      "A copy in place that tables direct.",
      "A `__syncwarp` that only HIP builds leave out.",
      "A path with a call that is not found, and may hold a barrier.",
      "A path with `__syncwarp` or a tile's `sync`, unless two warps are found to meet.",
      "A path that needs one condition to be both true and false, or on which a callee gives up with `return false`.",
      "A path that passes a loop, or a test of the block's size, that has a barrier in it.",
      "A pointer parameter counts as shared if every caller in the project passes shared memory, or if it has no caller and a name like `smem`.",
      "Further races on one object in one function.",
      "What the analysis cannot follow. [How kernels are analysed](../../cuda-kernels.md) has the details.",
    ],
    info: [
      "The lanes of one warp read together, or before a shuffle or a vote, and only then write.",
      "A callee returns the element to all threads, but only one of them uses it.",
      "Only the thread that reads its own number writes.",
      "A warp fills its own row of a tile again.",
      "The lanes of one warp race in code for HIP, in a file that is named for a GPU before Volta, or only when a loop over `gridDim.y` or `gridDim.z` comes round.",
      "In tests and their reference kernels, in bundled, retired or unused code, and in branches for GPUs before Volta.",
    ],
    fix: "None: the author must choose the place, and between a barrier for the block and one for the warp.",
    bad: kernel(""),
    good: kernel("\n    __syncthreads();"),
  },
  triggers: KERNEL_WORDS,
  worthVisiting: (region) => SHARING_CODE.holds(region) || LEADING_CODE.holds(region),
  visit: eachBody((owner) =>
    [
      ...(SHARING_CODE.has(owner) ? sharedRacesIn(owner) : []),
      ...(LEADING_CODE.has(owner) ? leaderRacesIn(owner) : []),
    ].map(describe),
  ),
});

const DOES = { read: "reads", write: "writes", update: "updates", atomic: "updates" } as const;
const DONE = { read: "read", write: "written", update: "updated", atomic: "updated" } as const;

function spelled({ node }: MemoryAccess): string {
  return quote(node.text);
}

function describe({ at, first, second, repeated, reach, isUnlikely }: Race): Report {
  const when = repeated ? "in the loop's next round" : "with no barrier between";
  const other = first.kind === "read" ? "may still be reading" : `may not yet have ${DONE[first.kind]}`;
  return {
    at,
    severity: isUnlikely || (reach === "warp" && runsInLockstep(at.model)) ? "info" : undefined,
    message: `A thread ${DOES[second.kind]} ${spelled(second)} ${when}, while another ${other} it as ${spelled(first)}, so results are wrong now and then.`,
    advice: "Put `__syncthreads()` between the two accesses, or `__syncwarp()` if one warp makes both.",
    related: [
      { at: first.node, label: `${DONE[first.kind]} here first` },
      { at: second.node, label: `then ${DONE[second.kind]} here by another thread` },
    ],
  };
}
