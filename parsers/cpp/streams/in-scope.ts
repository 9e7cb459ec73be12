import { areExclusive } from "../flow/order.ts";
import type { CppModel } from "../model.ts";
import { type Declared, initialValue, localsAt, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { callOf, callTaking, operatorOf } from "../syntax/expressions.ts";
import { typeOfDeclared } from "../types/type-of.ts";

/** A parameter or a local that holds a stream. */
export interface Stream {
  readonly variable: Declared;
  /** The expression that gives its `cudaStream_t`. */
  readonly handle: string;
}

/** The types that hold a stream, and what gets the handle from each. */
const STREAM_TYPES: readonly (readonly [name: RegExp, accessor: string])[] = [
  [/^(?:cudaStream_t|hipStream_t|CUstream)$|(?:^|::)CUDAStream$/, ""],
  [/(?:^|::)cuda_stream(?:_view)?$/, ".value()"],
  [/(?:^|::)stream_ref$/, ".get()"],
];
const STREAM_GETTER = /^(?:get_?)?(?:(?:current|default|cuda)_?)*stream$/i;
const WAIT = /^cuda(?:Device|Stream)Synchronize$/;
const DEFAULT_STREAM = /^(?:0|NULL|nullptr|cudaStreamDefault|cudaStreamLegacy)$/;

function accessorOf(model: CppModel, variable: Declared): string | undefined {
  const isDeduced = variable.type?.is("placeholder_type_specifier");
  const value = isDeduced ? initialValue(variable) : undefined;
  // Following every local's type into the headers would be slow, so only a plain name may be any alias.
  const hint = `${variable.name} ${variable.type?.text} ${value?.text}`;
  if (!variable.type?.is("type_identifier") && !/stream|queue/i.test(hint)) return undefined;
  const type = typeOfDeclared(model, variable);
  if (type?.name === "CUstream_st" && type.depth === 1) return "";
  if (type) return type.depth === 0 ? STREAM_TYPES.find(([name]) => name.test(type.name))?.[1] : undefined;

  return value && STREAM_GETTER.test(callOf(value)?.name ?? "") ? "" : undefined;
}

function calleeTaking(use: CppNode): string {
  const taker = callTaking(use);
  return (taker && callOf(taker)?.name) ?? "";
}

/** False before a local stream is created, while it is the default one, and while it has no work that `node` could race with. */
function isLiveAt(variable: Declared, node: CppNode): boolean {
  const uses = usesOf(variable);
  const earlier = uses.filter((use) => use.end <= node.start && !areExclusive(use, node));
  const destroys = (use: CppNode) => calleeTaking(use).endsWith("StreamDestroy");
  const last = earlier.at(-1);
  if (last && destroys(last)) return false;
  const { kind, initializers, declaration, type } = variable;
  const isGiven = kind === "parameter" || declaration.is("for_range_loop") || type?.text.endsWith("cuda_stream");
  if (isGiven || !initializers.every(({ text }) => DEFAULT_STREAM.test(text))) return true;
  const maySet = (use: CppNode) => !use.parent?.is("launch_configuration") && !/^cu[a-z]*[A-Z]/.test(calleeTaking(use));
  if (!last || !earlier.some(maySet)) return false;
  const next = uses.find((use) => use.start > node.start && !destroys(use));
  const waitsWithin = (start: number, end: number) =>
    declaration.parent?.find((call) => call.end > start && call.end <= end && WAIT.test(callOf(call)?.name ?? ""));
  const isFresh =
    next && earlier.every((use) => operatorOf(use.parent ?? use) === "&") && waitsWithin(node.end, next.start);
  const isIdle = isFresh || waitsWithin(last.end, node.start);
  return !isIdle || (next !== undefined && !waitsWithin(node.end, next.start));
}

export function streamsAt(model: CppModel, node: CppNode): Stream[] {
  return localsAt(node).flatMap((variable) => {
    const accessor = accessorOf(model, variable);
    return accessor !== undefined && isLiveAt(variable, node) ? { variable, handle: variable.name + accessor } : [];
  });
}
