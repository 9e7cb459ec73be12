import { type Blank, countLeading, type Span, type SyntaxTree } from "../../../src/core/index.ts";
import type { CppSyntax } from "../node.ts";
import { argumentsOf, spanOf, type Token } from "../outline/tokens.ts";

/** A real syntax error must not cost more than a few parses of its region. */
const MOST_ATTEMPTS = 120;
const MOST_CHARACTERS = 500_000;
/** How far from an error, in tokens, a macro is taken for its cause. */
const REACH = 6;

interface RepairJob {
  readonly tokens: readonly Token[];
  /** Whether a word may be a macro that stands for something other than a value. */
  mayBeMacro(word: string): boolean;
  parse(blanks: readonly Blank[]): SyntaxTree<CppSyntax>;
}

/** Tries other readings of the macros near each error, and keeps those that leave less unread. */
export function repair(job: RepairJob, failed: SyntaxTree<CppSyntax>): SyntaxTree<CppSyntax> {
  // A region that was refused as a whole, for its depth or the time it takes, would be refused again.
  if (failed.root.allChildren.length === 0) return failed;
  // `{%` is never C++. It opens a tag of Jinja, which no reading of a macro removes.
  if (job.tokens.some(({ text }, at) => text === "{" && job.tokens[at + 1]?.text === "%")) return failed;
  let attempts = Math.min(MOST_ATTEMPTS, Math.floor(MOST_CHARACTERS / (failed.root.end - failed.root.start + 1)));
  let best = failed;
  let kept: readonly Blank[] = [];
  const tried = new Set<string>();
  for (let isImproving = true; isImproving && best.errors.length > 0; ) {
    isImproving = false;
    const before = best;
    const base = kept;
    for (const blanks of readingsFor(job, before.errors)) {
      const key = JSON.stringify(blanks);
      if (tried.has(key)) continue;
      if (attempts-- <= 0) return best;
      const tree = job.parse([...base, ...blanks]);
      if (damage(tree) >= damage(before)) tried.add(key);
      if (damage(tree) >= damage(best)) continue;
      [best, kept, isImproving] = [tree, [...base, ...blanks], true];
      if (tree.errors.length < before.errors.length) break;
    }
  }
  return best;
}

function* readingsFor(job: RepairJob, errors: readonly Span[]): Generator<Blank[]> {
  for (const error of errors.slice(0, MOST_ATTEMPTS)) yield* readingsNear(job, error);
  const simple = simpleInnerArguments(job.tokens);
  if (simple.length > 0) yield simple;
}

/**
 * The plainly valid lists inside other template arguments, such as that of `Int<N>`. Each could be a type or a value,
 * and the parser gives up when it has too many readings open.
 */
function simpleInnerArguments(tokens: readonly Token[]): Blank[] {
  const lists: Blank[] = [];
  let outerEnd = -1;
  tokens.forEach(({ text, reach, start }, index) => {
    if (text !== "<" || reach === 0) return;
    const inside = index < outerEnd && reach < 40 ? tokens.slice(index + 1, index + reach) : [];
    const isSimple =
      inside.length % 2 === 1 &&
      inside.every((token, at) => (at % 2 === 0 ? /^\w/ : /^(?:::|[,*+/-])$/).test(token.text));
    if (isSimple) lists.push({ start, end: (tokens[index + reach] as Token).end });
    outerEnd = Math.max(outerEnd, index + reach);
  });
  return lists;
}

function damage({ errors }: SyntaxTree<CppSyntax>): number {
  return errors.reduce((sum, { start, end }) => sum + 20 + end - start, 0);
}

function readingsNear({ tokens, mayBeMacro }: RepairJob, error: Span): Blank[][] {
  const first = countLeading(tokens, ({ end }) => end <= error.start);
  const last = countLeading(tokens, ({ start }) => start < error.end);
  const near: { index: number; distance: number }[] = [];
  for (let index = 0; index < Math.min(tokens.length, last + REACH); index++) {
    const [token, next] = [tokens[index] as Token, tokens[index + 1]];
    const reach = index + (next?.text === "(" ? 1 + next.reach : 0);
    if (!token.isWord || reach < first - REACH || !mayBeMacro(token.text)) continue;
    // A call around the error comes after the macros right beside it, the innermost first.
    const distance =
      index < first && last <= reach
        ? 1 + (first - index) / tokens.length
        : Math.max(0, first - reach, index - last + 1);
    near.push({ index, distance });
  }
  return near
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_ATTEMPTS)
    .flatMap(({ index }) => readingsOf(tokens, index, error));
}

/** The readings that hide least come first. */
function readingsOf(tokens: readonly Token[], index: number, error: Span): Blank[][] {
  const name = tokens[index] as Token;
  const open = tokens[index + 1];
  const closeIndex = open?.text === "(" && open.reach > 0 ? index + 1 + open.reach : index;
  const whole = { start: name.start, end: (tokens[closeIndex] as Token).end };
  const readings: Blank[][] = [];
  if (open && closeIndex > index) {
    const lists = argumentsOf(tokens, index + 1).flatMap((list) => spanOf(list) ?? []);
    const faulty = lists.filter(({ start, end }) => start <= error.end && error.start <= end);
    if (faulty.length > 0) readings.push(faulty.map((span) => ({ ...span, text: "_" })));
    if (whole.end - 1 > open.end) readings.push([{ start: open.end, end: whole.end - 1 }]);
  }
  if ((tokens[closeIndex + 1]?.start ?? 0) > whole.end)
    readings.push([{ start: whole.end, end: whole.end + 1, text: ";" }]);
  readings.push([whole]);
  if (closeIndex > index) readings.push([{ ...whole, text: "_" }], [{ start: name.start, end: name.end }]);
  return readings;
}
