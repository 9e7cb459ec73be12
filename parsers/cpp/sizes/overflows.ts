import { oncePer, withParentheses } from "../../../src/core/index.ts";
import { functionAround } from "../functions/execution-space.ts";
import { derivesFrom, localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { COMPARISONS, callOf, callTaking, operandsOf } from "../syntax/expressions.ts";
import { axisOf, castAround, castOf, destinationOf, originOf, withoutCasts } from "../types/conversions.ts";
import { numberKindOf, type Type } from "../types/cpp-type.ts";
import { isConstant } from "./constants.ts";
import { operandsOfExtreme } from "./launches.ts";
import { COORDINATE, WIDE_CAST_WORD, WIDE_TYPE_WORD } from "./overflow-words.ts";
import {
  factorsOf,
  fullExpressionOf,
  isNarrow,
  isWholeNarrowProduct,
  largeFactorsOf,
  termsOf,
  valuesHolding,
} from "./products.ts";

/** A product in 32 bits whose author plainly meant 64. */
export interface LateWidening {
  /**
   * `thread-index` is a block's number times its size. `block-offset` is any other product with a block's number that
   * goes to a 64-bit variable. `cast` is widened once it is computed. `term` stands beside a product that is widened.
   */
  readonly form: "thread-index" | "block-offset" | "cast" | "term";
  readonly product: CppNode;
  /** The largest expression whose value the lost bits would change. */
  readonly value: CppNode;
  /** The 64-bit type that was meant. */
  readonly type: Type;
}

function hasCoordinate(factors: readonly CppNode[], ...names: string[]): boolean {
  return factors.some((factor) => names.some((name) => axisOf(withoutCasts(factor), name) === "x"));
}

/** The multiplication in which the size of a block meets `blockIdx.x` or `gridDim.x`, if it is done in 32 bits. */
export function isNarrowGridProduct(node: CppNode): boolean {
  const [left, right] = operandsOf(node, ["*"])?.map(factorsOf) ?? [];
  if (!left || !right) return false;
  const meet = (blocks: CppNode[], size: CppNode[]) =>
    hasCoordinate(blocks, "blockIdx", "gridDim") &&
    !hasCoordinate(blocks, "blockDim") &&
    (hasCoordinate(size, "blockDim") || (blocks.length === 1 && isConstantBlockSize(node, size)));
  return (meet(left, right) || meet(right, left)) && isNarrow(node);
}

/** A constant is the size of a block where the function has `constant * blockIdx.x + threadIdx.x`. */
function isConstantBlockSize(product: CppNode, [size, other]: readonly CppNode[]): boolean {
  if (!size || other) return false;
  const sizes = blockSizesIn(functionAround(product) ?? product.root);
  const { parent } = withParentheses(product);
  return sizes.has(size.spelling) && !(parent && hasCoordinate(factorsOf(parent), "blockDim")) && isConstant(size);
}

const blockSizesIn = oncePer((owner: CppNode): ReadonlySet<string> => {
  const sums = owner.findAll("binary_expression").flatMap((node) => [operandsOf(node, ["+"]) ?? []]);
  const starts = sums.filter((terms) => terms.some((term) => axisOf(originOf(term), "threadIdx") === "x"));
  const products = starts.flat().map(factorsOf);
  const sizes = products.filter((factors) => factors.length === 2 && hasCoordinate(factors, "blockIdx"));
  return new Set(sizes.flat().map(({ spelling }) => spelling));
});

function wideOrNothing(type: Type | undefined): Type | undefined {
  return numberKindOf(type) === "wide" ? type : undefined;
}

function wideCastOf(node: CppNode): Type | undefined {
  const head = callOf(node)?.callee ?? node.field("type");
  return head && WIDE_CAST_WORD.test(head.text) ? wideOrNothing(castOf(node)?.type) : undefined;
}

/** The sums that hold a product as a term, from the product itself outwards. */
function sumsHolding(product: CppNode): CppNode[] {
  const sums = [product];
  for (const sum of sums) {
    const { parent } = withParentheses(sum);
    if (parent && operandsOf(parent, ["+", "-"])) sums.push(parent);
  }
  return sums;
}

/** `min(limit, int64_t(a * b))` only matches the types, and `int64_t(a * b) != int64_t(a) * b` tests for overflow. */
function isDeliberateCast(cast: CppNode): boolean {
  const outer = withParentheses(cast);
  const taker = callTaking(outer);
  if (taker && (operandsOfExtreme(taker, "min") || operandsOfExtreme(taker, "max"))) return true;
  const sides = (outer.parent && operandsOf(outer.parent, COMPARISONS)) ?? [];
  return sides.some((side) => side !== cast && widenedFactorOf(originOf(side)) !== undefined);
}

/** The type of the factor that a product casts to 64 bits. */
function widenedFactorOf(product: CppNode): Type | undefined {
  const factors = operandsOf(product, ["*"]) ? factorsOf(product) : [];
  return factors.map((factor) => wideCastOf(factor)).find((type) => type !== undefined);
}

/** Whether a value is computed from `blockIdx`, or loaded from a table by it. The members of a record are not. */
function isPerBlock(value: CppNode): boolean {
  return derivesFrom(
    value,
    (part) => axisOf(part, "blockIdx"),
    (part) => !part.is("field_expression"),
  );
}

function intendedWidening(product: CppNode, value: CppNode) {
  const sum = sumsHolding(product).at(-1) ?? product;
  const cast = castAround(sum);
  const castType = cast && wideCastOf(cast);
  if (cast && castType) return isDeliberateCast(cast) ? undefined : { form: "cast" as const, type: castType };
  const termType = termsOf(sum)
    .map((term) => widenedFactorOf(term))
    .find((type) => type !== undefined);
  if (termType) return { form: "term" as const, type: termType };
  const isWideByName = WIDE_TYPE_WORD.test(localTaking(value)?.type?.text ?? "");
  const isStored = !castAround(value) && (isWideByName || COORDINATE.test(fullExpressionOf(value).text));
  const type = isStored ? wideOrNothing(destinationOf(value)) : undefined;
  return type && isPerBlock(product) ? { form: "block-offset" as const, type } : undefined;
}

/** How a multiplication is widened too late, if it is. */
export function lateWideningOf(product: CppNode): LateWidening | undefined {
  const value = operandsOf(product, ["*"]) && valuesHolding(product).at(-1);
  if (!value) return undefined;
  if (isNarrowGridProduct(product)) {
    const type = wideOrNothing(destinationOf(value));
    return type && { form: "thread-index", product, value, type };
  }
  const intent = intendedWidening(product, value);
  const overflows = intent && isWholeNarrowProduct(product) && largeFactorsOf(product);
  return intent && overflows ? { ...intent, product, value } : undefined;
}

/** Those of one statement, innermost and leftmost first. */
export function lateWideningsIn(statement: CppNode): LateWidening[] {
  return productsIn(statement).flatMap((product) => lateWideningOf(product) ?? []);
}

/** The multiplications of a statement, without those in its lambdas, in the order in which they end. */
export const productsIn = oncePer((statement: CppNode): readonly CppNode[] => {
  const products: CppNode[] = [];
  statement.walk((node) => {
    if (operandsOf(node, ["*"])) products.push(node);
    return !node.is("compound_statement");
  });
  return products.sort((a, b) => a.end - b.end || b.start - a.start);
});
