import { type Span, spanAt } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { outermost, tokenize } from "../outline/tokens.ts";
import { STARTERS } from "../outline/words.ts";
import { type Condition, parseCondition } from "./condition.ts";

/** An expression of integers: that of an `#if`, or one in code or in a macro's body. */
export interface ConditionInFile {
  readonly condition: Condition;
  readonly text: string;
  /** Where `text` starts in the file. */
  readonly offset: number;
  /** The start of the directive, if it is in one. */
  readonly anchor: number | undefined;
  /** A place that is compiled only if the expression is looked at, and for an `#if`, holds. */
  readonly reachedAt: number;
}

const REACH = 1000;

/** The conditions in which `pattern`, a global one, matches. */
export function conditionsNaming(model: CppModel, pattern: RegExp): ConditionInFile[] {
  const { outline, file } = model;
  const found: ConditionInFile[] = [];
  let done = 0;
  for (const { index } of file.text.matchAll(pattern)) {
    if (index < done || spanAt(outline.lexical.comments, index)) continue;
    const directive = spanAt(outline.lexical.directives, index);
    const branch =
      directive && /^(?:el)?if$/.test(directive.keyword) ? outline.branches.startedBy(directive) : undefined;
    if (branch ? branch.isDead : !outline.isCode(index)) continue;
    const span = branch ? { start: branch.directive.operandStart, end: branch.start } : expressionAround(model, index);
    const text = branch ? outline.operandOf(branch.directive) : outline.code().slice(span.start, span.end);
    const condition = parseCondition(text);
    done = span.end;
    if (condition)
      found.push({ condition, text, offset: span.start, anchor: directive?.start, reachedAt: branch?.start ?? index });
  }
  return found;
}

/** The widest stretch around `offset` that has only names, numbers, parentheses and the operators of a condition. */
function expressionAround({ outline }: CppModel, offset: number): Span {
  const code = outline.code();
  const body = outline.macroAt(offset)?.body ?? { start: 0, end: code.length };
  const window = { start: Math.max(body.start, offset - REACH), end: Math.min(body.end, offset + REACH) };
  const tokens = tokenize(code, window);
  let widest: Span = { start: offset, end: offset + 1 };
  // From the outermost parentheses inwards, the first level that reads as a condition.
  for (let [from, to] = [0, tokens.length]; from < to; ) {
    const level = outermost(tokens, from, to, "(");
    const own = level.findIndex(({ end }) => offset < end);
    const isBoundary = ({ text }: { text: string }) =>
      /^[;,{}?:=()]$/.test(text) || STARTERS.has(text) || text === "constexpr";
    const isStop = (token: (typeof level)[number]) => !(token.text === "(" && token.reach > 0) && isBoundary(token);
    const first = level.findLastIndex((token, index) => index < own && isStop(token)) + 1;
    const stop = level.findIndex((token, index) => index > own && isStop(token));
    widest = {
      start: level[first]?.start ?? offset,
      end: level[(stop < 0 ? level.length : stop) - 1]?.end ?? offset + 1,
    };
    const group = level[own];
    const condition = parseCondition(code.slice(widest.start, widest.end));
    const isArgument = level[own - 1]?.isWord && own > first;
    if (group?.text !== "(" || (condition && !isArgument)) break;
    from = tokens.findIndex(({ start }) => start === group.start) + 1;
    to = from + group.reach - 1;
  }
  return widest;
}
