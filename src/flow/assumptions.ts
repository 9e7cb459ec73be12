import { groupBy } from "../core/collections.ts";
import type { Syntax, SyntaxNode } from "../core/syntax/node.ts";
import { bit, intersection, union } from "./bits.ts";
import type { Edge, FlowNode } from "./graph.ts";
import { type Solution, solveBackward, solveForward } from "./solver.ts";
import type { Access, VariableFlow } from "./variables.ts";

/** A condition in a language's normal form: `p`, `p != NULL` and `p == NULL` have one key, and differ in `holds`. */
export interface Claim {
  readonly key: string;
  readonly holds: boolean;
}

export interface ClaimReader<S extends Syntax> {
  /** What is so when a test is true. Nothing if the test may give another answer next time, as a call may. */
  claimOf(test: SyntaxNode<S>): Claim | undefined;
  /** What a step makes so, as `done = true` does. */
  claimsAfter?(node: FlowNode<S>): readonly Claim[];
}

/**
 * What a path has learnt from its tests, so that a search leaves out paths that need one condition to be both true
 * and false. Knowledge is two bits for each condition, and is dropped once no test can use it.
 */
export class Assumptions<S extends Syntax> {
  /** By test: the bits for "it is true" and "it is false". */
  private readonly outcomes = new Map<FlowNode<S>, readonly [bigint, bigint]>();
  private readonly effects: readonly { forgets: bigint; learns: bigint }[];
  private readonly stillTested: Solution<S, bigint>;
  private readonly onEveryPath: Solution<S, bigint>;

  constructor(variables: Pick<VariableFlow<S, Access<S>>, "graph" | "accessesAt">, reader: ClaimReader<S>) {
    const { graph } = variables;
    const tests = graph.nodes.flatMap((node) => {
      const claim = node.kind === "test" && !node.role && node.syntax && reader.claimOf(node.syntax);
      return claim ? { node, ...claim } : [];
    });
    const truths = new Map<string, bigint>();
    const dependent = new Map<unknown, bigint>();
    for (const [key, alike] of groupBy(tests, (test) => test.key)) {
      const truth = bit(2 * truths.size);
      truths.set(key, truth);
      for (const { node, holds } of alike) {
        this.outcomes.set(node, holds ? [truth, truth * 2n] : [truth * 2n, truth]);
        for (const { variable } of variables.accessesAt(node))
          dependent.set(variable, (dependent.get(variable) ?? 0n) | (truth * 3n));
      }
    }
    this.effects = graph.nodes.map((node) => {
      let [forgets, learns] = [0n, 0n];
      for (const { kind, variable } of variables.accessesAt(node))
        if (kind !== "read") forgets |= dependent.get(variable) ?? 0n;
      for (const { key, holds } of reader.claimsAfter?.(node) ?? []) {
        const truth = truths.get(key) ?? 0n;
        forgets |= truth * 3n;
        learns |= holds ? truth : truth * 2n;
      }
      return { forgets, learns };
    });
    this.stillTested = solveBackward(graph, {
      start: 0n,
      transfer: (node, tested) =>
        (this.outcomes.get(node) ?? []).reduce(union, tested & ~(this.effects[node.index]?.forgets ?? 0n)),
      join: union,
    });
    this.onEveryPath = solveForward(graph, {
      start: 0n,
      transfer: (node, known) => this.after(node, known),
      along: (edge, known) => this.along(edge, known),
      join: intersection,
    });
  }

  /** What every path to a node knows. Nothing if no path there is possible. */
  before(node: FlowNode<S>): bigint | undefined {
    return this.onEveryPath.before(node);
  }

  after(node: FlowNode<S>, known: bigint): bigint {
    const effect = this.effects[node.index];
    return effect?.forgets ? (known & ~effect.forgets) | effect.learns : known;
  }

  /** Nothing if the edge contradicts what is known. */
  along({ from, to, kind }: Edge<S>, known: bigint): bigint | undefined {
    const [whenTrue = 0n, whenFalse = 0n] = kind === "may-raise" ? [] : (this.outcomes.get(from) ?? []);
    const [learnt, denied] = kind === "true" ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
    return known & denied ? undefined : (known | learnt) & (this.stillTested.before(to) ?? 0n);
  }
}
