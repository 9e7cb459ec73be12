import { basename } from "node:path";
import { mayMention, oncePer, remember, withParentheses } from "../../../src/core/index.ts";
import { returnTypeOf } from "../functions/results.ts";
import { type Signature, signatureOf } from "../functions/signature.ts";
import type { CythonModel } from "../model.ts";
import { filesThatMayUse, isInterface, moduleFiles, stemOf } from "../names/modules.ts";
import type { CythonNode } from "../node.ts";
import type { CType } from "../types/c-type.ts";
import { heldType } from "../types/declared.ts";
import { typeOfVariable } from "../types/type-of.ts";
import { functionValuesIn } from "./callers.ts";

/** Which function pointer types and functions have to agree with each other. */

/** The other arms of the conditional expression of which a value is one; nothing if it is in none. */
export function otherArms(use: CythonNode): CythonNode[] | undefined {
  let whole = withParentheses(use.parent?.is("address_of") || use.parent?.is("subscript") ? use.parent : use);
  if (!whole.parent?.is("conditional_expression")) return undefined;
  while (whole.parent?.is("conditional_expression")) whole = withParentheses(whole.parent);
  const arms = (node: CythonNode): CythonNode[] => {
    if (node.is("parenthesized_expression", "address_of")) return node.children.flatMap(arms);
    return node.is("conditional_expression") ? node.children.filter((_, index) => index !== 1).flatMap(arms) : [node];
  };
  return arms(whole).filter((arm) => arm !== use);
}

const ANY_TYPE = "?";

function describeType(type: CType): string {
  const isPointer = type.kind === "pointer" || type.kind === "array";
  const { kind } = isPointer ? type.target : type;
  if (kind === "unknown" || kind === "fused") return ANY_TYPE;
  return isPointer ? `${kind}*` : kind;
}

/** Of the nameless parameters too. */
export function parameterTypesOf(signature: Signature): CType[] {
  return (signature.syntax.field("parameters")?.children ?? []).map((syntax, position) => {
    const parameter = signature.parameterAt(position);
    return parameter ? typeOfVariable(parameter) : heldType(syntax);
  });
}

const shapeOf = oncePer((signature: Signature): string[] =>
  [returnTypeOf(signature), ...parameterTypesOf(signature)].map(describeType),
);

/** Whether one might be assigned to the other, going by the kinds of their parameters and results. */
function isAlike(a: Signature, b: Signature): boolean {
  const [left, right] = [shapeOf(a), shapeOf(b)];
  return (
    left.length === right.length &&
    left.every((kind, place) => kind === right[place] || kind === ANY_TYPE || right[place] === ANY_TYPE)
  );
}

/** The function pointer types that a file spells. */
const pointerTypesIn = oncePer((file: CythonModel): Signature[] =>
  file
    .regions()
    .filter((line) => mayMention(file, line, /\(/) && (line.role !== "plain" || mayMention(file, line, /nogil/)))
    .flatMap(({ node }) => node?.findAll("signature").map(signatureOf) ?? [])
    .filter(({ form, isExtern }) => form !== "function" && !isExtern),
);

const alikeByShape = oncePer((_: CythonModel) => new Map<string, Signature[]>());

/** The `nogil` pointer types and function values in a file that are like a pointer. A table has many of one shape. */
function alikeIn(file: CythonModel, pointer: Signature): Signature[] {
  return remember(alikeByShape(file), shapeOf(pointer).join(), () =>
    [...pointerTypesIn(file), ...functionValuesIn(file).map(({ signature }) => signature)]
      .filter((other) => other.isNogil && isAlike(pointer, other))
      .flatMap(({ halves }) => halves),
  );
}

/** The files that can see what a file declares. */
const filesAround = oncePer((model: CythonModel): CythonModel[] => {
  const users = isInterface(model) ? filesThatMayUse([model], basename(stemOf(model))) : [];
  return [...new Set([model, ...users].flatMap(moduleFiles))];
});

/**
 * A function pointer type, with the functions that may be assigned to it and the pointer types that it may be
 * mixed with: those of the same shape in the files that can see it.
 */
export const pointerFamily = oncePer((pointer: Signature): Signature[] => {
  const family = new Set([pointer]);
  const files = new Set<CythonModel>();
  for (const member of family) {
    if (member.form === "function") continue;
    for (const file of filesAround(member.statement.model)) {
      if (files.has(file)) continue;
      files.add(file);
      for (const other of alikeIn(file, pointer)) family.add(other);
    }
  }
  return [...family];
});

/** Whether Cython makes a copy of a function for each member of some fused type. */
export function isFused(signature: Signature): boolean {
  const isFusedIn = (type: CType, depth: number): boolean => {
    if (type.kind === "function")
      return depth < 3 && type.signature.parameters.some((inner) => isFusedIn(typeOfVariable(inner), depth + 1));
    if ("target" in type) return isFusedIn(type.target, depth);
    return "element" in type ? isFusedIn(type.element, depth) : type.kind === "fused";
  };
  return isFusedIn({ kind: "function", signature }, 0);
}
