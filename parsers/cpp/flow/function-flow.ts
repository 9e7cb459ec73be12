import { once, oncePer, withoutParentheses } from "../../../src/core/index.ts";
import {
  Assumptions,
  type Edge,
  type FlowGraph,
  type FlowNode,
  findPath,
  VariableFlow,
} from "../../../src/flow/index.ts";
import { type Declared, hasSpecifier, initialValue, localOf } from "../names/declarations.ts";
import type { CppNode, CppSyntax } from "../node.ts";
import { accessesIn, type VariableAccess } from "./accesses.ts";
import { claimReader } from "./claims.ts";
import { lower } from "./lowering.ts";

export type CppFlowNode = FlowNode<CppSyntax>;
export type CppEdge = Edge<CppSyntax>;

/** The flow of one function, lambda or macro body. Each part is worked out when it is first asked for. */
export class FunctionFlow {
  readonly graph: FlowGraph<CppSyntax>;
  private readonly solvedVariables = once(
    () => new VariableFlow(this.graph, (node) => accessesIn(this.owner, this.graph, node)),
  );
  private readonly solvedAssumptions = once(
    (): Assumptions<CppSyntax> => new Assumptions(this.variables, claimReader(this.variables)),
  );

  constructor(readonly owner: CppNode) {
    this.graph = lower(owner);
  }

  get variables(): VariableFlow<CppSyntax, VariableAccess> {
    return this.solvedVariables();
  }

  get assumptions(): Assumptions<CppSyntax> {
    return this.solvedAssumptions();
  }

  /** The node that runs an expression or a simple statement. Nothing if it is dead code. */
  nodeAt(syntax: CppNode): CppFlowNode | undefined {
    return this.graph.nodesAt(syntax)[0];
  }
}

export const flowOf = oncePer((owner: CppNode) => new FunctionFlow(owner));

/** The function or lambda whose code a node is; outside any, the root of its tree. */
export const ownerOf: (node: CppNode) => CppNode = oncePer((node) => {
  const { parent } = node;
  if (!parent) return node;
  return parent.is("lambda_expression", "function_definition") && node.fieldName !== "captures"
    ? parent
    : ownerOf(parent);
});

export function flowAround(node: CppNode): FunctionFlow {
  return flowOf(ownerOf(node));
}

/**
 * The writes whose value a variable may hold at `place`, with `undefined` if one is out of sight. For a variable that
 * a lambda captures, they are those that reach the lambda.
 */
export function definitionsAt(place: CppNode, variable: Declared): (VariableAccess | undefined)[] {
  const { owner, variables } = flowAround(place);
  const found = variables.definitionsAt(place, variable);
  if (owner.contains(variable.nameNode) || !owner.is("lambda_expression")) return found;
  return found.flatMap((write) => write ?? definitionsAt(owner, variable));
}

/** Those of the local or parameter that an expression names. None for any other expression. */
export function definitionsOf(use: CppNode): (VariableAccess | undefined)[] {
  const variable = localOf(use);
  return variable ? definitionsAt(withoutParentheses(use), variable) : [];
}

/** The expression that a local was given on every path to this use of it. Its operands may have changed since. */
export function valueAt(use: CppNode): CppNode | undefined {
  const variable = localOf(use);
  if (variable?.depth === 0 && hasSpecifier(variable, "const", "constexpr")) return initialValue(variable);
  const definitions = definitionsOf(use);
  return definitions.length === 1 ? definitions[0]?.value : undefined;
}

/** Whether `later` can run after `earlier` in one call of the function that holds both, unless something throws. */
export function canFollow(earlier: CppNode, later: CppNode): boolean {
  const flow = flowAround(earlier);
  const [from, to] = [flow.nodeAt(earlier), flow.nodeAt(later)];
  if (!from || !to) return false;
  if (from === to && earlier.end <= later.end) return true;
  const follows = ({ kind }: CppEdge) => kind !== "may-raise";
  return findPath(from, { to: (node) => node === to, follows, assumptions: flow.assumptions }) !== undefined;
}
