import { findPath } from "../../../src/flow/index.ts";
import { type CppFlowNode, flowAround, ownerOf } from "../flow/function-flow.ts";
import { pathUp } from "../flow/statements.ts";
import { withAnyCasts } from "../memory/pointers.ts";
import { localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { addressedBy, argumentPlaceOf, callOf, operandsOf, valueAssignedAt } from "../syntax/expressions.ts";
import { numberKindOf } from "../types/cpp-type.ts";
import { typeOf } from "../types/type-of.ts";
import type { HostCopy } from "./host-copies.ts";
import { isNamedAsync } from "./host-copies.ts";
import { carriesStream } from "./stream-types.ts";
import { isLibraryCopy, mayWait, waitsAt } from "./waits.ts";

/** Members that tell of a container without reading its elements. */
const SHAPE_MEMBER = /^(?:size|size_bytes|empty|capacity|length|extents?|numel|sizes|stride|options|device)$/;
const ADDRESS_MEMBER = /^(?:data|data_handle|data_ptr|get|view|c?begin|c?end)$/;

/** What an expression gives: the copied values themselves, or only where they are. */
type Reach = "values" | "address";

/** One step outwards from an expression that stands for the destination. Nothing where the chain of accesses ends. */
function accessAround(node: CppNode, reach: Reach): { node: CppNode; reach: Reach } | undefined {
  const { parent, fieldName } = node;
  if (!parent) return undefined;
  if (addressedBy(parent)) return { node: parent, reach: "address" };
  if (reach === "address" && operandsOf(parent, ["+", "-"])) return { node: parent, reach };
  if (fieldName !== "argument" || !parent.is("subscript_expression", "field_expression", "pointer_expression"))
    return undefined;
  const method = parent.fieldName === "function" && parent.parent ? callOf(parent.parent) : undefined;
  if (method && parent.parent)
    return { node: parent.parent, reach: ADDRESS_MEMBER.test(method.name) ? "address" : "values" };
  return { node: parent, reach: "values" };
}

/** Work that is queued behind the copy, or another copy. */
function isOrderedAfter(call: CppNode): boolean {
  const { name = "", arguments: given = [] } = callOf(call) ?? {};
  return (
    call.is("launch_expression") || /^cuda[A-Z]|Async$/.test(name) || isLibraryCopy(call) || given.some(carriesStream)
  );
}

/** Whether a mention of the destination reads it, returns it or hands it to a function. */
function isUse(mention: CppNode, start: Reach): boolean {
  let at = { node: withAnyCasts(mention), reach: start };
  for (let next = accessAround(at.node, at.reach); next; next = accessAround(at.node, at.reach)) {
    if (SHAPE_MEMBER.test(callOf(next.node)?.name ?? "")) return false;
    at = { node: withAnyCasts(next.node), reach: next.reach };
  }
  const { node, reach } = at;
  if (valueAssignedAt(node) || (node.parent?.is("return_statement") && isNamedAsync(ownerOf(node)))) return false;
  const taker = argumentPlaceOf(node)?.call;
  const isContainerItself = node === withAnyCasts(mention) && !numberKindOf(typeOf(mention));
  // Moving a container leaves its elements where they are.
  if (taker && isContainerItself && callOf(taker)?.name === "move")
    return taker.parent?.is("return_statement") === true;
  if (taker) return !isOrderedAfter(taker) || (reach === "values" && !isContainerItself);
  return reach === "values" || node.parent?.is("return_statement") === true;
}

/** A pointer or an array only leads to the copied values. A scalar or a container is them. */
function reachOf(holder: CppNode): Reach {
  const { parent } = withAnyCasts(holder);
  if (parent && addressedBy(parent)) return "values";
  const type = typeOf(holder);
  return (type ? type.depth > 0 : !parent?.is("field_expression")) ? "address" : "values";
}

/** The conditions of the `if` statements that hold a node, with the arm that it is in. */
function conditionsAround(node: CppNode): string[] {
  return pathUp(node).flatMap(({ parent, fieldName }) => {
    const condition = parent?.is("if_statement") && fieldName !== "condition" ? parent.field("condition") : undefined;
    return condition ? `${fieldName} ${condition.spelling}` : [];
  });
}

/** Another loop that holds a wait, as for each stream in turn, is taken to run at least once. */
function startsWaitingLoop(step: CppFlowNode, copy: CppNode): boolean {
  const { loop } = step;
  return loop?.head === step && !loop.syntax.contains(copy) && loop.syntax.find(mayWait) !== undefined;
}

/** The first use of a copy's destination that some path reaches with no wait. */
export function earlyUseOf({ node: copy, holder }: HostCopy): CppNode | undefined {
  const flow = flowAround(copy);
  const from = flow.nodeAt(copy);
  const local = localOf(holder);
  const start = reachOf(holder);
  const isMention = (part: CppNode) =>
    part.type === holder.type &&
    part.spelling === holder.spelling &&
    localOf(part) === local &&
    part !== local?.nameNode &&
    !copy.contains(part);
  const useAt = (step: CppFlowNode) => flow.graph.partsOf(step).find((part) => isMention(part) && isUse(part, start));
  const own = conditionsAround(copy);
  const waitsAsItCopies = ({ syntax }: CppFlowNode) => {
    const arm = syntax?.closest("condition_clause")?.parent?.field("consequence");
    return (
      arm !== undefined &&
      !arm.contains(copy) &&
      own.includes(conditionsAround(arm)[0] ?? "") &&
      arm.find(mayWait) !== undefined
    );
  };
  const ends = (step: CppFlowNode) =>
    waitsAt(flow, step) ||
    startsWaitingLoop(step, copy) ||
    waitsAsItCopies(step) ||
    flow.graph.partsOf(step).some((part) => part === local?.nameNode || (isMention(part) && valueAssignedAt(part)));
  // A number is read before the call that it is passed to can wait.
  const isReadBeforeWait = (step: CppFlowNode) => {
    const [use, wait] = [useAt(step), flow.graph.partsOf(step).find(mayWait)];
    return use !== undefined && wait?.contains(use) === true && numberKindOf(typeOf(use)) !== undefined;
  };
  const path =
    from &&
    findPath(from, {
      to: (step) => useAt(step) !== undefined && (!ends(step) || isReadBeforeWait(step)),
      avoiding: ends,
      follows: ({ kind }) => kind !== "may-raise",
      assumptions: flow.assumptions,
    });
  const last = path?.at(-1)?.to;
  return last && useAt(last);
}
