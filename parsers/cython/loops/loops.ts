import { oncePer } from "../../../src/core/index.ts";
import { argumentOf, positionalArguments } from "../expressions.ts";
import type { CythonModel } from "../model.ts";
import { rangeOf } from "../names/resolve.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround, type Statement, statementOf } from "../outline/statement.ts";
import { constantValue } from "../types/constants.ts";

/** Which loops there are, and how often they run. */

const MAX_SHORT_ROUNDS = 16;
/** The names that code gives to the number of an array's axes. */
const AXES = /(?:^|\.)_?n(?:um(?:ber_of)?)?_?dim(?:ension)?s?$/i;

export const isLoop = ({ keyword, role }: Statement) => role === "plain" && (keyword === "for" || keyword === "while");

export function loopsAmong(blocks: readonly Statement[]): Statement[] {
  const end = blocks.findIndex(({ role }) => role !== "plain");
  return (end < 0 ? blocks : blocks.slice(0, end)).filter(isLoop);
}

/** The loops that evaluate a node in each round, innermost first. */
export function loopsAround(node: CythonNode): Statement[] {
  const line = statementOf(node);
  return loopsAmong(line.keyword === "while" ? [line, ...line.ancestors] : blocksAround(node));
}

/** The lines of a file's loops, with their headers. */
export const linesOfLoops = oncePer((model: CythonModel): Statement[] => {
  let end = -1;
  return model.outline.statements.filter((line) => {
    if (line.index > end && isLoop(line)) end = line.last.index;
    return line.index <= end;
  });
});

/** The names that a `for` line or clause assigns in each round. */
export function targetsOf(loop: CythonNode | undefined): CythonNode[] {
  const names = loop?.is("for_statement", "for_in_clause") ? loop.field("left")?.findAll("identifier") : undefined;
  return (names ?? []).filter((name) => assignmentTo(name));
}

/** A shortcut: the words of a `for` line among which its targets are. */
export function wordsOfTargets({ text, keyword }: Statement): string[] {
  const head = text.includes("#") ? text : text.slice(0, text.search(/\bin\b/));
  return keyword === "for" ? (head.match(/[\w\x80-\uffff]+/g) ?? []).slice(1) : [];
}

export interface Bounds {
  /** Missing where it is an implied 0. */
  readonly first: CythonNode | undefined;
  readonly limit: CythonNode | undefined;
  readonly step: CythonNode | undefined;
}

/** Of a loop over `range` or `prange`, or of a `for ... from` that counts up. */
export function boundsOf(loop: CythonNode): Bounds | undefined {
  if (loop.is("for_from_statement")) {
    const bounds = loop.field("right");
    const isPlain = bounds?.allChildren[1]?.type === "<=";
    return isPlain ? { first: bounds.children[0], limit: bounds.children[2], step: loop.field("step") } : undefined;
  }
  const range = rangeOf(loop);
  if (!range) return undefined;
  const [a, b] = positionalArguments(range);
  return { first: b && a, limit: b ?? a, step: argumentOf(range, "step", 2) };
}

/** Whether a loop has a few rounds by itself: a constant number, or one for each axis of an array. */
export const hasFewRounds = oncePer(({ node }: Statement): boolean => {
  const { first, limit, step } = (node && boundsOf(node)) ?? {};
  if (!limit) return false;
  const axes =
    limit.is("binary_operator") && constantValue(limit.field("right") ?? limit) === 1 ? limit.field("left") : limit;
  if (AXES.test(axes?.text ?? "")) return true;
  const [from = Number.NaN, to = Number.NaN, by = Number.NaN] = [
    first ? constantValue(first) : 0,
    constantValue(limit),
    step ? constantValue(step) : 1,
  ];
  return (to - from) / by <= MAX_SHORT_ROUNDS;
});

/** Whether a loop and all those around it have few rounds, so that its speed does not matter. */
export function isShort(loop: Statement): boolean {
  return hasFewRounds(loop) && loopsAmong(loop.ancestors).every(hasFewRounds);
}

export const innerLoopsOf = oncePer((loop: Statement) => loop.descendants.filter(isLoop));
