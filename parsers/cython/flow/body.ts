import { once, oncePer, spanContains } from "../../../src/core/index.ts";
import {
  Assumptions,
  type Edge,
  type Fact,
  type FlowGraph,
  type FlowNode,
  type Trace,
  tracePaths,
  VariableFlow,
} from "../../../src/flow/index.ts";
import { withoutCasts } from "../expressions.ts";
import type { Signature } from "../functions/signature.ts";
import { variableOf } from "../names/resolve.ts";
import { homeOf, type Scope, scopeAround, scopeInside } from "../names/scopes.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";
import { accessesOf, type CythonAccess } from "./accesses.ts";
import { claimReaderFor } from "./claims.ts";
import { lower } from "./lowering.ts";

export type Step = FlowNode<CythonSyntax>;
export type CythonEdge = Edge<CythonSyntax>;

/** How control and values move through one function, or through a module's own statements. */
export class Body {
  readonly graph: FlowGraph<CythonSyntax>;

  constructor(readonly scope: Scope) {
    this.graph = lower(scope);
  }

  readonly variables = once(
    (): VariableFlow<CythonSyntax, CythonAccess> =>
      new VariableFlow(this.graph, (node) => accessesOf(this.scope, this.graph, node)),
  );

  readonly assumptions = once(() => new Assumptions(this.variables(), claimReaderFor(this.variables())));

  /** The paths that a trace finds, without those whose conditions contradict each other. */
  *possiblePaths<State>(
    from: Step,
    trace: Trace<CythonSyntax, State>,
  ): ReturnType<typeof tracePaths<CythonSyntax, State>> {
    // Most searches find nothing, and show that much sooner when they tell no conditions apart.
    if (!tracePaths(from, trace).next().done) yield* tracePaths(from, { ...trace, assumptions: this.assumptions() });
  }

  /** Whether a template chooses between its lines, so that the graph runs code in a row that never runs together. */
  get hasTemplateBranches(): boolean {
    return this.scope.model.placeholdersIn(this.scope.extent).some(({ isControl }) => isControl);
  }
}

/** Nothing if a line of it cannot be read. Parses them all. */
export const bodyIn = oncePer((scope: Scope): Body | undefined => {
  const { model, owner, extent } = scope;
  const isBroken =
    model.unread().some(({ start }) => spanContains(extent, start)) ||
    (owner !== undefined && !owner.node) ||
    scope.statements.some((line) => !line.node && (line.role === "plain" || scope.isFunction));
  return isBroken ? undefined : new Body(scope);
});

export function bodyAround(node: CythonNode): Body | undefined {
  return bodyIn(scopeAround(node));
}

export function bodyOfFunction(signature: Signature): Body | undefined {
  const { definition } = signature;
  return definition && bodyIn(scopeInside(definition.statement));
}

/** The writes whose value a local may hold where it is named, with `undefined` if it may be unset or is unknown. */
export function definitionsOf(name: CythonNode): (CythonAccess | undefined)[] {
  const variable = variableOf(name);
  const body = variable && homeOf(variable) === scopeAround(name) ? bodyAround(name) : undefined;
  return body && variable ? body.variables().definitionsAt(name, variable) : [undefined];
}

/** The expressions that a value may come from, through locals, casts and `a if c else b`. A name stands for itself where it has another source. */
export function sourcesOf(expression: CythonNode): CythonNode[] {
  const reached = new Set([withoutCasts(expression)]);
  const sources = [];
  for (const node of reached) {
    let values: (CythonNode | undefined)[] = [undefined];
    if (node.is("conditional_expression")) values = [node.children[0], node.children[2]];
    else if (node.is("identifier")) {
      const writes = definitionsOf(node).filter((write) => write !== undefined);
      if (writes.length > 0) values = writes.map(({ value }) => value);
    }
    if (values.includes(undefined)) sources.push(node);
    for (const value of values) if (value) reached.add(withoutCasts(value));
  }
  return sources;
}

/** The tests whose outcome is the same on every path to a node, and whose operands have not changed since. */
export function factsAt(node: CythonNode): Fact<CythonSyntax>[] {
  return bodyAround(node)?.variables().factsAt(node) ?? [];
}

/** Whether a local has a value on every path to where it is named. */
export function isSurelySet(name: CythonNode): boolean {
  return !definitionsOf(name).includes(undefined);
}
