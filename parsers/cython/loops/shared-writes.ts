import { oncePer, oncePerName, withoutParentheses } from "../../../src/core/index.ts";
import { gilBlockAround } from "../directives.ts";
import { isCalled, literalValue, rootOf, withoutCasts } from "../expressions.ts";
import { factsAt } from "../flow/body.ts";
import { comparisonOf } from "../flow/claims.ts";
import { flowOf, isWritten, writesThrough } from "../functions/pointers.ts";
import { functionAround } from "../functions/signature.ts";
import type { Variable } from "../names/declarations.ts";
import { isLocal, usesOf, variableOf } from "../names/resolve.ts";
import { assignmentsOf, assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { type Statement, statementOf } from "../outline/statement.ts";
import { isKind } from "../types/c-type.ts";
import { receiverOf } from "../types/destination.ts";
import { calleeOf, typeOf, typeOfVariable } from "../types/type-of.ts";
import { conditionsOf } from "../values/conditions.ts";
import { boundsOf } from "./loops.ts";
import type { ParallelLoop } from "./parallel.ts";

/** Which writes in a `prange` loop go to memory that its threads share. */

const LOCKING = /(?<![bB]|[cC])lock|mutex|critical|atomic|acquire|omp_ordered/i;
const RESIZING = /^(?:(?:push|pop|emplace)(?:_back|_front)?|insert|erase|clear|resize|reserve|assign|append)$/;

const firstLockIn = oncePer((block: Statement) =>
  block.descendants.find(
    (line) =>
      LOCKING.test(line.text) &&
      (line.keyword === "with" || line.node?.find((part) => part.is("call") && LOCKING.test(calleeOf(part).text))),
  ),
);

/** Whether only one thread at a time can be at a node of the loop, or of a function that it calls. */
export function isExclusive(node: CythonNode, parallel: ParallelLoop): boolean {
  const owner = functionAround(node)?.statement;
  const block = owner && !parallel.loop.ancestors.includes(owner) ? owner : parallel.loop;
  if (gilBlockAround(node) === "gil" || (firstLockIn(block)?.start ?? node.start) < node.start) return true;
  return factsAt(node).some(({ test, holds }) => {
    const { left, relation, right } = comparisonOf(test, holds);
    return relation === "==" && [left, right].some((side) => side && parallel.isIdentity(side));
  });
}

/** The arrays, fields and other places that a loop reads and that start with this name, as they are spelled. */
const placesReadIn = oncePerName(({ model, extent }: Statement, name: string) => {
  const places = model
    .identifiers(name, extent)
    .flatMap((root) => [root, ...root.ancestors().filter((part) => rootOf(part) === root)]);
  return new Set(
    places.filter((place) => !isWritten(place) && place.fieldName !== "object").map(({ spelling }) => spelling),
  );
});

/** Whether the loop reads the same field as `target`, or elements of the same array. */
function isReadBack(target: CythonNode, { loop }: ParallelLoop): boolean {
  return placesReadIn(loop, rootOf(target).text).has((target.field("value") ?? target).spelling);
}

/** Whether threads lose each other's values in an element or field. Setting a flag, or what nobody reads, is no loss. */
export function isContested(target: CythonNode, parallel: ParallelLoop): boolean {
  const assignment = target.is("subscript", "attribute") ? assignmentTo(target) : undefined;
  if (!assignment || parallel.variesByThread(target)) return false;
  const { syntax, value } = assignment;
  if (syntax.is("augmented_assignment")) return true;
  const isUpdate = value?.find(({ spelling }) => spelling === target.spelling) !== undefined;
  return isUpdate || (value !== undefined && parallel.variesByThread(value) && isReadBack(target, parallel));
}

/** Whether a node is a C++ container, or a pointer to one, whose size is being changed. */
export function isResized(container: CythonNode): boolean {
  const method = container.fieldName === "object" ? container.parent : undefined;
  if (!method || !isCalled(method) || !RESIZING.test(method.field("attribute")?.text ?? "")) return false;
  const type = typeOf(container);
  const held = type.kind === "pointer" ? type.target : type;
  return held.kind === "cppclass" && held.name?.startsWith("libcpp.") === true;
}

/** The local that is the same for all threads, in `&local`, `&local[0]`, or the name of an array, view or pointer. */
export function sharedLocalIn(argument: CythonNode, parallel: ParallelLoop): Variable | undefined {
  const bare = withoutCasts(argument);
  const target = bare.is("address_of") ? withoutParentheses(bare.field("argument") ?? bare) : bare;
  const isFirstElement = bare !== target && target.is("subscript") && literalValue(target.field("subscript")) === 0;
  const variable = variableOf(isFirstElement ? target.field("value") : target);
  if (!variable || !isLocal(variable) || parallel.assignmentsTo(variable).length > 0) return undefined;
  const type = typeOfVariable(variable);
  const isMemory = isKind(type, "array", "view", "pointer");
  return isKind(type, "cppclass") || isMemory === (isFirstElement || bare === target) ? variable : undefined;
}

/** Whether a callee's index takes the same values whoever calls it. Ranges that start together overlap. */
function isSameInEachCall(index: CythonNode, followed = new Set<Variable>()): boolean {
  return !index.find((part) => {
    const variable = variableOf(part);
    if (!variable || !isLocal(variable) || followed.has(variable)) return part.is("call");
    followed.add(variable);
    return (
      variable.origin === "parameter" ||
      assignmentsOf(variable).some(({ syntax }) => {
        const bounds = boundsOf(syntax);
        const source = bounds ? bounds.first : (syntax.field("right") ?? syntax.field("value"));
        return source !== undefined && !isSameInEachCall(source, followed);
      })
    );
  });
}

/** Whether a use of memory that a callee was given writes the same elements whichever thread calls it. */
function writesSamePlace(use: CythonNode, parallel: ParallelLoop): boolean {
  const holder = variableOf(withoutCasts(use));
  const isMoved = holder && assignmentsOf(holder).some(({ syntax }) => syntax.is("augmented_assignment"));
  if (!writesThrough(use) || isMoved) return false;
  const indices = use.ancestors().flatMap((part) => (rootOf(part) === use ? part.fields("subscript") : []));
  return indices.every((index) => isSameInEachCall(index) && !index.find((part) => parallel.isIdentity(part)));
}

/** An error flag is set to a constant, and only now and then. */
function setsFlag(use: CythonNode): boolean {
  const value = use.parent && assignmentTo(use.parent)?.value;
  return literalValue(value) !== undefined && (conditionsOf(use) ?? []).length > 0;
}

/** Whether an argument is a local's own memory that nothing else names, and that its callees only write to. */
export function isDummyOutput(argument: CythonNode, variable: Variable): boolean {
  if (variable.origin === "parameter" || isKind(typeOfVariable(variable), "view", "pointer", "cppclass")) return false;
  if (!usesOf(variable).every((use) => use === variable.at || argument.contains(use))) return false;
  return flowOf(withoutCasts(argument)).every((use) => {
    const receiver = receiverOf(use);
    return receiver ? isLocal(receiver) : writesThrough(use);
  });
}

/** Where a shared local is overwritten or resized, once it has been passed as this argument. */
export function clashThrough(argument: CythonNode, parallel: ParallelLoop): CythonNode | undefined {
  const isByValue = (use: CythonNode) => {
    const parameter = variableOf(use);
    const isCopied =
      parameter && isKind(typeOfVariable(parameter), "cppclass") && statementOf(use) !== statementOf(argument);
    return isCopied && !parameter.syntax?.child("declarator")?.token("&");
  };
  const isContainer = isKind(typeOf(argument), "cppclass");
  return flowOf(withoutCasts(argument)).find((use) => {
    const clashes = isResized(use) || (!isContainer && writesSamePlace(use, parallel) && !setsFlag(use));
    return clashes && !isByValue(use) && !isExclusive(use, parallel);
  });
}
