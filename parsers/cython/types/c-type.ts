import type { CythonClass } from "../functions/classes.ts";
import type { Signature } from "../functions/signature.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";

export interface NumberType {
  readonly kind: "integer" | "float" | "complex";
  /** NumPy's name for exactly this type ("int32", "float64", "long"), where that is known. */
  readonly dtype?: string | undefined;
  readonly isUnsigned?: boolean | undefined;
  /** For plain `char`, which has no dtype since its sign depends on the platform. */
  readonly bytes?: number | undefined;
  readonly isBoolean?: true;
  /** Whether a real goes by a name of its own, such as `float64_t`. */
  readonly isTypedef?: true;
  /** The `c_type` that gave a real that name. */
  readonly namedAt?: CythonNode;
}

/** A memoryview, or an object with a typed buffer such as `ndarray[double]`. */
export interface BufferType {
  readonly kind: "view" | "buffer";
  readonly element: CType;
  readonly dimensions: number;
  /** Whether the declaration asks for a contiguous layout. */
  readonly isContiguous: boolean;
  /** The brackets of the declaration. */
  readonly syntax: CythonNode;
}

export type CType =
  | NumberType
  | BufferType
  /** A "scalar" is a C number or pointer of which no more is known. */
  | { readonly kind: "void" | "enum" | "scalar" | "unknown" }
  /** `length` is the size in an array's declaration. */
  | { readonly kind: "pointer" | "array"; readonly target: CType; readonly length?: CythonNode | undefined }
  | { readonly kind: "ctuple" | "fused"; readonly members: readonly CType[] }
  | { readonly kind: "struct"; readonly definition?: Statement }
  /** `name` is the full name of a library's class. */
  | {
      readonly kind: "cppclass";
      readonly definition?: Statement;
      readonly name?: string;
      readonly of: readonly CType[];
    }
  | { readonly kind: "extension"; readonly class: CythonClass }
  /** `name` is that of a built-in or library type: "bytes", "ndarray". See `boxed` for `holds`. */
  | { readonly kind: "object"; readonly name?: string; readonly holds?: CType }
  | { readonly kind: "function"; readonly signature: Signature };

export const UNKNOWN: CType = { kind: "unknown" };
export const SCALAR: CType = { kind: "scalar" };
export const OBJECT: CType = { kind: "object" };
export const INTEGER: CType = { kind: "integer" };
export const BOOLEAN: CType = { kind: "integer", isBoolean: true };
export const SSIZE: CType = { kind: "integer", dtype: "intp" };
export const DOUBLE: CType = { kind: "float", dtype: "float64" };

export function pointerTo(target: CType, levels = 1): CType {
  let type = target;
  for (let level = 0; level < levels; level++) type = { kind: "pointer", target: type };
  return type;
}

/** The types that a fused type stands for; otherwise the type itself. */
export function alternativesOf(type: CType): readonly CType[] {
  return type.kind === "fused" ? type.members.flatMap(alternativesOf) : [type];
}

/** Whether the type is of one of these kinds, in every specialisation if it is fused. */
export function isKind(type: CType, ...kinds: CType["kind"][]): boolean {
  return alternativesOf(type).every(({ kind }) => kinds.includes(kind));
}

export function isUnsigned(type: CType): boolean {
  return alternativesOf(type).every((member) => member.kind === "integer" && member.isUnsigned);
}

export function isPythonObject(type: CType): boolean {
  return isKind(type, "object", "extension", "buffer");
}

/** One type for a name that has several declarations. */
export function agreedType(types: readonly CType[]): CType {
  const [first = UNKNOWN, ...others] = types;
  if (others.some(({ kind }) => kind !== first.kind)) {
    return types.every((type) => isKind(type, "integer", "float", "scalar")) ? SCALAR : UNKNOWN;
  }
  if (first.kind !== "integer" && first.kind !== "float" && first.kind !== "complex") return first;
  return others.every((other) => "dtype" in other && other.dtype === first.dtype) ? first : { kind: first.kind };
}

/** `np.ndarray`, with or without a buffer's element type. */
export function isNumpyArray(type: CType): boolean {
  return isKind(type, "buffer") || (type.kind === "object" && type.name === "ndarray");
}
