import { findPath } from "../../../src/flow/index.ts";
import type { CppNode } from "../node.ts";
import { type CppFlowNode, flowOf } from "./function-flow.ts";

/** Whether `later` can run after `earlier`, without passing what `stops` it. Lambdas run where they stand. */
export function leadsTo(earlier: CppNode, later: CppNode, stops: (part: CppNode) => boolean): boolean {
  const owner = earlier
    .ancestors()
    .find((node) => node.is("function_definition", "lambda_expression") && node.contains(later));
  const flow = flowOf(owner ?? earlier.root);
  const [from, to] = [flow.nodeAt(earlier), flow.nodeAt(later)];
  if (!from || !to || from === to) return from !== undefined && from === to;
  const avoiding = (step: CppFlowNode) => flow.graph.partsOf(step).some(stops);
  return (
    !avoiding(from) &&
    findPath(from, { to: (step) => step === to, avoiding, follows: ({ kind }) => kind !== "may-raise" }) !== undefined
  );
}
