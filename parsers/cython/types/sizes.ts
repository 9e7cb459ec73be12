import { isSurely } from "../directives.ts";
import { literalValue, operationOf } from "../expressions.ts";
import { resolveIn } from "../names/resolve.ts";
import { scopeAround } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { type CType, UNKNOWN } from "./c-type.ts";
import { heldType } from "./declared.ts";
import { builtinMemberType, membersOf } from "./members.ts";
import { typeOf, typeOfVariable } from "./type-of.ts";

/** How large types are, on 64-bit Linux and macOS. */

const NAMED_SIZES: Readonly<Record<string, number>> = { intp: 8, long: 8, longdouble: 16, clongdouble: 32 };

/** Of a number, an enum or a pointer, if that is known. */
export function bytesOf(type: CType): number | undefined {
  if (type.kind === "pointer") return 8;
  if (type.kind === "enum") return 4;
  if (type.kind !== "integer" && type.kind !== "float" && type.kind !== "complex") return undefined;
  const bits = /\d+/.exec(type.dtype ?? "")?.[0];
  return type.bytes ?? (bits ? Number(bits) / 8 : NAMED_SIZES[type.dtype?.replace(/^u/, "") ?? ""]);
}

/** The grammar reads `p.items[0]` in a `sizeof` as a type, part by part. */
function partType(owner: CType, part: CythonNode): CType {
  if (part.is("type_arguments")) {
    if ("target" in owner) return owner.target;
    return "element" in owner && owner.dimensions === part.children.length ? owner.element : UNKNOWN;
  }
  const [member] = membersOf(owner, part.text);
  return member?.kind === "variable" ? typeOfVariable(member) : builtinMemberType(owner, part.text);
}

/** The type whose size a `sizeof` gives. */
export function typeMeasuredBy(sizeOf: CythonNode): CType {
  const [operand] = sizeOf.children;
  if (!operand?.is("type_expression")) return operand ? typeOf(operand) : UNKNOWN;
  const [first, ...parts] = operand.field("type")?.children ?? [];
  const [named] = first?.is("identifier") ? resolveIn(scopeAround(first), first.text) : [];
  return named?.kind === "variable" ? parts.reduce(partType, typeOfVariable(named)) : heldType(operand);
}

/** Whether C computes an integer in at most 32 bits on every platform. */
export function isNarrowInteger(node: CythonNode): boolean {
  if (node.is("integer")) return !/l/i.test(node.text) && (literalValue(node) ?? Number.NaN) < 2 ** 31;
  const { operator = "", right } = operationOf(node) ?? {};
  // Cython divides by a literal as a `long`, unless it leaves the division to C.
  if (/^(?:\/\/?|%)$/.test(operator) && right?.is("integer") && !isSurely(node, "cdivision", true)) return false;
  const type = typeOf(node);
  if (type.kind !== "integer" && type.kind !== "enum") return false;
  if (node.is("binary_operator", "unary_operator", "parenthesized_expression"))
    return node.children.every(isNarrowInteger);
  return (bytesOf(type) ?? 8) <= 4;
}

/** Whether an integer has 64 bits on every 64-bit platform, which `long` has not. */
export function isWideInteger(type: CType | undefined): boolean {
  return type?.kind === "integer" && bytesOf(type) === 8 && !type.dtype?.endsWith("long");
}
