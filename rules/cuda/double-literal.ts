import {
  type CppModel,
  type CppNode,
  castAround,
  computationAt,
  cpp,
  executionSpaceOf,
  isDoubleLiteral,
  isOffHotPath,
  isOnMainPath,
  isRepeated,
  isSideCodeAt,
  kindWantedOf,
  mayHoldDeviceCode,
  mayRunOnDevice,
  numberOf,
  precisionOf,
  runsOnDevice,
} from "../../parsers/cpp/index.ts";
import { defineRule, type Fix, insertAfter, oncePer, quote, type RuleContext } from "../../src/core/index.ts";

const MENTIONS_DOUBLE = /\bdouble(?:[1-4](?:_\d+a)?)?\b/;

const kernel = (factor: string) => ({
  "blend.cu": `__global__ void blend(float* out, const float* in, float bias)
{
  out[threadIdx.x] = tanh(in[threadIdx.x] * ${factor} + bias);
}
`,
});

export default defineRule({
  id: "cuda/double-literal",
  language: cpp,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A `double` literal that turns `float` arithmetic on the GPU into FP64.",
    why:
      "`0.1` is a `double`, so `x * 0.1` converts `x`, multiplies in double precision and converts back, only for the " +
      "result to be rounded to `float`. Most GPUs run FP64 at 1/32 or 1/64 of their FP32 rate. Write `0.1f`.",
    exempt: [
      "Host code.",
      "Functions that mention `double`.",
      "Plain initialisers, comparisons with a bare literal, and constant expressions.",
      "A result that is known to become a `double` or an integer.",
      "An expression with an operand of unknown type, unless its result is known to become a `float`.",
      "Literals outside the range of `float`.",
      "A lone operation with a literal that `float` holds exactly, such as `x * 0.5`, which the compiler narrows by itself, and which a factor of `1.0` or `-1.0` does not change.",
    ],
    info: [
      "FP64 that does not outweigh the loads and stores around it. Only a division or a math function in a loop does, and a math function such as `exp` that every thread computes. A loop that strides over the grid does not count, nor does a block that returns.",
      "Code outside the loops of a function that loops over a run-time count.",
      "Work that one thread does for its block or warp.",
      "A kernel that prints whatever happens.",
      "An expression under a cast that shows the `double` to be meant.",
      "In tests, samples, benchmarks, and bundled, retired or unused code.",
    ],
    fix: "Adds `f` to the expression's literals. It is unsafe, because the last bits of the result can change.",
    bad: kernel("0.1"),
    good: kernel("0.1f"),
  },
  // The end of a literal with a point or an exponent and no suffix. A licence's version heads a great many files.
  triggers: /(?:\d\.[\d']*|\.\d[\d']*|\d\.?[eE][-+]?\d+)(?![\w.'])(?<!(?:Apache-|LICENSE-|Version )2\.0)/,
  worthReading: mayHoldDeviceCode,
  worthParsing: (model, { index }) => model.outline.macroAt(index) !== undefined || mayRunOnDevice(model, index),
  visit: { binary_expression: check, assignment_expression: check },
});

const mentionsDouble = oncePer((root: CppNode) => MENTIONS_DOUBLE.test(root.text));

function check(node: CppNode, { model, report }: RuleContext<CppModel>): void {
  const whole = computationAt(node);
  if (!whole?.find(isDoubleLiteral) || mentionsDouble(node.root) || !runsOnDevice(executionSpaceOf(model, node)))
    return;
  const { kind, literals, operations, isSlow, callsMath, widensFloat, isExact } = precisionOf(whole);
  const [first] = literals;
  if (!first || !widensFloat || (operations <= 1 && isExact) || kind === "double" || literals.some(isOutOfRange))
    return;
  // Where every operand is a `float`, only a destination that is known to be something else excuses FP64.
  if (
    (kindWantedOf(whole) ??
      precisionOf(whole.is("assignment_expression") ? (whole.field("right") ?? whole) : whole).kind) !== "float"
  )
    return;
  const isCostly = (isSlow && isRepeated(whole)) || (callsMath && isOnMainPath(whole));
  report({
    at: first,
    anchor: whole.parent?.start,
    severity: !isCostly || castAround(whole) || isOffHotPath(whole) || isSideCodeAt(whole) ? "info" : undefined,
    message: `The \`double\` literal ${quote(first.text)} makes the GPU do this \`float\` arithmetic in FP64, which is up to 64 times slower.`,
    advice: `Write ${quote(`${first.text}f`)}, or cast to \`double\` if the precision is meant.`,
    fix: addSuffixes(literals),
  });
}

const SMALLEST_NORMAL_FLOAT = 2 ** -126;

function isOutOfRange(literal: CppNode): boolean {
  const size = Math.abs(numberOf(literal)?.value ?? 0);
  return size !== 0 && (size < SMALLEST_NORMAL_FLOAT || !Number.isFinite(Math.fround(size)));
}

function addSuffixes(literals: readonly CppNode[]): Fix {
  return {
    title: literals.length > 1 ? "Add `f` to the literals" : "Add `f` to the literal",
    edits: literals.map((literal) => insertAfter(literal, "f")),
    unsafeBecause: "the last bits of the result can change",
  };
}
