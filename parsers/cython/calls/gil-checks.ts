import { oncePer, withParentheses } from "../../../src/core/index.ts";
import { buildScriptsOf } from "../build/scripts.ts";
import { legacyNoexcept } from "../directives.ts";
import { nogilSignaturesWithoutClause, runsWithoutGil } from "../functions/nogil.ts";
import { withOverrides } from "../functions/overrides.ts";
import { returnTypeOf } from "../functions/results.ts";
import { type Signature, topFunctionsIn } from "../functions/signature.ts";
import { isHeavy } from "../loops/frequency.ts";
import type { CythonModel } from "../model.ts";
import { isInterface, moduleFiles } from "../names/modules.ts";
import { isLocal, usesOf, variableOf } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import { isKind } from "../types/c-type.ts";
import { calleeOf, typeOf } from "../types/type-of.ts";
import { callOfName, callsOf, untypedCallsLike, valueUsesOf } from "./callers.ts";
import { valuesOfPointerType } from "./pointer-values.ts";
import { isMadeInParallel, isRepeated, rootOfFamily } from "./repeats.ts";

/** Which calls make Cython take the GIL, only to look for an exception. */

function lacksClause(signature: Signature): boolean {
  return !signature.clause && legacyNoexcept(signature.statement.model) === "never";
}

const isPrototypeInPxd = ({ hasBody, statement }: Signature) => !hasBody && isInterface(statement.model);

/** Whether a caller that sees this one declaration has no error value to test first. */
function isAlwaysChecked(signature: Signature): boolean {
  if (!lacksClause(signature)) return false;
  const returns = returnTypeOf(signature);
  if (isKind(returns, "void", "struct", "enum", "ctuple", "complex", "cppclass")) return true;
  if (returns.kind === "fused")
    return !returns.members.some((member) => isKind(member, "view", "buffer", "object", "extension"));
  const getsNoErrorValue = signature.form === "pointer" || signature.class !== undefined || isPrototypeInPxd(signature);
  return getsNoErrorValue && isKind(returns, "integer", "float", "pointer");
}

/** Whether some call of the function, if made without the GIL, would take it. */
export function forcesGilCheck(signature: Signature): boolean {
  return (
    lacksClause(signature) &&
    (isAlwaysChecked(signature) || signature.halves.some((half) => isPrototypeInPxd(half) && isAlwaysChecked(half)))
  );
}

/** Its own module compiles a call by the definition, and any other module by the `.pxd`. */
export function declarationSeenAt(use: CythonNode, signature: Signature): Signature {
  const { definition, halves } = signature;
  const isAtHome = definition && !isInterface(use.model) && moduleFiles(use.model).includes(definition.statement.model);
  return isAtHome ? definition : (halves.find(isPrototypeInPxd) ?? signature);
}

/** The calls through a local that takes its type from a function, as after `f = a if c else b`. */
function callsThroughLocal(use: CythonNode): CythonNode[] {
  const variable = variableOf(use.closest("assignment")?.field("left"));
  const uses = variable?.origin === "assigned" && isLocal(variable) ? usesOf(variable) : [];
  return uses.flatMap((name) => callOfName(name) ?? []);
}

interface Callers {
  /** The calls that take the GIL for the check. */
  readonly paying: readonly CythonNode[];
  /** The first call without the GIL for which Cython needs no check. */
  readonly spared: CythonNode | undefined;
  readonly isUsed: boolean;
}

function callersAmong(calls: readonly CythonNode[], pays: (call: CythonNode) => boolean, isUsed: boolean): Callers {
  const withoutGil = calls.filter(runsWithoutGil);
  const paying = withoutGil.filter(pays);
  return { paying, spared: withoutGil.find((call) => !pays(call)), isUsed: isUsed || calls.length > 0 };
}

function callersOfPointer(pointer: Signature): Callers {
  const values = valuesOfPointerType(pointer);
  const calls = values.flatMap((value) => {
    let callee = withParentheses(value);
    while (callee.parent?.is("subscript") && callee.fieldName === "value") callee = withParentheses(callee.parent);
    return callOfName(callee) ?? [];
  });
  return callersAmong(calls, () => true, values.length > 0);
}

const callersOfFunction = oncePer((signature: Signature): Callers => {
  const values = valueUsesOf(signature);
  const chosen = values.flatMap(
    (use) => callOfName(withParentheses(use.closest("conditional_expression") ?? use)) ?? [],
  );
  const calls = [...callsOf(signature), ...chosen, ...values.flatMap(callsThroughLocal)];
  return callersAmong(calls, (call) => isAlwaysChecked(declarationSeenAt(call, signature)), values.length > 0);
});

/** Whether a call on an object of unknown type stands in a module that names a class with one of these methods. */
function mayReach(call: CythonNode, methods: readonly Signature[]): boolean {
  if (isKind(typeOf(calleeOf(call).field("object") ?? call), "cppclass", "pointer")) return false;
  const classes = methods.flatMap((method) => method.class?.name ?? []);
  return moduleFiles(call.model).some(({ outline }) => classes.some((name) => outline.occurrences(name).length > 0));
}

/** A call of any method in a family may reach any of them, and the clause that spares it goes on all. */
const callersOfFamily = oncePer((root: Signature): Callers => {
  const family = withOverrides(root);
  const each = family.map(callersOfFunction);
  const untyped = untypedCallsLike(root);
  return {
    paying: [
      ...each.flatMap(({ paying }) => paying),
      ...untyped.filter((call) => runsWithoutGil(call) && mayReach(call, family)),
    ],
    spared: each.find(({ spared }) => spared)?.spared,
    isUsed: untyped.length > 0 || each.some(({ isUsed }) => isUsed),
  };
});

export function callersOf(signature: Signature): Callers {
  if (signature.form !== "function") return callersOfPointer(signature);
  if (signature.class) return callersOfFamily(rootOfFamily(signature));
  const each = signature.halves.map(callersOfFunction);
  return each.find(({ paying }) => paying.length > 0) ?? callersOfFunction(signature);
}

/** The first call whose checks add up. Beside a function's own nested loops they do so only where threads queue. */
export function costlyCallOf(signature: Signature): CythonNode | undefined {
  const { paying } = callersOf(signature);
  return paying.find(paying.length > 0 && signature.halves.some(isHeavy) ? isMadeInParallel : isRepeated);
}

const isInService = oncePer((files: readonly CythonModel[]): boolean => {
  const lines = files.flatMap((file) => file.regions().filter(({ role }) => role === "function"));
  return (
    lines.some(({ keyword }) => keyword === "def" || keyword === "cpdef") ||
    files.flatMap(topFunctionsIn).some((other) => callsOf(other).length > 0)
  );
});

const stallsThreads = oncePer((files: readonly CythonModel[]): boolean =>
  files
    .flatMap((file) => file.regions().flatMap(nogilSignaturesWithoutClause))
    .some((other) => forcesGilCheck(other) && callersOf(other).paying.some(isMadeInParallel)),
);

/**
 * Whether a function that nothing calls looks left over: its module is built and in use, and no call of its neighbours
 * pays in a `prange`, as its own first call would be likely to.
 */
export function isLeftOver({ statement: { model } }: Signature): boolean {
  const files = moduleFiles(model);
  return buildScriptsOf(model).length > 0 && isInService(files) && !stallsThreads(files);
}
