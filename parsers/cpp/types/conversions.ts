import { withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import { functionAround } from "../functions/execution-space.ts";
import { candidatesIn } from "../names/candidates.ts";
import { fixedValueOf, localOf, variableInitializedBy } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { type Call, callOf, callTaking, partsOf } from "../syntax/expressions.ts";
import { numberKindOf, type Type } from "./cpp-type.ts";
import { returnTypeOf, typeOf, typeOfDeclared, typeOfMember, typeSpelled } from "./type-of.ts";

/** A conversion to a number's type, in any of its spellings. */
interface Cast {
  readonly type: Type;
  readonly operand: CppNode;
}

const TYPE_LIKE = /_cast$|_t$|type|^[A-Z]|real|float|double|int|long|short|char|bool|signed|scalar|index|offset/;

/** Looking up every function of one argument in the headers would be slow, so a name from there must sound like a type. */
function mayNameNumberType({ name, callee }: Call): boolean {
  const isAlias = () =>
    localOf(callee)?.kind === "alias" || candidatesIn(callee.model, name).some(({ item }) => !item.name?.isFunction);
  return TYPE_LIKE.test(name) || callee.parent?.is("parenthesized_expression") || isAlias();
}

export function castOf(node: CppNode): Cast | undefined {
  const call = callOf(node);
  const operand = node.is("cast_expression") ? node.field("value") : call?.arguments.length === 1 && call.arguments[0];
  if (!operand || call?.receiver || (call && !mayNameNumberType(call))) return undefined;
  const spelling =
    call?.name === "static_cast" ? partsOf(call.callee)[0]?.arguments[0] : (call?.callee ?? node.field("type"));
  const type = spelling && typeSpelled(spelling);
  return type && numberKindOf(type) ? { type, operand: withoutParentheses(operand) } : undefined;
}

/** The expression inside its parentheses and casts. */
export function withoutCasts(expression: CppNode): CppNode {
  let inner = withoutParentheses(expression);
  for (let cast = castOf(inner); cast; cast = castOf(inner)) inner = cast.operand;
  return inner;
}

/** The cast that is applied to an expression. */
export function castAround(expression: CppNode): CppNode | undefined {
  const outer = withParentheses(expression);
  const around = outer.parent?.is("cast_expression") ? outer.parent : callTaking(outer);
  return around && castOf(around) ? around : undefined;
}

const MOST_COPIES = 8;

/** What an expression stands for, through casts and locals that are never modified. */
export function originOf(expression: CppNode): CppNode {
  let origin = withoutCasts(expression);
  for (let copies = 0; copies < MOST_COPIES; copies++) {
    const value = fixedValueOf(origin);
    if (!value) break;
    origin = withoutCasts(value);
  }
  return origin;
}

/** "x" for `threadIdx.x`, if `variable` is "threadIdx" and no local has taken that name. */
export function axisOf(node: CppNode, variable: string): string | undefined {
  const object = node.is("field_expression") ? node.field("argument") : undefined;
  return object && partsOf(object).at(-1)?.text === variable && !localOf(object)
    ? node.field("field")?.text
    : undefined;
}

/** The type that a whole expression is converted to: that of the variable, the cast or the result that takes it. */
export function destinationOf(expression: CppNode): Type | undefined {
  const outer = withParentheses(expression);
  const { parent } = outer;
  if (parent?.is("assignment_expression")) return outer.fieldName === "right" ? typeOf(parent) : undefined;
  if (parent?.is("return_statement")) {
    const owner = functionAround(parent);
    return owner && returnTypeOf(owner);
  }
  const cast = castAround(outer);
  if (cast) return castOf(cast)?.type;
  if (parent?.parent?.is("field_initializer") && parent.children.length === 1) return typeOfMember(parent.parent);
  const variable = variableInitializedBy(outer);
  return variable && !variable.type?.is("placeholder_type_specifier") ? typeOfDeclared(variable) : undefined;
}
