import { withParentheses } from "../../../src/core/index.ts";
import { signaturesCalledBy } from "../calls/callees.ts";
import type { CppNode } from "../node.ts";
import { bodyOf, type Definition, macrosNamed } from "../preprocessor/macros.ts";
import { addressedBy, callOf, callTaking } from "../syntax/expressions.ts";
import { typeSpelled } from "../types/type-of.ts";
import { withAnyCasts, withoutAnyCasts } from "./pointers.ts";

/** A way to get memory, named by how that memory is given back. */
export type MemoryFamily = "free" | "delete" | "delete[]" | "cudaFree" | "cudaFreeHost";

export interface Allocation {
  readonly node: CppNode;
  /** As a message names it: `malloc`, `new[]`. */
  readonly name: string;
  readonly family: MemoryFamily;
  /** The pointer whose address a CUDA allocator is given. */
  readonly target?: CppNode | undefined;
}

export interface Release {
  readonly node: CppNode;
  readonly name: string;
  readonly family: MemoryFamily;
  readonly pointer: CppNode;
}

const ALLOCATORS: Readonly<Record<string, MemoryFamily>> = {
  malloc: "free",
  calloc: "free",
  realloc: "free",
  cudaMalloc: "cudaFree",
  cudaMallocManaged: "cudaFree",
  cudaMallocPitch: "cudaFree",
  cudaMallocAsync: "cudaFree",
  cudaMallocHost: "cudaFreeHost",
  cudaHostAlloc: "cudaFreeHost",
};
const RELEASERS: Readonly<Record<string, MemoryFamily>> = {
  free: "free",
  cudaFree: "cudaFree",
  cudaFreeAsync: "cudaFree",
  cudaFreeHost: "cudaFreeHost",
};

function libraryCall(node: CppNode, families: Readonly<Record<string, MemoryFamily>>) {
  const call = callOf(node);
  const isPlain = call && !call.receiver && /^(?:std)?$/.test(call.scope) && Object.hasOwn(families, call.name);
  const family = isPlain ? families[call.name] : undefined;
  return call && family && { name: call.name, family, first: call.arguments[0] };
}

export function allocationOf(node: CppNode): Allocation | undefined {
  if (node.is("new_expression")) {
    const placement = node.field("placement");
    if (placement && !/\bnothrow\b/.test(placement.text)) return undefined;
    const isArray = node.field("declarator")?.find((part) => part.token("[")) !== undefined;
    const type = node.field("type");
    // An alias may stand for an array.
    if (!isArray && type && (typeSpelled(type)?.depth ?? 0) > 0) return undefined;
    return isArray ? { node, name: "new[]", family: "delete[]" } : { node, name: "new", family: "delete" };
  }
  const call = libraryCall(node, ALLOCATORS);
  const address = call?.family !== "free" && call?.first ? addressedBy(withoutAnyCasts(call.first)) : undefined;
  return call && { node, name: call.name, family: call.family, target: address };
}

export function releaseOf(node: CppNode): Release | undefined {
  if (node.is("delete_expression")) {
    const [name, pointer] = [node.token("[") ? "delete[]" : "delete", node.children.at(-1)] as const;
    return pointer && { node, name, family: name, pointer };
  }
  const call = libraryCall(node, RELEASERS);
  return call?.first && { node, name: call.name, family: call.family, pointer: call.first };
}

/** Whether the project gives an allocator or a release a meaning of its own. An alias for HIP's twin is none. */
export function isRedefined({ node }: { readonly node: CppNode }): boolean {
  const { model } = node;
  const name = callOf(node)?.name;
  if (!name) return macrosNamed(model, node.is("new_expression") ? "new" : "delete").length > 0;
  const isTwin = (macro: Definition) => bodyOf(macro).trim() === name.replace(/^cuda/, "hip");
  return !macrosNamed(model, name).every(isTwin) || signaturesCalledBy(node) !== undefined;
}

/** The CUDA allocation that fills the variable named at `use`. */
export function allocationFilling(use: CppNode): Allocation | undefined {
  const address = withParentheses(use).parent;
  const call = address && addressedBy(address) && callTaking(withAnyCasts(address));
  const allocation = call && allocationOf(call);
  return allocation?.target === use ? allocation : undefined;
}
