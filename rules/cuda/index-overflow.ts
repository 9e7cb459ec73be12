import {
  axisOf,
  type CppNode,
  callOf,
  cpp,
  factorsOf,
  fullExpressionOf,
  functionsWhere,
  isCudaCode,
  isExampleCode,
  isLikelyToWrap,
  isNarrowGridProduct,
  isSideCode,
  isSideCodeAt,
  isWide,
  type LateWidening,
  lateWideningOf,
  lateWideningsIn,
  localNamed,
  macroSpelling,
  mayWidenLate,
  operandsOf,
  operatorOf,
  pathUp,
  spellingAt,
} from "../../parsers/cpp/index.ts";
import {
  defineRule,
  type Fix,
  quote,
  spanContains,
  withoutParentheses,
  withParentheses,
} from "../../src/core/index.ts";
import { castEdits, widenProducts } from "./shared/widening.ts";

const kernel = (index: string) => ({
  "scale.cu": `__global__ void scale(char* v, size_t n)
{
  size_t i = ${index} * blockDim.x + threadIdx.x;
  if (i < n) v[i] *= 2;
}

void run(char* v, size_t n) { scale<<<(n + 255) / 256, 256>>>(v, n); }
`,
});

export default defineRule({
  id: "cuda/index-overflow",
  language: cpp,
  severity: "error",
  fixes: "safe",
  docs: {
    summary: "A 64-bit index or size that is computed in 32 bits.",
    why:
      "`blockIdx.x`, `gridDim.x` and `blockDim.x` are 32-bit, so their product wraps at 2^32 before it reaches a " +
      "64-bit variable, cast or return value. Past that many threads the kernel works on the first elements again " +
      "and never on the rest. The same holds for a constant block size, and for any product of two run-time 32-bit " +
      "integers where 64 bits were plainly meant: an offset made from `blockIdx` and stored in a 64-bit variable, a " +
      "product that is cast once it is computed, and a term beside a product that is widened. nvcc does not warn. " +
      "Widen a factor, not the result.",
    exempt: [
      "A 32-bit destination, or one whose type is a template parameter.",
      "The thread index in `.y` and `.z`, which cannot wrap.",
      "A product that starts with a 64-bit factor or one of unknown type.",
      "An index of which only the low bits are kept.",
      "A factor that is `threadIdx` or `blockDim`, or that `%`, `&` or `min` keeps small.",
      "A cast inside `min` or `max`, or in a test for overflow.",
      "Products that are only added to a pointer belong to `cuda/large-size-overflow`.",
    ],
    info: [
      "A thread's index that is not multiplied again, since it takes 2^32 threads to wrap. It is still an error if the kernel runs over whole arrays of single bytes, and does more than clear them.",
      "A thread's index whose launches are constant, capped, sized by the multiprocessors or made from a 32-bit size. With no launch in sight, it is an error if it is multiplied again in a kernel that takes a 64-bit number, or if nothing names the kernel in a project that shows no programs, tests or bindings.",
      "Any other product, but for two forms that become an offset into global memory. One is a pixel's index times a literal, as in `(y * width + x) * 3`. The other is a loop's row that is made from `blockIdx` and stands beside a widened term.",
      "In tests, samples, benchmarks, and bundled or retired code.",
      "In a function that nothing uses, unless it is the index of a kernel that some code launches.",
    ],
    fix:
      "Casts the first factor to the type that was meant. It is safe if the whole value is `blockIdx.x` or `gridDim.x` " +
      "times `blockDim.x`, alone or plus `threadIdx.x`. In a larger expression it is unsafe: `min(product, n)` has `n` " +
      "cast too and may pick another overload, `product - halo` may change sign, and a hash changes.",
    bad: kernel("blockIdx.x"),
    good: kernel("static_cast<size_t>(blockIdx.x)"),
  },
  triggers: /blockIdx|gridDim|static_cast|long\b|_t\b|_type\b|64\b/,
  worthReading: isCudaCode,
  worthParsing: functionsWhere(mayWidenLate),
  visit: {
    binary_expression(product, { model, report }) {
      const found = lateWideningOf(product);
      if (!found || !isCudaCode(model)) return;
      const inStatement = lateWideningsIn(fullExpressionOf(product));
      const isIndex = found.form === "thread-index";
      if (!isIndex && (inStatement[0]?.product !== product || inStatement.some(({ form }) => form === "thread-index")))
        return;
      const type = wideSpelling(found);
      report({
        at: product,
        anchor: found.value.parent?.start,
        severity:
          isExampleCode(model) || !isLikelyToWrap(found) || (isIndex ? isSideCode(model) : isSideCodeAt(product))
            ? "info"
            : undefined,
        message: isIndex
          ? `${quote(product.text)} wraps at 2^32 before it is widened to ${quote(type)}, so a large grid gets wrong indices.`
          : `${quote(product.text)} is computed in 32 bits, and overflows before it is widened to ${quote(type)}.`,
        advice: "Widen the first factor, so that the multiplication is done in 64 bits.",
        fix: isIndex
          ? widenIndex(found, type)
          : widenProducts(
              inStatement.map((one) => one.product),
              type,
            ),
      });
    },
  },
});

/** The code's own name for the type, unless something else has taken that name by then, as in `offset offset = ...`. */
function wideSpelling({ type, product }: LateWidening): string {
  const spelling = spellingAt(type, product);
  const word = /\w*/.exec(spelling)?.[0] ?? "";
  const meant = type.written?.root === product.root ? localNamed(type.written, word) : undefined;
  return localNamed(product, word) === meant ? spelling : type.name;
}

function widenIndex(found: LateWidening, type: string): Fix {
  const { product, value } = found;
  const [first = product] = factorsOf(product);
  // `min` and `max` need operands of one width. One that has a product of its own is widened by its own fix.
  const otherOperands = pathUp(product, value.parent)
    .flatMap((node) => callOf(node)?.arguments ?? [])
    .filter((operand) => !operand.find(isNarrowGridProduct) && !isWide(operand));
  return {
    title: `Cast ${quote(first.text)} to ${quote(type)}`,
    edits: castEdits([first, ...otherOperands], type),
    unsafeBecause: riskOfWidening(found, type),
  };
}

function riskOfWidening({ product, value, type }: LateWidening, spelling: string): string | undefined {
  const { model } = product;
  const terms = operandsOf(withoutParentheses(value), ["+"]);
  const isIndex =
    value === product || (terms?.includes(product) && terms.some((term) => axisOf(term, "threadIdx") === "x"));
  const isCoordinate = (factor: CppNode) => ["blockIdx", "blockDim", "gridDim"].some((name) => axisOf(factor, name));
  const isPlain = factorsOf(product).every((factor, index) => index < 2 && isCoordinate(factor));
  const isMixedIn = /^[^-+].*=$/.test(operatorOf(withParentheses(value).parent ?? value));
  if (!isIndex || !isPlain || isMixedIn) return "the rest of the expression is then computed in 64 bits too";
  if (spelling !== spellingAt(type, product)) return "another declaration hides the name of the destination's type";
  const branch = type.written?.root === product.root && model.outline.branches.at(type.written.start);
  if (branch && !spanContains(branch, product.start)) return "the destination has this type in one `#if` branch only";
  const macro = macroSpelling(model, product.start);
  return macro && `${quote(macro)} uses the spelling of its argument`;
}
