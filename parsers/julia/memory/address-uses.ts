/** Follows an address to the calls that use the memory behind it. */

import { summarize } from "../../../src/flow/index.ts";
import { calleesOf } from "../calls/methods.ts";
import { parametersGetting } from "../calls/parameters.ts";
import { copiesOf, readsOf, returnerOf } from "../flow/destinations.ts";
import { foreignCallGiven } from "../foreign/foreign-calls.ts";
import type { Local } from "../names/locals.ts";
import { writeAt } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { programOf } from "../packages/program.ts";
import { assignmentTo } from "../syntax/assignments.ts";
import { type Call, callOf, callReceiving, isConstructorName } from "../syntax/calls.ts";
import { bare, nameOf, operationOf, TUPLES } from "../syntax/expressions.ts";
import { isNeutralMacro, macroGiven } from "../syntax/macros.ts";
import { annotationsOfField, MANAGED_TYPES } from "../types/annotations.ts";
import { isTypedLiteral } from "../types/containers.ts";
import { structsNamed } from "../types/fields.ts";
import { castsToNumber, isPointerType, operandsOf } from "./addresses.ts";
import { keeperAt, listGetting } from "./owners.ts";

/** How a value carries an address: as a pointer, as a number, inside a container, or as an array over the memory. */
type Carrier = "pointer" | "number" | "container" | "array";

/** Code that reads or writes through an address, or may. */
export interface Dereference {
  readonly node: JuliaNode;
  /** Its arguments. */
  readonly values: readonly JuliaNode[];
  readonly kind: "foreign" | "unsafe" | "call" | "index";
}

export interface AddressUses {
  readonly dereferences: readonly Dereference[];
  /** Where it is returned. */
  readonly returns: readonly JuliaNode[];
  /** Where it is put into a field, an element or a global. */
  readonly stores: readonly JuliaNode[];
}

const DEREFERENCES = /^unsafe_(?:load|store!|string|copyto!|read|write|modify!|swap!|replace!)$/;
/** Functions of other packages that go by these names look at the address itself, or keep it. */
const LOOKERS =
  /^(?:is\w+|haskey|hash|objectid|print(?:ln)?|show|repr|string|error|throw|get!?|(?:delete|pop|push|append|set\w*)!|in|mod|rem|div|min|max|cmp|trailing_zeros|typeof|eltype|sizeof|length|size|ndims|axes|eachindex|finalizer|cast_\w+|unsafe_pointer_to_objref)$/;
/** Whatever these do with an address, they do not need the object. */
const INDIFFERENT = /free!?$|free_|align|\batomic_|prefetch/i;

/** What happens to the address that an expression gives, inside its function and in those that it is passed to. */
export function usesOfAddress(start: JuliaNode, carrier: Carrier = "pointer", isSafeAt?: SafetyTest): AddressUses {
  return trace([start], carrier, isSafeAt);
}

/** Spares looking into a call that may do with the address what it likes. */
type SafetyTest = (call: JuliaNode) => boolean;

function trace(starts: readonly JuliaNode[], carrier: Carrier, isSafeAt?: SafetyTest): AddressUses {
  const [dereferences, returns, stores]: [Dereference[], JuliaNode[], JuliaNode[]] = [[], [], []];
  const values = new Map(starts.map((start) => [start, carrier]));
  for (const [value, held] of values) {
    const { dereference, next = [], as = held } = stepFrom(value, held, isSafeAt);
    if (dereference) dereferences.push(dereference);
    if (returnerOf(value)) returns.push(value);
    if (keeperAt(value) === true) stores.push(value);
    for (const node of next) if (!values.has(node)) values.set(node, as);
  }
  return { dereferences, returns, stores };
}

interface Step {
  readonly dereference?: Dereference | undefined;
  readonly next?: readonly JuliaNode[];
  readonly as?: Carrier;
}

function stepFrom(value: JuliaNode, carrier: Carrier, isSafeAt?: SafetyTest): Step {
  const { parent } = value;
  const foreign = foreignCallGiven(value);
  if (foreign) return HARMLESS_IN_C.test(foreign.name ?? "") ? {} : { dereference: { ...foreign, kind: "foreign" } };
  const list = carrier === "pointer" || callOf(value, "map!") ? listGetting(value) : undefined;
  if (list) return { next: list.reads.filter(({ start }) => start > value.end), as: "container" };
  const copies = copiesOf(value);
  if (copies.length > 0 || !parent) return { next: copies };
  const call = callReceiving(value);
  const outer = call?.node ?? parent;
  if ((carrier === "pointer" || carrier === "number") && operandsOf(outer).includes(value)) {
    if (!call) return { next: [outer] };
    return { next: [outer], as: castsToNumber(call) ? "number" : "pointer" };
  }
  // Only C and a cast can make a pointer of a number again.
  if (carrier === "number") return {};
  if (call) return !keepsArgument(call) && isSafeAt?.(call.node) ? {} : stepIntoCall(value, carrier, call);
  const dereference = dereferenceWithoutCall(value, parent);
  return dereference ? { dereference } : stepIntoExpression(value, parent, carrier);
}

