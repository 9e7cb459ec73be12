import {
  type CppModel,
  type CppNode,
  cpp,
  executionSpaceOf,
  KERNEL_WORDS,
  type Lockstep,
  lockstepsIn,
  mayHoldDeviceCode,
  mayHoldWarpStep,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote, type Report, type RuleContext } from "../../src/core/index.ts";
import { weighed } from "./shared/kernel-bodies.ts";
import { runsInLockstep } from "./shared/lockstep.ts";
import { isNeverRun } from "./shared/never-run.ts";

export default defineRule({
  id: "cuda/implicit-warp-sync",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A reduction in shared memory that counts on a warp running in lockstep.",
    why:
      "Since Volta the threads of a warp are scheduled apart, so in `a[i] += a[i + 2]; a[i] += a[i + 1];` a thread can " +
      "read a neighbour's element before or after the neighbour's step. `volatile` does not order them. Use " +
      "`__shfl_down_sync`, or put `__syncwarp()` between each read and each write.",
    exempt: [
      "Steps with any other statement between them, and loops with a barrier of any kind.",
      "Arrays that are private to a thread.",
      "Steps that one thread runs alone, or on its own stretch of the array.",
      "A run of steps is reported once, at the first that depends on an earlier one, also where it works on several arrays.",
      "A loop whose steps reach beyond a warp is left to `cuda/shared-race`.",
    ],
    info: [
      "In code for HIP.",
      "In a file that is named for GPUs before Volta, or a device function that is called only for them.",
      "In a device function that nothing calls, if its source file has kernels or, for a header, if some source of the project has.",
    ],
    fix: "None: the reads and the writes have to be split.",
    bad: {
      "tail.cu": `__device__ void finish(volatile float* part, unsigned lane)
{
  part[lane] += part[lane + 2];
  part[lane] += part[lane + 1];
}
`,
    },
    good: {
      "tail.cu": `__device__ float finish(float part)
{
  part += __shfl_down_sync(0xffffffff, part, 2);
  return part + __shfl_down_sync(0xffffffff, part, 1);
}
`,
    },
  },
  triggers: new RegExp(`volatile|${KERNEL_WORDS.source}`),
  worthReading: mayHoldDeviceCode,
  worthVisiting: mayHoldWarpStep,
  // The statements of a macro need stand in no block.
  visit: {
    compound_statement: check,
    translation_unit: check,
    for_statement: check,
    while_statement: check,
    do_statement: check,
  },
});

function check(statement: CppNode, { model, report }: RuleContext<CppModel>): void {
  for (const lockstep of lockstepsIn(statement)) {
    if (lockstep.isFirst && executionSpaceOf(model, statement) !== "host") report(weighed(describe(lockstep), model));
  }
}

function describe({ step, earlier }: Lockstep): Report {
  return {
    at: step.assignment,
    severity: runsInLockstep(step.assignment.model) || isNeverRun(step.assignment) ? "info" : undefined,
    message: `Nothing makes the other lanes finish the step before, so ${quote(step.read.text)} can be stale on Volta and later GPUs.`,
    advice: "Use `__shfl_down_sync`, or put `__syncwarp()` between each read and each write.",
    related: earlier === step ? [] : [{ at: earlier.assignment, label: "the step before" }],
  };
}
