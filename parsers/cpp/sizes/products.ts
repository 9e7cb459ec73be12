import { withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import type { CppNode } from "../node.ts";
import {
  callTaking,
  INTEGER_ARITHMETIC,
  numberOf,
  operandsOf,
  operatorOf,
  signedOperand,
} from "../syntax/expressions.ts";
import { axisOf, originOf } from "../types/conversions.ts";
import { numberKindOf } from "../types/cpp-type.ts";
import { typeOf } from "../types/type-of.ts";
import { isConstant } from "./constants.ts";
import { operandsOfExtreme } from "./launches.ts";

const MOST_FACTORS = 16;

/** None for a product that is too long to be an index. */
export function factorsOf(product: CppNode): CppNode[] {
  const factors: CppNode[] = [];
  const pending = [product];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const operands = operandsOf(node, ["*"]);
    if (operands) pending.push(operands[1], operands[0]);
    else factors.push(node);
    if (factors.length + pending.length > MOST_FACTORS) return [];
  }
  return factors;
}

/** The terms that are added or subtracted, through parentheses. */
export function termsOf(sum: CppNode): CppNode[] {
  return operandsOf(withoutParentheses(sum), ["+", "-"])?.flatMap(termsOf) ?? [withoutParentheses(sum)];
}

export function isNarrow(expression: CppNode): boolean {
  return numberKindOf(typeOf(expression)) === "narrow";
}

export function isWide(expression: CppNode): boolean {
  return numberKindOf(typeOf(expression)) === "wide";
}

/** A constant, or a value that a block's size, or `%`, `&` or `min` with a constant, keeps small. */
export function isSmall(expression: CppNode): boolean {
  return isSmallWithin(expression, 0);
}

function isSmallWithin(expression: CppNode, depth: number): boolean {
  const node = originOf(expression);
  if (axisOf(node, "threadIdx") || axisOf(node, "blockDim") || isConstant(node)) return true;
  if (depth > MOST_FACTORS) return false;
  const holds = (operand: CppNode) => isSmallWithin(operand, depth + 1);
  const [left, right] = operandsOf(node, INTEGER_ARITHMETIC) ?? [];
  if (!left || !right) return operandsOfExtreme(node, "min")?.some(holds) ?? typeOf(node)?.name === "bool";
  switch (operatorOf(node)) {
    case "%":
    case "&":
      return holds(right) || holds(left);
    case "/":
    case ">>":
      return holds(left);
    default:
      return holds(left) && holds(right);
  }
}

/** The factors that may be large, if there are at least two. */
export function largeFactorsOf(product: CppNode): CppNode[] | undefined {
  const large = factorsOf(product).filter((factor) => !isSmall(factor));
  return large.length > 1 ? large : undefined;
}

/** A multiplication in 32 bits that is not itself a factor of a longer one in 32 bits. */
export function isWholeNarrowProduct(node: CppNode): boolean {
  if (!operandsOf(node, ["*"]) || !isNarrow(node)) return false;
  const { parent } = withParentheses(node);
  return !(parent && operandsOf(parent, ["*"]) && isNarrow(parent));
}

function keepsOnlyLowBits(node: CppNode): boolean {
  const [, right] = operandsOf(node, ["%", "&"]) ?? [];
  const value = right?.text === "warpSize" ? 32 : right && numberOf(right)?.value;
  return value !== undefined && value < 2 ** 32 && (operatorOf(node) === "&" || Number.isInteger(Math.log2(value)));
}

/** An expression, then each larger one whose value its high bits would change. None if only low bits are kept. */
export function valuesHolding(expression: CppNode): CppNode[] {
  const values = [expression];
  for (const value of values) {
    const operand = withParentheses(value);
    const { parent } = operand;
    const call = callTaking(operand);
    if (call && (operandsOfExtreme(call, "min") || operandsOfExtreme(call, "max"))) values.push(call);
    else if (parent && keepsOnlyLowBits(parent)) return [];
    else if (parent && (operandsOf(parent, INTEGER_ARITHMETIC) || signedOperand(parent))) values.push(parent);
    else if (parent?.is("conditional_expression") && operand.fieldName !== "condition") values.push(parent);
  }
  return values;
}

/** The statement, or the part of a loop's or a branch's head, that an expression belongs to. */
export function fullExpressionOf(expression: CppNode): CppNode {
  let outer = expression;
  while (
    outer.parent &&
    !/_statement$|^(?:for_range_loop|translation_unit|field_initializer_list)$/.test(outer.parent.type)
  )
    outer = outer.parent;
  return outer;
}

/** The factors to cast so that these products, and those in their parentheses, are computed in 64 bits. */
export function factorsToWiden(products: readonly CppNode[]): CppNode[] {
  const leadingFactors = (product: CppNode): CppNode[] => {
    const [left, right] = operandsOf(product, ["*"]) ?? [];
    if (!left || !right) return [product];
    return [...leadingFactors(left), ...(operandsOf(right, ["*"]) ? leadingFactors(right) : [])];
  };
  return products.flatMap(leadingFactors).filter((factor) => !products.some((other) => factor.contains(other)));
}
