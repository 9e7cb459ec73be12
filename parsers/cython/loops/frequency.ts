import { oncePer } from "../../../src/core/index.ts";
import { isExampleCode } from "../build/side-code.ts";
import { callsOf, valueUsesOf } from "../calls/callers.ts";
import { functionAround, type Signature, signaturesAmong } from "../functions/signature.ts";
import { isInterface } from "../names/modules.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { calleeOf, referentsOf } from "../types/type-of.ts";
import { isPythonCall, loopsWith } from "./c-loops.ts";
import { hasFewRounds, innerLoopsOf, isLoop, loopsAmong, loopsAround } from "./loops.ts";

/** How often a function runs, and how much work one call of it is. */

const linesOutsideBlocks = ({ statement }: Signature) =>
  statement.descendants.filter(({ parent }) => parent === statement);

const isLongLoop = (line: Statement) => isLoop(line) && !hasFewRounds(line);

/** Whether a function runs nested loops or calls Python, outside any condition. */
export const isHeavy = oncePer((signature: Signature): boolean =>
  linesOutsideBlocks(signature).some((line) =>
    isLongLoop(line)
      ? innerLoopsOf(line).some(isLongLoop)
      : line.last === line && line.tree.root.find(isPythonCall) !== undefined,
  ),
);

/** Whether a loop calls a heavy function of the project. */
export const callsHeavyFunction = loopsWith(
  (node) =>
    node.is("call") &&
    !node.closest("raise_statement") &&
    signaturesAmong(referentsOf(calleeOf(node))).some(({ halves }) => halves.some(isHeavy)),
);

/** Whether the project shows every call of a function. A method or a callback can be called under another name. */
const hasOnlyDirectCalls = (signature: Signature) => !signature.class && valueUsesOf(signature).length === 0;

/** Whether every chain of calls to a node starts in a `def` function or at module level, and passes through no loop. */
export function runsOncePerPythonCall(node: CythonNode): boolean {
  const places = new Set([node]);
  for (const place of places) {
    if (loopsAround(place).length > 0) return false;
    const owner = functionAround(place);
    if (!owner?.isC) continue;
    const calls = hasOnlyDirectCalls(owner) ? callsOf(owner) : [];
    if (calls.length === 0 || calls.some((call) => functionAround(call) === owner)) return false;
    for (const call of calls) places.add(call);
  }
  return true;
}

/** Whether a node is in a `cdef` function that its module neither uses nor exports. */
export function isInUnusedFunction(node: CythonNode): boolean {
  const owner = functionAround(node);
  if (owner?.statement.keyword !== "cdef") return false;
  const isExported = ({ statement }: Signature) =>
    isInterface(statement.model) ||
    statement.node?.children.some((child) => child.is("modifier") && /^(?:public|api)$/.test(child.text));
  const mayBeIncluded = node.model.kind === "pxi";
  return !mayBeIncluded && !owner.halves.some(isExported) && hasOnlyDirectCalls(owner) && callsOf(owner).length === 0;
}

const SETS_UP = /^_*(?:[cC]?[iI]nit(?:iali[sz]e)?|[sS]et_?[uU]p|[cC]onfigure)(?![a-z])/;

const isNamedForSetUp = (signature: Signature | undefined) => SETS_UP.test(signature?.name?.text ?? "");

/** A constructor or a function named like one, which no loop calls, or a C function that only those call. */
const runsAtSetUp = oncePer((signature: Signature): boolean => {
  const calls = signature.isC ? callsOf(signature) : [];
  if (calls.some((call) => loopsAround(call).length > 0)) return false;
  const isHelper = !signature.isCallableFromPython && calls.length > 0;
  return isNamedForSetUp(signature) || (isHelper && calls.map(functionAround).every(isNamedForSetUp));
});

const depthOf = (loops: readonly Statement[]) => loops.filter(isLongLoop).length;

const deepestNestIn = oncePer(({ statement }: Signature): number =>
  statement.descendants
    .filter(isLongLoop)
    .reduce((deepest, loop) => Math.max(deepest, 1 + depthOf(loopsAmong(loop.ancestors))), 0),
);

/** Whether a node's loops take little of a run: in an example, at set-up, or beside loops that nest twice as deep. */
export function isSideWork(node: CythonNode): boolean {
  const owner = functionAround(node);
  if (!owner || isExampleCode(node.model)) return true;
  const depth = depthOf(loopsAround(node));
  return (depth > 0 && 2 * depth <= deepestNestIn(owner)) || runsAtSetUp(owner);
}
