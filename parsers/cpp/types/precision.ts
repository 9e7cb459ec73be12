// Which `float` arithmetic a `double` literal turns into FP64.
import { withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import { parameterTypeFor } from "../calls/callees.ts";
import { hasSpecifier, localOf, variableInitializedBy } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { definedValueOf } from "../sizes/constants.ts";
import {
  ARITHMETIC,
  COMPARISONS,
  callOf,
  callTaking,
  numberOf,
  operandsOf,
  operatorOf,
  signedOperand,
} from "../syntax/expressions.ts";
import { destinationOf, originOf } from "./conversions.ts";
import { elementOf, type NumberKind, numberKindOf } from "./cpp-type.ts";
import { isFloatMath, isOverloadedMath } from "./math.ts";
import { typeOf } from "./type-of.ts";

/** What a part of an expression would be if its `double` literals were `float`. */
export interface Precision {
  /** `float` is a value that is known only at run time; `integer` is one too. */
  readonly kind: "float" | "integer" | "constant" | "unknown" | "double";
  readonly value?: number | undefined;
  readonly literals: readonly CppNode[];
  /** How many run-time operations those literals make FP64. */
  readonly operations: number;
  /** One of these is a division or a math function, which takes dozens of FP64 instructions. */
  readonly isSlow: boolean;
  /** One of these is a math function such as `exp` or `sqrt`. */
  readonly callsMath: boolean;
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

export function isDoubleLiteral(node: CppNode): boolean {
  const number = numberOf(node);
  return number?.isFloating === true && number.suffix === "" && !/x/i.test(node.text);
}

const SLOW_MATH = /exp|log|sqrt|cbrt|sin|cos|tan|erf|gamma|^[jy][01]$/;

const LEAF = { literals: [], operations: 0, isSlow: false, callsMath: false, widensFloat: false, isExact: true };

export function precisionOf(expression: CppNode): Precision {
  const node = withoutParentheses(expression);
  const [left, right] = operandsOfArithmetic(node)?.map((operand) => precisionOf(operand)) ?? [];
  if (left && right) return combine(operatorOf(node).charAt(0), left, right);
  const operand = passedOperand(node);
  const inner = operand && precisionOf(operand);
  if (inner?.literals.length) {
    const isCall = callOf(node) !== undefined;
    // The result of a math function is taken for inexact.
    const value = isCall ? Number.NaN : inner.value && inner.value * (operatorOf(node) === "-" ? -1 : 1);
    const isComputed = isCall && inner.kind !== "constant";
    const callsMath = inner.callsMath || (isComputed && SLOW_MATH.test(callOf(node)?.name ?? ""));
    const operations = inner.operations + Number(isComputed);
    return { ...inner, value, operations, isSlow: inner.isSlow || callsMath, callsMath };
  }
  if (isDoubleLiteral(node)) return { ...LEAF, kind: "constant", value: numberOf(node)?.value, literals: [node] };
  const kind = numberKindOf(typeOf(node));
  if (!kind || kind === "double") return { ...LEAF, kind: kind ?? "unknown" };
  const local = localOf(node);
  const number = numberOf(constantBehind(node));
  if (number || (local && hasSpecifier(local, "constexpr"))) return { ...LEAF, kind: "constant", value: number?.value };
  return { ...LEAF, kind: kind === "float" ? "float" : "integer" };
}

/** The initial value of a constant, local or not. Any other node stands for itself. */
function constantBehind(node: CppNode): CppNode {
  const local = localOf(node);
  if (local) return hasSpecifier(local, "const", "constexpr") ? originOf(node) : node;
  return originOf(definedValueOf(node) ?? node);
}

const FOLDS: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};

/** The compiler multiplies by the reciprocal of such a divisor. */
function isPowerOfTwo(value: number | undefined): boolean {
  return value !== undefined && Number.isInteger(Math.log2(Math.abs(value)));
}

function combine(operator: string, left: Precision, right: Precision): Precision {
  const both = [left, right];
  const kind =
    (["double", "unknown", "float", "integer"] as const).find((one) => both.some((term) => term.kind === one)) ??
    "constant";
  const literals = both.flatMap((term) => term.literals);
  const isDouble = literals.length > 0 && kind !== "constant";
  // The compiler drops a factor of 1, and makes a sign of -1.
  const isFree = operator === "*" && kind === "float" && both.some(({ value }) => Math.abs(value ?? 0) === 1);
  const isExact = ({ kind: own, value, literals: held, isExact: inside }: Precision) =>
    own === "constant" && held.length > 0 ? value === undefined || Math.fround(value) === value : inside;
  return {
    kind,
    value:
      left.value === undefined || right.value === undefined ? undefined : FOLDS[operator]?.(left.value, right.value),
    literals,
    operations: left.operations + right.operations + Number(isDouble && !isFree),
    isSlow: left.isSlow || right.isSlow || (isDouble && operator === "/" && !isPowerOfTwo(right.value)),
    callsMath: left.callsMath || right.callsMath,
    widensFloat: left.widensFloat || right.widensFloat || (isDouble && kind === "float"),
    isExact: kind === "constant" || both.every(isExact),
  };
}

/** The whole computation of which a node is the outermost arithmetic, with the signs and math functions around it. */
export function computationAt(node: CppNode): CppNode | undefined {
  if (!operandsOfArithmetic(node)) return undefined;
  for (let whole = node; !node.is("assignment_expression"); ) {
    const outer = withParentheses(whole);
    const parent = callTaking(outer) ?? outer.parent;
    if (parent && operandsOfArithmetic(parent)) return undefined;
    if (!parent || !passedOperand(parent)) return whole;
    whole = parent;
  }
  return node;
}

/** What an argument is converted to. `fmax(x * 0.1, y)` is as narrow as its other arguments and its own use. */
function kindTakenBy(taker: CppNode, argument: CppNode): NumberKind | undefined {
  const call = callOf(taker);
  const [first] = call?.arguments ?? [];
  if (!call || !first) return undefined;
  if (isFloatMath(call) || /^make_float[1-4]$/.test(call.name)) return "float";
  if (/printf$/.test(call.name)) return "double";
  if (first !== argument && /^atomic(?:Add|Exch)/.test(call.name)) return numberKindOf(elementOf(typeOf(first)));
  if (!isOverloadedMath(call)) return numberKindOf(parameterTypeFor(argument) ?? destinationOf(argument));
  const areFloat = call.arguments.every((other) => other === argument || numberKindOf(typeOf(other)) === "float");
  return areFloat ? kindWantedOf(taker) : "double";
}

/** The kind of number that a value ends up as, or is compared with. `double` also where it has to stay one. */
export function kindWantedOf(value: CppNode): NumberKind | undefined {
  if (value.is("assignment_expression")) return numberKindOf(typeOf(value));
  const outer = withParentheses(value);
  const { parent } = outer;
  if (parent?.is("conditional_expression") && outer.fieldName !== "condition") return kindWantedOf(parent);
  const rival = parent && operandsOf(parent, COMPARISONS)?.find((side) => !side.contains(value));
  if (rival) return precisionOf(rival).kind === "double" ? "double" : undefined;
  const taker = callTaking(outer);
  if (taker) return kindTakenBy(taker, outer);
  const variable = variableInitializedBy(outer);
  const staysDouble =
    variable && (hasSpecifier(variable, "constexpr") || variable.type?.is("placeholder_type_specifier"));
  return staysDouble ? "double" : numberKindOf(destinationOf(value));
}
