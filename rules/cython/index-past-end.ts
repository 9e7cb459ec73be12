import {
  type CythonModel,
  type CythonNode,
  cython,
  linesOfLoops,
  type Overrun,
  overrunByLoop,
  overrunByTest,
  overrunOfShape,
  type Statement,
} from "../../parsers/cython/index.ts";
import { defineRule, mayMention, oncePer, quote, type Report, uniqueBy } from "../../src/core/index.ts";

const WORDING = {
  loop: {
    fault: "is past the end of the array in the loop's last round",
    advice: "End the loop earlier, or make the array longer.",
    label: "the loop runs up to this",
  },
  test: {
    fault: "is past the end of the array when the index equals the length, which the test lets through",
    advice: "Let only an index below the length through.",
    label: "tested here",
  },
  axis: {
    fault: "names an axis that the memoryview does not have, and gives a meaningless number",
    advice: "Count the axes from 0.",
    label: "",
  },
} as const;

function describe(subscript: CythonNode, { kind, cause }: Overrun): Report {
  const { fault, advice, label } = WORDING[kind];
  return {
    at: subscript,
    message: `${quote(subscript.text)} ${fault}.`,
    advice,
    related: label ? [{ at: cause, label }] : [],
  };
}

/** A `+` that a subscript may hold, or a comment that could hide one. */
const SUM_IN_SUBSCRIPT = /\+(?!=)[^[\]]*[\],]|#/;

/** The lines of loops that may add a constant to an index or a bound, or have a number as their bound. */
function linesThatMayOvershoot(model: CythonModel): Statement[] {
  const hasSuchBound = oncePer(
    (block: Statement) => block.keyword === "for" && /\+|#|(?<![\w[])[1-9]/.test(block.text),
  );
  return linesOfLoops(model).filter(
    (line) => !model.project.usesShortcuts || SUM_IN_SUBSCRIPT.test(line.text) || line.ancestors.some(hasSuchBound),
  );
}

/** `i > len(a)` or `i <= len(a)`, or the same from right to left, where the other side is no number. */
const LAX_COMPARISON = /(?:<=|>(?!=)).*\b(?:shape|len)\b|\b(?:shape|len)\b.*(?:>=|<(?!=))\s*[^\d\s]/s;

/** The lines of the functions that may compare something with a length. */
function linesAfterTests(model: CythonModel): Statement[] {
  const functions = model.regions().filter(({ role }) => role === "function");
  const isLaxTest = (line: Statement) =>
    /^(?:if|elif|while|assert)$/.test(line.keyword) && mayMention(model, line, LAX_COMPARISON);
  return functions
    .filter(({ extent }) => mayMention(model, extent, /\b(?:shape|len)\b/))
    .flatMap(({ descendants }) => (!model.project.usesShortcuts || descendants.some(isLaxTest) ? descendants : []));
}

export default defineRule({
  id: "cython/index-past-end",
  language: cython,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "An index that reaches the length of its array.",
    why: "`a[i + 1]` in a loop over all of `a`, a loop of three rounds over `cdef double edges[2]`, and `a[i]` after a test that rejects only `i > a.shape[0]` all reach the element after the last. For a C array or pointer, or under `boundscheck=False`, that reads garbage or corrupts memory. Otherwise it raises IndexError. Likewise, `shape[1]` of a memoryview with one axis compiles, and means nothing.\n\nA length is known from `shape` and `len`, from a declaration, and from the `malloc`, `calloc` or NumPy constructor that gives a local its only value.",
    exempt: [
      "A round that a condition may skip, an index that a second test holds down, an array or bound that its function assigns twice, a loop that has no constant in its bound or index, and the address of an element.",
      "The declared sizes of parameters and of extern structs, which are only hints, and Python's own containers.",
    ],
    fix: "None: either the bound or the array may be wrong.",
    bad: {
      "rise.pyx":
        "def rise(double[::1] xs):\n    cdef Py_ssize_t i\n    for i in range(xs.shape[0]):\n        xs[i] = xs[i + 1] - xs[i]\n",
    },
    good: {
      "rise.pyx":
        "def rise(double[::1] xs):\n    cdef Py_ssize_t i\n    for i in range(xs.shape[0] - 1):\n        xs[i] = xs[i + 1] - xs[i]\n",
    },
  },
  triggers: /for\b|shape|len/,
  checkFile({ model, report }) {
    const search = (lines: readonly Statement[], overrunBy: (index: CythonNode) => Overrun | undefined) =>
      lines
        .filter((line) => mayMention(model, line, /\[/))
        .flatMap(({ node }) => node?.findAll("subscript") ?? [])
        .flatMap((subscript) =>
          subscript.fields("subscript").flatMap((index) => {
            const overrun = overrunBy(index);
            return overrun ? { subscript, overrun } : [];
          }),
        );
    const shapeLines = model.outline.statements.filter((line) => mayMention(model, line, /shape/, /[1-7]/));
    const found = [
      ...search(linesThatMayOvershoot(model), overrunByLoop),
      ...search(linesAfterTests(model), overrunByTest),
      ...search(shapeLines, overrunOfShape),
    ];
    // One change of a bound or test mends all its subscripts.
    const distinct = uniqueBy(found, ({ overrun }) => overrun.cause);
    for (const { subscript, overrun } of uniqueBy(distinct, (one) => one.subscript))
      report(describe(subscript, overrun));
  },
});
