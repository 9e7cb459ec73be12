import { once } from "../../../src/core/index.ts";
import { type CType, standardType } from "../../cpp/index.ts";
import { localOf } from "../names/scopes.ts";
import { bare, type MaybeNode, nameOf, subscriptsOf } from "../syntax/expressions.ts";
import { aliasOf } from "../types/annotations.ts";

/** Julia's name and C's. The first for a C type is the one to suggest. */
const SPELLINGS = `Cvoid=void Nothing=void Cchar=char Cuchar=unsigned_char Cshort=short Cushort=unsigned_short Cint=int
  Cuint=unsigned_int Clong=long Culong=unsigned_long Clonglong=long_long Culonglong=unsigned_long_long Csize_t=size_t
  Cssize_t=ssize_t Cptrdiff_t=ptrdiff_t Cintmax_t=intmax_t Cuintmax_t=uintmax_t Cfloat=float Cdouble=double Bool=bool
  Int8=int8_t UInt8=uint8_t Int16=int16_t UInt16=uint16_t Int32=int32_t UInt32=uint32_t Int64=int64_t UInt64=uint64_t
  Int=intptr_t UInt=uintptr_t Float32=float Float64=double Cstring=char* Cwstring=void* Cwchar_t=int`;

const spellings = () => SPELLINGS.split(/\s+/).map((pair) => pair.replace(/_(?!t\b)/g, " ").split("="));
const byJuliaName = once(() => new Map(spellings().map(([julia, c = ""]) => [julia, standardType(c)])));

const UNKNOWN: CType = { kind: "unknown" };
/** Deep enough for any real chain of aliases, and the end of a cyclic one. */
const MAX_DEPTH = 12;

export function cTypeOf(annotation: MaybeNode, depth = 0): CType {
  const node = bare(annotation);
  const name = nameOf(node);
  if (!node || !name || depth > MAX_DEPTH) return UNKNOWN;
  const isApplied = node.is("parametrized_type_expression");
  if (name === "Ptr" || name === "Ref") {
    return { kind: "pointer", to: isApplied ? cTypeOf(subscriptsOf(node)[0], depth + 1) : UNKNOWN };
  }
  if (isApplied || localOf(node)) return UNKNOWN;
  return byJuliaName().get(name) ?? cTypeOf(aliasOf(node), depth + 1);
}

/** How to write a C type in a `ccall`. */
export function spellInJulia(type: CType): string {
  if (type.kind === "pointer") return `Ptr{${spellInJulia(type.to)}}`;
  if (type.kind !== "integer" && type.kind !== "float") return "Cvoid";
  return spellings().find(([, c]) => c === type.name)?.[0] ?? `Int${type.bits}`;
}

const SAME_EVERYWHERE: Readonly<Record<string, string>> = {
  int: "int32_t",
  "unsigned int": "uint32_t",
  "long long": "int64_t",
  "unsigned long long": "uint64_t",
};

/** Whether two annotations are one type on every platform. */
export function isSameType(first: MaybeNode, second: MaybeNode): boolean {
  const [a, b] = [first, second].map((annotation) => {
    const type = cTypeOf(annotation);
    return "name" in type ? (SAME_EVERYWHERE[type.name] ?? type.name) : annotation?.spelling;
  });
  return a === b;
}
