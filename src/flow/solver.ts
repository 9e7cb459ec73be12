import type { Syntax } from "../core/syntax/node.ts";
import type { Edge, FlowGraph, FlowNode } from "./graph.ts";

/** States are never changed in place, and `join` may only climb finitely often. */
export interface Analysis<S extends Syntax, State> {
  /** At the entry; for a backward analysis, wherever control ends. */
  readonly start: State;
  transfer(node: FlowNode<S>, state: State): State;
  /** What an edge does to the state, as a test's outcome does. Nothing means that the edge is not taken. */
  along?(edge: Edge<S>, state: State): State | undefined;
  join(a: State, b: State): State;
  /** `===` unless given. */
  equals?(a: State, b: State): boolean;
}

/** The states around each node, in the order in which code runs. Nothing where the analysis never came. */
export interface Solution<S extends Syntax, State> {
  before(node: FlowNode<S>): State | undefined;
  after(node: FlowNode<S>): State | undefined;
}

export function solveForward<S extends Syntax, State>(
  graph: FlowGraph<S>,
  analysis: Analysis<S, State>,
): Solution<S, State> {
  const before = new States(graph, analysis);
  const after = new States(graph, analysis);
  before.merge(graph.entry, analysis.start);
  settle(graph.nodes, (node, revisit) => {
    const entering = before.at(node);
    if (entering === undefined) return;
    const leaving = after.set(node, analysis.transfer(node, entering));
    for (const edge of node.out) {
      if (before.merge(edge.to, across(analysis, edge, edge.kind === "may-raise" ? entering : leaving)))
        revisit(edge.to);
    }
  });
  return { before: (node) => before.at(node), after: (node) => after.at(node) };
}

/** For what may happen on some path: `start` must be the state that `join` ignores. */
export function solveBackward<S extends Syntax, State>(
  graph: FlowGraph<S>,
  analysis: Analysis<S, State>,
): Solution<S, State> {
  const before = new States(graph, analysis);
  const after = new States(graph, analysis);
  settle(graph.nodes.toReversed(), (node, revisit) => {
    let changed = false;
    for (const edge of node.out) {
      const state = across(analysis, edge, before.at(edge.to));
      if (edge.kind === "may-raise") changed = before.merge(node, state) || changed;
      else after.merge(node, state);
    }
    changed = before.merge(node, analysis.transfer(node, after.at(node) ?? analysis.start)) || changed;
    if (changed) for (const { from } of node.in) revisit(from);
  });
  return { before: (node) => before.at(node), after: (node) => after.at(node) ?? analysis.start };
}

function across<S extends Syntax, State>(analysis: Analysis<S, State>, edge: Edge<S>, state: State | undefined) {
  return state !== undefined && analysis.along ? analysis.along(edge, state) : state;
}

/** The worklist, as sweeps in the given order. Their number grows with the depth of loops, not with their count. */
function settle<S extends Syntax>(
  order: readonly FlowNode<S>[],
  visit: (node: FlowNode<S>, revisit: (node: FlowNode<S>) => void) => void,
): void {
  const isDue = new Uint8Array(order.length).fill(1);
  const revisit = ({ index }: FlowNode<S>) => {
    isDue[index] = 1;
  };
  while (isDue.includes(1)) {
    for (const node of order) {
      if (!isDue[node.index]) continue;
      isDue[node.index] = 0;
      visit(node, revisit);
    }
  }
}

class States<S extends Syntax, State> {
  private readonly states: (State | undefined)[];

  constructor(
    graph: FlowGraph<S>,
    private readonly analysis: Analysis<S, State>,
  ) {
    this.states = new Array(graph.nodes.length);
  }

  at({ index }: FlowNode<S>): State | undefined {
    return this.states[index];
  }

  set({ index }: FlowNode<S>, state: State): State {
    this.states[index] = state;
    return state;
  }

  /** Whether that changed anything. */
  merge(node: FlowNode<S>, state: State | undefined): boolean {
    const known = this.at(node);
    if (state === undefined || state === known) return false;
    const joined = known === undefined ? state : this.analysis.join(known, state);
    if (known !== undefined && (joined === known || this.analysis.equals?.(known, joined))) return false;
    this.set(node, joined);
    return true;
  }
}
