import { type CppNode, cpp, functionsMentioning, inclusiveGuardAt, isSideCode } from "../../parsers/cpp/index.ts";
import { defineRule, type Fix, quote, replace } from "../../src/core/index.ts";

const kernel = (operator: string) => ({
  "fill.cu": `__global__ void fill(float* v, int n)
{
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i ${operator} n) return;
  v[i] = 1.0f;
}
`,
});

/** A name before `<=` or `>` and no number after it. The last of some template arguments does not count. */
const COMPARED_NAME = /(?:[^\w<:,.\s]|\b(?:and|or))\s*\w+[\s)]*(?:<=|>(?![>=]))(?![\s(]*\d)/;

export default defineRule({
  id: "cuda/off-by-one-guard",
  language: cpp,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A bounds test that lets through the thread whose index equals the count.",
    why:
      "A grid is rounded up, so there is usually a thread with the index `n`. `if (i > n) return` and `if (i <= n)` " +
      "let it touch the element past the end. Allocations are padded, so that rarely faults: it corrupts the next " +
      "row or the next buffer.",
    exempt: [
      "An index that does not count from 0, or is changed later.",
      "A bound that is computed by a subtraction or a call, or is named like a last index, such as `end` or `max_id`.",
      "A function that tests the index again, loops from it up to the count, or uses `i - 1` or `n + 1`.",
      "An array that is named as if it had a spare element, such as `offsets` or `indptr`.",
    ],
    info: ["In tests, samples and bundled code."],
    fix: "Leaves that thread out. It is unsafe, because an array may really have one more element.",
    bad: kernel(">"),
    good: kernel(">="),
  },
  triggers: /blockIdx/,
  worthParsing: functionsMentioning(/threadIdx/, COMPARED_NAME),
  visit: {
    binary_expression(test, { model, report }) {
      const guard = inclusiveGuardAt(test);
      if (!guard) return;
      const { index, count, access } = guard;
      report({
        at: test,
        severity: isSideCode(model) ? "info" : undefined,
        message: `The thread with ${quote(`${index.text} == ${count.text}`)} passes this test, and touches memory past the end.`,
        advice: `Let only ${quote(`${index.text} < ${count.text}`)} through.`,
        related: [{ at: access, label: "indexed with it" }],
        fix: excludeCount(test),
      });
    },
  },
});

function excludeCount(test: CppNode): Fix {
  const operator = test.field("operator") ?? test;
  return {
    title: "Leave out the thread past the end",
    edits: [replace(operator, operator.text === ">" ? ">=" : "<")],
    unsafeBecause: "an array may really have one more element",
  };
}
