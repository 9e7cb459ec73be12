// What the toolkit's variables and functions give, and the helpers that every project spells alike.
import type { CppNode } from "../node.ts";
import type { Call } from "../syntax/expressions.ts";
import { isFloatMath, isOverloadedMath } from "../types/math.ts";
import { threadGroupOf } from "./groups.ts";
import { jointVariance, literal, operate, single, type Value, type Variance } from "./polynomial.ts";

export const WARP_SIZE = 32;
export const WARP_SIZE_NAME = /^(?:k|\w+_)?warp_?size$/i;
export const COORDINATES = /^(?:hip)?(threadIdx|blockIdx|blockDim|gridDim)$/;

/** What the members of a cooperative thread block stand for. */
export const GROUP_COORDINATES: ReadonlyMap<string, string> = new Map([
  ["thread_index", "threadIdx"],
  ["group_index", "blockIdx"],
  ["group_dim", "blockDim"],
  ["dim_threads", "blockDim"],
]);

/** `threadIdx.x` and its like. */
export function coordinate(variable: string, axis = "x"): Value {
  const key = `${variable}.${axis}`;
  return single(
    variable === "threadIdx"
      ? { kind: "thread", key, variance: "varying" }
      : { kind: "size", key, variance: "uniform" },
  );
}

const globalRank = () => coordinate("blockIdx").times(coordinate("blockDim")).plus(coordinate("threadIdx"));
const gridSize = () => coordinate("gridDim").times(coordinate("blockDim"));

const ROUNDS_UP = /^(?:ceil_?div|div_?(?:up|ceil|round_?up|rounding_up)|cdiv|idivup)\w*$/i;
const ALIGNS_UP = /^(?:round_?up|align_?(?:to|up))\w*$/i;
const EXTREME = /^(?:u?l*|my)(min|max)$/i;
const THREAD_HELPERS: readonly [RegExp, () => Value][] = [
  [/^_*(?:get_?)?lane_?id$/i, () => operate("%", coordinate("threadIdx"), literal(WARP_SIZE))],
  [/^(?:get_?)?warp_?id$/i, () => operate("/", coordinate("threadIdx"), literal(WARP_SIZE))],
  [/^global_thread_id$/, globalRank],
  [/^grid_stride$/, gridSize],
];

/** Whether a function's name says what it computes, so that it need not be found. */
export function isIndexHelper(name: string): boolean {
  return [ROUNDS_UP, ALIGNS_UP, EXTREME, ...THREAD_HELPERS.map(([pattern]) => pattern)].some((one) => one.test(name));
}

/** `threadIdx.x / 32` is the same in all lanes, and is shuffled only to tell the compiler so. */
function asWarpNumber(value: Value): Value | undefined {
  return value.key === operate("/", coordinate("threadIdx"), literal(WARP_SIZE)).key ? value : undefined;
}

function helperResult({ name, arguments: given }: Call, read: (node: CppNode) => Value): Value | undefined {
  const [first, second, third] = given;
  if (!first) return THREAD_HELPERS.find(([pattern]) => pattern.test(name))?.[1]();
  if (name === "__shfl_sync" && second) return asWarpNumber(read(second));
  if (!second || third) return undefined;
  const extreme = EXTREME.exec(name)?.[1];
  if (extreme) return operate(extreme.toLowerCase(), read(first), read(second));
  if (/^__u?mul24$/.test(name)) return read(first).times(read(second));
  if (!ROUNDS_UP.test(name) && !ALIGNS_UP.test(name)) return undefined;
  const quotient = operate("/", read(first).plus(read(second)).minus(literal(1)), read(second));
  return ROUNDS_UP.test(name) ? quotient : quotient.times(read(second));
}

function groupResult({ name, receiver }: Call, read: (node: CppNode) => Value): Value | undefined {
  const group = receiver && threadGroupOf(receiver);
  const size = group?.size && read(group.size);
  const [thread, block] = [coordinate("threadIdx"), coordinate("blockDim")];
  if (name === "thread_rank") {
    if (size) return operate("%", thread, size);
    return group && { block: thread, grid: globalRank(), tile: undefined }[group.extent];
  }
  if (name === "size" || name === "num_threads") return group && { block, grid: gridSize(), tile: size }[group.extent];
  if (name === "meta_group_rank") return size && operate("/", thread, size);
  return name === "meta_group_size" ? size && operate("/", block, size) : undefined;
}

function varianceOfResult(call: Call, operands: () => Value[]): Variance | undefined {
  const { name, scope } = call;
  if (/^__syncthreads_/.test(name)) return "uniform";
  if (/^atomic[A-Z]|^thread_rank$/.test(name)) return "varying";
  if (/^__(?:shfl|ballot|any|all|match|reduce|activemask)/.test(name)) return "exchanged";
  const isLibrary = /^(?:(?:cuda::)?std|thrust)\b/.test(scope);
  const isPure = isOverloadedMath(call) || isFloatMath(call) || /^(?:__[a-z]|is(?:nan|inf|finite)$)/.test(name);
  return isPure || isLibrary ? jointVariance(operands()) : undefined;
}

/** Nothing for a function that is not known by its name. `key` names this one call. */
export function builtInResult(call: Call, key: string, read: (node: CppNode) => Value): Value | undefined {
  const exact = call.receiver ? groupResult(call, read) : helperResult(call, read);
  if (exact) return exact;
  const variance = varianceOfResult(call, () => call.arguments.map(read));
  return variance && single({ kind: variance === "constant" ? "size" : "data", key, variance });
}
