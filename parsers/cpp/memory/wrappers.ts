import { summarize } from "../../../src/flow/index.ts";
import { calleesOf, macroBodiesOf } from "../calls/callees.ts";
import { localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { callOf, returnedValuesOf } from "../syntax/expressions.ts";
import { type Allocation, allocationOf, isRedefined, type MemoryFamily } from "./allocations.ts";
import { allocationsReaching } from "./origins.ts";
import { isKeptAt } from "./ownership.ts";
import { isNull, withAnyCasts, withoutAnyCasts } from "./pointers.ts";

/** The project's functions and macros that are looked at as allocators: `xmalloc`, `mallocCheck`, `safe_calloc`. */
const HOST_ALLOCATOR = /\b(?!cu|hip)\w*(?:[mc]alloc|[MC]alloc|[MC]ALLOC)/;

function oneFamily(families: readonly (MemoryFamily | undefined)[]): MemoryFamily | undefined {
  return new Set(families).size === 1 ? families[0] : undefined;
}

/** The family of a returned value that is new memory, of which the function keeps no copy. */
function familyReturned(value: CppNode): MemoryFamily | undefined {
  const local = localOf(withoutAnyCasts(value));
  if (!local) return allocationOrWrapperOf(withoutAnyCasts(value))?.family;
  const isKept = usesOf(local).some((use) => !withAnyCasts(use).parent?.is("return_statement") && isKeptAt(use));
  const allocations = (!isKept && allocationsReaching(value)) || [];
  return allocations.some(isRedefined) ? undefined : oneFamily(allocations.map(({ family }) => family));
}

const familyMadeBy: (owner: CppNode) => MemoryFamily | undefined = summarize<CppNode, MemoryFamily | undefined>({
  assumed: undefined,
  unknown: undefined,
  compute(owner) {
    const isFunction = owner.is("function_definition");
    const values = isFunction ? returnedValuesOf(owner) : owner.children.flatMap(({ children }) => children);
    return oneFamily(values.filter((value) => !isNull(value)).map(familyReturned));
  },
});

/** An allocation, or a call of a function or macro of the project's that only returns one. */
export function allocationOrWrapperOf(node: CppNode): Allocation | undefined {
  const [allocation, call] = [allocationOf(node), callOf(node)];
  if (allocation) return isRedefined(allocation) ? undefined : allocation;
  if (!call || call.receiver || !HOST_ALLOCATOR.test(call.name)) return undefined;
  const family = oneFamily((macroBodiesOf(node) ?? calleesOf(node) ?? []).map(familyMadeBy));
  return family && { node, name: call.name, family };
}
