import { oncePer } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import { gilBlockAround } from "../directives.ts";
import { runsWithoutGil } from "../functions/nogil.ts";
import { furthestOverridden, withOverrides } from "../functions/overrides.ts";
import { functionAround, type Signature } from "../functions/signature.ts";
import { callsPython, indexesTypedArray } from "../loops/c-loops.ts";
import { isHeavy } from "../loops/frequency.ts";
import { isShort, loopsAround } from "../loops/loops.ts";
import { isPrange } from "../loops/parallel.ts";
import { calledWordsIn } from "../names/vocabulary.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround, type Statement } from "../outline/statement.ts";
import { isKind } from "../types/c-type.ts";
import { typeOfVariable } from "../types/type-of.ts";
import { callsOf, valueUsesOf } from "./callers.ts";

/** Whether a call is made so often that tens of nanoseconds for each add up. */

const BLOCKS = /(?:wait|sleep|delay|(?<![a-z])(?:poll|lock))(?![a-z])/i;

/** A function that sleeps or takes a lock runs at the pace of events, not of data. */
const isPaced = oncePer(({ statement }: Signature) =>
  statement.descendants.some(({ text }) => calledWordsIn(text).some((word) => BLOCKS.test(word))),
);

function waitsForEvents(loop: Statement): boolean {
  const { keyword, node } = loop;
  const owner = node && keyword === "while" && !indexesTypedArray(loop) ? functionAround(node) : undefined;
  return owner !== undefined && (/^(?:True|1)$/.test(node?.field("condition")?.text ?? "") || isPaced(owner));
}

const precedesRaise = (call: CythonNode) =>
  blocksAround(call).some(({ keyword, last }) => /^(?:if|elif|else)$/.test(keyword) && last.keyword === "raise") &&
  loopsAround(call).length === 0;

/** A loop that calls Python, or releases the GIL anew in each round, has greater costs. */
function isInTightLoop(call: CythonNode): boolean {
  const isTight = (loop: Statement) =>
    runsWithoutGil(call) ? isPrange(loop) || runsWithoutGil(loop.node ?? call) : !callsPython(loop);
  return loopsAround(call).some((loop) => !isShort(loop) && !waitsForEvents(loop) && isTight(loop));
}

export const rootOfFamily = furthestOverridden(() => true);

const callsReaching = (signature: Signature) =>
  (signature.class ? withOverrides(rootOfFamily(signature)) : [signature]).flatMap(callsOf);

/** The C function whose every call makes this one too, or may. */
function runnerOf(call: CythonNode): Signature[] {
  const owner = functionAround(call);
  return owner?.isC && !gilBlockAround(call) && !precedesRaise(call) ? [owner] : [];
}

/** A solver calls such a function for every step or point. */
function isNumericCallback(signature: Signature): boolean {
  const isReal = signature.parameters
    .map(typeOfVariable)
    .some((type) => isKind(type.kind === "pointer" ? type.target : type, "float", "complex"));
  return isReal && !signature.isCallableFromPython && valueUsesOf(signature).length > 0;
}

/** Beside nested loops or a wait, one check is lost. */
const lightRunnerOf = (call: CythonNode) => runnerOf(call).filter((owner) => !isHeavy(owner) && !isPaced(owner));

const wayToLoop = searchCalls({
  own: (signature: Signature) =>
    callsReaching(signature).some((call) => isInTightLoop(call) || functionAround(call) === signature) ||
    isNumericCallback(signature) ||
    undefined,
  next: (signature: Signature) => callsReaching(signature).flatMap(lightRunnerOf),
});

export function isRepeated(call: CythonNode): boolean {
  return isInTightLoop(call) || lightRunnerOf(call).some(wayToLoop) || isMadeInParallel(call);
}

const isInPrange = (call: CythonNode) => loopsAround(call).some(isPrange);

const wayToPrange = searchCalls({
  own: (signature: Signature) => callsReaching(signature).some(isInPrange) || undefined,
  next: (signature: Signature) => callsReaching(signature).flatMap(runnerOf),
});

/** Whether the threads of a `prange` make a call, and so queue for any lock that it takes. */
export function isMadeInParallel(call: CythonNode): boolean {
  return isInPrange(call) || runnerOf(call).some(wayToPrange);
}
