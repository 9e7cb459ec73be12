import {
  type CythonModel,
  type CythonNode,
  cython,
  isNegativeResult,
  journeyOf,
  literalValue,
  losesWraparound,
  mayBeNegativeIndex,
  neverWraps,
  positionFromEnd,
  runsInEveryRound,
} from "../../parsers/cython/index.ts";
import { defineRule, type Fix, quote, type RuleContext, replace } from "../../src/core/index.ts";

function fixFor(index: CythonNode): Fix | undefined {
  const back = -(literalValue(index) ?? 0);
  const position = back > 0 ? positionFromEnd(index, back) : undefined;
  if (position === undefined) return undefined;
  return { title: `Use ${quote(position)}`, edits: [replace(index, position)], unsafeBecause: "the result changes" };
}

function check(value: CythonNode, { report }: RuleContext<CythonModel>): void {
  if (!isNegativeResult(value)) return;
  const journey = journeyOf(value, (place) => neverWraps(place) || losesWraparound(place));
  const index = journey?.at(-1);
  if (!journey || !index?.parent || !(literalValue(value) || journey.every(runsInEveryRound))) return;
  const isDirect = journey.length === 1;
  const reason = neverWraps(index) ? "A C array or C++ container" : "Under `wraparound=False`, Cython";
  report({
    at: isDirect ? index.parent : value,
    message: `${reason} does not count from the end, so ${quote(index.parent.text)} reaches before the data when its index is negative.`,
    advice: "Index from the length instead.",
    related: isDirect ? [] : [{ at: index.parent, label: "used as an index here" }],
    fix: isDirect ? fixFor(index) : undefined,
    noFixBecause: "the index is computed, or the length cannot be taken without repeating work",
  });
}

export default defineRule({
  id: "cython/negative-index",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A negative index where Cython does not count from the end.",
    why: "Under `wraparound=False`, `a[-1]` reads the memory before the first element: a wrong number from a memoryview, a crash from a list, or an IndexError if bounds are checked. So does `a[i - 1]` in a loop that starts at 0. C arrays and C++ vectors never count from the end, and the `shape` of a typed memoryview or `ndarray` is a C array.",
    exempt: [
      "Slices, raw pointers, dicts, and untyped objects that are bounds-checked or used as NumPy arrays, which includes being passed to a parameter that is typed as one or as a memoryview.",
      "A parameter that only literals subscript, one of them with both signs, is taken for a mapping.",
      "A computed index is reported only under `wraparound=False`, and only if no condition can skip the round in which it is negative.",
    ],
    fix: "Unsafe: counts from the length instead. A computed index has no fix.",
    bad: { "grid.pyx": "def width(double[:, ::1] grid):\n    return grid.shape[-1]\n" },
    good: { "grid.pyx": "def width(double[:, ::1] grid):\n    return grid.shape[1]\n" },
  },
  triggers: /-/,
  worthParsing: (model, { index }) => mayBeNegativeIndex(model, index),
  visit: { unary_operator: check, binary_operator: check },
});
