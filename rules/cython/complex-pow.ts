import {
  blocksAround,
  type CythonModel,
  type CythonNode,
  calleeName,
  cython,
  directiveAt,
  isBuiltByOldCython,
  isInterface,
  isKind,
  isSurely,
  literalValue,
  mayBeComplexPower,
  operationOf,
  rootsOf,
  typeOf,
} from "../../parsers/cython/index.ts";
import { defineRule, type Fix, quote, withoutParentheses, withParentheses } from "../../src/core/index.ts";
import { addDecorator, addHeaderLine } from "./shared/directive-edits.ts";

function fixFor(node: CythonNode, model: CythonModel): Fix {
  const target = blocksAround(node).findLast(({ role }) => role === "function");
  const isDecoratable = target !== undefined && !isInterface(model);
  const edits = isDecoratable
    ? addDecorator(target, "cpow(True)")
    : rootsOf(model).map((root) => addHeaderLine(root, "cpow=True"));
  const unsafeBecause = "a negative base then gives nan, and an integer to a negative integer power gives 0";
  return { title: "Set `cpow=True`", edits, unsafeBecause };
}

export default defineRule({
  id: "cython/complex-pow",
  language: cython,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "`a ** b` on C numbers that Cython 3 computes in complex arithmetic.",
    why: "If the base may be negative and the exponent a fraction, Cython 3 follows Python and uses complex numbers, then converts back. That takes about twice as long as `pow`, and a negative base raises TypeError, or silently gives 0 in a `noexcept` function, where 0.29 gave nan.",
    exempt:
      "A base that is a positive literal, unsigned or `abs(...)`; a whole exponent; a result that goes straight into a C float; any explicit `cpow`; packages that require a Cython older than 3.",
    fix: "Unsafe: sets `cpow=True` on the function, which gives C's results for every `**` in it.",
    bad: { "drag.pyx": "cdef double drag(double speed, double n):\n    return 0.5 * speed ** n\n" },
    good: {
      "drag.pyx":
        "from libc.math cimport pow\n\ncdef double drag(double speed, double n):\n    return 0.5 * pow(speed, n)\n",
    },
  },
  triggers: /\*\*(?<=[\w)\]]\s{0,40}\*\*)(?<!\b(?:char|void|int|double|float)\s?\*\*)(?!\s*-?\d+(?![\d.eE])|\s*[>,)*])/,
  worthParsing: (model, { index }) => model.outline.codeAt(index)?.role !== "function",
  visit: {
    binary_operator(node, { model, report }) {
      const power = operationOf(node);
      if (power?.operator !== "**") return;
      const user = withParentheses(node).parent;
      if (
        !user?.is(
          "binary_operator",
          "unary_operator",
          "augmented_assignment",
          "comparison_operator",
          "conditional_expression",
          "argument_list",
        )
      )
        return;
      const exponent = withoutParentheses(power.right);
      const fraction = operationOf(exponent);
      const isLiteralFraction =
        fraction?.operator === "/" && literalValue(fraction.left) !== undefined && !isSurely(node, "cdivision", true);
      if (!(isKind(typeOf(exponent), "float") || isLiteralFraction) || !isKind(typeOf(power.left), "float", "integer"))
        return;
      if (/\.f?abs[fl]?$/.test(calleeName(withoutParentheses(power.left)) ?? "") || !mayBeComplexPower(node)) return;
      const cpow = directiveAt(node, "cpow");
      if (cpow.size > 1 || !cpow.has(undefined) || isBuiltByOldCython(model)) return;
      if (user.is("argument_list") && !/^builtins\.(?:min|max|abs)$/.test(calleeName(user.parent) ?? "")) return;
      report({
        at: node,
        message: `Cython 3 computes ${quote(node.text)} in complex numbers, which is slower than \`pow\` and raises TypeError for a negative base.`,
        advice: "Set `cpow=True`, or call `pow` from `libc.math`.",
        fix: fixFor(node, model),
      });
    },
  },
});
