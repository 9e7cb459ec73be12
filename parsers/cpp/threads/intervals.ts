// Which accesses to memory can follow each other with no barrier between.
import { groupBy, oncePer } from "../../../src/core/index.ts";
import { Assumptions, type Loop, loopsOf, tracePaths } from "../../../src/flow/index.ts";
import { claimOf, claimReader } from "../flow/claims.ts";
import { type CppEdge, type CppFlowNode, flowOf } from "../flow/function-flow.ts";
import { LOOP_STATEMENTS, pathUp, testOf } from "../flow/statements.ts";
import type { CppNode, CppSyntax } from "../node.ts";
import { symbolicValueOf } from "./evaluate.ts";
import type { Frame } from "./frames.ts";

/** How a search treats the nodes and the statements that it meets. */
export interface IntervalSearch {
  /** Called for each node that is reached, with the outermost loop around the start that has come round on the way. */
  reach(node: CppFlowNode, repeated: CppNode | undefined): "go on" | "stop";
  /** Whether a loop or an `if` has a barrier somewhere in it. */
  holdsBarrier(statement: CppNode): boolean;
}

/** The tests of a function whose outcome a path can know from earlier: flags, and those that are made twice. */
const repeatedTestsOf = oncePer((owner: CppNode): readonly CppNode[] => {
  const tests = flowOf(owner).graph.nodes.flatMap(({ kind, syntax }) => (kind === "test" && syntax) || []);
  return [...groupBy(tests, (test) => claimOf(test)?.key)].flatMap(([key, alike]) =>
    key === undefined ? [] : alike.filter((test) => alike.length > 1 || test.is("identifier")),
  );
});

/** One thread's answer to a varying test says nothing of another's, so only the other tests can rule out a path. */
const sharedAssumptions = oncePer((frame: Frame) => {
  const isShared = (test: CppNode) =>
    symbolicValueOf(test, frame).atoms.every(({ variance }) => variance !== "varying");
  const tests = new Set(repeatedTestsOf(frame.owner).filter(isShared));
  if (tests.size === 0) return undefined;
  const { variables } = flowOf(frame.owner);
  return new Assumptions(variables, {
    ...claimReader(variables),
    claimOf: (test) => (tests.has(test) ? claimOf(test) : undefined),
  });
});

/** The loop or `if` whose test a node is. */
function statementTestedBy({ kind, syntax, role, loop }: CppFlowNode): CppNode | undefined {
  if (kind !== "test" || !syntax) return undefined;
  if (role) return role === "more" ? loop?.syntax : undefined;
  const clause = pathUp(syntax).find(({ fieldName, type }) => fieldName === "condition" || type.endsWith("_statement"));
  return clause?.fieldName === "condition" ? clause.parent : undefined;
}

/**
 * Whether the barrier in a statement counts even on the ways round it. A loop is taken to run, and a test of the
 * block's size, a template's argument or the round, such as `if (i > 0)`, to skip the barrier only where none is needed.
 */
function isNeverSkipped(statement: CppNode, frame: Frame): boolean {
  const test = statement.is("if_statement") ? testOf(statement) : undefined;
  if (!test) return statement.is(...LOOP_STATEMENTS);
  const value = symbolicValueOf(test, frame);
  if (value.has("data")) return value.has("thread") || /varying|exchanged/.test(value.variance);
  if (value.variance !== "uniform" || value.has("choice", "recurrence")) return true;
  return value.atoms.some(
    ({ kind, key, operator }) => kind === "round" || operator === "<" || key.startsWith("blockDim"),
  );
}

interface Way {
  /** The outermost loop that has come round, as its place among those around the start. -1 for none. */
  readonly repeated: number;
  /** A statement that control must not get out of again, since it would pass a barrier in it. */
  readonly inside: CppNode | undefined;
}

/** A search ends after this many steps, which keeps a very long function linear. */
const MOST_STEPS = 400;

/** Follows every path from the end of a node that a barrier does not end. */
export function followInterval(from: CppFlowNode, frame: Frame, search: IntervalSearch): void {
  const around: readonly Loop<CppSyntax>[] = loopsOf(from);
  const { exit } = flowOf(frame.owner).graph;
  let steps = 0;
  const step = (node: CppFlowNode, { repeated, inside }: Way): Way | undefined => {
    if (node.syntax && ++steps > MOST_STEPS) return undefined;
    if (inside && (node === exit || (node.syntax && !inside.contains(node.syntax)))) return undefined;
    if (search.reach(node, around[repeated]?.syntax) === "stop") return undefined;
    const statement = statementTestedBy(node);
    const isEntered = statement && !(from.syntax && statement.contains(from.syntax));
    const traps = isEntered && search.holdsBarrier(statement) && isNeverSkipped(statement, frame);
    return { repeated, inside: traps ? statement : inside };
  };
  const along = ({ from: source, to, kind }: CppEdge, way: Way): Way | undefined => {
    if (kind === "may-raise") return undefined;
    const loop = to.index <= source.index ? around.findIndex(({ head }) => head === to) : -1;
    return loop > way.repeated ? { ...way, repeated: loop } : way;
  };
  const start = { repeated: -1, inside: undefined };
  const keyOf = ({ repeated, inside }: Way) => `${repeated} ${inside?.start}`;
  // The search reports as it goes, and yields nothing.
  tracePaths<CppSyntax, Way>(from, { start, step, along, keyOf, assumptions: sharedAssumptions(frame) }).next();
}
