import { withParentheses } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { calleesOf, macroBodiesOf } from "../calls/callees.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { macrosNamed, wordsBehind } from "../preprocessor/macros.ts";
import { callOf, callTaking } from "../syntax/expressions.ts";
import { carriesStream, isThrustAlgorithm } from "./stream-types.ts";

/** `sync` and `wait`, but not `async`, nor `cudaStreamWaitEvent`, which makes only another stream wait. */
const WAIT_NAME = /(?<![aA])sync|Sync|(?<!A)SYNC|(?<!cudaStream)[wW]ait|WAIT/;
const BLOCKING_CALL =
  /^cuda(?:Memcpy(?:2D|3D|Peer|ToSymbol|FromSymbol)?|Free(?:Host)?|(?:Stream|Event)Query|DeviceReset)$/;
const RUNTIME_CALL = /^cuda[A-Z]|Async$/;
const LIBRARY_COPY = /^(?:copy|update_host|update_device|copy_async)$/;

export function isWaitName(name: string): boolean {
  return BLOCKING_CALL.test(name) || (WAIT_NAME.test(name) && !/nosync/.test(name));
}

/** An asynchronous copy of RAFT's kind, which the project does not define. */
export function isLibraryCopy(node: CppNode): boolean {
  const call = callOf(node);
  if (!call || call.receiver || !LIBRARY_COPY.test(call.name) || /(?:^|::)(?:std|thrust)$/.test(call.scope))
    return false;
  return call.arguments.some(carriesStream) && !calleesOf(node);
}

/** Whether a call, or a macro that stands alone, may make the host wait for the work on a stream. */
export function mayWait(node: CppNode): boolean {
  const call = callOf(node);
  const name = call?.name ?? (node.is("identifier") && node.parent?.is("expression_statement") ? node.text : undefined);
  if (name === undefined) return false;
  if (isWaitName(name)) return true;
  if (RUNTIME_CALL.test(name) || isLibraryCopy(node)) return false;
  if (macrosNamed(node.model, name).length > 0)
    return macroBodiesOf(node)?.some(holdsWait) ?? [...wordsBehind(node.model, name)].some(isWaitName);
  if (!call || isThrustAlgorithm(call)) return call !== undefined;
  if (looksLikeMacro(name) && call.arguments.every(callOf)) return false;
  return calleesOf(node)?.some(holdsWait) ?? call.arguments.some(carriesStream);
}

const holdsWait: (owner: CppNode) => boolean = summarize<CppNode, boolean>({
  assumed: false,
  unknown: true,
  compute: (owner) => owner.find(mayWait) !== undefined,
});

/** What `mayWait` can tell from the name of a call alone. */
export function plainlyWaits(node: CppNode): boolean {
  const call = callOf(node);
  return call !== undefined && (isWaitName(call.name) || isThrustAlgorithm(call));
}

/** Like `mayWait`, and a lambda that is passed to a call is taken to run there. */
export function waitsInPlace(node: CppNode): boolean {
  return node.is("lambda_expression")
    ? callTaking(withParentheses(node)) !== undefined && holdsWait(node)
    : mayWait(node);
}
