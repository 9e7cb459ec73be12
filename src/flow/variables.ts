import { groupBy, once } from "../core/collections.ts";
import type { Syntax, SyntaxNode } from "../core/syntax/node.ts";
import { bit, intersection, itemsIn, union } from "./bits.ts";
import type { Edge, FlowGraph, FlowNode } from "./graph.ts";
import { solveBackward, solveForward } from "./solver.ts";

/** What a node does with a variable. A language may add fields, such as the value that is assigned. */
export interface Access<S extends Syntax, Variable = unknown> {
  readonly variable: Variable;
  /** `may-write` does not replace the earlier values: it stands for `f(&x)`, or a closure that assigns. */
  readonly kind: "read" | "write" | "may-write";
  readonly at: SyntaxNode<S>;
}

/** A test whose outcome is known. */
export interface Fact<S extends Syntax> {
  readonly test: SyntaxNode<S>;
  readonly holds: boolean;
}

/** Where the variables of one function get their values, and where those are used. Each answer is solved once. */
export class VariableFlow<S extends Syntax, A extends Access<S>> {
  private readonly accesses: readonly (readonly A[])[];
  private readonly byVariable: ReadonlyMap<A["variable"], readonly A[]>;

  /** `accessesOf` lists them in the order in which they happen. Parameters are written by the entry node. */
  constructor(
    readonly graph: FlowGraph<S>,
    accessesOf: (node: FlowNode<S>) => readonly A[],
  ) {
    this.accesses = graph.nodes.map(accessesOf);
    this.byVariable = groupBy(this.accesses.flat(), ({ variable }) => variable);
  }

  accessesAt(node: FlowNode<S>): readonly A[] {
    return this.accesses[node.index] ?? [];
  }

  accessesTo(variable: A["variable"]): readonly A[] {
    return this.byVariable.get(variable) ?? [];
  }

  /** The writes whose value a variable may hold at a piece of syntax, with `undefined` if it may hold none. */
  definitionsAt(syntax: SyntaxNode<S>, variable: A["variable"]): (A | undefined)[] {
    const { apply, solution, unpack } = this.definitions();
    let reaching = 0n;
    for (const node of this.graph.nodesAt(syntax)) {
      const accesses = this.accessesAt(node);
      const own = accesses.findIndex(({ at }) => syntax.contains(at));
      reaching |= apply(accesses.slice(0, Math.max(own, 0)), solution.before(node) ?? 0n);
    }
    return unpack(reaching, variable);
  }

  definitionsBefore(node: FlowNode<S>, variable: A["variable"]): (A | undefined)[] {
    const { solution, unpack } = this.definitions();
    return unpack(solution.before(node) ?? 0n, variable);
  }

  /** The write that gives a variable its value on every path to a piece of syntax. */
  onlyDefinitionAt(syntax: SyntaxNode<S>, variable: A["variable"]): A | undefined {
    const [first, ...others] = this.definitionsAt(syntax, variable);
    return first?.kind === "write" && others.every((other) => other?.at === first.at) ? first : undefined;
  }

  /** Whether some path from the end of a node reads the variable before it is written. */
  isLiveAfter(node: FlowNode<S>, variable: A["variable"]): boolean {
    const { bits, solution } = this.liveness();
    return ((solution.after(node) ?? 0n) & (bits.get(variable) ?? 0n)) !== 0n;
  }

  /** The tests that have the same outcome on every path to a piece of syntax, with their operands unchanged since. */
  factsAt(syntax: SyntaxNode<S>, about?: A["variable"]): Fact<S>[] {
    const { outcomes, reading, solution } = this.facts();
    const wanted = about === undefined ? -1n : (reading.get(about) ?? 0n);
    const [first = [], ...copies] = this.graph
      .nodesAt(syntax)
      .map((node) =>
        itemsIn((solution.before(node) ?? 0n) & wanted, outcomes).flatMap(({ from, kind }) =>
          from.syntax ? { test: from.syntax, holds: kind === "true" } : [],
        ),
      );
    return first.filter(({ test, holds }) =>
      copies.every((facts) => facts.some((fact) => fact.test === test && fact.holds === holds)),
    );
  }

  /** Each variable has a run of bits: one for "unset", then one for each write. */
  private readonly definitions = once(() => {
    const runs = new Map<A["variable"], { first: bigint; mask: bigint; values: (A | undefined)[] }>();
    const bits = new Map<A, number>();
    let [count, allUnset] = [0, 0n];
    for (const [variable, accesses] of this.byVariable) {
      const values = [undefined, ...new Set(accesses.filter(({ kind }) => kind !== "read"))];
      runs.set(variable, { first: BigInt(count), mask: (bit(values.length) - 1n) << BigInt(count), values });
      allUnset |= bit(count);
      for (const [offset, write] of values.entries()) if (write) bits.set(write, count + offset);
      count += values.length;
    }
    const apply = (accesses: readonly A[], before: bigint) =>
      accesses.reduce((state, access) => {
        if (access.kind === "read") return state;
        const replaced = access.kind === "write" ? (runs.get(access.variable)?.mask ?? 0n) : 0n;
        return (state ^ (state & replaced)) | bit(bits.get(access) ?? 0);
      }, before);
    const unpack = (state: bigint, variable: A["variable"]) => {
      const run = runs.get(variable);
      return run ? itemsIn((state & run.mask) >> run.first, run.values) : [undefined];
    };
    const transfer = (node: FlowNode<S>, state: bigint) => apply(this.accessesAt(node), state);
    return { apply, unpack, solution: solveForward(this.graph, { start: allUnset, transfer, join: union }) };
  });

  private readonly liveness = once(() => {
    const bits = new Map([...this.byVariable.keys()].map((variable, index) => [variable, bit(index)]));
    const transfer = (node: FlowNode<S>, after: bigint) =>
      this.accessesAt(node).reduceRight((live, { kind, variable }) => {
        const own = bits.get(variable) ?? 0n;
        if (kind === "read") return live | own;
        return kind === "write" ? live & ~own : live;
      }, after);
    return { bits, solution: solveBackward(this.graph, { start: 0n, transfer, join: union }) };
  });

  private readonly facts = once(() => {
    const tests = this.graph.nodes.filter(({ kind, role }) => kind === "test" && !role);
    const outcomes = tests.flatMap(({ out }) => out.filter(({ kind }) => kind !== "may-raise"));
    const bits = new Map(outcomes.map((edge, index) => [edge, index]));
    const reading = new Map<A["variable"], bigint>();
    for (const [edge, index] of bits) {
      for (const { variable } of this.accessesAt(edge.from))
        reading.set(variable, (reading.get(variable) ?? 0n) | bit(index));
    }
    const transfer = (node: FlowNode<S>, before: bigint) =>
      this.accessesAt(node).reduce(
        (known, { kind, variable }) => (kind === "read" ? known : known & ~(reading.get(variable) ?? 0n)),
        before,
      );
    const along = (edge: Edge<S>, known: bigint) => {
      const index = bits.get(edge);
      return index === undefined ? known : known | bit(index);
    };
    return {
      outcomes,
      reading,
      solution: solveForward(this.graph, { start: 0n, transfer, along, join: intersection }),
    };
  });
}
