import {
  ARITHMETIC,
  type CppModel,
  type CppNode,
  callOf,
  callTaking,
  codeOf,
  destinationOf,
  elementOf,
  executionSpaceOf,
  hasReadEnough,
  hasSpecifier,
  headOfItem,
  headsOfBlocksAround,
  type Item,
  isFloatMath,
  isOverloadedMath,
  isPlainlyProse,
  localOf,
  mayHoldDeviceCode,
  mayRunOnDevice,
  numberKindOf,
  numberOf,
  operandsOf,
  operatorOf,
  originOf,
  parameterTypeFor,
  runsOnDevice,
  signedOperand,
  someItemAt,
  typeOf,
  variableInitializedBy,
  wordsBehind,
} from "../../parsers/cpp/index.ts";
import { insertAfter, oncePer, quote, type Report, withoutParentheses, withParentheses } from "../../src/core/index.ts";
import { defineBodyRule } from "../cpp/shared/body-rule.ts";

const kernel = (factor: string) => ({
  "blend.cu": `__global__ void blend(float* out, const float* in, float bias)
{
  out[threadIdx.x] = in[threadIdx.x] * ${factor} + bias;
}
`,
});

export default defineBodyRule({
  id: "cuda/double-literal",
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A `double` literal that turns `float` arithmetic on the GPU into FP64.",
    why:
      "`0.1` is a `double`, so `x * 0.1` converts `x`, multiplies in double precision and converts back, only for the " +
      "result to be rounded to `float`. Most GPUs run FP64 at 1/32 or 1/64 of their FP32 rate. Write `0.1f`.",
    exempt:
      "Host code; functions that mention `double`; plain initialisers, comparisons and constant expressions; operands " +
      "or destinations that are not visibly `float`; literals outside the range of `float`; a lone operation with a " +
      "literal that `float` holds exactly, such as `x * 0.5`, which the compiler narrows by itself.",
    fix: "Adds `f` to the expression's literals. It is unsafe, because the last bits of the result can change.",
    bad: kernel("0.1"),
    good: kernel("0.1f"),
  },
  appliesTo: mayHoldDeviceCode,
  // A literal with an operator beside it. `Apache-2.0` heads a great many files.
  triggers:
    /(?:\d[.eE]|\.\d)(?=[-+\d.eE']{0,40}(?<![eE])(?![\w.]))(?<!Apache-2\..?|LICENSE-2\..?)(?:(?<=[\w)\]][\s\\]*[-+*/]=?[-+\s(\\]{0,200}(?:[\w:]{1,20}\()?[\d']{0,40}..)|(?=[-+\d.eE']{0,40}?(?<![eE])[\s)\\]*[-+*/]))/,
  worthParsing: (model, { index }) =>
    !isPlainlyProse(model, index) &&
    someItemAt(model, index, (item) => mayBeFloatDeviceCode(model)(item) && mayBeInDeviceBlock(model, item, index)),
  check: { binary_expression: checkExpression, assignment_expression: checkExpression },
});

const MENTIONS_DOUBLE = /\bdouble(?:[1-4](?:_\d+a)?)?\b/;

const mayBeFloatDeviceCode = oncePer((model: CppModel) =>
  oncePer((item: Item) => !MENTIONS_DOUBLE.test(codeOf(item)) && mayRunOnDevice(model, item.end - 1)),
);

/** In a host function, only a lambda or a local class can be device code. */
function mayBeInDeviceBlock(model: CppModel, item: Item, offset: number): boolean {
  if (runsOnDevice(headOfItem(model, item).space) || hasReadEnough(model, offset)) return true;
  const words = headsOfBlocksAround(item, offset).flatMap((head) => head.match(/\w+/g) ?? []);
  return [...new Set(words)].some((word) => wordsBehind(model, word).has("__device__"));
}

const mentionsDouble = oncePer((root: CppNode) => MENTIONS_DOUBLE.test(root.text));

/** What a part of an expression would be if its `double` literals were `float`. */
interface Term {
  /** `float` is a value that is known only at run time; `integer` is one too. */
  readonly kind: "float" | "integer" | "constant" | "unknown" | "double";
  readonly value?: number | undefined;
  readonly literals: readonly CppNode[];
  /** How many run-time operations those literals make FP64. */
  readonly operations: number;
  /** One of these has a `float` operand. */
  readonly widensFloat: boolean;
  /** Each constant in them is a `float` exactly. */
  readonly isExact: boolean;
}

function operandsOfArithmetic(node: CppNode): CppNode[] | undefined {
  const isCompound = node.is("assignment_expression") && ARITHMETIC.includes(operatorOf(node).slice(0, -1));
  return isCompound ? node.children.map(withoutParentheses) : operandsOf(node, ARITHMETIC);
}

/** The one operand whose type a node takes on: that of `-x` or of `exp(x)`. */
function passedOperand(node: CppNode): CppNode | undefined {
  const call = callOf(node);
  return call?.arguments.length === 1 && isOverloadedMath(call) ? call.arguments[0] : signedOperand(node);
}

function isPartOfLarger(node: CppNode): boolean {
  const outer = withParentheses(node);
  const parent = callTaking(outer) ?? outer.parent;
  if (!parent || node.is("assignment_expression")) return false;
  return operandsOfArithmetic(parent) !== undefined || (passedOperand(parent) !== undefined && isPartOfLarger(parent));
}

function checkExpression(node: CppNode, model: CppModel): Report | undefined {
  if (!operandsOfArithmetic(node) || isPartOfLarger(node) || !node.find(isDoubleLiteral)) return undefined;
  if (mentionsDouble(node.root)) return undefined;
  if (!runsOnDevice(executionSpaceOf(model, node))) return undefined;
  const whole = withPassingParents(node);
  const { kind, literals, operations, widensFloat, isExact } = termOf(model, whole);
  const [first] = literals;
  if (!first || !widensFloat || (operations === 1 && isExact) || !goesToFloat(model, whole)) return undefined;
  if (kind === "double" || literals.some(isOutOfRange)) return undefined;
  return {
    at: first,
    anchor: whole.parent?.start,
    message: `The \`double\` literal ${quote(first.text)} makes the GPU do this \`float\` arithmetic in FP64, which is up to 64 times slower.`,
    advice: `Write ${quote(`${first.text}f`)}, or cast to \`double\` if the precision is meant.`,
    fix: {
      title: literals.length > 1 ? "Add `f` to the literals" : "Add `f` to the literal",
      edits: literals.map((literal) => insertAfter(literal, "f")),
      unsafeBecause: "the last bits of the result can change",
    },
  };
}

function withPassingParents(node: CppNode): CppNode {
  const outer = withParentheses(node);
  const parent = callTaking(outer) ?? outer.parent;
  return parent && passedOperand(parent) && !node.is("assignment_expression") ? withPassingParents(parent) : node;
}

function isDoubleLiteral(node: CppNode): boolean {
  const number = numberOf(node);
  return number?.isFloating === true && number.suffix === "" && !/x/i.test(node.text);
}

const SMALLEST_NORMAL_FLOAT = 2 ** -126;

function isOutOfRange(literal: CppNode): boolean {
  const size = Math.abs(numberOf(literal)?.value ?? 0);
  return size !== 0 && (size < SMALLEST_NORMAL_FLOAT || !Number.isFinite(Math.fround(size)));
}

function goesToFloat(model: CppModel, value: CppNode): boolean {
  const outer = withParentheses(value);
  if (value.is("assignment_expression")) return numberKindOf(typeOf(model, value)) === "float";
  if (outer.parent?.is("conditional_expression") && outer.fieldName !== "condition")
    return goesToFloat(model, outer.parent);
  const taker = callTaking(outer);
  const call = taker && callOf(taker);
  if (call && (isFloatMath(call) || /^make_float[1-4]$/.test(call.name))) return true;
  const [first] = call?.arguments ?? [];
  if (first && first !== outer && /^atomic(?:Add|Exch)/.test(call?.name ?? ""))
    return numberKindOf(elementOf(typeOf(model, first))) === "float";
  // `fmax(x * 0.1, y)` is as narrow as its arguments.
  const isFloat = (argument: CppNode) => argument === outer || numberKindOf(typeOf(model, argument)) === "float";
  if (taker && call && isOverloadedMath(call)) return call.arguments.every(isFloat) && goesToFloat(model, taker);
  if (numberKindOf(parameterTypeFor(model, outer)) === "float") return true;
  const variable = variableInitializedBy(outer);
  return !(variable && hasSpecifier(variable, "constexpr")) && numberKindOf(destinationOf(model, value)) === "float";
}

const LEAF = { literals: [], operations: 0, widensFloat: false, isExact: true };

function termOf(model: CppModel, expression: CppNode): Term {
  const node = withoutParentheses(expression);
  const [left, right] = operandsOfArithmetic(node)?.map((operand) => termOf(model, operand)) ?? [];
  if (left && right) return combine(operatorOf(node).charAt(0), left, right);
  const operand = passedOperand(node);
  const inner = operand && termOf(model, operand);
  if (inner?.literals.length) {
    const isCall = callOf(node) !== undefined;
    // The result of a math function is taken for inexact.
    const value = isCall ? Number.NaN : inner.value && inner.value * (operatorOf(node) === "-" ? -1 : 1);
    return { ...inner, value, operations: inner.operations + Number(isCall && inner.kind !== "constant") };
  }
  if (isDoubleLiteral(node)) return { ...LEAF, kind: "constant", value: numberOf(node)?.value, literals: [node] };
  const kind = numberKindOf(typeOf(model, node));
  if (!kind || kind === "double") return { ...LEAF, kind: kind ?? "unknown" };
  const local = localOf(node);
  const number = numberOf(!local || hasSpecifier(local, "const", "constexpr") ? originOf(model, node) : node);
  if (number || (local && hasSpecifier(local, "constexpr"))) return { ...LEAF, kind: "constant", value: number?.value };
  return { ...LEAF, kind: kind === "float" ? "float" : "integer" };
}

const FOLDS: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};

function combine(operator: string, left: Term, right: Term): Term {
  const both = [left, right];
  const kind =
    (["double", "unknown", "float", "integer"] as const).find((one) => both.some((term) => term.kind === one)) ??
    "constant";
  const literals = both.flatMap((term) => term.literals);
  const isDouble = literals.length > 0 && kind !== "constant";
  const isExact = ({ kind: own, value, literals: held, isExact: inside }: Term) =>
    own === "constant" && held.length > 0 ? value === undefined || Math.fround(value) === value : inside;
  return {
    kind,
    value:
      left.value === undefined || right.value === undefined ? undefined : FOLDS[operator]?.(left.value, right.value),
    literals,
    operations: left.operations + right.operations + Number(isDouble),
    widensFloat: left.widensFloat || right.widensFloat || (isDouble && kind === "float"),
    isExact: kind === "constant" || both.every(isExact),
  };
}
