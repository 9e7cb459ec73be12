import {
  callOf,
  cpp,
  fullExpressionOf,
  functionsMentioning,
  isIdleAt,
  type WrongIndirection,
  wrongIndirectionsOf,
} from "../../parsers/cpp/index.ts";
import { defineRule, insertBefore, quote, replace } from "../../src/core/index.ts";

const scratch = (pointer: string) => ({
  "scratch.cu": `void touch(int n)
{
  float* scratch;
  cudaMalloc(&scratch, n * sizeof(float));
  cudaFree(${pointer});
}
`,
});

const HARM: Readonly<Record<WrongIndirection["kind"], string>> = {
  release: "so the call fails and the memory leaks",
  allocation: "so the pointer is never set",
  transfer: "so the call misses the buffer",
};

export default defineRule({
  id: "cuda/wrong-indirection",
  language: cpp,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A pointer where the runtime wants its address, or the other way round.",
    why:
      "`cudaMalloc` takes the address of a pointer, whereas `cudaFree`, `cudaMemcpy` and `cudaMemset` take the pointer " +
      "itself. A `void*` parameter or a cast to `void**` accepts either, so nvcc does not warn. The call then returns " +
      "an error that is often dropped, or overwrites the stack.",
    exempt: [
      "Arrays, and pointers of unknown type.",
      "A copy or a fill whose size is not a count times a `sizeof`, or that is given the address of a member.",
      "An allocation through a pointer to `void`, to bytes or to a 64-bit integer.",
    ],
    info: ["In code that is bundled or never used."],
    fix: "Adds or removes the `&`. It is unsafe, because the call then takes effect for the first time.",
    bad: scratch("&scratch"),
    good: scratch("scratch"),
  },
  triggers: /cuda(?:Malloc|HostAlloc|Free|Memcpy|Memset)/,
  worthParsing: functionsMentioning(
    /cuda(?:Free|Mem)\w*\s*\([^;]*&[\s(]*[\w\s.>-]+[),]|cuda(?:Malloc|HostAlloc)\w*\s*\([^;&,]*\*\s*\*[^;&,]*,/,
  ),
  visit: {
    call_expression(call, { report }) {
      for (const { argument, pointer, kind } of wrongIndirectionsOf(call)) {
        const isMissing = kind === "allocation";
        const right = isMissing ? `&${pointer.text}` : pointer.text;
        const given = isMissing
          ? `${quote(pointer.text)} and not its address`
          : `the address of ${quote(pointer.text)}`;
        report({
          at: argument,
          anchor: fullExpressionOf(call).start,
          severity: isIdleAt(call) ? "info" : undefined,
          message: `${quote(callOf(call)?.name ?? "")} is given ${given}, ${HARM[kind]}.`,
          advice: `Pass ${quote(right)}.`,
          fix: {
            title: `Pass ${quote(right)}`,
            edits: [isMissing ? insertBefore(argument, "&") : replace(argument, call.file.slice(pointer))],
            unsafeBecause: "the call then takes effect for the first time",
          },
        });
      }
    },
  },
});
