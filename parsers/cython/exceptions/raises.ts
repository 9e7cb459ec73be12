import { oncePer } from "../../../src/core/index.ts";
import { type Edge, findPath, searchCalls, summarize } from "../../../src/flow/index.ts";
import { isBuiltByOldCython } from "../build/requirements.ts";
import { callsOf, valueUsesOf } from "../calls/callers.ts";
import { type Body, bodyOfFunction, type Step } from "../flow/body.ts";
import { returnTypeOf } from "../functions/results.ts";
import { functionAround, type Signature, signaturesAmong } from "../functions/signature.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";
import { alternativesOf, type CType, isKind, isPythonObject } from "../types/c-type.ts";
import { calleeOf, referentsOf } from "../types/type-of.ts";
import { cannotFire } from "./dead-guards.ts";
import { catches, exceptionRaisedBy } from "./exception-types.ts";
import { mayReachRaise } from "./raise-words.ts";
import { byPlace, swallowsExceptions } from "./risks.ts";

/** Which `raise` statements get to the end of a function, its own and those of its callees. */

/** An exception that nothing in a function handles. */
export interface Escape {
  /** The `raise` itself, or the call through which it comes. */
  readonly at: CythonNode;
  readonly raise: CythonNode;
}

/** Whether an exception that gets to the end of a function is printed and lost. */
export function losesExceptions(signature: Signature): boolean {
  if (!signature.isC) return false;
  const stops = swallowsExceptions(signature) || (!signature.clause && isBuiltByOldCython(signature.statement.model));
  const signalsAnyway = (type: CType) => isPythonObject(type) || isKind(type, "view", "unknown");
  return stops && !alternativesOf(returnTypeOf(signature)).some(signalsAnyway);
}

/** Whether an exception that leaves a step by one of these edges gets past every handler. */
function getsOut({ graph }: Body, step: Step, raise: CythonNode): boolean {
  const exception = exceptionRaisedBy(raise);
  const follows = ({ from, kind }: Edge<CythonSyntax>) => {
    if (from.role === "handler") return kind === "false" && !(from.syntax && catches(from.syntax, exception));
    // A handler that raises again is reported on its own.
    return kind !== "may-raise" && !(from.syntax?.is("raise_statement") && from !== step);
  };
  const first = step.out.find(({ kind }) => kind === (step.syntax?.is("raise_statement") ? "raise" : "may-raise"))?.to;
  if (!first || first === graph.raised) return first !== undefined;
  return findPath(first, { to: (node) => node === graph.raised, follows }) !== undefined;
}

/** The `raise` statements of a function, and its calls of functions that the project defines. */
const sourcesIn = oncePer((body: Body) =>
  body.graph.nodes.flatMap((step) =>
    body.graph.partsOf(step).flatMap((at) => {
      if (at.is("raise_statement")) return { step, at, callee: undefined };
      const callees = at.is("call") ? signaturesAmong(referentsOf(calleeOf(at))) : [];
      const callee = callees.find(({ hasBody }) => hasBody) ?? callees[0]?.definition;
      return callee && !losesExceptions(callee) ? { step, at, callee } : [];
    }),
  ),
);

export function escapesFrom(signature: Signature, followsCalls = true): Escape[] {
  const { definition } = signature;
  const body = definition && mayReachRaise(definition.statement) ? bodyOfFunction(definition) : undefined;
  if (!body) return [];
  return sourcesIn(body)
    .filter(({ callee }) => followsCalls || !callee)
    .flatMap(({ step, at, callee }) =>
      (callee ? raisesOf(callee) : [at]).flatMap((raise) => (getsOut(body, step, raise) ? { at, raise } : [])),
    );
}

/** Bounds the size of a summary: a handler seldom tells more kinds apart. */
const MOST_RAISES = 8;

/** The first few `raise` statements whose exception a caller gets. Guards that cannot fire are left out. */
export const raisesOf: (signature: Signature) => readonly CythonNode[] = summarize<Signature, readonly CythonNode[]>({
  assumed: [],
  unknown: [],
  compute(signature) {
    const live = escapesFrom(signature).filter((lost) => !cannotFire(lost.raise, lost.at));
    return [...new Set(live.map(({ raise }) => raise))].sort(byPlace).slice(0, MOST_RAISES);
  },
  equals: (a, b) => a.length === b.length && a.every((raise, index) => raise === b[index]),
});

const isCalledByC = (signature: Signature) =>
  signature.isForC || (!signature.isCallableFromPython && valueUsesOf(signature).length > 0);

/** Finds a caller, at any remove, that could hand an exception to Python; or a function whose callers are not all known. */
const wayOutToPython = searchCalls({
  own: (signature: Signature) =>
    (!isCalledByC(signature) && (!losesExceptions(signature) || functionsCalling(signature).includes(undefined))) ||
    undefined,
  next: (signature: Signature) =>
    isCalledByC(signature) ? [] : functionsCalling(signature).flatMap((caller) => caller ?? []),
});

function functionsCalling(signature: Signature): (Signature | undefined)[] {
  const calls = callsOf(signature);
  const areKnown = calls.length > 0 && !signature.isCallableFromPython && (!signature.class || signature.isFinal);
  return areKnown ? calls.map(functionAround) : [undefined];
}

/** Whether a function runs only for C code, which has no way to take an exception: as a callback, or for one. */
export function runsOnlyForC(signature: Signature): boolean {
  return wayOutToPython(signature) === undefined;
}
