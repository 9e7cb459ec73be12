import { withoutParentheses } from "../../../src/core/index.ts";
import { type CppFlowNode, flowOf } from "../flow/function-flow.ts";
import { isArm, pathUp, statementRunning, testOf } from "../flow/statements.ts";
import type { CppNode } from "../node.ts";
import { callOf, operandsOf, walkOwnCode } from "../syntax/expressions.ts";
import { ANY_WAIT, WIDE_WAIT } from "./barriers.ts";
import { type Collective, collectiveOf } from "./collectives.ts";
import { frameOf } from "./frames.ts";
import { followInterval } from "./intervals.ts";

/** A collective that can follow another on the same storage with no barrier between. */
export interface Reuse {
  readonly earlier: Collective;
  readonly later: Collective;
  readonly isNextRound: boolean;
}

/** `Reduce(storage)` only makes the object, as does `Max()` among its arguments. */
function constructionsFor({ call, storage }: Collective): (CppNode | undefined)[] {
  const { receiver, arguments: given = [] } = callOf(call) ?? {};
  const functors = given.slice(1).filter((one) => callOf(one)?.arguments.length === 0 && !callOf(one)?.receiver);
  return [receiver, storage.parent?.parent, ...functors];
}

/** The spelling of the tests that let one of two calls run, and are not around the other. */
function ownTests(call: CppNode, other: CppNode): string {
  const arms = pathUp(call).filter((node) => isArm(node) && !node.contains(other));
  return arms.map(({ parent, fieldName }) => `${fieldName} ${parent && testOf(parent)?.spelling}`).join();
}

/** Whether a branch in a loop may let a call run in one round only: it tests for equality, or a flag. */
function mayRunInOneRound(call: CppNode, loop: CppNode): boolean {
  return pathUp(call, loop).some((arm) => {
    const test = arm.fieldName === "consequence" && arm.parent ? testOf(arm.parent) : undefined;
    return isArm(arm) && !(test && operandsOf(withoutParentheses(test), ["<", "<=", ">", ">=", "!="]));
  });
}

function isSureReuse(earlier: Collective, later: Collective, repeated: CppNode | undefined): boolean {
  if (earlier.memory !== later.memory) return false;
  if (repeated) return !later.varies && ![earlier, later].some(({ call }) => mayRunInOneRound(call, repeated));
  if (later.varies && statementRunning(earlier.call)?.next !== statementRunning(later.call)) return false;
  // Two conditions may exclude each other in a way that does not show.
  const [first, second] = [ownTests(earlier.call, later.call), ownTests(later.call, earlier.call)];
  return first === "" || second === "" || first === second;
}

/** At most one for each collective of a function. Another collective parts two uses, since it holds a barrier. */
export function storageReusesIn(owner: CppNode): Reuse[] {
  const uses = new Map<CppNode, Collective>();
  walkOwnCode(owner, (node) => {
    const use = node.is("call_expression") ? collectiveOf(node) : undefined;
    if (use) uses.set(node, use);
  });
  const constructions = new Set([...uses.values()].flatMap(constructionsFor));
  const reuses = new Map<Collective, Reuse>();
  for (const earlier of uses.values()) {
    const flow = flowOf(owner);
    const waits = earlier.isOneWarp ? ANY_WAIT : WIDE_WAIT;
    const isBarrier = (part: CppNode) => !uses.has(part) && !constructions.has(part) && waits.isAt(part);
    const passes = (parts: readonly CppNode[], repeated?: CppNode) => {
      const stop = parts.find((part) => uses.has(part) || isBarrier(part));
      const later = stop && uses.get(stop);
      if (later && isSureReuse(earlier, later, repeated) && (!repeated || !reuses.has(later)))
        reuses.set(later, { earlier, later, isNextRound: repeated !== undefined });
      return !stop;
    };
    const start = flow.nodeAt(earlier.call);
    const own = start ? flow.graph.partsOf(start) : [];
    if (!start || !passes(own.slice(own.indexOf(earlier.call) + 1))) continue;
    followInterval(start, frameOf(owner), {
      reach: (node: CppFlowNode, repeated) => (passes(flow.graph.partsOf(node), repeated) ? "go on" : "stop"),
      holdsBarrier: (statement) => statement.find(isBarrier) !== undefined,
    });
  }
  return [...reuses.values()];
}
