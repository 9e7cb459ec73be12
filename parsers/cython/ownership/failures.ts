import { oncePer } from "../../../src/core/index.ts";
import { cannotFire } from "../exceptions/dead-guards.ts";
import { catches, exceptionRaisedBy } from "../exceptions/exception-types.ts";
import { losesExceptions, raisesOf } from "../exceptions/raises.ts";
import { argumentOf, literalValue, positionalArguments, rootOf, withoutCasts } from "../expressions.ts";
import { placeName } from "../flow/accesses.ts";
import { bodyAround, type CythonEdge, definitionsOf, factsAt, type Step } from "../flow/body.ts";
import { comparisonOf } from "../flow/claims.ts";
import { functionAround } from "../functions/signature.ts";
import { calleeName, variableOf } from "../names/resolve.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { isKind } from "../types/c-type.ts";
import { destinationType, parameterFor } from "../types/destination.ts";
import { calleeOf, typeOf, typeOfVariable } from "../types/type-of.ts";
import { calledBy } from "./callees.ts";
import { ownVariable } from "./uses.ts";

/** An exception that ordinary use of a function can meet. Other failures, such as those of bounds checks, do not count. */
export interface Failure {
  readonly kind: "raise" | "call" | "conversion";
  readonly at: CythonNode;
  /** The `raise` statements behind it, where they are known. */
  readonly raises: readonly CythonNode[];
}

/** Whether a name is a parameter that the caller may set to any object, or an element of a loop over one. */
function isCallersObject(name: CythonNode, hops = 2): boolean {
  const variable = ownVariable(name);
  if (!variable || hops === 0 || !isKind(typeOfVariable(variable), "object", "unknown")) return false;
  // A default that is a number tells callers what to pass.
  if (literalValue(variable.value) !== undefined) return false;
  const owner = functionAround(name);
  if (owner?.class && !owner.isStatic && owner.parameters[0] === variable) return false;
  return definitionsOf(name).some((write) => {
    if (write?.at === variable.at && variable.origin === "parameter") return isKind(typeOfVariable(variable), "object");
    return write !== undefined && takesCallersItems(write.at, hops - 1);
  });
}

/** Whether a loop's target runs over what the caller gave. */
function takesCallersItems(target: CythonNode, hops = 2): boolean {
  const loop = assignmentTo(target)?.syntax;
  let items = loop?.is("for_statement") ? loop.field("right") : undefined;
  if (items && calleeName(items) === "builtins.enumerate") items = target.previous && argumentOf(items, "iterable", 0);
  return items !== undefined && isCallersObject(rootOf(items), hops);
}

/** Whether all the items of an object are numbers. */
function holdsNumbers(name: CythonNode): boolean {
  const type = typeOf(name);
  return type.kind === "object" && /^(?:bytes|bytearray|ndarray)$/.test(type.name ?? "");
}

function isConverted(part: CythonNode): boolean {
  if (!part.is("identifier", "subscript", "attribute") || part.fieldName === "object") return false;
  if (assignmentTo(part)) return isKind(typeOf(part), "integer", "float") && takesCallersItems(part);
  if (!part.parent?.is("assignment", "init_declarator", "cast", "argument_list")) return false;
  if (!isCallersObject(rootOf(part)) || holdsNumbers(rootOf(part)) || !isKind(typeOf(part), "object", "unknown"))
    return false;
  const type = destinationType(part);
  return type !== undefined && isKind(type, "integer", "float", "complex", "enum");
}

/** Whether a call opens a file, or reads or writes one that the caller has passed. */
function usesFile(call: CythonNode): boolean {
  const [file, method] = [calleeOf(call).field("object"), calleeOf(call).field("attribute")?.text ?? ""];
  if (calleeName(call) === "builtins.open") return true;
  return /^(?:read|readinto|write)$/.test(method) && file?.is("identifier") === true && isCallersObject(file);
}

