import type { SyntaxNode } from "../../syntax/node.ts";
import type { CppModel } from "../model.ts";
import { type Declared, initialValue, localsAt, usesOf } from "./declarations.ts";
import { areExclusive } from "./order.ts";
import { callOf, callTaking } from "./syntax.ts";
import { typeOfDeclared } from "./types.ts";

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
const DEFAULT_STREAM = /^(?:0|NULL|nullptr|cudaStreamDefault|cudaStreamLegacy)$/;

function accessorOf(model: CppModel, variable: Declared): string | undefined {
  const type = typeOfDeclared(model, variable);
  if (type?.name === "CUstream_st" && type.depth === 1) return "";
  if (type) return type.depth === 0 ? STREAM_TYPES.find(([name]) => name.test(type.name))?.[1] : undefined;
  const value = variable.type?.is("placeholder_type_specifier") ? initialValue(variable) : undefined;
  return value && STREAM_GETTER.test(callOf(value)?.name ?? "") ? "" : undefined;
}

/** A local is no stream before it is created, while it is the default one, or once it is destroyed. */
function isLiveAt(variable: Declared, node: SyntaxNode): boolean {
  const last = usesOf(variable).findLast((use) => use.end <= node.start && !areExclusive(use, node));
  const taker = last && callTaking(last);
  if (taker && /StreamDestroy/.test(callOf(taker)?.name ?? "")) return false;
  if (variable.kind === "parameter") return true;
  const isUnset = variable.initializers.every(({ text }) => DEFAULT_STREAM.test(text));
  if (!isUnset || variable.declaration.is("for_range_loop") || variable.type?.text.endsWith("cuda_stream")) return true;
  return usesOf(variable).some(
    (use) => use.end <= node.start && !use.parent?.is("launch_configuration") && !isPassedOn(use),
  );
}

/** As one of several arguments, a stream is used and not made. */
function isPassedOn(use: SyntaxNode): boolean {
  const taker = callTaking(use);
  return taker !== undefined && /^cu(?:da|blas|dnn|fft|sparse|solver)?[A-Z]/.test(callOf(taker)?.name ?? "");
}

export function streamsAt(model: CppModel, node: SyntaxNode): Stream[] {
  return localsAt(node).flatMap((variable) => {
    const accessor = accessorOf(model, variable);
    return accessor !== undefined && isLiveAt(variable, node) ? { variable, handle: variable.name + accessor } : [];
  });
}
