import {
  axisOf,
  type CppModel,
  type CppNode,
  callOf,
  callTaking,
  destinationOf,
  INTEGER_ARITHMETIC,
  isTestCode,
  macroSpelling,
  numberKindOf,
  numberOf,
  operandsOf,
  operatorOf,
  pathUp,
  signedOperand,
  spellingAt,
  statementText,
  type Type,
  typeOf,
  withoutCasts,
} from "../../parsers/cpp/index.ts";
import { quote, spanContains, surround, withoutParentheses, withParentheses } from "../../src/core/index.ts";
import { defineBodyRule } from "../cpp/shared/body-rule.ts";

const kernel = (index: string) => ({
  "scale.cu": `__global__ void scale(float* v, size_t n)
{
  size_t i = ${index} * blockDim.x + threadIdx.x;
  if (i < n) v[i] *= 2.0f;
}
`,
});

export default defineBodyRule({
  id: "cuda/index-overflow",
  severity: "error",
  fixes: "safe",
  docs: {
    summary: "A 64-bit thread index that is computed in 32 bits.",
    why:
      "`blockIdx.x`, `gridDim.x` and `blockDim.x` are 32-bit, so their product wraps at 2^32 before it reaches a " +
      "64-bit variable, cast or return value. Past that many threads the kernel works on the first elements again " +
      "and never on the rest. nvcc does not warn. Widen a factor, not the result.",
    exempt:
      "A 32-bit destination, or one whose type is a template parameter; `.y` and `.z`, whose products cannot wrap; " +
      "a product that starts with a 64-bit factor or one of unknown type; an index of which only the low bits are kept; " +
      "test code, whose grids are small: files in a folder such as `tests`, or named like `test_x.cu` or `x_test.cu`.",
    fix:
      "Casts the first factor to the type of the destination. It is safe if the whole value is the product, alone or " +
      "plus `threadIdx.x`. In a larger expression it is unsafe: `min(product, n)` has `n` cast too and may pick another overload, " +
      "`product - halo` may change sign, and a hash changes.",
    bad: kernel("blockIdx.x"),
    good: kernel("static_cast<size_t>(blockIdx.x)"),
  },
  // Of `blockDim`. A search that starts at a capital is several times as fast.
  triggers: /Dim/,
  worthParsing(model, { index }) {
    const [before, after] = statementText(model, index);
    if (!before.endsWith("block") || !/^Dim\s*\.\s*x/.test(after)) return false;
    const statement = before + after.split(/\)\s*\{/, 1)[0];
    const isProduct = statement.includes("*") && /(?:blockIdx|gridDim)\s*\.\s*x/.test(statement);
    return isProduct && !isTestCode(model);
  },
  check: {
    binary_expression(product, model) {
      const [first] = isNarrowGridProduct(model, product) ? factorsOf(product) : [];
      if (!first || isTestCode(model)) return;
      const value = valueHolding(product);
      const type = value && destinationOf(model, value);
      if (!value || !type || numberKindOf(type) !== "wide") return;
      const spelling = spellingAt(type, product);
      return {
        at: product,
        anchor: value.parent?.start,
        message: `${quote(product.text)} wraps at 2^32 before it is widened to ${quote(spelling)}, so a large grid gets wrong indices.`,
        advice: "Widen the first factor, so that the multiplication is done in 64 bits.",
        fix: {
          title: `Cast ${quote(first.text)} to ${quote(spelling)}`,
          edits: [first, ...otherOperandsOfCalls(model, product, value)].flatMap((node) =>
            surround(node, `static_cast<${spelling}>(`, ")"),
          ),
          unsafeBecause: riskOfWidening(model, product, value, type),
        },
      };
    },
  },
});

const MOST_FACTORS = 16;

/** None for a product that is too long to be an index. */
function factorsOf(product: CppNode): CppNode[] {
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

/** The multiplication in which `blockDim.x` meets `blockIdx.x` or `gridDim.x`, if it is done in 32 bits. */
function isNarrowGridProduct(model: CppModel, node: CppNode): boolean {
  const [left, right] = operandsOf(node, ["*"])?.map(factorsOf) ?? [];
  if (!left || !right) return false;
  const has = (factors: CppNode[], ...names: string[]) =>
    factors.some((factor) => names.some((name) => axisOf(withoutCasts(model, factor), name) === "x"));
  const meet = (a: CppNode[], b: CppNode[]) =>
    has(b, "blockDim") && has(a, "blockIdx", "gridDim") && !has(a, "blockDim");
  return (meet(left, right) || meet(right, left)) && numberKindOf(typeOf(model, node)) === "narrow";
}

/** The largest expression whose value the product's high bits would change. */
function valueHolding(product: CppNode): CppNode | undefined {
  for (let value = product; ; ) {
    const operand = withParentheses(value);
    const call = callTaking(operand);
    const { parent } = operand;
    if (call && /^(?:u?l*(?:min|max)|MIN|MAX)$/.test(callOf(call)?.name ?? "")) value = call;
    else if (parent && keepsOnlyLowBits(parent)) return undefined;
    else if (parent && (operandsOf(parent, INTEGER_ARITHMETIC) || signedOperand(parent))) value = parent;
    else if (parent?.is("conditional_expression") && operand.fieldName !== "condition") value = parent;
    else return value;
  }
}

/** `min` and `max` need operands of one width. One that has a product of its own is widened by its own fix. */
function otherOperandsOfCalls(model: CppModel, product: CppNode, value: CppNode): CppNode[] {
  return pathUp(product, value.parent)
    .flatMap((node) => callOf(node)?.arguments ?? [])
    .filter(
      (operand) =>
        !operand.find((node) => isNarrowGridProduct(model, node)) && numberKindOf(typeOf(model, operand)) !== "wide",
    );
}

function keepsOnlyLowBits(node: CppNode): boolean {
  const [, right] = operandsOf(node, ["%", "&"]) ?? [];
  const value = right?.text === "warpSize" ? 32 : right && numberOf(right)?.value;
  return value !== undefined && value < 2 ** 32 && (operatorOf(node) === "&" || Number.isInteger(Math.log2(value)));
}

function riskOfWidening(model: CppModel, product: CppNode, value: CppNode, { written }: Type): string | undefined {
  const terms = operandsOf(withoutParentheses(value), ["+"]);
  const isIndex =
    value === product || (terms?.includes(product) && terms.some((term) => axisOf(term, "threadIdx") === "x"));
  const isPlain = factorsOf(product).every((factor, index) => index < 2 && factor.is("field_expression"));
  const isMixedIn = /^[^-+].*=$/.test(operatorOf(withParentheses(value).parent ?? value));
  if (!isIndex || !isPlain || isMixedIn) return "the rest of the expression is then computed in 64 bits too";
  const branch = written && written.root === product.root && model.outline.branches.at(written.start);
  if (branch && !spanContains(branch, product.start)) return "the destination has this type in one `#if` branch only";
  const macro = macroSpelling(model, product.start);
  return macro && `${quote(macro)} uses the spelling of its argument`;
}
