import {
  type CppModel,
  type CppNode,
  callOf,
  cpp,
  fullExpressionOf,
  isCudaCode,
  isTestCode,
  type LargeUse,
  largeUseOf,
  lateWideningsIn,
  launchOf,
  mindsNarrowLimit,
  operatorOf,
  productsIn,
  spellingAt,
  truncationOf,
} from "../../parsers/cpp/index.ts";
import { defineRule, quote, type RuleContext, withParentheses } from "../../src/core/index.ts";
import { widenProducts } from "./shared/widening.ts";

const row = (index: string) => ({
  "row.cu": `__global__ void clear_row(float* table, int row, int width)
{
  float* start = table + ${index} * width;
  start[threadIdx.x] = 0.0f;
}
`,
});

const USES: Readonly<Record<LargeUse["kind"], string>> = {
  offset: "it is used as an offset",
  allocation: "it sizes memory",
  widened: "it is converted to a wider type",
};

export default defineRule({
  id: "cuda/large-size-overflow",
  language: cpp,
  severity: "warning",
  optIn: true,
  fixes: "unsafe",
  docs: {
    summary: "An offset or a size that is computed or kept in 32 bits.",
    why:
      "A product of two run-time 32-bit integers overflows at 2^31, before it is added to a pointer, sizes memory or " +
      "is converted to a wider type. A 64-bit size that is stored in an `int`, returned as one or passed for one " +
      "loses its high bits. Neither nvcc nor `-Wall -Wextra` says so. The source does not show which sizes can grow " +
      "that large, so select this rule once a project has decided to support such inputs, best with `--since`.",
    exempt: [
      "A factor that is `threadIdx` or `blockDim`, or that `%`, `&` or `min` keeps small.",
      "Subscripts of shared memory and of local arrays.",
      "What `cuda/index-overflow` reports.",
      "Explicit casts.",
      "One dimension of a tensor, `size(d)`.",
      "A size that `%` or `min` bounds by a 32-bit value.",
      "A function that names `INT_MAX`, `INT32_MAX`, the `max()` of a 32-bit type or `canUse32BitIndexMath`.",
      "Test code.",
    ],
    fix:
      "Casts the first factor of a product to a 64-bit type. It is unsafe, because the types of the expressions " +
      "around it change. There is none where a 32-bit variable, result or parameter would have to change its type.",
    bad: row("row"),
    good: row("static_cast<long long>(row)"),
  },
  // Any function may cut a size.
  triggers: /[{*]/,
  worthReading: (model) => isCudaCode(model) && !isTestCode(model),
  visit: {
    binary_expression: checkProduct,
    init_declarator: (node, context) => checkConversions(node.fields("value").flatMap(valuesIn), context),
    assignment_expression: (node, context) =>
      checkConversions(operatorOf(node) === "=" ? node.fields("right") : [], context),
    return_statement: (node, context) => checkConversions(node.children, context),
    field_initializer: (node, context) => checkConversions(node.children.slice(1).flatMap(valuesIn), context),
    call_expression: (node, context) => checkConversions(callOf(node)?.arguments ?? [], context),
    launch_expression: (node, context) => checkConversions(launchOf(node)?.arguments ?? [], context),
  },
});

function valuesIn(initializer: CppNode): readonly CppNode[] {
  return initializer.is("argument_list", "initializer_list") ? initializer.children : [initializer];
}

function isExempt(node: CppNode): boolean {
  return !isCudaCode(node.model) || isTestCode(node.model) || mindsNarrowLimit(node.root);
}

function checkProduct(product: CppNode, { report }: RuleContext<CppModel>): void {
  const use = largeUseOf(product);
  const statement = fullExpressionOf(product);
  if (!use || isExempt(product) || lateWideningsIn(statement).length > 0) return;
  const products = productsIn(statement).filter(largeUseOf);
  if (products[0] !== product) return;
  const { through } = use;
  report({
    at: product,
    anchor: statement.start,
    message: `${quote(product.text)} overflows at 2^31, before ${USES[use.kind]}.`,
    advice: through
      ? `Widen the first factor, and make ${quote(through.name)} 64-bit.`
      : "Widen the first factor, so that the multiplication is done in 64 bits.",
    related: through && [{ at: use.at, label: "used here" }],
    ...(through
      ? { noFixBecause: `${quote(through.name)} has 32 bits too` }
      : { fix: widenProducts(products, wideTypeFor(use)) }),
  });
}

/** `long long` needs no header. In braces, as for a tensor's shape, only `int64_t` is sure to fit. */
function wideTypeFor({ at }: LargeUse): string {
  return withParentheses(at).parent?.is("initializer_list") ? "int64_t" : "long long";
}

function checkConversions(values: readonly CppNode[], { report }: RuleContext<CppModel>): void {
  for (const value of values) {
    const type = truncationOf(value);
    if (!type || isExempt(value)) continue;
    report({
      at: value,
      anchor: fullExpressionOf(value).start,
      message: `The 64-bit size ${quote(value.text)} is cut to ${quote(spellingAt(type, value))}, which is wrong past 2^31.`,
      advice: "Give the destination a 64-bit type, or test the size and cast it.",
      noFixBecause: "the destination and its users need a wider type",
    });
  }
}
