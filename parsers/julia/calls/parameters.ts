/** Matches the arguments of a call with the parameters of a method. */

import type { Local } from "../names/locals.ts";
import { localOf } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { type Call, callReceiving, keywordOf } from "../syntax/calls.ts";
import type { MaybeNode } from "../syntax/expressions.ts";
import { type Definition, definitionOf, type Parameter, positionalParameters } from "../syntax/functions.ts";
import { calleesOf } from "./methods.ts";

/** The parameter that a variable is, and its function. */
export function parameterNamed(name: MaybeNode): { method: Definition; parameter: Parameter } | undefined {
  const write = localOf(name)?.writes[0];
  const method = write?.kind === "parameter" ? definitionOf(write.node) : undefined;
  const parameter = method?.parameters.find(({ pattern }) => pattern === write?.name);
  return method && parameter && { method, parameter };
}

/** What a call passes for a parameter. Nothing if it leaves it out, or a splat hides it. */
export function argumentFor(call: Call, method: Definition, parameter: Parameter): MaybeNode {
  if (parameter.isKeyword) return keywordOf(call, parameter.pattern?.text ?? "");
  const index = positionalParameters(method).indexOf(parameter);
  const isHidden =
    parameter.isVararg || call.args.slice(0, index + 1).some((argument) => argument.is("splat_expression"));
  return isHidden ? undefined : call.args[index];
}

/** The variable that a method knows an argument by. */
export function parameterGetting(argument: JuliaNode, call: Call, method: Definition): Local | undefined {
  return localOf(method.parameters.find((parameter) => argumentFor(call, method, parameter) === argument)?.pattern);
}

/** The variables that the program's methods know an argument by. Nothing if not all that the call may reach are known. */
export function parametersGetting(argument: JuliaNode): Local[] | undefined {
  const call = callReceiving(argument);
  const locals = calleesOf(call?.node).map((method) => call && parameterGetting(argument, call, method));
  return locals.length > 0 && locals.every((local) => local !== undefined) ? locals : undefined;
}
