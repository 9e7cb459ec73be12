import { argumentOf, positionalArguments } from "../expressions.ts";
import type { CythonNode } from "../node.ts";
import { type Part, type Piece, rewrite, splice } from "./pieces.ts";
import { bare, readType } from "./types.ts";
import { cythonCalleeOf, cythonNameOf } from "./vocabulary.ts";

/** An expression in the spelling of `.pyx` files. */
export function translated(node: CythonNode): Piece {
  return splice(node, rewritesIn(node));
}

/** An argument that is to stand outside the call's brackets. */
export function standalone(node: CythonNode): Part[] {
  return node.text.includes("\n") ? ["(", translated(node), ")"] : [translated(node)];
}

function operand(node: CythonNode): Part[] {
  const isTight = node.is(
    "identifier",
    "attribute",
    "subscript",
    "call",
    "integer",
    "float",
    "parenthesized_expression",
  );
  return isTight ? standalone(node) : ["(", translated(node), ")"];
}

/** A call binds more tightly than the prefix that replaces it. */
function prefixed(call: CythonNode, prefix: readonly Part[], value: CythonNode): Part[] {
  const { fieldName, parent } = call;
  const isBase =
    fieldName === "object" ||
    fieldName === "function" ||
    (fieldName === "value" && parent?.is("subscript")) ||
    (fieldName === "left" && parent?.token("**"));
  return isBase ? ["(", ...prefix, ...operand(value), ")"] : [...prefix, ...operand(value)];
}

function partsOfCall(call: CythonNode): Part[] | undefined {
  const callee = cythonCalleeOf(call);
  const [first, second] = callee ? positionalArguments(call) : [];
  if (!first) return undefined;
  if (callee === "address") return prefixed(call, ["&"], first);
  const type = callee === "cast" || callee === "sizeof" ? readType(first, false) : undefined;
  if (callee === "sizeof") return ["sizeof(", ...(type?.isC ? bare(type) : [translated(first)]), ")"];
  const closing = argumentOf(call, "typecheck")?.is("true") ? "?>" : ">";
  return type && second && prefixed(call, ["<", ...bare(type), closing], second);
}

function partsOfName(node: CythonNode): Part[] | undefined {
  const isLabel = node.fieldName === "attribute" || node.fieldName === "name";
  const name = isLabel ? undefined : cythonNameOf(node);
  const isGilBlock = (name === "gil" || name === "nogil") && node.closest("with_item") !== undefined;
  return name && (name === "NULL" || isGilBlock) ? [name] : undefined;
}

/** The outermost casts, addresses, sizes and the like in a node. */
export function rewritesIn(node: CythonNode): Piece[] {
  const parts = node.is("call") ? partsOfCall(node) : partsOfName(node);
  return parts ? [{ ...rewrite(node, ...parts), meaning: { kind: "expression" } }] : node.children.flatMap(rewritesIn);
}
