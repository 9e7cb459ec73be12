import { groupBy, oncePer, withParentheses } from "../../../src/core/index.ts";
import { isExampleCode } from "../build/test-code.ts";
import { calleesOf } from "../calls/callees.ts";
import { parameterAt, parameterListOf, parameterTypeAt, type Signature } from "../calls/signatures.ts";
import { testOf } from "../flow/statements.ts";
import { hasHiddenUses, withoutAnyCasts } from "../memory/pointers.ts";
import type { CppModel } from "../model.ts";
import { localOf, usesOf } from "../names/declarations.ts";
import { declarationsNamed } from "../names/lookup.ts";
import type { CppNode } from "../node.ts";
import type { Item } from "../outline/items.ts";
import { groupAfter } from "../outline/tokens.ts";
import { filesReached } from "../preprocessor/includes.ts";
import { callOf, callTaking, partsOf, valueAssignedAt } from "../syntax/expressions.ts";
import type { Type } from "../types/cpp-type.ts";
import { isCubCall, isNoStorage } from "./libraries.ts";
import { accessorOfType } from "./stream-types.ts";

const DEFAULTED_STREAM = /[sS]tream[\w&\s]*=(?!=)/;
const MAY_DEFAULT_STREAM = /tream[\w&\s]*(?:=(?!=)|\/[/*])/g;

const STANDARD_METHOD = /^(?:value|get|size|data)$/;

/** The numbers of arguments with which a function can be called without its stream. */
interface Omission {
  readonly name: string;
  readonly isMethod: boolean;
  /** For a method that is named like a standard one, the last word of its class: `scalar` for `device_scalar::value`. */
  readonly sign: string;
  readonly fewest: number;
  readonly most: number;
}

function omissionOf({ name, tokens, source, parent }: Item): Omission | undefined {
  const list = name?.isFunction ? tokens.find(({ text, start }) => text === "(" && start >= name.end) : undefined;
  const parameters = (list && groupAfter(source.code, list.start, "(")?.items) ?? [];
  const texts = parameters.map(({ start, end }) => source.code.slice(start, end));
  const most = texts.findIndex((text) => DEFAULTED_STREAM.test(text));
  const own = name?.parts.at(-1) ?? "";
  const isMethod = parent?.kind === "class" && parent.name?.parts.at(-1) !== own;
  const sign = isMethod && STANDARD_METHOD.test(own) ? /[a-z]*$/.exec(parent.name?.parts.at(-1) ?? "")?.[0] : "";
  return most < 0
    ? undefined
    : { name: own, isMethod, sign: sign ?? "", fewest: texts.findIndex((text) => text.includes("=")), most };
}

/** Of the functions of one file that give a default to a parameter with `stream` in its name or its type. */
const omissionsIn = oncePer((model: CppModel): readonly Omission[] => {
  const items = Array.from(model.file.text.matchAll(MAY_DEFAULT_STREAM)).flatMap(({ index }) =>
    model.outline.itemsAt(index).filter(({ head }) => index < head.end),
  );
  return [...new Set(items)].flatMap((item) => omissionOf(item) ?? []);
});

/** None in tests and samples, which call the project's interface with its defaults on purpose. */
const omissionsSeenBy = oncePer((model: CppModel) =>
  groupBy(isExampleCode(model) ? [] : [...filesReached(model)].flatMap(omissionsIn), ({ name }) => name),
);

/** What can be told of a call without its types. */
interface CallShape {
  readonly name: string;
  readonly hasReceiver: boolean;
  /** Of the function that makes the call. */
  readonly code: string;
  count(): number | undefined;
}

/** Whether a file declares or includes a function of this name that has a defaulted stream. */
export function hasDefaultedStream(model: CppModel, name: string): boolean {
  return omissionsSeenBy(model).has(name);
}

/** Whether a file declares or includes a function that such a call could leave to its default stream. */
export function canOmitStream(model: CppModel, { name, hasReceiver, code, count }: CallShape): boolean {
  return (omissionsSeenBy(model).get(name) ?? []).some(({ isMethod, sign, fewest, most }) => {
    if (!code.includes(sign)) return false;
    const given = count() ?? most;
    return (isMethod || !hasReceiver) && fewest <= given && given <= most;
  });
}

/** The stream parameter of a function, if it has a default that is not the caller's own current stream. */
export function defaultedStreamOf({ node }: Signature): { position: number; type: Type | undefined } | undefined {
  const parameters = parameterListOf(node);
  const position = parameters.findIndex(({ text }) => DEFAULTED_STREAM.test(text));
  const type = parameterTypeAt(node, position);
  const isCurrent = /current/i.test(parameters[position]?.field("default_value")?.text ?? "");
  return accessorOfType(type) !== undefined && !isCurrent ? { position, type } : undefined;
}

/** Whether a call gives a string or a truth value to an overload's stream, or to a copy or move constructor. */
export function isRuledOutByLiteral({ node, place }: Signature, given: readonly CppNode[]): boolean {
  const ownName = place?.item.name?.parts.at(-1);
  return given.some((argument, position) => {
    const type = argument.is("string_literal", "true", "false") ? parameterTypeAt(node, position) : undefined;
    return type !== undefined && (accessorOfType(type) !== undefined || type.definition?.declared.name === ownName);
  });
}

const MEMORY_KIND = /host|device|managed|unified|pinned/i;
const STREAM_ORDERED = /async|stream/i;

/**
 * Whether a call picks a kind of memory that needs no stream, from an enumeration that has a stream-ordered kind too.
 * The callee's stream then serves only that other kind.
 */
export function picksMemoryWithoutStream({ node }: Signature, given: readonly CppNode[]): boolean {
  return parameterListOf(node).some((parameter, position) => {
    const kind = partsOf(given[position] ?? parameter.field("default_value")).at(-1);
    if (!kind || !MEMORY_KIND.test(kind.text) || STREAM_ORDERED.test(kind.text) || localOf(kind.node)) return false;
    const type = partsOf(parameter.field("type")).at(-1)?.text ?? "";
    return declarationsNamed(node.model, type).some(({ item }) => {
      const words: string[] = item.source.code.slice(item.start, item.end).match(/\w+/g) ?? [];
      const isOrderedKind = (word: string) => word !== type && STREAM_ORDERED.test(word);
      return words.includes("enum") && words.includes(kind.text) && words.some(isOrderedKind);
    });
  });
}

/** Whether `use`, in the callee of `site`, is an argument of a CUB call whose storage the site leaves null. */
function onlyAsksForSize(use: CppNode, callee: CppNode, site: CppNode): boolean {
  const call = callOf(callTaking(use) ?? use);
  const storage = call?.arguments[0] && isCubCall(call) ? localOf(withoutAnyCasts(call.arguments[0])) : undefined;
  const given = storage && callOf(site)?.arguments.find((_, position) => parameterAt(callee, position) === storage);
  return given !== undefined && isNoStorage(given);
}

function onlyRecordsEvent(use: CppNode): boolean {
  return /^cudaEventRecord(?:WithFlags)?$/.test(callOf(callTaking(use) ?? use)?.name ?? "");
}

/** As in `stream ? stream : current()`, where the default only says that the callee is to choose. */
function choosesAnother(use: CppNode): boolean {
  const test = use.parent?.is("binary_expression", "unary_expression") ? use.parent : use;
  const choice = withParentheses(test);
  const isTested = choice.fieldName === "condition" && choice.parent?.is("conditional_expression") === true;
  return isTested || valueAssignedAt(use) !== undefined;
}

const BLOCKING_COPY = /^cudaMemcpy(?:2D|3D|ToSymbol|FromSymbol)?$/;

/** Whether a callee tests the stream at `position`, and makes a blocking copy in place of an asynchronous one. */
export function blocksWithoutStream(site: CppNode, position: number): boolean {
  const callees = (callOf(site) && calleesOf(site)) ?? [];
  const choosesBlockingCopy = (use: CppNode) => {
    const choice = use.closest("if_statement", "conditional_expression");
    return (
      choice && testOf(choice)?.contains(use) && choice.find((part) => BLOCKING_COPY.test(callOf(part)?.name ?? ""))
    );
  };
  const blocks = (callee: CppNode) => {
    const stream = parameterAt(callee, position);
    return stream !== undefined && usesOf(stream).some(choosesBlockingCopy);
  };
  return callees.length > 0 && callees.every(blocks);
}

/** Whether the bodies of a call's callees show that the stream at `position` would get no work. */
export function putsNoWorkOnStream(site: CppNode, position: number): boolean {
  const callees = (callOf(site) && calleesOf(site)) ?? [];
  const ignoresStream = (callee: CppNode) => {
    const stream = parameterAt(callee, position);
    if (!stream) return true;
    if (usesOf(stream).some(choosesAnother)) return true;
    return (
      !hasHiddenUses(stream) &&
      usesOf(stream).every((use) => onlyRecordsEvent(use) || onlyAsksForSize(use, callee, site))
    );
  };
  return callees.length > 0 && callees.every(ignoresStream);
}
