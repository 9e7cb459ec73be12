import { once, oncePer } from "../../../src/core/index.ts";
import { headOfItem, runsOnDevice } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import type { Item } from "../outline/items.ts";
import { groupAfter, skipSpaceBack } from "../outline/tokens.ts";
import { canOmitStream } from "./defaulted.ts";
import { isThrustAlgorithm } from "./stream-types.ts";

export const NAMES_STREAM = /stream/i;
const STREAM_WORD = /[sS]tream|[qQ]ueue|handle|resources|Tensor|Async|<<</;

const mayHoldStream = oncePer(({ children, tokens, source }: Item): boolean => {
  const isStream = ({ kind, start, end, name }: Item) =>
    kind === "other" && NAMES_STREAM.test(source.code.slice(start, end)) && !name?.isFunction;
  return tokens.some(({ text }) => text === ":") || children.some(isStream);
});

const speaksOfStreams = oncePer((item: Item): boolean => {
  if (STREAM_WORD.test(item.source.code.slice(item.start, item.end))) return true;
  return item.parent?.kind === "class" ? mayHoldStream(item.parent) : (item.name?.parts.length ?? 0) > 1;
});

/** Calls are looked at only in a host function that speaks of streams, or is a method of a class that may hold one. */
export function mayHaveStream(model: CppModel, item: Item | undefined): boolean {
  return item === undefined || (speaksOfStreams(item) && !runsOnDevice(headOfItem(model, item).space));
}

const LAUNCH_CONFIGURATION = /<\s*<\s*<([^;]*?)>\s*>\s*>/g;
const CALLED_NAME = /\b(\w+)\s*(?:<[^;(){}]*>\s*)?(?=[({])/g;

/** A shortcut: false if each launch, and each call whose name could matter, has the word `stream` in its brackets. */
export function mayLeaveOutStream(code: string, model: CppModel, item: Item | undefined): boolean {
  for (const [, configuration = ""] of code.matchAll(LAUNCH_CONFIGURATION))
    if (!NAMES_STREAM.test(configuration)) return true;
  if (!mayHaveStream(model, item)) return false;
  for (const { 0: head, 1: name = "", index } of code.matchAll(CALLED_NAME)) {
    if (name === "initialize") return true;
    const list = once(() => groupAfter(code, index + head.length, code[index + head.length] === "{" ? "{" : "("));
    const { scope, hasReceiver } = qualifierBefore(code, index);
    const isLibrary = name.endsWith("Async") || scope.startsWith("Device") || isThrustAlgorithm({ scope, name });
    if (!isLibrary && !canOmitStream(model, { name, hasReceiver, count: () => list()?.items.length })) continue;
    const given = code.slice(list()?.start ?? 0, list()?.end ?? 0);
    if (!NAMES_STREAM.test(hasReceiver ? scope + given : given)) return true;
  }
  return false;
}

/** The word before the `::`, `.` or `->` in front of a name. */
function qualifierBefore(code: string, offset: number): { scope: string; hasReceiver: boolean } {
  const end = skipSpaceBack(code, offset);
  const separator = ["::", ".", "->"].find((token) => code.endsWith(token, end));
  const wordEnd = separator ? skipSpaceBack(code, end - separator.length) : 0;
  let start = wordEnd;
  while (/\w/.test(code.charAt(start - 1))) start--;
  return { scope: code.slice(start, wordEnd), hasReceiver: separator === "." || separator === "->" };
}
