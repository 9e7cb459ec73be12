import { type CythonClass, classAt } from "../functions/classes.ts";
import { signatureOf } from "../functions/signature.ts";
import type { Declaration, Variable } from "../names/declarations.ts";
import { ownerOf, scopeInside } from "../names/scopes.ts";
import type { Statement } from "../outline/statement.ts";
import {
  alternativesOf,
  type CType,
  INTEGER,
  isKind,
  isNumpyArray,
  OBJECT,
  pointerTo,
  SCALAR,
  SSIZE,
  UNKNOWN,
} from "./c-type.ts";
import { baseType } from "./declared.ts";
import { libraryMemberType } from "./libcpp.ts";

function recordMembers(definition: Statement, name: string): readonly Declaration[] {
  const records = new Set([definition]);
  for (const record of records) {
    const own = scopeInside(record).declared(name);
    if (own.length > 0) return own;
    for (const base of record.node?.fields("base") ?? []) {
      const type = baseType(base);
      if (type.kind === "cppclass" && type.definition) records.add(type.definition);
    }
  }
  return [];
}

/** The declarations of a field or method, through a pointer too. */
export function membersOf(type: CType, name: string): readonly Declaration[] {
  return alternativesOf(type.kind === "pointer" ? type.target : type).flatMap((owner) => {
    if (owner.kind === "extension") return owner.class.members(name);
    return (owner.kind === "struct" || owner.kind === "cppclass") && owner.definition
      ? recordMembers(owner.definition, name)
      : [];
  });
}

/** The type of a member that the project does not declare. */
export function builtinMemberType(owner: CType, name: string): CType {
  const type = owner.kind === "pointer" ? owner.target : owner;
  if (type.kind === "cppclass" && !type.definition) return libraryMemberType(type, name);
  if (type.kind === "struct" && !type.definition) return SCALAR;
  if (/^(?:real|imag)$/.test(name) && isKind(type, "complex", "float", "integer")) return { kind: "float" };
  if ((isNumpyArray(type) || isKind(type, "view")) && /^(?:shape|strides|suboffsets)$/.test(name))
    return { kind: "array", target: SSIZE };
  if (isNumpyArray(type) && name === "data") return pointerTo(INTEGER);
  if (isNumpyArray(type) && (name === "size" || name === "ndim")) return INTEGER;
  return type.kind === "object" || (type.kind === "view" && /^(?:size|ndim)$/.test(name)) ? OBJECT : UNKNOWN;
}

/** The class of which a parameter is the `self`, in a method or in a `property` block. */
export function classOfSelf(parameter: Variable): CythonClass | undefined {
  const method = signatureOf(parameter.at.closest("signature", "function_definition") ?? parameter.at);
  if (method.parameters[0] !== parameter || method.isStatic) return undefined;
  const block = ownerOf(method.statement);
  const owner = block?.role === "property" ? ownerOf(block) : undefined;
  return owner ? classAt(owner) : method.class;
}

/** The one method of C numbers. */
export function isConjugate(owner: CType, method: string | undefined): boolean {
  return method === "conjugate" && isKind(owner, "complex", "float");
}
