import {
  arithmeticAround,
  type CType,
  type CythonNode,
  calleeName,
  callTaking,
  comparisonOf,
  constantValue,
  cython,
  destinationType,
  directiveAt,
  factsAt,
  headerValue,
  isAxisLength,
  isKind,
  isPythonObject,
  isSurely,
  journeyOf,
  literalValue,
  mayBeSetIn,
  numberIn,
  type Operation,
  operationOf,
  typeOf,
  variableOf,
} from "../../parsers/cython/index.ts";
import {
  defineRule,
  insertBefore,
  quote,
  surround,
  withoutParentheses,
  withParentheses,
} from "../../src/core/index.ts";

const isFloat = (type: CType | undefined) => type !== undefined && isKind(type, "float", "complex");

/** `6 / 3`, or `n * (n - 1) / 2`. */
function isExact({ left, right }: Operation): boolean {
  const [dividend, divisor] = [constantValue(left), constantValue(right)];
  if (dividend !== undefined && divisor !== undefined) return dividend % divisor === 0;
  const product = operationOf(withoutParentheses(left));
  if (divisor !== 2 || product?.operator !== "*") return false;
  const isNeighbour = (a: CythonNode, b: CythonNode) => {
    const step = operationOf(withoutParentheses(a));
    return step?.left.spelling === withoutParentheses(b).spelling && literalValue(step.right) === 1;
  };
  return isNeighbour(product.left, product.right) || isNeighbour(product.right, product.left);
}

/** Whether a test such as `n % 2 == 0` has shown that nothing remains. */
function isTestedExact(quotient: CythonNode, { left, right }: Operation): boolean {
  return factsAt(quotient).some(({ test, holds }) => {
    const comparison = comparisonOf(test, holds);
    const remainder = operationOf(comparison.left);
    const isSame = (a: CythonNode, b: CythonNode) => withoutParentheses(a).spelling === withoutParentheses(b).spelling;
    const isZero = comparison.relation === "==" && numberIn(comparison.right) === 0;
    return isZero && remainder?.operator === "%" && isSame(remainder.left, left) && isSame(remainder.right, right);
  });
}

/** Whether the result goes on as a float, so that the fraction was wanted. */
function isUsedAsFloat(quotient: CythonNode, divisor: CythonNode): boolean {
  const node = withParentheses(quotient);
  const user = node.parent;
  if (user?.is("unary_operator") || (user?.is("conditional_expression") && user.children[1] !== node))
    return isUsedAsFloat(user, divisor);
  if (user?.is("binary_operator", "augmented_assignment", "comparison_operator")) {
    const others = user.children.filter((operand) => operand !== node);
    if (others.some((operand) => isFloat(typeOf(operand)))) return true;
    // A percentage or a complement. Multiplying by the divisor again would be rounding down on purpose.
    const isComplement = user.token("-") && node.fieldName === "right";
    const factor = user.token("*") || isComplement ? literalValue(others[0]) : undefined;
    return factor !== undefined && factor !== literalValue(divisor) && isUsedAsFloat(user, divisor);
  }
  const callee = calleeName(callTaking(node)) ?? "";
  if (/\.(?:floor|trunc)[fl]?$/.test(callee)) return false;
  const destination = destinationType(node);
  if (callee === "builtins.float" || isFloat(destination)) return true;
  // Python's callers expect Python's `/`, but a division by a constant is often meant to round down.
  const isRatio = constantValue(divisor) === undefined && headerValue(node.model, "language_level") !== "2";
  return isRatio && user?.is("return_statement") === true && destination !== undefined && isPythonObject(destination);
}

/** A variable that is declared as an integer asks for the rounding; one with no type only passes the value on. */
function reachesFloat(quotient: CythonNode, divisor: CythonNode): boolean {
  const journey = journeyOf(quotient, (place) => isUsedAsFloat(place, divisor));
  return journey?.slice(1).every((use) => variableOf(withoutParentheses(use))?.origin === "assigned") === true;
}

/** A table's scale, such as `<int>(x * (SIZE / RANGE))`, is only a little off, and is rounded anyway. */
function isRoundedScale(quotient: CythonNode): boolean {
  const user = arithmeticAround(quotient).parent;
  const isConstant = quotient.findAll("identifier").every((name) => constantValue(name) !== undefined);
  return (
    isConstant &&
    quotient.findAll("identifier").length > 0 &&
    user?.is("cast") === true &&
    isKind(typeOf(user), "integer")
  );
}

/** `centre = image.shape[0] / 2` names the middle element, which serves as a centre or a bound as it is. */
function isMiddleOfAxis(quotient: CythonNode, { left, right }: Operation): boolean {
  const isStored = withParentheses(quotient).parent?.is("assignment", "init_declarator") === true;
  return isStored && literalValue(right) === 2 && isAxisLength(left);
}

export default defineRule({
  id: "cython/cdivision-truncates",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "`/` on two C integers under `cdivision=True`, where the result is used as a float.",
    why: "`cdivision=True` is usually set to drop the check for zero, but it also makes `/` on integers truncate as in C. `x ** (1 / 3)` becomes `x ** 0`, and `hits / tries` becomes 0.",
    exempt: [
      "`//`, targets that are declared as integers, divisions that are exact, also by a test such as `n % 2 == 0`, and a float further left (`m * 1 / 2`).",
    ],
    info: [
      "A quotient of named constants, where the whole result is cast to an integer.",
      "Half the length of an array's axis that is stored as it is, as in `centre = image.shape[0] / 2`.",
    ],
    fix: "Unsafe: casts the dividend to `<double>`, which changes the result.",
    bad: { "rate.pyx": "# cython: cdivision=True\ncdef double rate(int hits, int tries):\n    return hits / tries\n" },
    good: {
      "rate.pyx": "# cython: cdivision=True\ncdef double rate(int hits, int tries):\n    return <double>hits / tries\n",
    },
  },
  triggers: /(?<!\/)\/(?![/=])/,
  worthReading: (model) => model.code.includes("/") && mayBeSetIn(model, "cdivision"),
  worthParsing(model, { index }) {
    const line = model.outline.codeAt(index);
    return line !== undefined && directiveAt(line, "cdivision").has(true);
  },
  visit: {
    binary_operator(node, { report }) {
      const division = operationOf(node);
      if (division?.operator !== "/" || !isSurely(node, "cdivision", true)) return;
      const { left, right } = division;
      if (![right, left].every((operand) => isKind(typeOf(operand), "integer", "enum"))) return;
      if (isExact(division) || !reachesFloat(node, right) || isTestedExact(node, division)) return;
      const edits = left.is("binary_operator") ? surround(left, "<double>(", ")") : [insertBefore(left, "<double>")];
      report({
        at: node,
        message: `Under \`cdivision=True\`, ${quote(node.text)} drops the fraction before the result is used as a float.`,
        advice: "Make one side a float, or write `//` if the fraction is meant to go.",
        severity: isRoundedScale(node) || isMiddleOfAxis(node, division) ? "info" : "error",
        fix: { title: "Cast the dividend to `double`", edits, unsafeBecause: "the result changes" },
      });
    },
  },
});
