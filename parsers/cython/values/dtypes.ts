import { withoutParentheses } from "../../../src/core/index.ts";
import { argumentOf, positionalArguments, stringValue } from "../expressions.ts";
import { calleeName, externalName, variableOf } from "../names/resolve.ts";
import { assignmentsOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import type { NumberType } from "../types/c-type.ts";
import { typeOfDtype } from "../types/library.ts";
import { calleeOf } from "../types/type-of.ts";

/** The dtypes of new NumPy arrays. */

const MAX_HOPS = 4;
/** Where each function takes its `dtype`. */
const DTYPE_POSITIONS: readonly [RegExp, number][] = [
  [/^astype$/, 0],
  [/^(?:(?:zeros|ones|empty)(?:_like)?|(?:nd|as|asany|ascontiguous|asfortran)?array|identity|frombuffer|fromiter)$/, 1],
  [/^full(?:_like)?$/, 2],
  [/^(?:arange|eye)$/, 3],
];
const CHARACTER_CODES: Readonly<Record<string, string>> = {
  b: "byte",
  B: "ubyte",
  h: "short",
  H: "ushort",
  i: "intc",
  I: "uintc",
  l: "long",
  L: "ulong",
  q: "longlong",
  Q: "ulonglong",
  f: "single",
  d: "double",
  F: "csingle",
  D: "cdouble",
};
const PYTHON_TYPES = new Map([
  ["float", "float64"],
  ["int", "intp"],
  ["int_", "intp"],
  ["uint", "uintp"],
  ["complex", "complex128"],
]);
const SIZED_KINDS: Readonly<Record<string, string>> = { i: "int", u: "uint", f: "float", c: "complex" };

/** The type that a string, or the name of a scalar type, stands for as a dtype. */
function dtypeNamed(name: string): NumberType | undefined {
  if (/^bool_?$/.test(name)) return { kind: "integer", dtype: "bool" };
  const [, kind = "", bytes] = /^[<=]?([iufc])(\d+)$/.exec(name) ?? [];
  if (bytes) return typeOfDtype(`${SIZED_KINDS[kind]}${Number(bytes) * 8}`);
  return typeOfDtype((name.length === 1 ? CHARACTER_CODES[name] : PYTHON_TYPES.get(name)) ?? name);
}

/** The type that a `dtype` argument spells, directly or through variables that are assigned once. */
function dtypeSpelledBy(argument: CythonNode | undefined, hops = 0): NumberType | undefined {
  const node = argument && withoutParentheses(argument);
  if (!node || hops > MAX_HOPS) return undefined;
  if (calleeName(node) === "numpy.dtype") return dtypeSpelledBy(positionalArguments(node)[0], hops + 1);
  const variable = variableOf(node);
  if (!variable)
    return dtypeNamed(stringValue(node) ?? /^(?:numpy|builtins)\.(\w+)$/.exec(externalName(node) ?? "")?.[1] ?? "");
  const [only, other] = variable.origin === "parameter" ? [] : assignmentsOf(variable);
  const { outline } = variable.at.model;
  const isRebound = outline.occurrences(variable.name).some((offset) => outline.codeAt(offset)?.keyword === "global");
  return other || isRebound ? undefined : dtypeSpelledBy(only?.value, hops + 1);
}

/** What NumPy makes of literals: doubles if one of them is a real. */
function dtypeOfLiterals(values: readonly (CythonNode | undefined)[]): NumberType | undefined {
  const literals = values.map((value) => (value?.is("unary_operator") ? value.field("argument") : value));
  if (!literals.every((literal) => literal?.is("integer", "float") && !/j$/i.test(literal.text))) return undefined;
  return typeOfDtype(literals.some((literal) => literal?.is("float")) ? "float64" : "intp");
}

export interface NewArray {
  readonly element: NumberType;
  /** The argument that gives the dtype, if there is one. */
  readonly dtype: CythonNode | undefined;
}

/** The array that a call of NumPy or of `astype` returns, if its dtype is known. */
export function newArrayBy(call: CythonNode): NewArray | undefined {
  const name =
    calleeOf(call).field("attribute")?.text === "astype"
      ? "astype"
      : (/^numpy\.(\w+)$/.exec(calleeName(call) ?? "")?.[1] ?? "");
  const position = DTYPE_POSITIONS.find(([names]) => names.test(name))?.[1];
  if (position === undefined || call.field("arguments")?.child("dictionary_splat", "list_splat")) return undefined;
  const dtype = argumentOf(call, "dtype", position);
  const element = dtype && !dtype.is("none") ? dtypeSpelledBy(dtype) : defaultDtype(name, call);
  return element && { element, dtype };
}

function defaultDtype(name: string, call: CythonNode): NumberType | undefined {
  if (name === "full") return dtypeOfLiterals([argumentOf(call, "fill_value", 1)]);
  if (name === "arange") return dtypeOfLiterals(positionalArguments(call));
  return /^(?:zeros|ones|empty|ndarray|eye|identity)$/.test(name) ? typeOfDtype("float64") : undefined;
}
