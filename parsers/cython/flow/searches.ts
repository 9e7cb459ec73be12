import { spanContains } from "../../../src/core/index.ts";
import { FOUND, tracePaths } from "../../../src/flow/index.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";
import { blocksAround, type Statement, statementOf } from "../outline/statement.ts";
import type { Place } from "./accesses.ts";
import type { Body, Step } from "./body.ts";
import { comparisonOf, numberIn } from "./claims.ts";
import { clausesAfter } from "./lowering.ts";

/** Loops that set a variable only when they find what they look for. */

const isLoop = ({ keyword }: Statement) => keyword === "for" || keyword === "while";
const isArm = ({ keyword, previous }: Statement) =>
  /^(?:if|elif)$/.test(keyword) || (keyword === "else" && /if$/.test(previous?.keyword ?? ""));

/** The arms of the whole `if` of which this is one. */
function armsWith(arm: Statement): Statement[] {
  let first = arm;
  while (first.keyword !== "if" && first.previous) first = first.previous;
  return [first, ...clausesAfter(first)];
}

/** The innermost `if` that may go by without any of these assignments, with neither a jump nor an `else` that sets it. */
function openChoiceAround(write: CythonNode, loop: Statement, writes: readonly CythonNode[]): Statement[] | undefined {
  const settles = (arm: Statement) =>
    /^(?:return|raise|break|continue)$/.test(arm.last.keyword) ||
    writes.some(({ start }) => spanContains(arm.extent, start));
  return blocksAround(write)
    .filter((block) => block.start > loop.start && isArm(block))
    .map(armsWith)
    .find((arms) => arms.at(-1)?.keyword !== "else" || !arms.every(settles));
}

/** What shows whether the loop found anything: its counter, and all that is assigned beside the variable. */
function witnessesOf({ graph, variables }: Body, loop: Statement, writes: readonly CythonNode[]): Set<Place> {
  const blocks = writes.map((write) => blocksAround(write)[0]);
  const isBeside = (at: CythonNode) =>
    blocks.includes(blocksAround(at)[0]) || (statementOf(at) === loop && loop.keyword === "for");
  const accesses = graph.nodes.flatMap((step) => variables().accessesAt(step));
  return new Set(accesses.flatMap(({ kind, at, variable }) => (kind !== "read" && isBeside(at) ? variable : [])));
}

/** Whether a read after a loop can be reached with all these assignments skipped, and no test of how the loop went. */
export function mayBeSkippedBy(
  body: Body,
  read: CythonNode,
  writes: readonly CythonNode[],
  sets: (step: Step) => boolean,
): boolean {
  const [first] = writes;
  const isSearch = (block: Statement) =>
    isLoop(block) && block.last.end < read.start && writes.every(({ start }) => spanContains(block.extent, start));
  const loop = first && blocksAround(first).findLast(isSearch);
  const condition = loop?.node?.field("condition");
  if (!loop || (condition && numberIn(condition))) return false;
  const choices = writes.map((write) => openChoiceAround(write, loop, writes));
  if (choices.includes(undefined)) return false;
  const deciding = new Set(choices.flat());
  const witnesses = witnessesOf(body, loop, writes);
  const isWitnessed = (step: Step) => {
    const { syntax, kind, role } = step;
    if (
      !syntax ||
      kind !== "test" ||
      role ||
      !body
        .variables()
        .accessesAt(step)
        .some(({ variable }) => witnesses.has(variable))
    )
      return false;
    if (syntax.start > loop.last.end || statementOf(syntax) === loop) return true;
    // `if i == 0 or x < best` surely holds in the first round.
    const { left, right } = comparisonOf(syntax);
    return (
      deciding.has(statementOf(syntax)) &&
      left.is("identifier") &&
      syntax.parent?.is("boolean_operator", "not_operator") === true &&
      (numberIn(right) !== undefined || right?.is("none") === true)
    );
  };
  const reading = body.graph.nodesAt(read);
  const [found] = tracePaths<CythonSyntax, boolean>(body.graph.entry, {
    start: false,
    step(step, hasSkipped) {
      if (reading.includes(step) && hasSkipped) return FOUND;
      if (sets(step) || (hasSkipped && isWitnessed(step))) return undefined;
      const isDeciding = step.syntax !== undefined && deciding.has(statementOf(step.syntax));
      return isDeciding && isWitnessed(step) ? undefined : hasSkipped || isDeciding;
    },
    along: ({ kind }, hasSkipped) => (kind === "may-raise" ? undefined : hasSkipped),
    assumptions: body.assumptions(),
  });
  return found !== undefined;
}
