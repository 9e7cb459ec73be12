import { once, oncePer, type Span } from "../../../src/core/index.ts";
import { headOfItem, runsOnDevice } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import type { Item } from "../outline/items.ts";
import { groupAfter, outermost, skipSpaceBack, tokenize } from "../outline/tokens.ts";
import { canOmitStream, hasDefaultedStream } from "./defaulted.ts";
import { NAMES_POLICY } from "./libraries.ts";
import { isThrustAlgorithm, streamPositionOf } from "./stream-types.ts";

/** `stream`, `work_stream_` and `getStream`, but neither `bitstream` nor `stream_size`. */
export const NAMES_STREAM = /(?:(?<![a-z])s|S)tream(?:s|_view|_ref|\d)?_?\b/;
const STREAM_WORD = /[sS]tream|[qQ]ueue|handle|resources|Tensor|Async|<<</;

const mayHoldStream = oncePer(({ children, tokens, source }: Item): boolean => {
  const isStream = (member: Item) =>
    member.kind === "other" && /stream/i.test(source.code.slice(member.start, member.end)) && !member.name?.isFunction;
  return tokens.some(({ text }) => text === ":") || children.some(isStream);
});

const speaksOfStreams = oncePer((item: Item): boolean => {
  if (STREAM_WORD.test(item.source.code.slice(item.start, item.end))) return true;
  if (item.parent?.kind === "class") return mayHoldStream(item.parent);
  return item.source.code.slice(item.start, item.head.end).includes("::") && (item.name?.parts.length ?? 0) > 1;
});

/** Calls are looked at only in a host function that speaks of streams, or is a method of a class that may hold one. */
export function mayHaveStream(model: CppModel, item: Item | undefined): boolean {
  return (
    item === undefined ||
    (item.kind === "function" && speaksOfStreams(item) && !runsOnDevice(headOfItem(model, item).space))
  );
}

const LAUNCH_CONFIGURATION = /<\s*<\s*<([^;]*?)>\s*>\s*>/g;
const CALLED_NAME = /\b(?!(?:if|for|while|static_cast)\b)(\w+)\b\s*(?:<[^;(){}]*>\s*)?(?=[({])/g;
const CONSTRUCTED_TYPE = /\b(\w+)\b(?:\s*<[^;(){}]*>\s*|\s+)\w+\b\s*(?=[({])/g;

/** Where masked code has launches, and whether each has a fourth size. */
export function launchesIn(code: string): { start: number; hasStream: boolean }[] {
  return Array.from(code.matchAll(LAUNCH_CONFIGURATION), ({ 1: sizes = "", index }) => {
    const tokens = outermost(tokenize(sizes, { start: 0, end: sizes.length }));
    return { start: index, hasStream: tokens.filter(({ text }) => text === ",").length >= 3 };
  });
}

/** A shortcut: false if each launch, and each call whose name could matter, has a stream's name in its brackets. */
export function mayLeaveOutStream(code: string, model: CppModel, item: Item | undefined): boolean {
  if (launchesIn(code).some(({ hasStream }) => !hasStream)) return true;
  if (item && (item.kind !== "function" || !speaksOfStreams(item))) return false;
  for (const pattern of [CALLED_NAME, CONSTRUCTED_TYPE]) {
    for (const match of code.matchAll(pattern))
      if (callMayLeaveOutStream(model, match)) return mayHaveStream(model, item);
  }
  return false;
}

function callMayLeaveOutStream(
  model: CppModel,
  { 0: head, 1: name = "", index, input: code }: RegExpExecArray,
): boolean {
  // Most calls are of no library, and have a name that no function with a defaulted stream has.
  const isQualified = code.endsWith("::", skipSpaceBack(code, index));
  const position = streamPositionOf({ name, receiver: undefined });
  if (!isQualified && position === undefined && name !== "initialize" && !hasDefaultedStream(model, name)) return false;
  const end = index + head.length;
  const list = once(() => groupAfter(code, end, code[end] === "{" ? "{" : "("));
  const count = () => list()?.items.length;
  if (position !== undefined) return (count() ?? 0) <= position;
  if (name === "initialize") return count() !== 0;
  const { scope, hasReceiver } = qualifierBefore(code, index);
  const isLibrary =
    scope.startsWith("Device") || (isThrustAlgorithm({ scope, name }) && mayLackPolicy(code, list()?.items[0]));
  if (!isLibrary && !canOmitStream(model, { name, hasReceiver, code, count })) return false;
  return (
    !NAMES_STREAM.test(code.slice(list()?.start ?? 0, list()?.end ?? 0)) && !(hasReceiver && NAMES_STREAM.test(scope))
  );
}

/** A variable that is named like a policy may still hold the default one. */
function mayLackPolicy(code: string, first: Span | undefined): boolean {
  const text = first ? code.slice(first.start, first.end) : "";
  return !NAMES_POLICY.test(text) || (!text.endsWith(")") && /::\s*(?:device|par|par_nosync)\b/.test(code));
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
