import {
  addressedBy,
  callOf,
  cpp,
  fullExpressionOf,
  isCudaCode,
  isIdleAt,
  isTestCode,
  operatorOf,
  type ShortSize,
  shortSizeOf,
  spellingAt,
} from "../../parsers/cpp/index.ts";
import { defineRule, type Edit, insertAfter, insertBefore, quote, replace, surround } from "../../src/core/index.ts";

const clear = (size: string) => ({
  "clear.cu": `void clear(float* image, int rows, int cols)
{
  cudaMemset(image, 0, ${size});
}
`,
});

export default defineRule({
  id: "cuda/byte-count",
  language: cpp,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "An allocation, a copy or a fill that is given too few bytes for its elements.",
    why:
      "`cudaMalloc`, `cudaMemcpy`, `cudaMemset` and their relatives count bytes, as `malloc`, `memcpy` and `memset` do. " +
      "Given a number of elements, or the " +
      "`sizeof` of a narrower type, they cover only a part of the buffer, and nvcc does not warn. A size without " +
      "`sizeof` is reported if the same function gives any pointer the same count times a `sizeof`, if the " +
      "file does so for that member or global, if it is the `size()` or `numel()` of either buffer or the " +
      "length that one was made with, if it is named for counting, as `num_points` is, or if it is a " +
      "product of 32-bit variables such as `rows * cols`.",
    exempt: [
      "Pointers to `void`, to bytes and to a template parameter.",
      "Any other single variable, which may well hold bytes.",
      "Factors named like bytes, with `byte`, `size`, `pitch`, `stride`, `step` or `mem`.",
      "A narrower `sizeof` beside a constant factor, as in `2 * n * sizeof(float)`.",
      "Files without any CUDA.",
    ],
    info: ["A single variable in a test.", "In code that is bundled or never used."],
    fix: "Multiplies by the size of an element, or puts that in place of the narrower one. It is unsafe, because more memory is then touched.",
    bad: clear("rows * cols"),
    good: clear("sizeof(float) * rows * cols"),
  },
  triggers: /cuda(?:Malloc|HostAlloc|Memcpy|Memset)|\b(?:malloc|memcpy|memset)\b/,
  worthReading: isCudaCode,
  visit: {
    call_expression(call, { model, report }) {
      const short = isCudaCode(model) ? shortSizeOf(call) : undefined;
      if (!short) return;
      const { size, pointer, twin, narrowType } = short;
      const cause = narrowType ? `measures ${quote(narrowType.text)}, a narrower type` : "counts elements, not bytes";
      report({
        at: callOf(call)?.callee ?? call,
        anchor: fullExpressionOf(call).start,
        severity:
          isIdleAt(call) || (isTestCode(call.model) && addressedBy(pointer)?.is("identifier")) ? "info" : undefined,
        message: `${quote(size.text)} ${cause}, so only a part of ${quote(pointer.text)} is covered.`,
        advice: `Give the number of elements times ${quote(`sizeof(${elementSpelling(short)})`)}.`,
        related: twin && [{ at: twin, label: "in bytes here" }],
        fix: {
          title: "Count the bytes of each element",
          edits: inBytes(short),
          unsafeBecause: "more memory is then touched",
        },
      });
    },
  },
});

function elementSpelling({ pointer, element }: ShortSize): string {
  if (element.depth === 0 && !element.definition) return spellingAt(element, pointer);
  return pointer.is("binary_expression") ? `*(${pointer.text})` : `*${pointer.text}`;
}

function inBytes(short: ShortSize): Edit[] {
  const { size, narrowType } = short;
  const element = elementSpelling(short);
  if (narrowType && size.contains(narrowType)) return [replace(narrowType, element)];
  // The variable that holds the size may serve other buffers too.
  if (narrowType) return [insertAfter(size, ` / sizeof(${narrowType.text}) * sizeof(${element})`)];
  const needsParentheses = size.find(
    (part) => part.is("binary_expression", "conditional_expression") && operatorOf(part) !== "*",
  );
  return needsParentheses
    ? surround(size, `sizeof(${element}) * (`, ")")
    : [insertBefore(size, `sizeof(${element}) * `)];
}
