import { oncePer } from "../../../src/core/index.ts";
import { type Declared, declaredBy } from "../names/declarations.ts";
import { basesOf, type Entity } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import { partsOf } from "../syntax/expressions.ts";
import type { Bindings, Type } from "./cpp-type.ts";
import { Inference } from "./inference.ts";

/** Nothing where the type is unknown, or differs between `#if` branches or overloads. */
export const typeOf = oncePer((expression: CppNode): Type | undefined => new Inference().ofExpression(expression));

/** Of a variable or a parameter; for a function, what it returns. */
export function typeOfDeclared(declared: Declared): Type | undefined {
  return new Inference().ofEntity({ model: declared.declaration.model, declared });
}

/** Of the member that a constructor's `field_initializer` sets. */
export function typeOfMember(initializer: CppNode): Type | undefined {
  return new Inference().ofOwnMember(initializer, initializer.children[0]?.text ?? "");
}

/** The type that a node spells. A name that the project does not define is a type of that name. */
export function typeSpelled(spelling: CppNode): Type | undefined {
  return new Inference().ofSpelling(spelling);
}

/** The `A::B` of `A::B::c`. */
export function typeOfQualifier(name: CppNode): Type | undefined {
  return new Inference().ofName(name, partsOf(name).slice(0, -1));
}

/** The class whose member holds `use`. */
export function typeOfThis(use: CppNode): Type | undefined {
  return new Inference().ofClassAround(use);
}

/** What stands before the `.`, or is pointed to before the `->`. */
export function objectTypeOf(access: CppNode): Type | undefined {
  return new Inference().objectOf(access);
}

/** The bases of a class, as far as their types are known. */
export function baseTypesOf(definition: Entity, bindings: Bindings | undefined): Type[] {
  return basesOf(definition).flatMap((base) => new Inference(bindings).ofSpelling(base) ?? []);
}

/** What a function or a lambda says that it returns. */
export function returnTypeOf(owner: CppNode): Type | undefined {
  const [declared] = declaredBy(owner).slice(-1);
  if (declared) return typeOfDeclared(declared);
  const trailing = owner.find((node) => node.is("trailing_return_type", "compound_statement"));
  const spelling = trailing?.is("trailing_return_type") ? trailing.children[0] : owner.field("type");
  return spelling && !owner.field("declarator")?.is("pointer_declarator") ? typeSpelled(spelling) : undefined;
}
