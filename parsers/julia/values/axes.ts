/** Arrays whose indices need not start at 1, and the checks that rule such arrays out. */

import { oncePer, withParentheses } from "../../../src/core/index.ts";
import { searchCalls, summarize } from "../../../src/flow/index.ts";
import { callersOf } from "../calls/call-graph.ts";
import { isPublic } from "../calls/methods.ts";
import { argumentFor, parameterNamed, parametersGetting } from "../calls/parameters.ts";
import { bodyAround } from "../flow/bodies.ts";
import { type Evidence, isGuarded } from "../flow/guards.ts";
import { anyOf, nodesIn } from "../model.ts";
import type { Local } from "../names/locals.ts";
import { localOf } from "../names/scopes.ts";
import { follow } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import type { Program } from "../packages/program.ts";
import { regionsOfProgram } from "../packages/program.ts";
import { callGiven, callOf } from "../syntax/calls.ts";
import { integerOf, type MaybeNode, nameOf, operationOf } from "../syntax/expressions.ts";
import { type Definition, definitionOf, functionsAround } from "../syntax/functions.ts";
import { isDiscarded } from "../syntax/results.ts";
import { ABSTRACT_ARRAYS, annotationOf, typeNameOf, typesOf } from "../types/annotations.ts";

const CHECKS = ["require_one_based_indexing", "has_offset_axes", "checkbounds"];
const EQUALITIES = ["==", "!=", "≠", "===", "!=="];

const assigningRegionsOf = oncePer(({ files }: Program) =>
  [...files.keys()].flatMap((file) => file.regionsAssigning()),
);

/** A pattern for the names of abstract arrays, with the program's aliases of them. */
export const abstractArrayWordsOf = oncePer((program: Program): RegExp => {
  const names = new Set(ABSTRACT_ARRAYS);
  for (let known = 0; known < names.size; ) {
    known = names.size;
    const pattern = anyOf(names);
    const regions = assigningRegionsOf(program).filter((region) => region.mayMention(pattern));
    const aliases = nodesIn(regions, "assignment").filter((node) => !definitionOf(node) && !bodyAround(node).parent);
    for (const alias of aliases) {
      if (typesOf(alias.field("right")).some(({ name }) => ABSTRACT_ARRAYS.includes(name)))
        names.add(nameOf(alias.field("left")) ?? "");
    }
  }
  return anyOf(names);
});

/** Whether a parameter admits an array whose indices start elsewhere. The linear indices of a matrix always start at 1. */
export function mayBeOffset(array: JuliaNode, subscriptCount: number): boolean {
  return typesOf(annotationOf(array)).some(({ name, parameters }) => {
    const hasLinearIndicesFromOne = name === "AbstractMatrix" || (integerOf(parameters[1]) ?? 1) > 1;
    return ABSTRACT_ARRAYS.includes(name) && (subscriptCount > 1 || !hasLinearIndicesFromOne);
  });
}

/** `firstindex(a) == 1`, `first(axes(a, 1)) != 1` and the like, perhaps through a variable or in a chain. */
function isComparedWithOne(node: JuliaNode): boolean {
  const call = node.is("call_expression", "identifier") ? callOf(follow(node), "firstindex", "first") : undefined;
  if (!call || (call.name === "first" && !callOf(call.args[0], "axes", "eachindex", "LinearIndices"))) return false;
  let test = withParentheses(node);
  while (test.parent && operationOf(test.parent, ...EQUALITIES, "<", ">")) test = test.parent;
  const isOne = (literal: JuliaNode) => literal.text === "1" && !literal.parent?.is("argument_list");
  return callGiven(node, "isone") !== undefined || (test !== node && test.findAll("integer_literal").some(isOne));
}

/** `axes(a, 1) == 1:n`, `axes(a, 1) isa Base.OneTo`, or a comparison with the axes of an `Array`. */
function comparesAxes(node: JuliaNode): boolean {
  const isRange = (part: JuliaNode) =>
    part.is("range_expression") ||
    nameOf(part) === "OneTo" ||
    (localOf(part) && follow(part)?.is("range_expression")) ||
    /^(Vector|Matrix|Array)$/.test(typeNameOf(callOf(part, "axes", "eachindex")?.args[0]) ?? "");
  const hasAxes = () => node.find((part) => callOf(follow(part), "axes", "axes1", "eachindex", "LinearIndices"));
  return Boolean(operationOf(node, ...EQUALITIES, "isa") && hasAxes() && node.find(isRange));
}

const hasOwnCheck = oncePer(
  ({ node }: Definition) =>
    node.find((part) => callOf(part, ...CHECKS) ?? (isComparedWithOne(part) || comparesAxes(part))) !== undefined,
);

/** A check is a call whose result is not needed. */
function isGivenToStatement(read: JuliaNode): boolean {
  const call = callGiven(read);
  return call !== undefined && isDiscarded(call.node);
}

const checkThrough = searchCalls<Local, true>({
  own: ({ scope }) => [definitionOf(scope)].some((method) => method && hasOwnCheck(method)) || undefined,
  next: ({ reads }) => reads.filter(isGivenToStatement).flatMap((read) => parametersGetting(read) ?? []),
});

/** Whether a function, or a helper that it gives a parameter to, checks the axes. */
export function hasCheckedAxes(array: JuliaNode): boolean {
  const local = localOf(array);
  if (functionsAround(array).some(hasOwnCheck) || (local && checkThrough(local))) return true;
  return local !== undefined && isGuarded(array, hasConcreteType(local));
}

const hasConcreteType = oncePer(
  (local: Local): Evidence =>
    (condition, holds) => {
      const { left, right } = operationOf(condition, "isa") ?? {};
      const [value, type] = callOf(condition, "isa")?.args ?? [left, right];
      return holds && localOf(value) === local && !typesOf(type).some(({ name }) => ABSTRACT_ARRAYS.includes(name));
    },
);

/** Whether a parameter of an internal function gets only arrays that its callers have checked. */
export const isCheckedByCallers: (parameter: Local) => boolean = summarize<Local, boolean>({
  assumed: true,
  unknown: false,
  compute(local) {
    const { method, parameter } = parameterNamed(local.writes[0]?.name) ?? {};
    if (!method || !parameter || isPublic(method)) return false;
    const passed = callersOf(method).map((call) => argumentFor(call, method, parameter));
    const isChecked = (argument: MaybeNode) => {
      const outer = parameterNamed(argument) && localOf(argument);
      return argument !== undefined && (hasCheckedAxes(argument) || (outer !== undefined && isCheckedByCallers(outer)));
    };
    return passed.length > 0 && passed.every(isChecked);
  },
});

const OFFSET_WORDS = /require_one_based_indexing|has_offset_axes|Offset(?:Array|Vector|Matrix)/;

/** Whether a program reckons with such arrays anywhere, if only to reject them. */
export const knowsOffsetArrays = oncePer((program: Program): boolean =>
  regionsOfProgram(program, OFFSET_WORDS).some(({ tree }) =>
    tree.root.find((node) => node.is("identifier", "import_path") && OFFSET_WORDS.test(node.text)),
  ),
);