const keepsArgument = ({ name }: Call) => name === "unsafe_wrap" || isConstructorName(name);

/** `p |> unsafe_string`, `unsafe_string.(ps)`, or a macro that may expand to a `ccall`. */
function dereferenceWithoutCall(value: JuliaNode, parent: JuliaNode): Dereference | undefined {
  const piped = operationOf(parent, "|>");
  const applied = parent.parent?.is("broadcast_call_expression") ? parent.parent : undefined;
  const callee = nameOf(piped?.left === value ? piped.right : applied?.field("function"));
  if (callee && DEREFERENCES.test(callee)) return { node: applied ?? parent, values: [], kind: "unsafe" };
  const macro = macroGiven(value);
  const isOpaque = macro && !isNeutralMacro(macro.name) && !LOOKING_MACROS.test(macro.name);
  return isOpaque ? { node: macro.node, values: macro.args, kind: "call" } : undefined;
}

/** Into a container or out of one, or on to a pointer that has been moved. */
function stepIntoExpression(value: JuliaNode, parent: JuliaNode, carrier: Carrier): Step {
  const { fieldName } = value;
  if (fieldName === "left" && operationOf(parent, "+=", "-=")) return { next: readsOf(writeAt(value)) };
  if (fieldName === "value" && parent.is("index_expression")) {
    if (carrier === "array")
      return { dereference: { node: assignmentTo(parent) ?? parent, values: [], kind: "index" } };
    return carrier === "container" && !assignmentTo(parent) ? { next: [parent], as: "pointer" } : {};
  }
  if (carrier === "container" && fieldName === "value" && parent.is("field_expression")) {
    return !assignmentTo(parent) && annotationsOfField(parent).some(isPointerType)
      ? { next: [parent], as: "pointer" }
      : {};
  }
  if (carrier === "container" && parent.is("for_binding"))
    return { next: readsOf(writeAt(parent.field("left") ?? parent)), as: "pointer" };
  const isItem = parent.is("vector_expression", "comprehension_expression", "generator") || isTypedLiteral(parent);
  return isItem || parent.is(...TUPLES) ? { next: [parent], as: "container" } : {};
}

const LOOKING_MACROS = /^@(?:show|assert|test\w*|debug|info|warn|error|s?printf|nospecialize|atomic\w*)$/;
const HARMLESS_IN_C = /^free$|_free$/;

function stepIntoCall(value: JuliaNode, carrier: keyof typeof parameterUses, call: Call): Step {
  const { node, name, args } = call;
  const dereference = { node, values: args, kind: DEREFERENCES.test(name) ? "unsafe" : "call" } as const;
  if (dereference.kind === "unsafe") return { dereference };
  if (name === "unsafe_wrap") return args[1] === value ? { next: [node], as: "array" } : {};
  if (carrier === "array" && ["reshape", "view", "vec", "reinterpret"].includes(name)) return { next: [node] };
  if (INDIFFERENT.test(name || call.callee.text) || bare(call.callee)?.is("operator")) return {};
  if (name === "pointer" || buildsObject(call)) {
    if (carrier === "array" && MANAGED_TYPES.includes(name)) return { dereference };
    return { next: [node], as: name === "pointer" && carrier === "array" ? "pointer" : "container" };
  }
  const summaries = parametersGetting(value)?.map(parameterUses[carrier]);
  if (!summaries) return LOOKERS.test(name) ? {} : { dereference };
  return {
    dereference: summaries.some((uses) => uses.dereferences.length > 0) ? dereference : undefined,
    next: summaries.some((uses) => uses.returns.length > 0) ? [node] : [],
  };
}

/** Wrappers are named like the C functions that they call, so a capital does not always mean a constructor. */
function buildsObject({ name, node, callee }: Call): boolean {
  if (name === "new" || callee.is("parametrized_type_expression") || MANAGED_TYPES.includes(name)) return true;
  if (/[A-Z]|_t$/.test(name) && structsNamed(programOf(node.model), name).length > 0) return true;
  return isConstructorName(name) && !/_[A-Za-z]*[a-z]/.test(name) && calleesOf(node).length === 0;
}

const NO_USES: AddressUses = { dereferences: [], returns: [], stores: [] };

function summarizeParameters(carrier: Carrier): (parameter: Local) => AddressUses {
  const shapeOf = ({ dereferences, returns }: AddressUses) => `${dereferences.length > 0} ${returns.length > 0}`;
  return summarize({
    assumed: NO_USES,
    unknown: NO_USES,
    compute: (parameter: Local) => trace(readsOf(parameter.writes[0]), carrier),
    equals: (a, b) => shapeOf(a) === shapeOf(b),
  });
}

const parameterUses = {
  pointer: summarizeParameters("pointer"),
  container: summarizeParameters("container"),
  array: summarizeParameters("array"),
};
