import { controllersOf } from "../../../src/flow/index.ts";
import { bodyAround } from "../flow/body.ts";
import type { CythonNode } from "../node.ts";
import { statementOf } from "../outline/statement.ts";

/**
 * What decides whether a node runs, from `start` up to its own line: conditions, whether around it or ahead of a
 * jump, and what loops run over. Nothing if the node never runs or its function cannot be read.
 */
export function conditionsOf(node: CythonNode, start = 0): CythonNode[] | undefined {
  const graph = bodyAround(node)?.graph;
  const steps = new Set(graph?.nodesAt(node));
  if (!graph || steps.size === 0) return undefined;
  const conditions = new Set<CythonNode>();
  for (const step of steps) {
    for (const { from } of controllersOf(graph, step)) {
      const condition = from.role === "next-item" ? from.syntax?.parent?.field("right") : from.syntax;
      if (!condition || condition.start < start || condition.start > statementOf(node).end) continue;
      conditions.add(condition);
      steps.add(from);
    }
  }
  return [...conditions];
}
