import { oncePer } from "../../../src/core/index.ts";
import type { Candidate } from "../names/candidates.ts";
import { type Declared, declaredBy, parametersOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { numberOf, partsOf } from "../syntax/expressions.ts";
import { numberKindOf, type Type } from "../types/cpp-type.ts";
import { typeOf, typeOfDeclared, typeSpelled } from "../types/type-of.ts";

/** One declaration of a function: a prototype, a definition or a lambda. */
export interface Signature {
  readonly node: CppNode;
  /** Where it is declared, unless it is local to a function. */
  readonly place?: Candidate | undefined;
}

/** The parameters of a function, without the `void` of `f(void)`. */
export function parameterListOf(owner: CppNode): readonly CppNode[] {
  return parametersOf(owner).filter(({ text }) => text !== "void");
}

/** The parameter that takes the argument at `position`. Nothing if it has no name, or is a pack. */
export function parameterAt(owner: CppNode, position: number): Declared | undefined {
  const parameter = parameterListOf(owner)[position];
  return parameter && !parameter.is("variadic_parameter_declaration") ? declaredBy(parameter)[0] : undefined;
}

/** The type of the parameter at `position`, whether it has a name or not. */
export function parameterTypeAt(owner: CppNode, position: number): Type | undefined {
  const [declared, parameter] = [parameterAt(owner, position), parameterListOf(owner)[position]];
  return declared ? typeOfDeclared(declared) : parameter && typeSpelled(parameter);
}

/** Explicit instantiations and friends name a function without adding an overload. */
export function declaresFunction({ item }: Candidate): boolean {
  const [first, second] = item.tokens.map(({ text }) => text).filter((text) => text !== "extern");
  const isInstantiation = first === "template" && second !== "<";
  return item.name?.isFunction === true && item.isDeclaration && !isInstantiation && first !== "friend";
}

/** Nothing if the declaration has a syntax error. */
export const signatureOf = oncePer((place: Candidate): Signature | undefined => {
  const { root, errors } = place.model.regionOf(place.item).tree;
  const node = root.find((part) => part.is("function_definition", "declaration", "field_declaration"));
  return node && errors.length === 0 ? { node, place } : undefined;
});

function isVariadic(owner: CppNode): boolean {
  const list = (owner.field("declarator")?.find((node) => node.is("function_declarator")) ?? owner).field("parameters");
  return list !== undefined && (list.token("...") ?? list.child("variadic_parameter_declaration")) !== undefined;
}

/** Whether two declarations of one name may be of the same overload. */
export function haveSameArity(a: Signature, b: Signature): boolean {
  return parameterListOf(a.node).length === parameterListOf(b.node).length;
}

/** The types of the parameters as they are written, to tell overloads apart. */
export function parameterSpelling({ node }: Signature): string {
  const spell = (parameter: CppNode) =>
    `${partsOf(parameter.field("type")).at(-1)?.text}${parameter.field("declarator")?.text.match(/[*[]/g)?.length}`;
  return parameterListOf(node).map(spell).join();
}

function takesCount({ node }: Signature, count: number): boolean {
  const parameters = parameterListOf(node);
  const required = parameters.filter((parameter) => parameter.is("parameter_declaration")).length;
  return required <= count && (count <= parameters.length || isVariadic(node));
}

/** A pointer is never taken for a number, nor a number other than a literal for a pointer. */
export function takesTypes(signature: Signature, given: readonly CppNode[]): boolean {
  return given.every((argument, position) => {
    const wanted = parameterTypeAt(signature.node, position);
    const actual = wanted && !numberOf(argument) ? typeOf(argument) : undefined;
    if (!wanted || !actual) return true;
    if (wanted.depth > 0) return !numberKindOf(actual);
    return !numberKindOf(wanted) || wanted.name === "bool" || actual.depth === 0;
  });
}

/** The overloads that can take these arguments, as far as their number and their known types tell. */
export function overloadsTaking(overloads: readonly Signature[], given: readonly CppNode[]): readonly Signature[] {
  if (given.some(isPack)) return overloads;
  const counted = overloads.filter((overload) => takesCount(overload, given.length));
  return counted.length > 1 ? counted.filter((overload) => takesTypes(overload, given)) : counted;
}

/** An argument that may stand for any number of them. */
export function isPack(argument: CppNode): boolean {
  return argument.is("parameter_pack_expansion") || argument.text === "__VA_ARGS__";
}
