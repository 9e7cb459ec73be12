import { findPath } from "../../../src/flow/index.ts";
import { type CppEdge, type CppFlowNode, type FunctionFlow, flowAround, ownerOf } from "../flow/function-flow.ts";
import { leadsTo } from "../flow/paths.ts";
import { LOOP_STATEMENTS, pathUp } from "../flow/statements.ts";
import { itemAround } from "../functions/execution-space.ts";
import { withAnyCasts, withoutAnyCasts } from "../memory/pointers.ts";
import { isWrite, localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import {
  addressedBy,
  argumentPlaceOf,
  callOf,
  operandsOf,
  subscriptOf,
  valueAssignedAt,
} from "../syntax/expressions.ts";
import { numberKindOf } from "../types/cpp-type.ts";
import { typeOf } from "../types/type-of.ts";
import { isStreamOrdered } from "./evidence.ts";
import type { HostCopy } from "./host-copies.ts";
import { isInFlight, isNamedAsync } from "./host-copies.ts";
import { isPinned } from "./pinned.ts";
import { carriesStream } from "./stream-types.ts";
import { isLibraryCopy, plainlyWaits, waitsInPlace } from "./waits.ts";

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

/** `memset(p + n, ...)` reads nothing, and is taken to fill the part that the copy leaves out. */
function fillsAtOffset(taker: CppNode, address: CppNode): boolean {
  const call = callOf(taker);
  const isTarget = /^mem(?:cpy|set)$/.test(call?.name ?? "") && call?.arguments[0]?.contains(address) === true;
  return isTarget && operandsOf(withoutAnyCasts(address), ["+"]) !== undefined;
}

/** Its spelling without subscripts: if `buffers[0]` is an address, so is `buffers[1]`. */
function shapeOf({ spelling }: CppNode): string {
  return spelling.replace(/\[[^\]]*\]/g, "[]");
}

