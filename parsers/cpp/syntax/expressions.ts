import { oncePer, withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import type { CppNode } from "../node.ts";

const ALTERNATIVE_TOKENS: Readonly<Record<string, string>> = { and: "&&", or: "||", not: "!", not_eq: "!=" };

/** Empty for a node that has none. */
export function operatorOf(node: CppNode): string {
  const operator = node.field("operator")?.type ?? "";
  return ALTERNATIVE_TOKENS[operator] ?? operator;
}

/** The operands, without their parentheses, of a binary expression with one of these operators. */
export function operandsOf(node: CppNode, operators: readonly string[]): [CppNode, CppNode] | undefined {
  if (!node.is("binary_expression") || !operators.includes(operatorOf(node))) return undefined;
  const [left, right] = [node.field("left"), node.field("right")];
  return left && right && [withoutParentheses(left), withoutParentheses(right)];
}

export const ARITHMETIC = ["+", "-", "*", "/"];
export const INTEGER_ARITHMETIC = [...ARITHMETIC, "%", "<<", ">>", "&", "|", "^"];
export const COMPARISONS = ["==", "!=", "<", "<=", ">", ">="];
/** The operator that orders the same two values when they change sides. */
export const MIRRORED: Readonly<Record<string, string>> = { "<": ">", ">": "<", "<=": ">=", ">=": "<=" };

/** What `-x` or `+x` applies its sign to. */
export function signedOperand(node: CppNode): CppNode | undefined {
  return node.is("unary_expression") && /^[-+]$/.test(operatorOf(node)) ? node.field("argument") : undefined;
}

/** The array and the index of `array[index]`. */
export function subscriptOf(node: CppNode): { array: CppNode; index: CppNode } | undefined {
  if (!node.is("subscript_expression")) return undefined;
  const [array, index] = [node.field("argument"), node.field("indices")?.children[0]];
  return array && index && { array: withoutParentheses(array), index: withoutParentheses(index) };
}

/** One part of a qualified name. */
export interface NamePart {
  readonly text: string;
  readonly node: CppNode;
  /** What stands in its `<...>`. */
  readonly arguments: readonly CppNode[];
}

/** The parts of the name of a value, a member or a type: `a::B<int>::c` has three. None for any other node. */
export function partsOf(name: CppNode | undefined): NamePart[] {
  const parts: NamePart[] = [];
  const pending = name ? [name] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.is("qualified_identifier", "dependent_name", "dependent_type")) {
      pending.push(...node.children.toReversed());
      continue;
    }
    const word = node.is("template_type", "template_function", "template_method") ? node.field("name") : node;
    if (!word?.is("identifier", "type_identifier", "field_identifier", "namespace_identifier", "primitive_type"))
      return [];
    parts.push({ text: word.text, node: word, arguments: node.field("arguments")?.children ?? [] });
  }
  return parts;
}

/** A call, or a temporary such as `T{a}`. */
export interface Call {
  readonly callee: CppNode;
  /** The last part of the callee's name; empty if it has none. */
  readonly name: string;
  /** What stands before that: "cuda::std". */
  readonly scope: string;
  /** The object whose member is called. */
  readonly receiver: CppNode | undefined;
  readonly arguments: readonly CppNode[];
}

export function callOf(node: CppNode): Call | undefined {
  return node.is("launch_expression") ? undefined : invocationOf(node);
}

/** A call, a temporary or a launch. */
export function invocationOf(node: CppNode): Call | undefined {
  return node.is("call_expression", "compound_literal_expression", "launch_expression")
    ? readInvocation(node)
    : undefined;
}

const readInvocation = oncePer((node: CppNode): Call | undefined => {
  const written = node.field("function") ?? node.field("type");
  if (!written) return undefined;
  const callee = withoutParentheses(written);
  const receiver = callee.is("field_expression") ? callee.field("argument") : undefined;
  const names = partsOf(receiver ? callee.field("field") : callee).map(({ text }) => text);
  return {
    callee,
    name: names.pop() ?? "",
    scope: names.join("::"),
    receiver: receiver && withoutParentheses(receiver),
    arguments: (node.field("arguments") ?? node.field("value"))?.children ?? [],
  };
});

