import {
  type CppNode,
  cpp,
  type Divergence,
  KERNEL_WORDS,
  type MissedCollective,
  missedBarriersIn,
  missedCollectivesIn,
  type UnfilledPart,
  unfilledPartIn,
  WAITING_CODE,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote, type Report } from "../../src/core/index.ts";
import { eachBodyOf } from "./shared/kernel-bodies.ts";

const kernel = (statements: string) => ({
  "stage.cu": `__global__ void stage(float* v)
{
  __shared__ float first;
${statements}
  v[threadIdx.x] -= first;
}
`,
});

export default defineRule({
  id: "cuda/divergent-barrier",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A barrier that only some threads of the block reach.",
    why:
      "Every thread of a block that has not exited must reach the same barrier. Under an `if` on a value that " +
      "differs between threads, in a loop that some threads leave earlier, or after a `continue` that only some " +
      "take, the others run on. They read shared memory that is not written yet, or meet the waiting threads at " +
      "another barrier, and the kernel can hang. A barrier is `__syncthreads` or a variant, `sync` on a thread " +
      "block, or a macro or a function that always runs one. CUB's block scans and reductions need a value from " +
      "every thread, so they are reported behind a bounds test even if the other threads have exited. So is a " +
      "barrier after which the remaining threads read a part of a shared array that those who left were to store.",
    exempt: [
      "Conditions that are the same for the whole block, such as those on `blockIdx` or `__syncthreads_or(...)`, and those that cannot be followed.",
      "A barrier in both arms, or in a callee that always calls `__trap`.",
      "Threads that return early and leave nothing unwritten.",
      "A loop whose bound is rounded up to its step, or is a constant that the step divides.",
      "Threads that a bounds test, a loop or a jump turns away are no fault if they can only run on to the end of the function.",
      "A test that all threads of a block pass at the sizes with which the project launches it.",
      "Further barriers under one test. Each test is reported once, at its first.",
    ],
    info: [
      "A strided loop whose threads can only come back to the same barrier, since its size is then mostly a multiple of the block by design.",
      "A test that a template's argument or the size of the block may make true for all, as when no launch rounds its grid up.",
      "An `if` outside any loop, if the threads that it turns away leave the kernel without using memory again.",
      "In tests and their reference kernels, in bundled, retired or unused code, and in branches for GPUs before Volta.",
    ],
    fix: "None: the code around the barrier has to be split.",
    bad: kernel("  if (threadIdx.x == 0) {\n    first = v[0];\n    __syncthreads();\n  }"),
    good: kernel("  if (threadIdx.x == 0) first = v[0];\n  __syncthreads();"),
  },
  triggers: KERNEL_WORDS,
  worthVisiting: WAITING_CODE.holds,
  visit: eachBodyOf(WAITING_CODE, check),
});

function check(owner: CppNode): Report[] {
  const missed = missedBarriersIn(owner);
  const unfilled = missed.every(({ isHarmless }) => isHarmless) ? unfilledPartIn(owner) : undefined;
  return [
    ...missed.filter(({ barrier }) => barrier !== unfilled?.barrier).map(describe),
    ...(unfilled ? [describeUnfilled(unfilled)] : []),
    ...missedCollectivesIn(owner).map(describeCollective),
  ];
}

function describeUnfilled({ barrier, test, write, read }: UnfilledPart): Report {
  return {
    at: barrier,
    message: `The threads that ${quote(test.text)} turns away never store ${quote(write.node.text)}, so in the last block ${quote(read.node.text)} reads what nobody wrote.`,
    advice: "Let every thread store its part and reach the barrier, with a neutral value where it is past the end.",
    related: [
      { at: test, label: "the threads part here" },
      { at: write.node, label: "not stored by those that left" },
      { at: read.node, label: "read here" },
    ],
  };
}

function describeCollective({ call, test }: MissedCollective): Report {
  return {
    at: call,
    message: `The threads that ${quote(test.text)} turns away never get to this collective, so it hangs or uses values that nobody wrote.`,
    advice: "Let every thread make the call, with a neutral value where it is past the end.",
    related: [{ at: test, label: "the threads part here" }],
  };
}

const ADVICE = {
  branch: "Move the barrier out of the `if`, to where every thread reaches it.",
  loop: "Give every thread the same number of rounds, and test the bound inside the loop.",
  jump: "Put the work under an `if` in place of the jump, so that every thread reaches the barrier.",
} as const;

function describe({ barrier, test, by, next, isHarmless }: Divergence & { barrier: CppNode }): Report {
  return {
    at: barrier,
    severity: isHarmless ? "info" : undefined,
    message: `The threads of a block disagree on ${quote(test.text)}, so only some reach this barrier and the kernel can hang or race.`,
    advice: ADVICE[by],
    related: [
      { at: test, label: "the threads part here" },
      ...(next ? [{ at: next, label: "the others wait here" }] : []),
    ],
  };
}
