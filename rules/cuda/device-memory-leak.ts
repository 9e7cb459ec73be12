import {
  ACQUIRING_WORD,
  addsUp,
  type CppNode,
  cpp,
  fateOf,
  fullExpressionOf,
  functionsWhere,
  isCollectionOfPrograms,
  isIdleAt,
  isInMain,
  isTestCode,
  leakAt,
  mayLeakDeviceMemory,
  ownerOf,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";

const program = (release: string) => ({
  "sum.cu": `__global__ void sum(const float* v, float* scratch, float* total);

void run(const float* v, float* total)
{
  float* scratch;
  cudaMalloc(&scratch, 1024 * sizeof(float));
  sum<<<1, 1024>>>(v, scratch, total);
${release}}
`,
});

export default defineRule({
  id: "cuda/device-memory-leak",
  language: cpp,
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "Device or pinned memory that is never released.",
    why:
      "Memory from `cudaMalloc`, `cudaMallocHost` and their relatives stays taken until the process ends, and a " +
      "device has little of it. If its only pointer is a local that no path releases or hands on, each call loses a " +
      "buffer. So it does if the local is filled again before its release, by a later allocation or in a loop. If it is a member that nothing in the project releases or hands on, each object does. The elements " +
      "of an array count too, and so do the project's own allocators, such as `device_alloc(&p, n)`.",
    exempt: [
      "A pointer that is released on some path, which `cpp/leak-on-return` looks at.",
      "A pointer that is returned, captured, stored, or passed to a constructor, to a function or macro of the project's that releases or stores it, or to an unknown function that is not seen to borrow it.",
      "A function that calls `cudaDeviceReset`.",
      "A `main` that releases no device memory at all.",
    ],
    info: [
      "In tests, and in code that is bundled or never used.",
      "In samples and benchmarks, unless the project is a collection of programs and the function releases other buffers.",
      "Where no loop leads to the leak from `main`, or only one through a constructor or a function that is named for setting up, loading, saving or debugging. The same exception holds.",
      "A member, unless the project releases another member of the class and may make more than one such object.",
    ],
    fix: "There is none, because queued work may still use the buffer where the function ends.",
    bad: program(""),
    good: program("  cudaFree(scratch);\n"),
  },
  triggers: ACQUIRING_WORD,
  worthParsing: functionsWhere(mayLeakDeviceMemory),
  visit: {
    call_expression(call, { report }) {
      const leak = leakAt(call, "device");
      if (!leak || leavesCleanUpToExit(call)) return;
      report({
        at: call,
        anchor: fullExpressionOf(call).start,
        severity: addsUp(call, "device", leak) || (!leak.owner && isInExhibit(call)) ? undefined : "info",
        message: `The memory in ${quote(leak.name)} is ${fateOf(leak, "released")}, so each ${leak.by} leaks it.`,
        advice: `Call ${quote(leak.releaser)} once the work that uses it is done.`,
        related: [{ at: leak.lostAt, label: "lost here" }],
      });
    },
  },
});

/** People copy from a collection of samples or benchmarks, so its maintainers mend even a leak that happens once. */
function isInExhibit(call: CppNode): boolean {
  return !isTestCode(call.model) && !isIdleAt(call) && releasesOthers(call) && isCollectionOfPrograms(call.model);
}

const callsBeside = (call: CppNode, name: RegExp) =>
  ownerOf(call).find((part) => part.is("identifier") && name.test(part.text)) !== undefined;

const releasesOthers = (call: CppNode) => callsBeside(call, /^cudaFree/);

function leavesCleanUpToExit(call: CppNode): boolean {
  return callsBeside(call, /^cuda(?:DeviceReset|ThreadExit)$/) || (isInMain(call) && !releasesOthers(call));
}
