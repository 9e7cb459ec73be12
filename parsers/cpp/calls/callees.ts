import { oncePer, withoutParentheses } from "../../../src/core/index.ts";
import { type Candidate, candidatesIn, candidatesIncluded, lookUp, ownCandidates } from "../names/candidates.ts";
import { type Declared, fixedValueOf, localOf } from "../names/declarations.ts";
import { type Entity, membersOf } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import { bodyOf, macrosNamed } from "../preprocessor/macros.ts";
import { addressedBy, argumentPlaceOf, callOf, invocationOf, partsOf } from "../syntax/expressions.ts";
import { agreed, definitionsOfClass, isStandardName, numberKindOf, type Type } from "../types/cpp-type.ts";
import {
  baseTypesOf,
  objectTypeOf,
  typeOf,
  typeOfDeclared,
  typeOfQualifier,
  typeOfThis,
  typeSpelled,
} from "../types/type-of.ts";
import { bodiesOf } from "./definitions.ts";
import { declaresFunction, overloadsTaking, parameterTypeAt, type Signature, signatureOf } from "./signatures.ts";

/** A name with more declarations than this is left unknown, since each would have to be parsed. */
const MOST_OVERLOADS = 64;
const MOST_BASES = 16;

/** Nothing unless all of them can be read. */
function signaturesOf(places: readonly Candidate[]): Signature[] | undefined {
  const functions = places.filter(declaresFunction);
  if (functions.length === 0 || functions.length > MOST_OVERLOADS) return undefined;
  const signatures = functions.flatMap((place) => signatureOf(place) ?? []);
  return signatures.length === functions.length ? signatures : undefined;
}

function ownMethods(owner: Entity, name: string): Signature[] | undefined {
  const { model, item } = owner;
  if (item?.kind !== "class")
    return membersOf(owner, name).flatMap(({ declared }) =>
      declared.kind === "function" ? { node: declared.declaration } : [],
    );
  const places = candidatesIn(model, name).filter((place) => place.item.parent?.start === item.start);
  return places.length === 0 ? [] : signaturesOf(places);
}

/** In the class and each of its specializations, or else in their bases. */
function methodsOf(type: Type | undefined, name: string): Signature[] | undefined {
  const found: Signature[] = [];
  const classes = type?.depth === 0 ? [type] : [];
  for (const one of classes) {
    for (const definition of definitionsOfClass(one)) {
      const own = ownMethods(definition, name);
      if (!own || classes.length > MOST_BASES) return undefined;
      found.push(...own);
      if (own.length === 0) classes.push(...baseTypesOf(definition, one.bindings));
    }
  }
  return found.length > 0 ? found : undefined;
}

