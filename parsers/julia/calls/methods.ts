/** Connects calls with the functions of the program. */

import { oncePer } from "../../../src/core/index.ts";
import type { JuliaRegion } from "../model.ts";
import { importsOf, isExported, isOwnModule } from "../names/namespaces.ts";
import { localOf } from "../names/scopes.ts";
import { follow, writesOf } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { type Program, programOf } from "../packages/program.ts";
import { packageOf } from "../packages/project-files.ts";
import { type Call, callOf, isConstructorName } from "../syntax/calls.ts";
import { bare, type MaybeNode, nameOf, words } from "../syntax/expressions.ts";
import { type Definition, definitionOf, positionalParameters } from "../syntax/functions.ts";
import { annotationOf, typeNameOf, typesOf } from "../types/annotations.ts";
import { structsNamed, supertypesOf } from "../types/fields.ts";
import {
  functionsNamed,
  hasMoreDefinitionsThan,
  regionsDefining,
  surelyHasMoreDefinitionsThan,
} from "./definitions.ts";

/** Whether a method is added to another module's function, as in `Base.show` or after `import Base: show`. */
function extendsOtherModule({ name }: Definition): boolean {
  if (!name || localOf(name)) return false;
  if (name.is("field_expression")) return !isOwnModule(name.field("value"));
  return importsOf(programOf(name.model), nameOf(name) ?? "").some(importsFromOutside);
}

/** An extension imports its own package by the full name, as any other package would. */
function importsFromOutside(statement: JuliaNode): boolean {
  const path = statement.is("import_statement") ? statement.children[0] : undefined;
  if (!path || path.text.startsWith(".")) return false;
  return path.text.split(".")[0] !== packageOf(statement.model)?.name;
}

/** The program's methods of the function that an expression names, which take so many arguments. */
export function methodsOf(callee: JuliaNode, argumentCount?: number): Definition[] {
  const node = bare(callee) ?? callee;
  const lambda = definitionOf(follow(node) ?? node);
  const qualifier = node.is("field_expression") ? node.field("value") : undefined;
  let methods: Definition[];
  if (lambda) methods = [lambda];
  else if (localOf(node))
    methods = writesOf(node).flatMap((write) => (write.kind === "definition" && definitionOf(write.node)) || []);
  else if (localOf(qualifier)) methods = [];
  else methods = functionsNamed(programOf(node.model), nameOf(node) ?? "");
  const isForeign = qualifier && methods.length > 0 && !isOwnModule(qualifier);
  return methods.filter(
    (method) =>
      (argumentCount === undefined || takes(method, argumentCount)) && (!isForeign || extendsOtherModule(method)),
  );
}

/** Every method that a call may reach. Empty if it may also reach one that the program does not have. */
export function calleesOf(expression: MaybeNode): readonly Definition[] {
  return expression?.is("call_expression") ? resolveCall(expression) : [];
}

const resolveCall = oncePer((node: JuliaNode): readonly Definition[] => {
  const call = callOf(node);
  if (!call || BASE_FUNCTIONS.has(call.name)) return [];
  if (!isConstructorName(call.name) && !localOf(call.callee) && hasMoreDefinitionsThan(MAX_METHODS, call.name, node))
    return [];
  const isSplatted = call.args.some((argument) => argument.is("splat_expression"));
  const methods = methodsOf(call.callee, isSplatted ? undefined : call.args.length);
  if (methods.length === 0) return methods;
  if (methods.some(extendsOtherModule)) return methodsFor(methods, typeNameOf(call.args[0])).filter(isTyped);
  return methods.length === 1 ? methods : methods.filter((method) => accepts(method, call));
});

/** Without types, a call of a function with more methods than this is as good as unknown. */
const MAX_METHODS = 12;

/** So common that a search for the program's methods of them would cost much and tell nothing. */
const BASE_FUNCTIONS = new Set(
  words(`length size axes eltype typeof sizeof isa isempty isnothing min max abs convert zero one zeros ones first last
    ccall new lock unlock finalizer pointer Int UInt Ptr Ref Val tuple string print println throw error getfield setfield! haskey get push! eachindex`),
);

/** The statements that a call of this name may reach. Nothing is parsed. */
export function regionsReachedBy(name: string, program: Program): JuliaRegion[] {
  const isUnknown =
    BASE_FUNCTIONS.has(name) || (!isConstructorName(name) && surelyHasMoreDefinitionsThan(MAX_METHODS, name, program));
  return isUnknown ? [] : regionsDefining(program, name);
}

export function isBaseFunction(name: string): boolean {
  return BASE_FUNCTIONS.has(name);
}

const isTyped = (method: Definition) => positionalParameters(method)[0]?.type !== undefined;

/** Those that a value of a type reaches as the first argument. If the type is not known, only a sole method of the program's own. */
export function methodsFor(methods: readonly Definition[], type: string | undefined): readonly Definition[] {
  const [first] = methods;
  if (!first?.name) return methods;
  if (!type) return methods.length === 1 && !extendsOtherModule(first) ? methods : [];
  const declared = (method: Definition) => typesOf(positionalParameters(method)[0]?.type).map(({ name }) => name);
  const exact = methods.filter((method) => declared(method).includes(type));
  if (exact.length > 0) return exact;
  const general = ["Any", ...supertypesOf(type, first.node)];
  return methods.filter((method) => !isTyped(method) || declared(method).some((name) => general.includes(name)));
}

/** False only where a parameter needs `undef` and gets something else, or needs an array and gets a pointer. */
function accepts(method: Definition, { args }: Call): boolean {
  return positionalParameters(method).every(({ type }, index) => {
    const declared = nameOf(type) ?? "";
    if (declared === "UndefInitializer")
      return args[index]?.text === "undef" || nameOf(annotationOf(args[index])) === declared;
    const isAddress = callOf(follow(args[index]), "pointer", "pointer_from_objref") !== undefined;
    return !isAddress || !/(Array|Vector|Matrix|String)$/.test(declared);
  });
}

function takes(method: Definition, count: number): boolean {
  const parameters = positionalParameters(method);
  const required = parameters.filter(({ initial, isVararg }) => !initial && !isVararg).length;
  return required <= count && (count <= parameters.length || parameters.some(({ isVararg }) => isVararg));
}

const isTypeName = (name: string, { node }: Definition) => structsNamed(programOf(node.model), name).length > 0;

/** Whether users can call a method: it is exported or public, a constructor, or a method of another module's function. */
export function isPublic(method: Definition): boolean {
  const name = nameOf(method.name);
  if (!name || localOf(method.name))
    return !method.name && method.parameters.some(({ pattern }) => pattern?.parent?.parent?.fieldName === "function");
  // Wrappers are named like the C functions that they call, so a capital does not always mean a constructor.
  const constructs = isConstructorName(name) && (!/^[A-Z]{3}|_/.test(name) || isTypeName(name, method));
  return constructs || isExported(name, method.node.model) || extendsOtherModule(method);
}
