import { remember } from "../core/collections.ts";
import type { Syntax, SyntaxNode } from "../core/syntax/node.ts";

/** `raise` leaves a node after its effect. `may-raise` leaves it before, when something in it fails. */
export type EdgeKind = "next" | "true" | "false" | "raise" | "may-raise";

export interface Edge<S extends Syntax> {
  readonly from: FlowNode<S>;
  readonly to: FlowNode<S>;
  readonly kind: EdgeKind;
}

export interface Loop<S extends Syntax> {
  readonly syntax: SyntaxNode<S>;
  /** Where each round starts. */
  readonly head: FlowNode<S>;
  readonly outer: Loop<S> | undefined;
}

/** A step or a test runs a piece of code with no branch in it. A join runs nothing. */
export class FlowNode<S extends Syntax> {
  readonly out: Edge<S>[] = [];
  in: Edge<S>[] = [];
  /** Its place in `FlowGraph.nodes`; -1 if it never runs. */
  index = -1;
  /** The innermost loop that it is written in. */
  loop: Loop<S> | undefined;

  constructor(
    readonly kind: "step" | "test" | "join",
    readonly syntax?: SyntaxNode<S>,
    /** The lowering's word for a node that is more than its syntax, such as the test whether a loop has more items. */
    readonly role?: string,
  ) {}
}

/** What a builder knows about where each piece of syntax runs. */
export interface Placement<S extends Syntax> {
  readonly nodes: ReadonlyMap<SyntaxNode<S>, readonly FlowNode<S>[]>;
  /** Syntax whose insides run in nodes of their own, or not in this function. */
  readonly opaque: ReadonlySet<SyntaxNode<S>>;
}

/** The control-flow graph of one function. */
export class FlowGraph<S extends Syntax> {
  /** The nodes that can run. Apart from loops, each comes before those that it leads to. */
  readonly nodes: readonly FlowNode<S>[];
  private readonly parts = new Map<SyntaxNode<S>, SyntaxNode<S>[]>();

  constructor(
    readonly entry: FlowNode<S>,
    /** Where the function returns. */
    readonly exit: FlowNode<S>,
    /** Where an exception leaves it. */
    readonly raised: FlowNode<S>,
    private readonly placement: Placement<S>,
  ) {
    this.nodes = reversePostorder(entry, ({ out }) => out.map(({ to }) => to));
    for (const [index, node] of this.nodes.entries()) node.index = index;
    for (const node of this.nodes) node.in = node.in.filter(({ from }) => from.index >= 0);
  }

  /** The nodes that run a piece of syntax: none if it is dead or a compound statement, several in a `finally`. */
  nodesAt(syntax: SyntaxNode<S>): FlowNode<S>[] {
    for (let at: SyntaxNode<S> | undefined = syntax; at; at = at.parent) {
      const nodes = this.placement.nodes.get(at);
      if (nodes) return nodes.filter(({ index }) => index >= 0);
    }
    return [];
  }

  /** The syntax that a node runs, operands before their operations. Closures are there, but not their insides. */
  partsOf({ syntax }: FlowNode<S>): readonly SyntaxNode<S>[] {
    if (!syntax) return [];
    return remember(this.parts, syntax, () => {
      const { nodes, opaque } = this.placement;
      const parts: SyntaxNode<S>[] = [];
      const add = (part: SyntaxNode<S>) => {
        if (!opaque.has(part)) for (const child of part.children) if (!nodes.has(child)) add(child);
        parts.push(part);
      };
      add(syntax);
      return parts;
    });
  }
}

/** The loops that a node is written in, innermost first. */
export function loopsOf<S extends Syntax>(node: FlowNode<S>): Loop<S>[] {
  const loops = [];
  for (let { loop } = node; loop; loop = loop.outer) loops.push(loop);
  return loops;
}

/** Whether a loop can come round again, unlike `do { } while (0)` or one that always breaks. */
export function repeats<S extends Syntax>({ head }: Loop<S>): boolean {
  return head.index >= 0 && head.in.some(({ from }) => from.index >= head.index);
}

/** Without recursion, since a function can be longer than the stack is deep. */
export function reversePostorder<T>(start: T, successorsOf: (item: T) => T[]): T[] {
  const order: T[] = [];
  const seen = new Set([start]);
  const stack = [{ item: start, rest: successorsOf(start) }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const next = top.rest.pop();
    if (next === undefined) {
      order.push(top.item);
      stack.pop();
    } else if (!seen.has(next)) {
      seen.add(next);
      stack.push({ item: next, rest: successorsOf(next) });
    }
  }
  return order.reverse();
}