/** Whether a mention of the destination reads it, returns it or hands it to a function. */
function isUse(mention: CppNode, start: Reach, destination: string): boolean {
  let at = { node: withAnyCasts(mention), reach: start };
  for (let next = accessAround(at.node, at.reach); next; next = accessAround(at.node, at.reach)) {
    if (SHAPE_MEMBER.test(callOf(next.node)?.name ?? "")) return false;
    at = { node: withAnyCasts(next.node), reach: shapeOf(next.node) === destination ? "address" : next.reach };
  }
  const { node, reach } = at;
  if (valueAssignedAt(node) || (node.parent?.is("return_statement") && isNamedAsync(ownerOf(node)))) return false;
  const taker = argumentPlaceOf(node)?.call;
  if (taker && (fillsAtOffset(taker, node) || (reach === "address" && taker.is("compound_literal_expression"))))
    return false;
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

type WaitTest = (part: CppNode) => boolean;

/** Another loop that holds a wait, as for each stream in turn, is taken to run at least once. */
function startsWaitingLoop(step: CppFlowNode, copy: CppNode, waits: WaitTest): boolean {
  const { loop } = step;
  return loop?.head === step && !loop.syntax.contains(copy) && loop.syntax.find(waits) !== undefined;
}

/** Whether a condition reads what is set along with the copy: its status, or a count or a flag beside it. */
function testsOutcomeOf(copy: CppNode, condition: CppNode): boolean {
  const statement = copy.closest("expression_statement", "declaration");
  const isOptional =
    conditionsAround(copy).length > conditionsAround(condition).length ||
    copy.closest(...LOOP_STATEMENTS)?.contains(condition) === false;
  const scope = isOptional ? statement?.parent : statement;
  const isSetThere = (name: CppNode) => {
    const local = localOf(name);
    return local && [local.nameNode, ...usesOf(local).filter(isWrite)].some((write) => scope?.contains(write));
  };
  return condition.findAll("identifier").some(isSetThere);
}

/** The test of an `if` that holds a wait, and has the condition of the copy or asks whether it was made. */
function waitsAsItCopies({ syntax }: CppFlowNode, copy: CppNode, waits: WaitTest): boolean {
  const condition = syntax?.closest("condition_clause");
  const arm = condition?.parent?.field("consequence");
  if (!condition || !arm || arm.contains(copy) || !arm.find(waits)) return false;
  const asksForSuccess = !/!=\s*cudaSuccess/.test(condition.text) && testsOutcomeOf(copy, condition);
  return conditionsAround(copy).includes(conditionsAround(arm)[0] ?? "") || asksForSuccess;
}

/** `rows[i]` that a copy into `rows[i]` leads to only in a later round of its loop, when it is another element. */
function isNextElement(mention: CppNode, address: CppNode): boolean {
  const own = new Set(address.findAll("subscript_expression").map(({ spelling }) => spelling));
  const elements = [...mention.findAll("subscript_expression"), mention.parent ?? mention];
  const isStepped = (element: CppNode) => {
    const index = localOf(subscriptOf(element)?.index ?? element);
    const steps = (part: CppNode) => localOf(part) === index && isWrite(part);
    return own.has(element.spelling) && index !== undefined && !leadsTo(address, mention, steps);
  };
  return address.closest(...LOOP_STATEMENTS)?.contains(mention) === true && elements.some(isStepped);
}

function firstUseBefore({ node: copy, holder, address }: HostCopy, waits: WaitTest): CppNode | undefined {
  const flow = flowAround(copy);
  const [from, local, start] = [flow.nodeAt(copy), localOf(holder), reachOf(holder)];
  const isMention = (part: CppNode) =>
    part.type === holder.type && part.spelling === holder.spelling && localOf(part) === local && !copy.contains(part);
  const declared = holder.findAll("identifier").map((name) => localOf(name)?.nameNode);
  const replaces = (part: CppNode) =>
    part === local?.nameNode || declared.includes(part) || (isMention(part) && valueAssignedAt(part));
  const useAt = (step: CppFlowNode) => {
    const parts = flow.graph.partsOf(step);
    const use = parts.some(replaces)
      ? undefined
      : parts.find(
          (part) =>
            isMention(part) && !isNextElement(part, address) && isUse(part, start, shapeOf(withoutAnyCasts(address))),
        );
    const wait = use && parts.find(waits);
    // A number is read before the call that it is passed to can wait.
    return !wait || (wait.contains(use) && numberKindOf(typeOf(use))) ? use : undefined;
  };
  const ends = (step: CppFlowNode) =>
    flow.graph.partsOf(step).some((part) => replaces(part) || waits(part)) ||
    startsWaitingLoop(step, copy, waits) ||
    waitsAsItCopies(step, copy, waits);
  const follows = ({ kind }: CppEdge) => kind !== "may-raise";
  const search = (assumptions?: FunctionFlow["assumptions"]) =>
    from && findPath(from, { to: (step) => useAt(step) !== undefined, avoiding: ends, follows, assumptions });
  const last = (search() && search(flow.assumptions))?.at(-1)?.to;
  return last && useAt(last);
}

const PRINTS = /^(?:f?printf|print(?:ln)?)$/;
const DUMPS = /print|dump|debug|^operator<<$/i;
const KNOWS_IT_BLOCKS = /pageable|(?:not|n't|non-?|un)\s*(?:be\s+)?(?:an?\s+)?(?:pinned|page-locked)/i;

/**
 * Whether an early use is unlikely to be mended: it only shows the values, or the memory is not seen to be pinned, so
 * that the copy blocks. A stream-ordered library cannot count on that, unless a comment in the file says that it does.
 */
export function isTolerable({ holder }: HostCopy, use: CppNode): boolean {
  const { model } = use;
  const isPrinted = pathUp(use).some((outer) => PRINTS.test(callOf(outer)?.name ?? ""));
  if (isPrinted || DUMPS.test(itemAround(model, use)?.name?.parts.at(-1) ?? "")) return true;
  if (isPinned(holder)) return false;
  return !isStreamOrdered(model) || model.comments().some((comment) => KNOWS_IT_BLOCKS.test(model.file.slice(comment)));
}

/** The first use of a copy's destination that some path reaches with no wait. Callees are read only if that may be so. */
export function earlyUseOf(copy: HostCopy): CppNode | undefined {
  return firstUseBefore(copy, plainlyWaits) && isInFlight(copy) ? firstUseBefore(copy, waitsInPlace) : undefined;
}