function failureBy(part: CythonNode): Failure | undefined {
  if (!part.is("call")) return isConverted(part) ? { kind: "conversion", at: part, raises: [] } : undefined;
  const { kind, signature } = calledBy(part);
  if (kind === "python" && (variableOf(calleeOf(part))?.origin === "parameter" || usesFile(part)))
    return { kind: "call", at: part, raises: [] };
  const raises = kind === "project" && signature && !losesExceptions(signature) ? raisesOf(signature) : [];
  const live = raises.filter((raise) => !cannotFire(raise, part));
  return live.length > 0 ? { kind: "call", at: part, raises: live } : undefined;
}

/** The likely ways in which a step fails before it has had its effect. */
export const failuresIn = oncePer((step: Step): Failure[] => {
  const parts = (step.syntax && bodyAround(step.syntax)?.graph.partsOf(step)) ?? [];
  return parts.flatMap((part) => failureBy(part) ?? []);
});

/** Whether a call fails only because one of these places is NULL, as `check_pointer(p)` does. */
export function onlyRejects({ at, raises }: Failure, places: readonly string[]): boolean {
  const checked = positionalArguments(at).filter((argument) => places.includes(placeName(argument) ?? ""));
  const parameters = checked.map(parameterFor);
  const needsNull = (raise: CythonNode) =>
    factsAt(raise).some(({ test, holds }) => {
      const { left, relation } = comparisonOf(test, holds);
      return /^(?:==|<=?)$/.test(relation) && parameters.includes(variableOf(withoutCasts(left)));
    });
  return checked.length > 0 && raises.length > 0 && raises.every(needsNull);
}

function isOutOfMemory({ raises }: Failure): boolean {
  return raises.length > 0 && raises.every((raise) => exceptionRaisedBy(raise)?.includes("MemoryError"));
}

/** Whether it takes a callee to run out of memory, or a caller to get a type wrong, as opposed to an item of its data. */
export function isRemote(failure: Failure): boolean {
  const { kind, at } = failure;
  if (kind !== "conversion") return kind === "call" && isOutOfMemory(failure);
  return variableOf(at)?.origin === "parameter" || at.find((part) => part.is("attribute", "string")) !== undefined;
}

/** Whether the exception may go this way at an `except` line. In doubt it is caught. */
function passesHandler({ from, kind }: CythonEdge, failure: Failure): boolean {
  const handler = from.syntax;
  const exceptions = failure.raises.length > 0 ? failure.raises.map(exceptionRaisedBy) : [undefined];
  return exceptions.some((exception) => (handler?.isNamed ? catches(handler, exception) : true) === (kind === "true"));
}

/**
 * The exception that is under way after an edge, for a search that follows only likely ones. `false` if the edge is
 * not to be taken. A handler that raises keeps the first cause.
 */
export function failureAlong(
  edge: CythonEdge,
  current: Failure | undefined,
  counts: (failure: Failure) => boolean = () => true,
): Failure | undefined | false {
  const { from, kind } = edge;
  if (kind === "may-raise") return !from.syntax?.is("raise_statement") && (failuresIn(from).find(counts) ?? false);
  if (kind === "raise") {
    if (from.role === "failed-assertion" || !from.syntax) return false;
    return current && from.syntax.children.length === 0
      ? current
      : { kind: "raise", at: from.syntax, raises: [from.syntax] };
  }
  return from.role === "handler" && current && !passesHandler(edge, current) ? false : current;
}

/** Whether a statement only calls something that may be there to raise, as `check(status)` is after a failure. */
export function mayNotReturn(step: Step): boolean {
  const call = step.syntax?.is("expression_statement") ? step.syntax.child("call") : undefined;
  if (!call) return false;
  return (
    /raise|throw|err|check|fail|abort|exc/i.test(calledBy(call).name) || failuresIn(step).some(({ at }) => at === call)
  );
}
