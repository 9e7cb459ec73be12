import { summarize } from "../../../src/flow/index.ts";
import { calleesOf, macroBodiesOf } from "../calls/callees.ts";
import { declaredBy, localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { callOf, returnedValuesOf } from "../syntax/expressions.ts";
import { type Allocation, allocationOf, isRedefined } from "./allocations.ts";
import { allocationsReaching } from "./origins.ts";
import { isKeptAt } from "./ownership.ts";
import { withAnyCasts, withoutAnyCasts } from "./pointers.ts";
import { ALLOCATOR_NAME, MAKER_NAME } from "./release-words.ts";

/** The allocations that a returned value may be, if the function keeps no copy of it. */
function allocationsReturned(value: CppNode): Allocation[] | undefined {
  const local = localOf(withoutAnyCasts(value));
  const isKept = (use: CppNode) => !withAnyCasts(use).parent?.is("return_statement") && isKeptAt(use);
  const allocations =
    local && usesOf(local).some(isKept) ? undefined : allocationsReaching(value, allocationOrWrapperOf);
  return allocations?.some((one) => allocationOf(one.node) && isRedefined(one)) ? undefined : allocations;
}

/** All that a function or a macro may return. None if it may return anything else but null. */
const allocationsMadeBy: (owner: CppNode) => readonly Allocation[] = summarize<CppNode, readonly Allocation[]>({
  assumed: [],
  unknown: [],
  compute(owner) {
    const isFunction = owner.is("function_definition");
    // A smart pointer takes over what its function returns.
    if (isFunction && declaredBy(owner).at(-1)?.depth === 0) return [];
    const values = isFunction ? returnedValuesOf(owner) : owner.children.flatMap(({ children }) => children);
    const lists = values.map(allocationsReturned);
    return lists.every((list) => list !== undefined) ? lists.flat() : [];
  },
  equals: (a, b) => a.length === b.length,
});

function allocationsBehind(node: CppNode): readonly Allocation[] {
  const name = callOf(node)?.name ?? "";
  if (!ALLOCATOR_NAME.test(name) && !MAKER_NAME.test(name)) return [];
  const lists = (macroBodiesOf(node) ?? calleesOf(node) ?? []).map(allocationsMadeBy);
  return lists.every(({ length }) => length > 0) ? lists.flat() : [];
}

/** An allocation, or a call of a function or macro of the project's that is named like a maker and only returns one. */
export function allocationOrWrapperOf(node: CppNode): Allocation | undefined {
  const allocation = allocationOf(node);
  if (allocation) return isRedefined(allocation) ? undefined : allocation;
  const [family, another] = new Set(allocationsBehind(node).map((one) => one.family));
  return family && !another ? { node, name: callOf(node)?.name ?? "", family } : undefined;
}

/** The `new` expressions that an allocation is or wraps. */
export function objectsMadeBy(node: CppNode): CppNode[] {
  const nodes = new Set([node]);
  for (const one of nodes) for (const inner of allocationsBehind(one)) nodes.add(inner.node);
  return [...nodes].filter((one) => one.is("new_expression"));
}
