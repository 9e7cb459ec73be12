import type { Span } from "../../src/core/index.ts";
import type { KernelCall } from "./kernel-calls.ts";
import type { PythonString } from "./literals.ts";
import type { Mark } from "./placeholders.ts";

/** The parameters whose strings are statements or expressions, in the order in which they run. */
export const BODY_PARAMETERS = ["operation", "map_expr", "reduce_expr", "post_map_expr"];

/** NumPy's names for types, as C++ that is no longer. */
const TYPES: Readonly<Record<string, string>> = {
  float32: "float",
  float64: "double",
  int16: "short",
  int32: "int",
  int64: "long",
  int8: "char",
  uint16: "ushort",
  uint32: "uint",
  uint64: "size_t",
};

const PARAMETER = /^\s*((?:(?:raw|_non_const)\s+)*)(\w+)\s+(\w+)\s*$/;

function addition(start: number, text: string): Mark {
  return { start, end: start + text.length, text, isPlaceholder: false };
}

/**
 * Makes a function of CuPy's `ElementwiseKernel("float32 x", "float32 y", "y = x", ...)`. Its head takes the place of
 * the callee's name, and its braces that of the quotes around the statements.
 */
export function functionAroundStatements(
  text: string,
  call: KernelCall,
  lists: readonly PythonString[],
  bodies: readonly PythonString[],
): Mark[] {
  const first = bodies[0]?.literals[0].content.start ?? call.end;
  const declared = lists
    .filter(({ end }) => end < first)
    .flatMap(({ literals }) => literals.flatMap(({ content }) => declarationsIn(text, content)));
  const last = declared.at(-1);
  const parameters = declared.map((mark) => (mark === last ? mark : addition(mark.start, `${mark.text},`)));
  const ends = bodies.map(({ literals }) => literals.at(-1)?.content.end ?? first);
  return [
    addition(call.start, "__device__ T _("),
    ...parameters,
    addition(first - 2, "){"),
    ...ends.map((end, index) => addition(end, index === ends.length - 1 ? ";}" : ";")),
  ];
}

/** A `raw` parameter is an array. */
function declarationsIn(text: string, list: Span): Mark[] {
  return Array.from(text.slice(list.start, list.end).matchAll(/[^,]+/g)).flatMap(({ 0: written, index }) => {
    const [, qualifiers = "", type = "", name = ""] = PARAMETER.exec(written) ?? [];
    if (!name) return [];
    const declaration = `${TYPES[type] ?? type}${qualifiers.includes("raw") ? "*" : " "}${name}`;
    return addition(list.start + index, declaration.padStart(written.trimEnd().length));
  });
}
