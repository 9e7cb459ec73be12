import {
  assignmentTo,
  blocksInFunction,
  boundsOf,
  type CythonNode,
  cython,
  isKind,
  isPythonObject,
  isSurely,
  isTested,
  isUnsigned,
  literalValue,
  operationOf,
  testsAround,
  typeOf,
  UNKNOWN,
  usesOf,
  variableOf,
} from "../../parsers/cython/index.ts";
import { defineRule, insertAfter, quote, withoutParentheses, withParentheses } from "../../src/core/index.ts";

/** Whether the loop that sets this variable around the node passes through values below `limit`. */
function countsFromBelow(counter: CythonNode, limit: number): boolean {
  const variable = variableOf(counter);
  if (!variable || !isKind(typeOf(counter), "integer") || isUnsigned(typeOf(counter))) return false;
  const loop = blocksInFunction(counter).find(
    ({ keyword, node }) =>
      keyword === "for" && variableOf(node?.field("left") ?? node?.field("right")?.children[1]) === variable,
  );
  const bounds = loop?.node && boundsOf(loop.node);
  if (!bounds) return false;
  const isTestedInLoop = (use: CythonNode) =>
    use.start > loop.end && use.start < counter.end && use.closest("comparison_operator") !== undefined;
  const isGuarded = testsAround(counter).some(
    (test) => test.start > loop.start && test.find((part) => variableOf(part) === variable),
  );
  const skips = loop.descendants.some(({ text, start }) => start < counter.start && /\bcontinue$/.test(text));
  if (isGuarded || (skips && usesOf(variable).some(isTestedInLoop))) return false;
  const isDownward = (literalValue(bounds.step) ?? 1) < 0;
  const lowest = isDownward ? (literalValue(bounds.limit) ?? limit) + 1 : bounds.first ? literalValue(bounds.first) : 0;
  return (lowest ?? limit) < limit;
}

/** Whether a value indexes something that does not wrap a negative index. */
function isUnwrappedIndex(value: CythonNode): boolean {
  const node = withParentheses(value);
  const base = node.fieldName === "subscript" ? node.parent?.field("value") : undefined;
  const type = base ? typeOf(base) : UNKNOWN;
  if (isKind(type, "pointer", "array") || (type.kind === "cppclass" && type.name === "libcpp.vector.vector"))
    return true;
  return (
    (isKind(type, "view", "buffer") || (type.kind === "object" && /^(?:list|tuple)$/.test(type.name ?? ""))) &&
    isSurely(node, "wraparound", false)
  );
}

/** Directly, or through a variable that is set only here and never tested. */
function becomesIndex(remainder: CythonNode): boolean {
  const user = withParentheses(remainder).parent;
  const variable = user?.is("assignment") ? variableOf(user.field("left")) : undefined;
  if (!variable) return isUnwrappedIndex(remainder);
  const uses = usesOf(variable).filter(({ start }) => start > remainder.end);
  return !uses.some(isTested) && uses.some(isUnwrappedIndex) && !uses.some((use) => assignmentTo(use));
}

export default defineRule({
  id: "cython/cdivision-negative-modulo",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "The index `(i - 1) % n` under `cdivision=True`, which is -1 when `i` is 0.",
    why: "With `cdivision=True`, `%` keeps the sign of its left side, as in C. The usual way to reach the previous element of a ring then reads before the start of a pointer, or of an array under `wraparound=False`.",
    exempt: "Loops that start high enough or test the counter, unsigned counters, and indices that already add `n`.",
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
  triggers: /-\s*\d+\s*\)\s*%/,
  visit: {
    binary_operator(node, { model, report }) {
      const remainder = operationOf(node);
      const shifted = remainder?.operator === "%" ? withoutParentheses(remainder.left) : undefined;
      const difference = operationOf(shifted);
      const back =
        difference?.operator === "-" && difference.right.is("integer") ? literalValue(difference.right) : undefined;
      if (!remainder || !shifted || !difference || !back || !isSurely(node, "cdivision", true)) return;
      if (isPythonObject(typeOf(remainder.right)) || !countsFromBelow(difference.left, back) || !becomesIndex(node))
        return;
      const size = model.file.slice(remainder.right);
      report({
        at: node,
        message: `Under \`cdivision=True\`, ${quote(node.text)} is negative at the start of the loop, so the index is out of bounds.`,
        advice: `Add ${quote(size)} before taking the remainder.`,
        fix: {
          title: `Add ${quote(size)}`,
          edits: [insertAfter(shifted, ` + ${size}`)],
          unsafeBecause: "the result changes",
        },
      });
    },
  },
});
