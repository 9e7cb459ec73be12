import { withoutAnyCasts } from "../memory/pointers.ts";
import { type Declared, initialValue } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { type Call, callOf } from "../syntax/expressions.ts";
import type { Type } from "../types/cpp-type.ts";
import { typeOf, typeOfDeclared } from "../types/type-of.ts";

/** The types that hold a stream, and what gets the `cudaStream_t` from each. */
const STREAM_TYPES: readonly (readonly [name: RegExp, accessor: string])[] = [
  [/^(?:cudaStream_t|hipStream_t|CUstream)$|(?:^|::)CUDAStream$/, ""],
  [/(?:^|::)cuda_stream(?:_view)?$/, ".value()"],
  [/(?:^|::)stream_ref$/, ".get()"],
];
const STREAM_GETTER = /^(?:get_?)?(?:(?:current|default|cuda)_?)*stream$/i;
const DEFAULT_STREAM = /^(?:0|NULL|nullptr|cudaStream(?:Default|Legacy))$/;

/** What gets the `cudaStream_t` from a value of this type: empty for the handle itself, nothing for no stream. */
export function accessorOfType(type: Type | undefined): string | undefined {
  if (type?.name === "CUstream_st" && type.depth === 1) return "";
  if (type?.depth !== 0) return undefined;
  return STREAM_TYPES.find(([name]) => name.test(type.name))?.[1] ?? (convertsToStream(type) ? "" : undefined);
}

/** A class of the project's with an `operator cudaStream_t()`. */
function convertsToStream({ definition }: Type): boolean {
  return (
    definition?.item?.children.some(({ name }) => /^operator ?cudaStream_t$/.test(name?.parts.at(-1) ?? "")) === true
  );
}

/** Like `accessorOfType`. An `auto` variable of unknown type is a stream if it comes from `get_stream()` or the like. */
export function accessorOf(variable: Declared): string | undefined {
  const value = variable.type?.is("placeholder_type_specifier") ? initialValue(variable) : undefined;
  // Following every local's type into the headers would be slow, so only a plain name may be any alias.
  const hint = `${variable.name} ${variable.type?.text} ${value?.text}`;
  if (!variable.type?.is("type_identifier") && !/stream|queue/i.test(hint)) return undefined;
  const type = typeOfDeclared(variable);
  if (type) return accessorOfType(type);
  return value && STREAM_GETTER.test(callOf(value)?.name ?? "") ? "" : undefined;
}

/** By its type, or if that is unknown by being a call such as `get_stream()`. */
export function isStreamValue(value: CppNode): boolean {
  const type = typeOf(value);
  return type ? accessorOfType(type) !== undefined : STREAM_GETTER.test(callOf(value)?.name ?? "");
}

export function isDefaultStream(expression: CppNode): boolean {
  return DEFAULT_STREAM.test(withoutAnyCasts(expression).text);
}

/** RAFT's `handle_t` and `resources`, which hold a stream. */
export function isHandleType(type: Type | undefined): boolean {
  return type !== undefined && /(?:^|::)(?:handle_t|(?:device_)?resources)$/.test(type.name);
}

/** Whether an argument is, or is made from, a stream or a handle, by its type or its name. */
export function carriesStream(argument: CppNode): boolean {
  if (argument.is("lambda_expression", "compound_statement")) return false;
  if (/stream|handle\b/i.test(argument.text.replace(/data_handle/g, ""))) return true;
  const type = typeOf(argument);
  return accessorOfType(type) !== undefined || isHandleType(type);
}

/** The runtime's asynchronous calls, with the position of the stream, which is 0 if it is left out. */
const STREAM_POSITIONS: Readonly<Record<string, number>> = {
  cudaMemcpyAsync: 4,
  cudaMemcpy2DAsync: 7,
  cudaMemcpy3DAsync: 1,
  cudaMemcpyPeerAsync: 5,
  cudaMemcpy3DPeerAsync: 1,
  cudaMemcpy2DToArrayAsync: 8,
  cudaMemcpy2DFromArrayAsync: 8,
  cudaMemcpyToSymbolAsync: 5,
  cudaMemcpyFromSymbolAsync: 5,
  cudaMemsetAsync: 3,
  cudaMemset2DAsync: 5,
  cudaMemset3DAsync: 3,
  cudaMemPrefetchAsync: 3,
};

export function streamPositionOf({ name, receiver }: Pick<Call, "name" | "receiver">): number | undefined {
  return !receiver && Object.hasOwn(STREAM_POSITIONS, name) ? STREAM_POSITIONS[name] : undefined;
}

const THRUST_ALGORITHM = new RegExp(
  "^(?:(?:stable_)?(?:sort|partition)|(?:in|ex)clusive_scan|reduce|transform(?!_\\w*iterator)|for_each|(?:uninitialized_)?(?:fill|copy)|" +
    "generate|sequence|tabulate|gather|scatter|count|find|remove(?!_cv|_ref)|replace|reverse(?!_iterator)|unique|merge|set|" +
    "(?:min|max|minmax)_element|(?:lower|upper)_bound|binary_search|(?:all|any|none)_of|equal(?!_to)|mismatch|" +
    "inner_product|adjacent_difference|is_sorted|shuffle|swap_ranges)(?:_\\w+)?$",
);

export function isThrustAlgorithm({ scope, name }: Pick<Call, "scope" | "name">): boolean {
  return /(?:^|::)thrust$/.test(scope) && THRUST_ALGORITHM.test(name);
}
