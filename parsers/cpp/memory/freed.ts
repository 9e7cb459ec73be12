// Pointers that a function goes on to use, or releases again, once it has released them.

import { findPath } from "../../../src/flow/index.ts";
import { type CppFlowNode, flowAround, ownerOf } from "../flow/function-flow.ts";
import { isArm, LOOP_STATEMENTS, pathUp } from "../flow/statements.ts";
import { isWrite, localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { argumentPlaceOf, callOf, operatorOf, subscriptOf, valueAssignedAt } from "../syntax/expressions.ts";
import { isRedefined, type Release, releaseOf } from "./allocations.ts";
import { mayBeReassignedBy } from "./origins.ts";
import { keyOf, stepsTo } from "./places.ts";
import { hasHiddenUses, isNull, withAnyCasts, withoutAnyCasts } from "./pointers.ts";

export interface LateUse {
  readonly at: CppNode;
  readonly kind: "release" | "access";
}

/** These read or write the memory that they are given. */
const TOUCHES_MEMORY =
  /^(?:mem(?:cpy|move|set|cmp)|str(?:len|n?cpy|n?cmp)|cudaMem(?:cpy|set)\w*|cublas[A-Z]\w*|cufftExec\w*)$/;
/** These return, and assign nothing that they are not given the address of. */
const PLAIN_CALL = /^(?:cu[a-z]*[A-Z]\w*|free|mem(?:cpy|move|set|cmp)|printf|\w+_cast)$/;

function isReleaseOf(mention: CppNode): boolean {
  const pointer = withAnyCasts(mention);
  const user = argumentPlaceOf(pointer)?.call ?? pointer.parent;
  return user !== undefined && releaseOf(user)?.pointer === pointer;
}

function isAccessOf(mention: CppNode): boolean {
  const pointer = withAnyCasts(mention);
  const { parent } = pointer;
  if (!parent || pathUp(pointer).some((outer) => outer.is("sizeof_expression", "decltype"))) return false;
  const call = argumentPlaceOf(pointer)?.call;
  if (call) return call.is("launch_expression") || TOUCHES_MEMORY.test(callOf(call)?.name ?? "");
  return (
    subscriptOf(parent)?.array === pointer ||
    (parent.is("pointer_expression") && operatorOf(parent) === "*") ||
    (parent.is("field_expression") && parent.token("->") !== undefined)
  );
}

/** A call that wraps another, as `CHECK(cudaFree(p))` does, is taken to do no more than check it. */
function isPlainCall(node: CppNode): boolean {
  const call = callOf(node);
  const [only, other] = call?.arguments ?? [];
  return (
    !call ||
    PLAIN_CALL.test(call.name) ||
    (!other && only !== undefined && callOf(only) !== undefined && isPlainCall(only))
  );
}

/** A macro or a call of other code may throw or exit. */
function mayNotReturn(part: CppNode): boolean {
  const isBareMacro = part.is("identifier") && part.fieldName !== "function" && looksLikeMacro(part.text);
  return !isPlainCall(part) || (isBareMacro && !isNull(part));
}

/** Whether a path from a release to a use needs tests to come out in a way that the code may rule out. */
function isDoubtful(release: CppNode, use: CppNode): boolean {
  if (use.start <= release.end) {
    const loop = pathUp(release).find((outer) => outer.is(...LOOP_STATEMENTS));
    if (!loop?.contains(use) || [release, use].some((node) => pathUp(node, loop).some(isArm))) return true;
    // Some branch of each round is likely to assign it.
    const isRefill = (part: CppNode) => keyOf(part) === keyOf(use) && isWrite(part);
    return loop.field("body")?.find(isRefill) !== undefined;
  }
  const armsWithout = (node: CppNode, other: CppNode) =>
    pathUp(node).filter((outer) => isArm(outer) && !outer.contains(other));
  const mayLeave = (arm: CppNode) =>
    arm.is("case_statement") || arm.find((part) => part.start >= release.end && mayNotReturn(part)) !== undefined;
  const arms = armsWithout(release, use);
  return arms.length > 0 && (arms.some(mayLeave) || armsWithout(use, release).length > 0);
}

/** The first use of a pointer that can follow its release with no assignment between. Elements of arrays are left out. */
export function lateUseAfter(release: Release): LateUse | undefined {
  const place = withoutAnyCasts(release.pointer);
  const steps = stepsTo(place) ?? [];
  const [root, key] = [steps[0], keyOf(place)];
  if (!root || !key || steps.includes("[]") || root === "[]") return undefined;
  const local = localOf(root);
  const isPrivate = local !== undefined && steps.length === 1 && !local.isReference;

  /** The pointer itself, or something that it is reached through. */
  const leadsToPlace = (part: CppNode) => {
    const [own] = stepsTo(part) ?? [];
    return own !== undefined && own !== "[]" && localOf(own) === local && `${key}.`.startsWith(`${keyOf(part)}.`);
  };
  const mayReplace = (part: CppNode) =>
    part === local?.nameNode ||
    // A graph allocates the same addresses in each of its runs.
    callOf(part)?.name === "cudaGraphLaunch" ||
    (leadsToPlace(part) && (isWrite(part) || mayBeReassignedBy(part))) ||
    (!isPrivate && !isPlainCall(part));
  const isLateUse = (part: CppNode) =>
    part.type === place.type &&
    keyOf(part) === key &&
    leadsToPlace(part) &&
    (isReleaseOf(part) || (release.name !== "cudaFreeAsync" && isAccessOf(part))) &&
    !isDoubtful(release.node, part);
  if (!ownerOf(place).find(isLateUse)) return undefined;

  const flow = flowAround(place);
  const first = flow.nodeAt(release.node);
  const replaces = (step: CppFlowNode) => flow.graph.partsOf(step).some(mayReplace);
  const useIn = (step: CppFlowNode) => {
    const parts = flow.graph.partsOf(step);
    // `node = node->next` reads the old pointer.
    const comesFirst = (use: CppNode) => parts.filter(mayReplace).every((part) => valueAssignedAt(part)?.contains(use));
    return parts.find((part) => isLateUse(part) && comesFirst(part));
  };

  if (!first || replaces(first)) return undefined;
  const last = findPath(first, {
    to: (step) => useIn(step) !== undefined,
    avoiding: replaces,
    follows: ({ kind }) => kind !== "may-raise",
    assumptions: flow.assumptions,
  })?.at(-1)?.to;
  const at = last && useIn(last);
  if (!at || isRedefined(release) || (local && hasHiddenUses(local))) return undefined;
  const isChangedAside = (part: CppNode) => leadsToPlace(part) && ownerOf(part) !== flow.owner && isWrite(part);
  return flow.owner.find(isChangedAside) ? undefined : { at, kind: isReleaseOf(at) ? "release" : "access" };
}