/** The call or temporary of which `node` is an argument. */
export function callTaking(node: CppNode): CppNode | undefined {
  const owner = node.parent?.is("argument_list", "initializer_list") ? node.parent.parent : undefined;
  return owner && callOf(owner) ? owner : undefined;
}

/** The call or launch of which `node` is an argument, and which one. */
export function argumentPlaceOf(node: CppNode): { call: CppNode; position: number } | undefined {
  const call = node.parent?.is("argument_list", "initializer_list") ? node.parent.parent : undefined;
  const position = (call && invocationOf(call)?.arguments.indexOf(node)) ?? -1;
  return call && position >= 0 ? { call, position } : undefined;
}

/** The `x` of `&x`. */
export function addressedBy(node: CppNode): CppNode | undefined {
  const operand = node.is("pointer_expression") && operatorOf(node) === "&" ? node.field("argument") : undefined;
  return operand && withoutParentheses(operand);
}

/** The `value` of `target = value`. */
export function valueAssignedAt(target: CppNode): CppNode | undefined {
  const { parent, fieldName } = withParentheses(target);
  const isPlain = fieldName === "left" && parent?.is("assignment_expression") && operatorOf(parent) === "=";
  const value = isPlain ? parent?.field("right") : undefined;
  return value && withoutParentheses(value);
}

/** The `target` of `target = value`. */
export function targetAssigned(value: CppNode): CppNode | undefined {
  const target = withParentheses(value).parent?.field("left");
  return target && valueAssignedAt(target) === withoutParentheses(value) ? target : undefined;
}

interface NumberLiteral {
  readonly value: number;
  readonly isFloating: boolean;
  /** In lower case: "f", "ull". */
  readonly suffix: string;
}

const HEXADECIMAL = /^0x([\da-f]*)(?:\.([\da-f]*))?(?:p([-+]?\d+))?(.*)$/;
const DECIMAL = /^(0b[01]+|[\d.]+(?:e[-+]?\d+)?)(.*)$/;

/** The grammar takes a leading sign for a part of the literal. */
export function numberOf(node: CppNode): NumberLiteral | undefined {
  if (!node.is("number_literal")) return undefined;
  const sign = node.text.startsWith("-") ? -1 : 1;
  const text = node.text.toLowerCase().replace(/^[-+]|'/g, "");
  const hexadecimal = HEXADECIMAL.exec(text);
  if (hexadecimal) {
    const [, whole = "", fraction = "", power, suffix = ""] = hexadecimal;
    const value = Number.parseInt(whole + fraction, 16) * 2 ** (Number(power ?? 0) - 4 * fraction.length);
    return { value: sign * value, isFloating: power !== undefined, suffix };
  }
  const [, digits = "", suffix = ""] = DECIMAL.exec(text) ?? [];
  const value = /^0[0-7]+$/.test(digits) ? Number.parseInt(digits, 8) : Number(digits);
  return { value: sign * value, isFloating: /[.e]/.test(digits), suffix };
}

/** Like `walk`, but stays out of the lambdas and functions below `scope`, whose code runs at another time. */
export function walkOwnCode(scope: CppNode, visit: (node: CppNode) => void): void {
  scope.walk((node) => {
    visit(node);
    return node === scope || !node.is("lambda_expression", "function_definition");
  });
}

/** The nodes of these types in a function's own code. */
export function findInOwnCode(owner: CppNode, ...types: CppNode["type"][]): CppNode[] {
  const found: CppNode[] = [];
  walkOwnCode(owner, (node) => node.is(...types) && found.push(node));
  return found;
}

export function returnedValuesOf(owner: CppNode): CppNode[] {
  return findInOwnCode(owner, "return_statement").flatMap(({ children }) => children);
}
