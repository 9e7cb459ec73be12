import { callTaking, literalValue, operationOf, positionalArguments, withCasts } from "../expressions.ts";
import type { Variable } from "../names/declarations.ts";
import { calleeName, isLocal, usesOf } from "../names/resolve.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { receiverOf } from "../types/destination.ts";

/** Questions about what becomes of a pointer. */

/** The pointer, and each use of the locals and parameters that it flows into, with the casts around them. */
export function flowOf(pointer: CythonNode): CythonNode[] {
  const uses = new Set([withCasts(pointer)]);
  const followed = new Set<Variable>();
  for (const use of uses) {
    const receiver = receiverOf(use);
    if (!receiver || followed.has(receiver) || !isLocal(receiver)) continue;
    followed.add(receiver);
    for (const next of usesOf(receiver)) if (!assignmentTo(next)?.value) uses.add(withCasts(next));
  }
  return [...uses];
}

/** Whether a value, or a field or element of it, is assigned to. */
export function isWritten(node: CythonNode): boolean {
  const isPart = node.fieldName === "object" || (node.fieldName === "value" && node.parent?.is("subscript"));
  return assignmentTo(node) !== undefined || Boolean(isPart && node.parent && isWritten(node.parent));
}

/** The position of the argument that a C library function writes to. */
const LIBRARY_OUTPUTS: readonly [RegExp, number][] = [
  [/^libc\.string\.(?:mem(?:set|cpy|move)|strn?cpy)$/, 0],
  [/^libc\.math\.(?:modf|frexp)[fl]?$|^libc\.stdlib\.strto\w+$/, 1],
];

export function writesThrough(use: CythonNode): boolean {
  if (isWritten(use)) return !assignmentTo(use);
  const call = callTaking(use);
  const name = calleeName(call) ?? "";
  return (
    call !== undefined &&
    LIBRARY_OUTPUTS.some(([names, position]) => names.test(name) && positionalArguments(call)[position] === use)
  );
}

/** Whether a use of a pointer reaches other elements than the first, by an index or by arithmetic. */
export function stepsPastFirst(use: CythonNode): boolean {
  const user = use.parent;
  if (user?.is("subscript") && use.fieldName === "value") return literalValue(user.field("subscript")) !== 0;
  return operationOf(user)?.operator === "+";
}
