import {
  byteCountOf,
  type CythonNode,
  calleeName,
  callTaking,
  constantValue,
  cython,
  destinationType,
  indexedBy,
  isKind,
  isNarrowInteger,
  isSurely,
  isWideInteger,
  operationOf,
  positionalArguments,
  typeOf,
  variableOf,
} from "../../parsers/cython/index.ts";
import { defineRule, type Fix, insertBefore, quote, surround, withoutParentheses } from "../../src/core/index.ts";

const isProduct = (node: CythonNode) => node.is("binary_operator") && node.token("*") !== undefined;

function factorsOf(node: CythonNode): CythonNode[] {
  return isProduct(withoutParentheses(node)) ? withoutParentheses(node).children.flatMap(factorsOf) : [node];
}

function isVariable(factor: CythonNode): boolean {
  const isRunTimeName = (part: CythonNode) => part.is("identifier") && variableOf(part)?.origin !== "constant";
  return (
    constantValue(factor) === undefined && !isKind(typeOf(factor), "enum") && factor.find(isRunTimeName) !== undefined
  );
}

function mayOverflow(node: CythonNode): boolean {
  return isProduct(node) && isNarrowInteger(node) && factorsOf(node).filter(isVariable).length > 1;
}

/** The sums, differences, products and quotients that a value is part of, from the inside out. */
function carriersOf(node: CythonNode): CythonNode[] {
  const user = node.parent;
  const carries =
    user?.is("parenthesized_expression") ||
    (user?.is("binary_operator") && /^[-+*/]\/?$/.test(operationOf(user)?.operator ?? ""));
  return user && carries ? [node, ...carriersOf(user)] : [node];
}

function isSize(value: CythonNode): boolean {
  const argument = value.parent?.is("tuple") ? value.parent : value;
  const call = callTaking(argument);
  if (!call) return false;
  const isShape = argument === positionalArguments(call)[0] || argument.previous?.text === "shape";
  if (/^numpy\.(?:zeros|ones|empty|full|ndarray)$/.test(calleeName(call) ?? "")) return isShape;
  return byteCountOf(call)?.factors.includes(argument) === true;
}

function isUsedAsWide(carriers: readonly CythonNode[]): boolean {
  const isAddressing = (operand: CythonNode) => operand.is("size_of") || isKind(typeOf(operand), "pointer", "array");
  if (carriers.some(({ children }) => children.some(isAddressing))) return true;
  const whole = carriers.at(-1);
  if (!whole) return false;
  const base = indexedBy(whole);
  const updated = whole.parent?.is("augmented_assignment") ? whole.parent.field("left") : undefined;
  const destination = updated ? typeOf(updated) : destinationType(whole);
  const isOffset = [base, updated].some((pointer) => pointer && isKind(typeOf(pointer), "pointer"));
  return isOffset || isWideInteger(destination) || isSize(whole);
}

function fixFor(product: CythonNode, narrow: CythonNode): Fix {
  const [first = product] = factorsOf(product);
  const isUnsigned = (part: CythonNode) => {
    const type = typeOf(part);
    return (
      (type.kind === "integer" && (type.isUnsigned || type.bytes !== undefined)) ||
      (part.is("integer") && /u/i.test(part.text))
    );
  };
  const mayWrap = narrow.find(isUnsigned) !== undefined;
  const cast = mayWrap ? "<size_t>" : "<Py_ssize_t>";
  return {
    title: `Cast the first factor to ${quote(cast.slice(1, -1))}`,
    edits: first.is("binary_operator") ? surround(first, `${cast}(`, ")") : [insertBefore(first, cast)],
    unsafeBecause: mayWrap ? "unsigned arithmetic may wrap on purpose" : undefined,
  };
}

export default defineRule({
  id: "cython/narrow-product",
  language: cython,
  severity: "warning",
  optIn: true,
  fixes: "safe",
  docs: {
    summary: "A product that is computed in 32 bits and then used as a size, an offset or a 64-bit integer.",
    why: "C multiplies two `int` values as an `int`, whatever takes the result. With 50,000 rows and columns, `malloc(rows * cols * sizeof(double))` overflows before `sizeof` widens it. The rule is opt-in because one factor is often small by nature.",
    exempt: [
      "Products with only one factor that is not a constant, or with a 64-bit or real factor further left.",
      "`long`, types of unknown size, and `overflowcheck=True`.",
    ],
    fix: "Casts the first factor. That is safe if all the operands are signed, and unsafe otherwise, since unsigned arithmetic is defined to wrap.",
    bad: { "sheet.pyx": "cdef double* row(double* cells, int i, int width) noexcept:\n    return cells + i * width\n" },
    good: {
      "sheet.pyx":
        "cdef double* row(double* cells, int i, int width) noexcept:\n    return cells + <Py_ssize_t>i * width\n",
    },
  },
  triggers: /\*/,
  visit: {
    binary_operator(node, { report }) {
      if (!mayOverflow(node) || !isSurely(node, "overflowcheck", false)) return;
      const carriers = carriersOf(node);
      if (carriers.slice(1).some(mayOverflow) || !isUsedAsWide(carriers)) return;
      report({
        at: node,
        message: `${quote(node.text)} is computed in 32 bits, and can overflow before it is widened.`,
        advice: "Widen the first factor.",
        fix: fixFor(node, carriers.findLast(isNarrowInteger) ?? node),
      });
    },
  },
});
