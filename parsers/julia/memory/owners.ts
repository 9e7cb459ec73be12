/** Whose memory a value is in, and what keeps it alive. */

import { withParentheses } from "../../../src/core/index.ts";
import { calleesOf } from "../calls/methods.ts";
import { argumentFor, parameterNamed } from "../calls/parameters.ts";
import { targetOf, writeOfValue } from "../flow/destinations.ts";
import type { Local } from "../names/locals.ts";
import { localOf } from "../names/scopes.ts";
import { follow } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { assignmentTo, isBroadcast, isKeyword } from "../syntax/assignments.ts";
import {
  type Call,
  callGiven,
  callOf,
  callReceiving,
  isConstructorName,
  isScalarType,
  subjectOf,
} from "../syntax/calls.ts";
import { type MaybeNode, operationOf, TUPLES, words } from "../syntax/expressions.ts";
import { returnedBy } from "../syntax/functions.ts";
import { macroGiven, macroOf, plain } from "../syntax/macros.ts";
import { yieldedTo } from "../syntax/results.ts";
import { allocatesArray, isTypedLiteral } from "../types/containers.ts";

/** These share the memory of one of their arguments, and hold on to it. */
const VIEWS =
  words(`view selectdim eachcol eachrow eachslice reshape vec reinterpret codeunits SubString transpose adjoint
  cconvert convert`);
/** These give one of their arguments, or a part of it. */
const SELECTORS = words("parent getfield getproperty getindex get get! first last something enumerate values");

/** What an expression is a view, a part or another name of. */
function wholeOf(expression: MaybeNode, followsCalls: boolean): MaybeNode {
  const node = plain(expression);
  if (node?.is("identifier")) return wholeOfVariable(node);
  if (node?.is("index_expression") && allocatesArray(node)) return undefined;
  if (node?.is("field_expression", "index_expression", "typed_expression")) return node.field("value");
  const call = callOf(node);
  if (!call) return macroOf(node, "@view")?.args[0];
  if (!VIEWS.includes(call.name) && !SELECTORS.includes(call.name))
    return followsCalls && !allocatesArray(node) ? wholeReturnedBy(call) : undefined;
  return ["reinterpret", "cconvert", "convert"].includes(call.name) ? call.args.at(-1) : subjectOf(call);
}

/** An expression, and then each thing that it shares its memory with or is a part of. */
export function ownersOf(expression: MaybeNode, followsCalls = true): JuliaNode[] {
  const owners = new Set<JuliaNode>();
  for (let node = plain(expression); node && !owners.has(node); node = plain(wholeOf(node, followsCalls)))
    owners.add(node);
  return [...owners];
}

/** A loop's variable is a part of what it iterates over, and a variable that is taken out of a whole is a part of that. */
function wholeOfVariable(name: JuliaNode): MaybeNode {
  const [write, ...others] = localOf(name)?.writes.filter(({ kind }) => kind !== "declaration") ?? [];
  if (!write || others.length > 0) return undefined;
  return write.kind === "loop" ? write.node.field("right") : (write.value ?? write.fieldOf ?? write.partOf?.whole);
}

/** The global or the argument that a function of the program returns, or returns a part of. */
function wholeReturnedBy(call: Call): MaybeNode {
  const [method] = calleesOf(call.node);
  const [whole] = (method ? returnedBy(method) : [])
    .map((result) => ownersOf(result, false).at(-1))
    .filter((owner) => owner?.is("identifier"));
  const parameter = parameterNamed(whole)?.parameter;
  if (method && parameter) return argumentFor(call, method, parameter);
  return localOf(whole) ? undefined : whole;
}

const STORERS = /^(?:push|pushfirst|insert|append|set\w+|put|get)!$|^(?:preserve_handle|task_local_storage)$/;

/** The value around a mention that holds on to it: a struct, a tuple, an array or a view. */
function holderAround(value: JuliaNode): MaybeNode {
  const node = withParentheses(value);
  const call = callReceiving(node);
  if (call && isScalarType(call.name)) return undefined;
  if (call) return isConstructorName(call.name) || VIEWS.includes(call.name) ? call.node : undefined;
  const item = node.parent?.is("assignment") && isKeyword(node.parent) ? node.parent : node;
  const isInTypedList = item.parent && item.fieldName !== "value" && isTypedLiteral(item.parent);
  const isListed = isInTypedList || item.parent?.is(...TUPLES, "vector_expression") || operationOf(item.parent, "=>");
  if (isListed && !writeOfValue(node)) return item.parent;
  const slice = node.parent?.is("index_expression") && macroGiven(node.parent, "@view");
  return slice ? slice.node : yieldedTo(node);
}

/** The function's own array that a value is put into: by `list[i] = value`, `push!`, or as the result of `map!`. */
export function listGetting(value: JuliaNode): Local | undefined {
  const element = targetOf(value);
  const indexed = element?.is("index_expression") ? element.field("value") : undefined;
  const pushed = callGiven(value, "push!", "pushfirst!")?.args[0];
  const list = indexed ?? (pushed !== value ? pushed : undefined) ?? callOf(value, "map!")?.args[1];
  return allocatesArray(follow(list)) ? localOf(list) : undefined;
}

/** The left of an assignment that stores a value, on its right or as the key in `table[value] = ...`. */
function placeStoring(value: JuliaNode): MaybeNode {
  const { parent, fieldName } = value;
  if (!parent) return undefined;
  if (parent.is("index_expression")) return fieldName !== "value" && assignmentTo(parent) ? parent : undefined;
  return targetOf(value) && !isKeyword(parent) && !isBroadcast(parent) ? parent.field("left") : undefined;
}

/** The variable that a mention is put into, or `true` if it goes into a field or a global. */
export function keeperAt(mention: JuliaNode): Local | boolean {
  let value = mention;
  for (let outer = holderAround(value); outer; outer = holderAround(value)) value = outer;
  const write = writeOfValue(value);
  if (write) return localOf(write.name) ?? true;
  const call = callGiven(value);
  const target = call && STORERS.test(call.name) ? subjectOf(call) : placeStoring(value);
  if (!target || (target === value && call?.name !== "preserve_handle") || target.is(...TUPLES)) return false;
  const container = localOf(target.is("index_expression") ? target.field("value") : target);
  return container && container.writes[0]?.kind !== "parameter" && call?.name !== "preserve_handle" ? container : true;
}
