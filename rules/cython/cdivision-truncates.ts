import {
  type CType,
  type CythonNode,
  calleeName,
  callTaking,
  constantValue,
  cython,
  destinationType,
  directiveAt,
  isKind,
  isSurely,
  literalValue,
  mayBeSetIn,
  type Operation,
  operationOf,
  scopeOf,
  sketchOf,
  typeOf,
  UNKNOWN,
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
  if (/\.(?:floor|trunc)[fl]?$/.test(calleeName(callTaking(node)) ?? "")) return false;
  return isFloat(destinationType(node));
}

export default defineRule({
  id: "cython/cdivision-truncates",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "`/` on two C integers under `cdivision=True`, where the result is used as a float.",
    why: "`cdivision=True` is usually set to drop the check for zero, but it also makes `/` on integers truncate as in C. `x ** (1 / 3)` becomes `x ** 0`, and `hits / tries` becomes 0.",
    exempt: "`//`, integer targets,  divisions that are exact, and a float further left (`m * 1 / 2`).",
    fix: "Unsafe: casts the dividend to `<double>`, which changes the result.",
    bad: { "rate.pyx": "# cython: cdivision=True\ncdef double rate(int hits, int tries):\n    return hits / tries\n" },
    good: {
      "rate.pyx": "# cython: cdivision=True\ncdef double rate(int hits, int tries):\n    return <double>hits / tries\n",
    },
  },
  triggers: /\/(?<!\/\/|\d\.\d* ?\/)(?![/=]| ?\d*\.\d| ?\d+\.| ?<(?:double|float)>)/,
  appliesTo: (model) => model.code.includes("/") && mayBeSetIn(model, "cdivision"),
  worthParsing(model, { index }) {
    const line = model.outline.codeAt(index);
    if (!line) return false;
    const divisor = /^\/[ (-]*([a-zA-Z_]\w*)(?![\w.(])/.exec(model.code.slice(index, index + 80))?.[1];
    const dividend = /(?:=|[-+(*]|\breturn) *([a-zA-Z_]\w*)(?:\[[^[\]]*\])? *$/.exec(
      model.code.slice(Math.max(line.start, index - 60), index),
    )?.[1];
    const isPlainFloat = (name: string | undefined) =>
      name && isKind(sketchOf(scopeOf(line), name)?.base ?? UNKNOWN, "float");
    return !isPlainFloat(divisor) && !isPlainFloat(dividend) && directiveAt(line, "cdivision").has(true);
  },
  visit: {
    binary_operator(node, { report }) {
      const division = operationOf(node);
      if (division?.operator !== "/" || !isSurely(node, "cdivision", true)) return;
      const { left, right } = division;
      if (![right, left].every((operand) => isKind(typeOf(operand), "integer", "enum"))) return;
      if (isExact(division) || !isUsedAsFloat(node, right)) return;
      const edits = left.is("binary_operator") ? surround(left, "<double>(", ")") : [insertBefore(left, "<double>")];
      report({
        at: node,
        message: `Under \`cdivision=True\`, ${quote(node.text)} drops the fraction before the result is used as a float.`,
        advice: "Make one side a float, or write `//` if the fraction is meant to go.",
        fix: { title: "Cast the dividend to `double`", edits, unsafeBecause: "the result changes" },
      });
    },
  },
});
