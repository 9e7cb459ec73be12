import {
  arithmeticAround,
  blocksAround,
  type CythonNode,
  calleeName,
  callTaking,
  cython,
  destinationType,
  directiveAt,
  functionAround,
  isAmongObjects,
  isBuiltByOldCython,
  isHeavy,
  isInterface,
  isKind,
  isShort,
  isSideWork,
  loopsAround,
  mayBeComplexPower,
  type Operation,
  operationOf,
  rootsOf,
  runsOncePerPythonCall,
  typeOf,
  variableOf,
} from "../../parsers/cython/index.ts";
import { defineRule, type Fix, quote, withoutParentheses, withParentheses } from "../../src/core/index.ts";
import { addDecorator, addHeaderLine } from "./shared/directive-edits.ts";

function hasRealOperands({ left, right }: Operation): boolean {
  const isMagnitude = /\.f?abs[fl]?$/.test(calleeName(withoutParentheses(left)) ?? "");
  return isKind(typeOf(right), "float") && isKind(typeOf(left), "float", "integer") && !isMagnitude;
}

/** A complex target wants a complex result, and an unknown callee may take a C float. */
function isTakenAsItIs(power: CythonNode): boolean {
  const destination = destinationType(power);
  const call = callTaking(withParentheses(power));
  if (call) return !/^builtins\.(?:min|max|abs)$/.test(calleeName(call) ?? "");
  const isStored = withParentheses(power).parent?.is("assignment", "init_declarator", "return_statement", "cast");
  return isStored === true && destination !== undefined && !isKind(destination, "object");
}

/** In a loop, or in a function that is written to be called from one. */
function isHot(node: CythonNode): boolean {
  const [loop] = loopsAround(node);
  if (loop?.keyword === "for" && !isShort(loop) && !isAmongObjects(node)) return true;
  const owner = functionAround(node);
  const isInline = owner?.statement.node?.children.some((child) => child.is("modifier") && child.text === "inline");
  if (!owner || !(owner.isNogil || isInline)) return false;
  return loop !== undefined || !(isHeavy(owner) || runsOncePerPythonCall(node));
}

/** A result that meets complex numbers, or is stored as one, is never converted back. */
function staysComplex(power: CythonNode): boolean {
  const whole = arithmeticAround(power);
  const operands = whole
    .findAll("identifier", "attribute", "subscript", "call")
    .filter((part) => arithmeticAround(part) === whole);
  const isDeclaredComplex = (part: CythonNode) =>
    variableOf(part)?.origin !== "assigned" && isKind(typeOf(part), "complex");
  const destination = destinationType(whole);
  return (destination !== undefined && isKind(destination, "complex")) || operands.some(isDeclaredComplex);
}

function fixFor(node: CythonNode): Fix {
  const target = blocksAround(node).findLast(({ role }) => role === "function");
  const isDecoratable = target !== undefined && !isInterface(node.model);
  const edits = isDecoratable
    ? addDecorator(target, "cpow(True)")
    : rootsOf(node.model).map((root) => addHeaderLine(root, "cpow=True"));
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
    exempt: [
      "A base that is a positive literal, unsigned or `abs(...)`.",
      "A whole exponent.",
      "A result that goes straight into a C float.",
      "Any explicit `cpow`.",
      "Packages that require a Cython older than 3.",
    ],
    info: [
      "A power that is neither in a `for` loop that works with no Python objects, nor in a `nogil` or `inline` function.",
      "A power outside the loops of such a function, if the function runs nested loops or calls Python, or if no chain of calls to it passes through a loop.",
      "A result that goes on as a complex number.",
      "[Side work](../../cython-types.md#which-loops-count), such as set-up code.",
    ],
    fix: "Unsafe: sets `cpow=True` on the function, which gives C's results for every `**` in it.",
    bad: { "drag.pyx": "cdef double drag(double speed, double n):\n    return 0.5 * speed ** n\n" },
    good: {
      "drag.pyx":
        "from libc.math cimport pow\n\ncdef double drag(double speed, double n):\n    return 0.5 * pow(speed, n)\n",
    },
  },
  triggers: /\*\*(?! ?\d+(?![\d.eE_]))/,
  visit: {
    binary_operator(node, { model, report }) {
      const power = operationOf(node);
      if (power?.operator !== "**" || !hasRealOperands(power) || !mayBeComplexPower(node) || isTakenAsItIs(node))
        return;
      const cpow = directiveAt(node, "cpow");
      if (cpow.size > 1 || !cpow.has(undefined) || isBuiltByOldCython(model)) return;
      report({
        at: node,
        message: `Cython 3 computes ${quote(node.text)} in complex numbers, which is slower than \`pow\` and does not give nan for a negative base.`,
        advice: "Set `cpow=True`, or call `pow` from `libc.math`.",
        severity: !staysComplex(node) && isHot(node) && !isSideWork(node) ? "warning" : "info",
        fix: fixFor(node),
      });
    },
  },
});
