import { oncePer } from "../../../src/core/index.ts";
import { decoratorOf } from "../directives.ts";
import { positionalArguments } from "../expressions.ts";
import { type CType, OBJECT } from "../types/c-type.ts";
import { annotatedType, heldType } from "../types/declared.ts";
import type { Signature } from "./signature.ts";

export const returnTypeOf = oncePer(({ syntax, statement, declarator, isDef, isC }: Signature): CType => {
  if (!isDef) return heldType((declarator ?? syntax).parent ?? syntax, [], syntax);
  const returns = decoratorOf(statement, "returns");
  const annotation = returns ? positionalArguments(returns)[0] : syntax.field("return_type");
  return annotation && isC ? annotatedType(annotation) : OBJECT;
});
