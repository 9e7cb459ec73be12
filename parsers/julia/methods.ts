/** Connects calls with the functions of the same file. */
import { bare, callNamedBy, type MaybeNode, nameOf } from "./expressions.ts";
import { type Definition, definitionOf, functionsAround, positionalParameters } from "./functions.ts";
import type { JuliaNode } from "./node.ts";
import { localOf } from "./scopes.ts";
import { typesOf } from "./types.ts";
import { follow } from "./variables.ts";

/** After `function f`, after an `f` that starts a line, or on a line that goes on to an `=`. */
const OPENS_PARAMETERS = /(?<=function [^\s(]{1,80}|^[^\s(]{1,80})\(|\([^\n]{0,300}?[^\n=!<>]=(?![=>])/my;
const OPENS_ARGUMENTS = /\(/y;

/** The methods that a call with so many arguments may reach. */
export function methodsOf(callee: JuliaNode, argumentCount: number): Definition[] {
  const node = bare(callee) ?? callee;
  const lambda = definitionOf(follow(node) ?? node);
  if (lambda) return [lambda];
  const name = nameOf(node);
  return [...(name ? node.model.mentions(name, OPENS_PARAMETERS) : [])].flatMap((mention) => {
    const method = methodNamedBy(mention);
    return method && localOf(mention) === localOf(node) && takes(method, argumentCount) ? [method] : [];
  });
}

/**
 * Those that a call surely reaches, given the name of its first argument's type. If that is not known, it is only the
 * sole method of a function of the file's own.
 */
export function dispatch(methods: readonly Definition[], type: string | undefined): readonly Definition[] {
  const [first] = methods;
  if (!first?.name) return methods;
  if (!type) return methods.length === 1 && first.name.is("identifier") ? methods : [];
  const declared = (method: Definition) => typesOf(positionalParameters(method)[0]?.type).map(({ name }) => name);
  const exact = methods.filter((method) => declared(method).includes(type));
  const isGeneral = (method: Definition) => declared(method).every((name) => /^(Any$|Abstract)/.test(name));
  return exact.length > 0 ? exact : methods.filter(isGeneral);
}

/** The parameter that a variable is, and its function, if it is never assigned. */
function parameterNamed(name: MaybeNode) {
  const [write, ...others] = localOf(name)?.writes ?? [];
  const method = write?.kind === "parameter" && others.length === 0 ? definitionOf(write.node) : undefined;
  const parameter = method?.parameters.find(({ pattern }) => pattern === write?.name);
  return method && parameter && { method, parameter };
}

/** The default value of a parameter that is never assigned. */
export function defaultOf(name: MaybeNode): MaybeNode {
  return parameterNamed(name)?.parameter.initial;
}

/** What the file's calls pass for a parameter that is never assigned. Empty for any other variable. */
export function valuesPassedFor(name: JuliaNode): MaybeNode[] {
  const { method, parameter } = parameterNamed(name) ?? {};
  const index = method && parameter ? positionalParameters(method).indexOf(parameter) : -1;
  if (!method?.name?.is("identifier") || index < 0) return [];
  return [...name.model.mentions(method.name.text, OPENS_ARGUMENTS)].flatMap((mention) => {
    const call = methodNamedBy(mention) ? undefined : callNamedBy(mention);
    return call && takes(method, call.args.length) ? [call.args[index]] : [];
  });
}

function methodNamedBy(mention: JuliaNode): Definition | undefined {
  const [definition] = functionsAround(mention);
  return definition?.name?.end === mention.end ? definition : undefined;
}

function takes(method: Definition, count: number): boolean {
  const parameters = positionalParameters(method);
  const required = parameters.filter(({ initial, isVararg }) => !initial && !isVararg).length;
  return required <= count && (count <= parameters.length || parameters.some(({ isVararg }) => isVararg));
}
