import { oncePer, withParentheses } from "../../../src/core/index.ts";
import { signaturesCalledBy } from "../calls/callees.ts";
import { parameterAt } from "../calls/signatures.ts";
import { definitionsOf } from "../flow/function-flow.ts";
import { type Declared, hasSpecifier, localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { argumentPlaceOf, callOf } from "../syntax/expressions.ts";
import { type Allocation, allocationFilling, allocationOf, releaseOf } from "./allocations.ts";
import { hasHiddenUses, isAutomatic, isNull, withoutAnyCasts } from "./pointers.ts";

/** Whether a call may assign the variable that it is given, as a macro or a function that takes a reference can. */
export function mayBeReassignedBy(use: CppNode): boolean {
  const { call, position = 0 } = argumentPlaceOf(withParentheses(use)) ?? {};
  const name = (call && callOf(call)?.name) ?? "";
  if (!call || releaseOf(call) || /^cu\w*[A-Z]/.test(name)) return false;
  if (name === "swap" || name === "exchange" || looksLikeMacro(name)) return true;
  return signaturesCalledBy(call)?.some(({ node }) => parameterAt(node, position)?.isReference) === true;
}

const mayChangeUnseen = oncePer(
  (local: Declared) =>
    local.isReference || hasSpecifier(local, "static") || hasHiddenUses(local) || usesOf(local).some(mayBeReassignedBy),
);

/** The values that a local pointer may hold at a use of it, as expressions or allocations. Nothing if one is unknown. */
function sourcesOfLocal(use: CppNode): CppNode[] | undefined {
  const local = localOf(use);
  if (!local || mayChangeUnseen(local)) return undefined;
  const sources = definitionsOf(use).map((write) => {
    const isUnset =
      write?.at === local.nameNode &&
      isAutomatic(local) &&
      local.declaration.is("declaration") &&
      local.initializers.length === 0;
    return isUnset ? [] : write && (write.value ?? allocationFilling(write.at)?.node);
  });
  return sources.every((source) => source !== undefined) ? sources.flat() : undefined;
}

/** The allocations of its own function that a pointer may come from. Nothing if it may come from anywhere else. */
export function allocationsReaching(pointer: CppNode, allocationAt = allocationOf): Allocation[] | undefined {
  const allocations: Allocation[] = [];
  const values = new Set([pointer]);
  for (const value of values) {
    const node = withoutAnyCasts(value);
    const allocation = allocationAt(node);
    if (allocation) allocations.push(allocation);
    if (allocation || isNull(node)) continue;
    const sources = node.is("conditional_expression") ? node.children.slice(1) : sourcesOfLocal(node);
    if (!sources) return undefined;
    for (const source of sources) values.add(source);
  }
  return allocations;
}
