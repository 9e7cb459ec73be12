import { remember } from "../core/collections.ts";
import type { Syntax } from "../core/syntax/node.ts";
import type { Assumptions } from "./assumptions.ts";
import type { Edge, FlowNode } from "./graph.ts";

/** Past this, further ways to reach a node are dropped. That can lose a path, but never invent one. */
const MAX_WAYS_TO_A_NODE = 32;

/** The edges taken, in order. */
export type Path<S extends Syntax> = readonly Edge<S>[];

export const FOUND = Symbol("found");

/** A search that carries a state along each path, such as the set of variables that hold a pointer. */
export interface Trace<S extends Syntax, State> {
  /** The state once the first node has run. */
  readonly start: State;
  /** The state after a node. `FOUND` ends the path here with success, and nothing ends it without. */
  step(node: FlowNode<S>, state: State): State | typeof FOUND | undefined;
  /** Nothing means that the edge is not taken. A `may-raise` edge is given the state from before its node. */
  along?(edge: Edge<S>, state: State): State | undefined;
  /** Equal for states that behave alike. Not needed for numbers, strings and booleans. */
  keyOf?(state: State): string;
  readonly assumptions?: Assumptions<S> | undefined;
}

interface Trail<S extends Syntax> {
  readonly edge: Edge<S>;
  readonly earlier: Trail<S> | undefined;
}

/** The paths from the end of a node that the trace finds, shortest first, each with the state that arrives. */
export function* tracePaths<S extends Syntax, State>(
  from: FlowNode<S>,
  trace: Trace<S, State>,
): Generator<{ path: Path<S>; end: FlowNode<S>; state: State }> {
  const { assumptions } = trace;
  const queue: (Trail<S> & { state: State; known: bigint })[] = [];
  const seen = new Map<FlowNode<S>, Set<string>>();
  const take = (edge: Edge<S>, leaving: State, knownBefore: bigint, earlier?: Trail<S>) => {
    const knownAfter = edge.kind === "may-raise" ? knownBefore : assumptions?.after(edge.from, knownBefore);
    const known = assumptions ? assumptions.along(edge, knownAfter ?? 0n) : 0n;
    if (known === undefined) return;
    const state = trace.along ? trace.along(edge, leaving) : leaving;
    if (state === undefined) return;
    const ways = remember(seen, edge.to, () => new Set());
    const key = `${known.toString(32)} ${trace.keyOf?.(state) ?? state}`;
    if (ways.has(key) || ways.size >= MAX_WAYS_TO_A_NODE) return;
    ways.add(key);
    queue.push({ edge, earlier, state, known });
  };

  const knownAtStart = assumptions ? assumptions.before(from) : 0n;
  if (knownAtStart === undefined) return;
  for (const edge of from.out) if (edge.kind !== "may-raise") take(edge, trace.start, knownAtStart);
  for (const arrival of queue) {
    const {
      state,
      known,
      edge: { to: node },
    } = arrival;
    const next = trace.step(node, state);
    if (next === FOUND) yield { path: unwind(arrival), end: node, state };
    else if (next !== undefined)
      for (const edge of node.out) take(edge, edge.kind === "may-raise" ? state : next, known, arrival);
  }
}

export interface PathQuery<S extends Syntax> {
  to(node: FlowNode<S>): boolean;
  /** Asked after `to`. */
  avoiding?(node: FlowNode<S>): boolean;
  follows?(edge: Edge<S>): boolean;
  readonly assumptions?: Assumptions<S> | undefined;
}

/** A shortest path from the end of a node. It may come round to that node again. */
export function findPath<S extends Syntax>(from: FlowNode<S>, query: PathQuery<S>): Path<S> | undefined {
  const [first] = tracePaths<S, true>(from, {
    start: true,
    step(node) {
      if (query.to(node)) return FOUND;
      return query.avoiding?.(node) ? undefined : true;
    },
    along: (edge) => (query.follows?.(edge) === false ? undefined : true),
    assumptions: query.assumptions,
  });
  return first?.path;
}

function unwind<S extends Syntax>(last: Trail<S>): Path<S> {
  const path = [];
  for (let trail: Trail<S> | undefined = last; trail; trail = trail.earlier) path.push(trail.edge);
  return path.reverse();
}
