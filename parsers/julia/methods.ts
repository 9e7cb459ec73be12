import type { SyntaxNode } from "../syntax/node.ts";
import { bare, type MaybeNode, nameOf } from "./expressions.ts";
import { type Definition, definitionOf, functionsAround, positionalParameters } from "./functions.ts";
import { modelOf } from "./model.ts";
import { localOf } from "./scopes.ts";
import { typesOf } from "./types.ts";
import { follow } from "./variables.ts";

const OPENS_PARAMETERS = /\(/y;

/**
 * The methods of the same file that a call surely reaches, given the names of its arguments' types where they are
 * known. With an unknown type, that is only the sole method of a function of the file's own.
 */
export function methodsCalled(callee: SyntaxNode, types: readonly (string | undefined)[]): Definition[] {
  const lambda = localOf(bare(callee)) && follow(callee);
  if (lambda?.is("arrow_function_expression", "function_definition")) return [definitionOf(lambda) ?? []].flat();
  const methods = methodsNamed(bare(callee)).filter((method) => takes(method, types.length));
  const declared = (method: Definition) => typesOf(positionalParameters(method)[0]?.type).map(({ name }) => name);
  const [type] = types;
  if (!type)
    return methods.length === 1 && methods[0]?.name?.is("identifier") && bare(callee)?.is("identifier") ? methods : [];
  const exact = methods.filter((method) => declared(method).includes(type));
  return exact.length > 0
    ? exact
    : methods.filter((method) => declared(method).every((name) => name === "Any" || name.startsWith("Abstract")));
}

function methodsNamed(callee: MaybeNode): Definition[] {
  const name = nameOf(callee);
  if (!callee || !name) return [];
  return [...modelOf(callee).mentions(name, OPENS_PARAMETERS)].flatMap((mention) => {
    const [definition] = functionsAround(mention);
    return definition?.name?.end === mention.end && localOf(mention) === localOf(callee) ? [definition] : [];
  });
}

function takes(method: Definition, count: number): boolean {
  const parameters = positionalParameters(method);
  const required = parameters.filter(({ initial, isVararg }) => !initial && !isVararg).length;
  return required <= count && (count <= parameters.length || parameters.some(({ isVararg }) => isVararg));
}