/** None for a class that declares none. */
function constructorsOf(type: Type): Signature[] | undefined {
  const lists = definitionsOfClass(type).map((owner) => ownMethods(owner, owner.declared.name));
  return lists.length > 0 && lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

function freeFunctions(callee: CppNode, path: readonly string[]): Signature[] | undefined {
  const [qualifiers, name] = [path.slice(0, -1), path.at(-1) ?? ""];
  const visible = [...ownCandidates(callee, name), ...candidatesIncluded(callee.model, name)].filter(declaresFunction);
  const found = lookUp(callee, visible, qualifiers);
  if (found.length > 0 || qualifiers.length > 0) return signaturesOf(found);
  // A using-declaration or an argument's type may lead to another namespace.
  const free = visible.filter(({ item }) => item.parent?.kind !== "class" && item.name?.parts.length === 1);
  return new Set(free.map(({ scope }) => scope.join())).size === 1 ? signaturesOf(free) : undefined;
}

/** Inside `namespace app`, `cuda::f` means `app::cuda::f` if there is one, and not the toolkit's. */
function inOwnCudaNamespace(callee: CppNode, path: readonly string[]): Signature[] | undefined {
  const found = path.length === 2 && path[0] === "cuda" ? freeFunctions(callee, path) : undefined;
  return found?.every(({ place }) => place && place.scope[0] !== "cuda") ? found : undefined;
}

/** All the overloads of what an expression names or holds: a function, a method, a lambda, a functor or a class. */
export function overloadsNamedBy(expression: CppNode): Signature[] | undefined {
  const callee = withoutParentheses(expression);
  if (callee.is("lambda_expression")) return [{ node: callee }];
  const target = addressedBy(callee);
  if (target) return overloadsNamedBy(target);
  const asFunctor = () => methodsOf(typeOf(callee), "operator()");
  if (callee.is("field_expression"))
    return methodsOf(objectTypeOf(callee), partsOf(callee.field("field")).at(-1)?.text ?? "") ?? asFunctor();
  const path = partsOf(callee).map(({ text }) => text);
  const [first, name] = [path[0], path.at(-1)];
  if (!first || !name) return asFunctor();
  if (callee.model.outline.macroAt(callee.start)?.parameters?.includes(first)) return undefined;
  if (isStandardName(path.join("::"))) return inOwnCudaNamespace(callee, path);
  const local = localOf(callee);
  if (local?.kind === "opaque") return undefined;
  if (local?.kind === "variable" || local?.kind === "parameter") {
    const value = fixedValueOf(callee);
    return asFunctor() ?? (value && !callOf(value) ? overloadsNamedBy(value) : undefined);
  }
  const ownMember = path.length === 1 ? methodsOf(typeOfThis(callee), name) : undefined;
  const functions = ownMember ?? freeFunctions(callee, path);
  if (functions) return functions;
  const made = typeSpelled(callee);
  if (made?.definition) return constructorsOf(made);
  return path.length > 1 ? methodsOf(typeOfQualifier(callee), name) : asFunctor();
}

/**
 * The project's declarations that a call or a launch may mean, prototypes included. Nothing if that is unknown, and
 * none for the construction of a class that declares no constructor for it.
 */
export const signaturesCalledBy = oncePer((node: CppNode): readonly Signature[] | undefined => {
  const call = invocationOf(node);
  const overloads = call && overloadsNamedBy(call.callee);
  if (!call || !overloads) return undefined;
  const fitting = overloadsTaking(overloads, call.arguments);
  return fitting.length > 0 || overloads.length === 0 ? fitting : undefined;
});

function definitionsOfAll(signatures: readonly Signature[] | undefined): readonly CppNode[] | undefined {
  const lists = signatures?.map(bodiesOf);
  return lists?.every((list) => list.length > 0) ? [...new Set(lists.flat().map(({ node }) => node))] : undefined;
}

/** The functions and lambdas that a call or a launch may run. Nothing unless the project has a body for each. */
export function calleesOf(node: CppNode): readonly CppNode[] | undefined {
  return definitionsOfAll(signaturesCalledBy(node));
}

/** The trees of the project's macro that a call or a word uses, one for each branch. Nothing if one cannot be read. */
export function macroBodiesOf(node: CppNode): readonly CppNode[] | undefined {
  const macros = macrosNamed(node.model, callOf(node)?.name ?? (node.is("identifier") ? node.text : ""));
  const bodies = macros
    .filter((macro) => bodyOf(macro).trim() !== "")
    .map((macro) => macro.model.regionOf(macro).tree.root);
  return macros.length > 0 && bodies.every(({ children }) => children.length > 0) ? bodies : undefined;
}

/** The constructors that the declaration of a variable may run. None for a number or a pointer. */
export function constructorsRunBy(variable: Declared): readonly CppNode[] | undefined {
  return definitionsOfAll(signaturesConstructing(variable));
}

/** Like `constructorsRunBy`, with prototypes. */
export function signaturesConstructing(variable: Declared): readonly Signature[] | undefined {
  if (variable.depth > 0 || variable.isReference) return [];
  const type = typeOfDeclared(variable);
  if (!type?.definition || type.depth > 0) return type && (type.depth > 0 || numberKindOf(type)) ? [] : undefined;
  const constructors = constructorsOf(type);
  return constructors && overloadsTaking(constructors, variable.initializers);
}

/** The type that an argument is converted to, if all the overloads that fit agree on it. */
export function parameterTypeFor(argument: CppNode): Type | undefined {
  const { call, position = 0 } = argumentPlaceOf(argument) ?? {};
  const types = (call && signaturesCalledBy(call))?.map(({ node }) => parameterTypeAt(node, position));
  return types && agreed(types);
}
