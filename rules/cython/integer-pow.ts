import {
  type CythonNode,
  constantValue,
  cython,
  directiveAt,
  isConvertedToInteger,
  isKind,
  isUnsigned,
  type Operation,
  operationOf,
  rejectsDouble,
  rootsOf,
  typeOf,
} from "../../parsers/cython/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";
import { addHeaderLine } from "./shared/directive-edits.ts";

/** Whether Cython 3 makes a `double` of a power of C integers, since the exponent might be negative. */
function isWidened(node: CythonNode, { left, right }: Operation): boolean {
  if (![left, right].every((operand) => isKind(typeOf(operand), "integer"))) return false;
  if (isUnsigned(typeOf(right)) || constantValue(right) !== undefined) return false;
  // Where it goes straight into an integer Cython falls back on C's power, unless the base is a constant.
  return constantValue(left) !== undefined || !isConvertedToInteger(node);
}

export default defineRule({
  id: "cython/integer-pow",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "`a ** b` on C integers, where an integer is needed and Cython 3 gives a `double`.",
    why: "Cython 0.29 kept a power of integers an integer. Cython 3 follows Python, where a negative exponent gives a fraction, so with a signed exponent the result is a `double`. Assigning it to an integer, indexing with it or using it with `&`, `|` or `<<` then does not compile.",
    exempt: [
      "An unsigned or constant exponent, a cast of the result, operands whose type is not found, and any explicit `cpow`.",
      "A build that requires a Cython older than 3 is not exempt, since this is what holds it there.",
    ],
    fix: "Unsafe: sets `cpow=True` in the module's header, which gives every `**` in it the meaning that it had in Cython 0.29.",
    bad: { "mask.pyx": "cdef long low_bits(long x, int width):\n    return x & (2 ** width - 1)\n" },
    good: { "mask.pyx": "cdef long low_bits(long x, int width):\n    return x & ((1L << width) - 1)\n" },
  },
  triggers: /\*\*/,
  worthParsing: (model, { index }) =>
    !/^\*\*[ \t]*(?:\d+(?![\w.])|[>,)*])/.test(model.code.slice(index, index + 12)) &&
    model.outline.codeAt(index)?.container?.role !== "extern",
  visit: {
    binary_operator(node, { model, report }) {
      const power = operationOf(node);
      if (power?.operator !== "**" || !isWidened(node, power) || !rejectsDouble(node)) return;
      if ([...directiveAt(node, "cpow")].some((value) => value !== undefined)) return;
      report({
        at: node,
        message: `Cython 3 makes ${quote(node.text)} a \`double\`, which does not compile where an integer is needed.`,
        advice: "Set `cpow=True`, make the exponent unsigned, or shift instead.",
        fix: {
          title: "Set `cpow=True`",
          edits: rootsOf(model).map((root) => addHeaderLine(root, "cpow=True")),
          unsafeBecause: "every `**` in the module then follows C, where a negative exponent gives 0",
        },
      });
    },
  },
});
