import { findPath, searchCalls } from "../../../src/flow/index.ts";
import { type CppFlowNode, flowAround, ownerOf } from "../flow/function-flow.ts";
import { namesWith } from "../names/written-names.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { macrosNamed, wordsBehind } from "../preprocessor/macros.ts";
import { callOf } from "../syntax/expressions.ts";
import { bodiesRunBy, mayRunCode } from "./barriers.ts";

const ERROR_QUERY = /^(?:cuda|hip)(?:GetLastError|PeekAtLastError)$/;
const NAMED_LIKE_CHECK = /check|chk|err|try|verify|assert|safe|status|(?:cuda|cu|gpu)_?call/i;
/** Such as `checkCudaErrors`, `cudaCheckError` and `gpuErrchk`, which pass from one project to the next. */
const MIXED_CASE_MACRO = /^(?:(?:check|getLast)cuda|(?:cuda|gpu|cutil)\w*(?:check|chk|safe))/i;

const nameOf = (call: CppNode) => callOf(call)?.name ?? (call.is("identifier") ? call.text : "");
const callsIn = (body: CppNode) => body.findAll("call_expression", "identifier").filter(mayRunCode);

function asksForError(call: CppNode): boolean {
  return [...wordsBehind(call.model, nameOf(call))].some((word) => ERROR_QUERY.test(word));
}

const queryReachedBy = searchCalls({
  own: (body: CppNode) => callsIn(body).find(asksForError),
  next: (body) => callsIn(body).flatMap((call) => bodiesRunBy(call) ?? []),
});

function isCheck(call: CppNode): boolean {
  if (!mayRunCode(call) || call.is("declaration")) return false;
  if (asksForError(call) || bodiesRunBy(call)?.some(queryReachedBy)) return true;
  const name = nameOf(call);
  const isMacroName = looksLikeMacro(name) || MIXED_CASE_MACRO.test(name);
  return isMacroName && NAMED_LIKE_CHECK.test(name) && macrosNamed(call.model, name).length === 0;
}

/** A function has a tree for each configuration of its `#if` branches, and the check may be in any of them. */
function versionsOf(node: CppNode): CppNode[] {
  const others = node.model.regionsAt(node.start).filter(({ tree }) => tree.errors.length === 0);
  return [node, ...others.flatMap(({ tree: { root } }) => (root === node.root ? [] : root.nodeAt(node.start)))];
}

function isFollowedByCheck(node: CppNode): boolean {
  const { graph } = flowAround(node);
  const [from] = graph.nodesAt(node);
  const checks = (at: CppFlowNode) =>
    graph.partsOf(at).some((part) => part.end >= (at === from ? node.end : 0) && isCheck(part));
  if (!from || checks(from) || findPath(from, { to: checks, follows: ({ kind }) => kind !== "may-raise" })) return true;
  const owner = ownerOf(node);
  return owner.is("lambda_expression") && isFollowedByCheck(owner);
}

/** Whether the error of a launch can be asked for afterwards: in its function, or wherever its macro is used. */
export function isLaunchChecked(launch: CppNode): boolean {
  const { model } = launch;
  if (versionsOf(launch).some(isFollowedByCheck)) return true;
  const macro = launch.closest("function_definition") ? undefined : model.outline.macroAt(launch.start);
  const uses = macro && namesWith(model, macro.name).map(({ start }) => model.nodeAt(start));
  return uses?.every((use) => !use?.closest("function_definition") || versionsOf(use).some(isFollowedByCheck)) === true;
}
