import { oncePer, remember } from "../core/collections.ts";
import type { Syntax } from "../core/syntax/node.ts";
import { type Edge, type FlowGraph, FlowNode, reversePostorder } from "./graph.ts";

/** Cooper, Harvey and Kennedy's "A Simple, Fast Dominance Algorithm". */
class DominatorTree<T> {
  private readonly order: readonly T[];
  private readonly ranks: ReadonlyMap<T, number>;
  private readonly parents: Int32Array;
  /** Numbered so that each subtree is a range. */
  private readonly firsts: Int32Array;
  private readonly sizes: Int32Array;

  constructor(root: T, successorsOf: (item: T) => T[], predecessorsOf: (item: T) => T[]) {
    this.order = reversePostorder(root, successorsOf);
    this.ranks = new Map(this.order.map((item, rank) => [item, rank]));
    const { length } = this.order;
    this.parents = new Int32Array(length).fill(-1, 1);
    // Latest first, so that the meeting point of a long `else if` chain moves up one arm at a time.
    this.findParents(
      this.order.map((item) =>
        predecessorsOf(item)
          .flatMap((from) => this.ranks.get(from) ?? [])
          .sort((a, b) => b - a),
      ),
    );
    this.sizes = new Int32Array(length).fill(1);
    this.firsts = new Int32Array(length);
    for (let rank = length - 1; rank > 0; rank--) {
      const parent = this.parentAt(rank);
      this.firsts[rank] = this.sizeAt(parent);
      this.sizes[parent] = this.sizeAt(parent) + this.sizeAt(rank);
    }
    for (let rank = 1; rank < length; rank++)
      this.firsts[rank] = this.firstAt(rank) + this.firstAt(this.parentAt(rank));
  }

  parentOf(item: T): T | undefined {
    const rank = this.ranks.get(item);
    return rank ? this.order[this.parentAt(rank)] : undefined;
  }

  holds(ancestor: T, item: T): boolean {
    const [outer, inner] = [this.ranks.get(ancestor), this.ranks.get(item)];
    if (outer === undefined || inner === undefined) return false;
    const distance = this.firstAt(inner) - this.firstAt(outer);
    return distance >= 0 && distance < this.sizeAt(outer);
  }

  private findParents(predecessors: readonly (readonly number[])[]): void {
    for (let changed = true; changed; ) {
      changed = false;
      for (let rank = 1; rank < predecessors.length; rank++) {
        const known = predecessors[rank]?.filter((from) => this.parentAt(from) >= 0) ?? [];
        const parent = known.reduce((a, b) => this.meet(a, b));
        changed ||= parent !== this.parentAt(rank);
        this.parents[rank] = parent;
      }
    }
  }

  private meet(first: number, second: number): number {
    let [a, b] = [first, second];
    while (a !== b) {
      if (a > b) a = this.parentAt(a);
      else b = this.parentAt(b);
    }
    return a;
  }

  private parentAt = (rank: number) => this.parents[rank] as number;
  private firstAt = (rank: number) => this.firsts[rank] as number;
  private sizeAt = (rank: number) => this.sizes[rank] as number;
}

type AnyNode = FlowNode<Syntax>;

const dominators = oncePer(
  ({ entry }: FlowGraph<Syntax>) =>
    new DominatorTree(
      entry,
      (node) => node.out.map(({ to }) => to),
      (node) => node.in.map(({ from }) => from),
    ),
);

const isDeliberate = ({ kind }: Edge<Syntax>) => kind !== "may-raise";

const postDominators = oncePer(({ nodes }: FlowGraph<Syntax>) => {
  const end: AnyNode = new FlowNode("join");
  const next = (node: AnyNode) => node.out.filter(isDeliberate).map(({ to }) => to);
  return new DominatorTree(
    end,
    (node) =>
      node === end
        ? nodes.filter((last) => next(last).length === 0)
        : node.in.filter(isDeliberate).map(({ from }) => from),
    (node) => (next(node).length > 0 ? next(node) : [end]),
  );
});

const controllers = oncePer((graph: FlowGraph<Syntax>) => {
  const tree = postDominators(graph);
  const found = new Map<AnyNode, Edge<Syntax>[]>();
  for (const fork of graph.nodes) {
    const ways = fork.out.filter(isDeliberate);
    const rejoin = tree.parentOf(fork);
    for (const edge of ways.length > 1 ? ways : []) {
      for (let node: AnyNode | undefined = edge.to; node && node !== rejoin; node = tree.parentOf(node)) {
        remember(found, node, () => []).push(edge);
      }
    }
  }
  return found;
});

/** Whether every path from the entry to `later` passes `earlier`. A node dominates itself. */
export function dominates<S extends Syntax>(graph: FlowGraph<S>, earlier: FlowNode<S>, later: FlowNode<S>): boolean {
  return dominators(graph).holds(earlier, later);
}

/** Whether every path from `earlier` to an end passes `later`, unless something fails on the way. */
export function postDominates<S extends Syntax>(
  graph: FlowGraph<S>,
  later: FlowNode<S>,
  earlier: FlowNode<S>,
): boolean {
  return postDominators(graph).holds(later, earlier);
}

/** The outcomes of tests that directly decide whether a node runs. Ask again at each edge's `from` for those further out. */
export function controllersOf<S extends Syntax>(graph: FlowGraph<S>, node: FlowNode<S>): readonly Edge<S>[] {
  return (controllers(graph).get(node) ?? []) as Edge<S>[];
}

/** The outcomes of tests that every path to a node has taken, nearest first. Their operands may have changed since. */
export function* guardsOf<S extends Syntax>(graph: FlowGraph<S>, node: FlowNode<S>): Generator<Edge<S>> {
  const tree = dominators(graph);
  for (let at: AnyNode | undefined = node; at; at = tree.parentOf(at)) {
    const [edge, other] = at.in;
    if (edge && !other && (edge.kind === "true" || edge.kind === "false")) yield edge as Edge<S>;
  }
}
