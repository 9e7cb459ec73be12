import type { Span } from "../../../src/core/index.ts";

/** The expression of an `#if`. Spans are offsets in the text that was parsed, parentheses included. */
export type Condition = Span &
  (
    | { readonly kind: "number"; readonly value: number }
    | { readonly kind: "name" | "defined"; readonly name: string }
    | { readonly kind: "call"; readonly name: string; readonly operands: string }
    | { readonly kind: "not"; readonly operand: Condition }
    | { readonly kind: "binary"; readonly operator: string; readonly left: Condition; readonly right: Condition }
  );

const LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"];
const PRECEDENCE = new Map(LEVELS.flatMap((level, index) => level.split(" ").map((operator) => [operator, index])));
const ALTERNATIVE_SPELLINGS = new Map([
  ["and", "&&"],
  ["or", "||"],
  ["not", "!"],
]);
const MOST_TOKENS = 1000;

/** Nothing for text that is no expression, or uses `?:`. */
export function parseCondition(text: string): Condition | undefined {
  const tokens = Array.from(text.matchAll(/\w[\w']*|&&|\|\||<<|>>|[<>=!]=|\S/g), ({ 0: word, index }) => ({
    text: ALTERNATIVE_SPELLINGS.get(word) ?? word,
    start: index,
    end: index + word.length,
  }));
  let at = 0;
  const accept = (expected: string) => tokens[at]?.text === expected && ++at > 0;
  const spanFrom = (start: number) => ({ start, end: tokens[at - 1]?.end ?? start });

  function binary(lowest: number): Condition | undefined {
    let left = operand();
    while (left) {
      const operator = tokens[at]?.text ?? "";
      const level = PRECEDENCE.get(operator) ?? -1;
      if (level < lowest) break;
      at++;
      const right = binary(level + 1);
      left = right && { kind: "binary", operator, left, right, start: left.start, end: right.end };
    }
    return left;
  }

  function operand(): Condition | undefined {
    const token = tokens[at++];
    if (!token) return undefined;
    const { text: word, start } = token;
    if (word === "!") {
      const inner = operand();
      return inner && { kind: "not", operand: inner, ...spanFrom(start) };
    }
    if (word === "(") {
      const inner = binary(0);
      return inner && accept(")") ? { ...inner, ...spanFrom(start) } : undefined;
    }
    if (/^\d/.test(word)) return { kind: "number", value: Number(word.replace(/'|[uUlL]+$/g, "")), ...spanFrom(start) };
    if (!/^\w/.test(word)) return undefined;
    if (word === "defined") {
      const hasParentheses = accept("(");
      const name = tokens[at++]?.text;
      return name && (!hasParentheses || accept(")")) ? { kind: "defined", name, ...spanFrom(start) } : undefined;
    }
    if (!accept("(")) return { kind: "name", name: word, ...spanFrom(start) };
    for (let depth = 1; depth > 0 && at < tokens.length; at++) {
      depth += Number(tokens[at]?.text === "(") - Number(tokens[at]?.text === ")");
    }
    const span = spanFrom(start);
    return { kind: "call", name: word, operands: text.slice(text.indexOf("(", start) + 1, span.end - 1), ...span };
  }

  const condition = tokens.length <= MOST_TOKENS ? binary(0) : undefined;
  return at === tokens.length ? condition : undefined;
}

/** The least and greatest value that an expression can have. */
export type Range = readonly [low: number, high: number];

export const ANY: Range = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
export const TRUE: Range = [1, 1];
export const FALSE: Range = [0, 0];
export const EITHER: Range = [0, 1];

export function canBeTrue([low, high]: Range): boolean {
  return low !== 0 || high !== 0;
}

export function canBeFalse([low, high]: Range): boolean {
  return low <= 0 && high >= 0;
}

function truth(mayHold: boolean, mayFail: boolean): Range {
  return [Number(!mayFail), Number(mayHold)];
}

/** `rangeOf` answers for the leaves: names, `defined` and calls. */
export function evaluate(condition: Condition, rangeOf: (leaf: Condition & { name: string }) => Range): Range {
  if (condition.kind === "number") return Number.isNaN(condition.value) ? ANY : [condition.value, condition.value];
  if (condition.kind === "not") {
    const operand = evaluate(condition.operand, rangeOf);
    return truth(canBeFalse(operand), canBeTrue(operand));
  }
  if (condition.kind !== "binary") return rangeOf(condition);
  return apply(condition.operator, evaluate(condition.left, rangeOf), evaluate(condition.right, rangeOf));
}

function apply(operator: string, left: Range, right: Range): Range {
  const [[a, b], [c, d]] = [left, right];
  const overlap = a <= d && c <= b;
  const areEqual = a === d && b === c;
  const arePositive = a >= 0 && c > 0 && d !== Number.POSITIVE_INFINITY;
  switch (operator) {
    case "&&":
      return truth(canBeTrue(left) && canBeTrue(right), canBeFalse(left) || canBeFalse(right));
    case "||":
      return truth(canBeTrue(left) || canBeTrue(right), canBeFalse(left) && canBeFalse(right));
    case "==":
      return truth(overlap, !areEqual);
    case "!=":
      return truth(!areEqual, overlap);
    case "<":
      return truth(a < d, b >= c);
    case "<=":
      return truth(a <= d, b > c);
    case ">":
      return apply("<", right, left);
    case ">=":
      return apply("<=", right, left);
    case "+":
      return [a + c, b + d];
    case "-":
      return [a - d, b - c];
    case "*":
      return arePositive ? [a * c, b * d] : c >= 0 && a > 0 && a === b ? [a * c, b * d] : ANY;
    case "/":
      return arePositive ? [Math.floor(a / d), Math.floor(b / c)] : ANY;
    default:
      return ANY;
  }
}
