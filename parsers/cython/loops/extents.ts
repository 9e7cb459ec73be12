import { withoutParentheses } from "../../../src/core/index.ts";
import { withoutCasts } from "../expressions.ts";
import { isLocal, variableOf } from "../names/resolve.ts";
import { assignmentsOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";

function readsShape(node: CythonNode | undefined): boolean {
  const bare = node && withoutCasts(withoutParentheses(node));
  return bare?.is("subscript") === true && bare.field("value")?.field("attribute")?.text === "shape";
}

/** Whether a value is the length of an array's axis: `a.shape[k]`, or a local that is only ever set to one. */
export function isAxisLength(node: CythonNode): boolean {
  const variable = variableOf(withoutParentheses(node));
  if (!variable) return readsShape(node);
  if (!isLocal(variable) || variable.origin === "parameter") return false;
  const values = [...(variable.value ? [variable.value] : []), ...assignmentsOf(variable).map(({ value }) => value)];
  return values.length > 0 && values.every(readsShape);
}
