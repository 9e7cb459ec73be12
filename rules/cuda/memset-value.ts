import { type CppNode, callOf, cpp, integerValueOf, isIdleAt, numberOf, originOf } from "../../parsers/cpp/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";

const reset = (fill: string) => ({
  "reset.cu": `#include <thrust/execution_policy.h>
#include <thrust/fill.h>

void reset(float* weights, size_t n)
{
  ${fill};
}
`,
});

/** Where each function takes its value. */
const VALUE_POSITIONS = new Map([
  ["cudaMemset", 1],
  ["cudaMemsetAsync", 1],
  ["cudaMemset2D", 2],
  ["cudaMemset2DAsync", 2],
]);
const LIMIT_MACRO = /^(?:(?:FLT|DBL|INT|INT32|INT64|L?LONG)_M(?:AX|IN)|INFINITY)$/;

export default defineRule({
  id: "cuda/memset-value",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A `cudaMemset` with a value that is no byte.",
    why:
      "`cudaMemset` takes an `int`, and writes its lowest byte into every byte. `1.0f` makes each `float` 2.4e-38, " +
      "`1e6` makes it 0, and `INT_MAX` makes each `int` -1. nvcc does not warn. Nor does it if the size " +
      "is the literal `0`, because the two arguments are swapped.",
    exempt: [
      "Zero, integers from -128 to 255, integers whose bytes are all alike, and variables whose value is not known.",
    ],
    info: ["In code that is bundled or never used."],
    fix: "None. Fill the elements with `thrust::fill` or a kernel.",
    bad: reset("cudaMemset(weights, 1.0f, n * sizeof(float))"),
    good: reset("thrust::fill(thrust::device, weights, weights + n, 1.0f)"),
  },
  triggers: /cudaMemset/,
  visit: {
    call_expression(node, { report }) {
      const call = callOf(node);
      const value = call?.arguments[VALUE_POSITIONS.get(call.name) ?? -1];
      if (!call || !value) return;
      const isSwapped = !call.name.includes("2D") && call.arguments[2]?.text === "0" && !numberOf(value);
      if (!isSwapped && !isNoByte(originOf(value))) return;
      report({
        at: value,
        anchor: node.start,
        severity: isIdleAt(node) ? "info" : undefined,
        message: isSwapped
          ? `${quote(call.name)} takes the value before the size, so this fills no bytes.`
          : `${quote(call.name)} fills bytes, so the elements do not become ${quote(value.text)}.`,
        advice: isSwapped ? "Swap the two arguments." : "Fill the elements with `thrust::fill` or a kernel.",
      });
    },
  },
});

function isNoByte(value: CppNode): boolean {
  const literal = numberOf(value);
  if (literal?.isFloating) return literal.value !== 0;
  if (LIMIT_MACRO.test((value.field("argument") ?? value).text)) return true;
  const integer = integerValueOf(value) ?? 0;
  const repeatsOneByte = /^(..)\1*$/.test(integer.toString(16).padStart(integer < 2 ** 16 ? 4 : 8, "0"));
  // A larger number has lost its last digits.
  return integer < -128 || (integer > 255 && Number.isSafeInteger(integer) && !repeatsOneByte);
}
