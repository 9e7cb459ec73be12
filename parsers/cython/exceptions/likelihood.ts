import { positionalArguments, rootOf, withoutCasts } from "../expressions.ts";
import { numberIn } from "../flow/claims.ts";
import { directOverrides } from "../functions/overrides.ts";
import { functionAround } from "../functions/signature.ts";
import { variableOf } from "../names/resolve.ts";
import { assignmentTo, scopeAround } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround } from "../outline/statement.ts";
import { isDefensive } from "../ownership/chances.ts";
import { ownVariable } from "../ownership/uses.ts";
import { isKind } from "../types/c-type.ts";
import { typeOf } from "../types/type-of.ts";
import { exceptionRaisedBy } from "./exception-types.ts";
import { dependsOnInput, testsDeciding } from "./inputs.ts";
import type { Escape } from "./raises.ts";

/** Whether there is any sign that losing an exception does harm. */

/** Whether every call of its function gets to a `raise`. */
function isUnconditional(raise: CythonNode): boolean {
  const mayReturnFirst = scopeAround(raise).statements.some(
    ({ keyword, start }) => keyword === "return" && start < raise.start,
  );
  return !mayReturnFirst && blocksAround(raise).every(({ keyword, role }) => keyword === "with" || role !== "plain");
}

/** A method that only raises, for its overrides to replace. */
function isPlaceholder(raise: CythonNode): boolean {
  const method = functionAround(raise);
  if (!method?.class || !isUnconditional(raise)) return false;
  return exceptionRaisedBy(raise)?.[0] === "NotImplementedError" || directOverrides(method).length > 0;
}

/** Whether a function gives pointers to something that outlives it, so that its callers go on to use what is not there. */
function providesMemory(raise: CythonNode): boolean {
  const givesPointer = (node: CythonNode) => {
    const [target] = node.is("assignment") ? node.fields("left") : node.is("return_statement") ? node.children : [];
    const isOwn =
      target &&
      assignmentTo(target) &&
      ownVariable(rootOf(target)) &&
      variableOf(rootOf(target))?.origin !== "parameter";
    return target !== undefined && !isOwn && isKind(typeOf(target), "pointer");
  };
  return scopeAround(raise).statements.some(({ tree }) => tree.root.find(givesPointer));
}

/** Whether a call passes only constants and the object's own fields, which were checked when they were set. */
function passesOnlyOwnState(call: CythonNode): boolean {
  const caller = functionAround(call);
  const self = caller?.class && !caller.isStatic ? caller.parameters[0] : undefined;
  const isOwn = (value: CythonNode) =>
    numberIn(value) !== undefined || value.is("string") || (self !== undefined && variableOf(rootOf(value)) === self);
  const values = call.field("arguments")?.children ?? [];
  return values.length === positionalArguments(call).length && values.map(withoutCasts).every(isOwn);
}

export function doesHarm({ at, raise }: Escape): boolean {
  if (isDefensive(raise) || isPlaceholder(raise)) return false;
  if (exceptionRaisedBy(raise)?.[0] === "MemoryError") return providesMemory(raise);
  if (at !== raise && !isUnconditional(raise) && passesOnlyOwnState(at)) return false;
  const tests = [...new Set([raise, at])].flatMap(testsDeciding);
  // A file or device can fail, and so can the Python code that a handler stands behind, whatever the input.
  const isFromOutside = exceptionRaisedBy(raise)?.includes("OSError") || blocksAround(raise)[0]?.keyword === "except";
  return isFromOutside || tests.length === 0 || dependsOnInput(tests);
}
