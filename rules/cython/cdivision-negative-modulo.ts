import {
  type CythonNode,
  cython,
  goesNegative,
  indexedBy,
  isKind,
  isSurely,
  journeyOf,
  losesWraparound,
  mayBeSetIn,
  neverWraps,
  operationOf,
  runsInEveryRound,
  typeOf,
} from "../../parsers/cython/index.ts";
import { defineRule, type Fix, insertAfter, quote, surround, withoutParentheses } from "../../src/core/index.ts";

function isUnwrappedIndex(place: CythonNode): boolean {
  const base = indexedBy(place);
  return (
    base !== undefined && (isKind(typeOf(base), "pointer", "array") || neverWraps(place) || losesWraparound(place))
  );
}

function fixFor(dividend: CythonNode, size: string): Fix {
  const sum = withoutParentheses(dividend);
  const edits = sum === dividend ? surround(dividend, "(", ` + ${size})`) : [insertAfter(sum, ` + ${size}`)];
  return { title: `Add ${quote(size)}`, edits, unsafeBecause: "the result changes" };
}

export default defineRule({
  id: "cython/cdivision-negative-modulo",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "The index `(i - 1) % n` under `cdivision=True`, which is -1 when `i` is 0.",
    why: "With `cdivision=True`, `%` keeps the sign of its left side, as in C. The usual way to reach the previous element of a ring then reads before the start of a pointer, or of an array under `wraparound=False`.",
    exempt: [
      "Loops that start high enough or may skip the round, remainders that are tested before use, unsigned counters, and indices that already add `n`.",
    ],
    fix: "Unsafe: adds `n` before the remainder is taken.",
    bad: {
      "ring.pyx":
        "# cython: cdivision=True\ncdef void shift(double* ring, double* out, int n):\n    cdef int i\n    for i in range(n):\n        out[i] = ring[(i - 1) % n]\n",
    },
    good: {
      "ring.pyx":
        "# cython: cdivision=True\ncdef void shift(double* ring, double* out, int n):\n    cdef int i\n    for i in range(n):\n        out[i] = ring[(i - 1 + n) % n]\n",
    },
  },
  triggers: /%/,
  worthReading: (model) => model.code.includes("%") && mayBeSetIn(model, "cdivision"),
  visit: {
    binary_operator(node, { model, report }) {
      const remainder = operationOf(node);
      if (remainder?.operator !== "%" || !isSurely(node, "cdivision", true)) return;
      if (!isKind(typeOf(node), "integer") || !goesNegative(remainder.left)) return;
      const journey = journeyOf(node, isUnwrappedIndex);
      if (!journey?.every(runsInEveryRound)) return;
      const size = model.file.slice(remainder.right);
      report({
        at: node,
        message: `Under \`cdivision=True\`, ${quote(node.text)} is negative in some round of the loop, so the index is out of bounds.`,
        advice: `Add ${quote(size)} before taking the remainder.`,
        related: journey
          .slice(1)
          .slice(-1)
          .map((at) => ({ at, label: "used as an index here" })),
        fix: fixFor(remainder.left, size),
      });
    },
  },
});
