// A first look at what may use shared memory, which computes no value and finds no callee.
import { oncePer } from "../../../src/core/index.ts";
import { type Declared, initialValue, localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { callOf, walkOwnCode } from "../syntax/expressions.ts";
import { intrinsicSyncOf, mayRunCode } from "./barriers.ts";
import type { Frame } from "./frames.ts";
import { mayNameShared } from "./kernel-words.ts";
import { isAtomicCall, operationAt } from "./memory-accesses.ts";
import { isOwnMacro, mayBeShared } from "./shared-roots.ts";

/** A call, or a macro that stands as a statement, that is no atomic and none of the toolkit's other functions. */
export function runsOtherCode(part: CppNode): boolean {
  return mayRunCode(part) && !part.is("declaration") && !isAtomicCall(part) && intrinsicSyncOf(part) === undefined;
}

/** A lambda, or a functor whose class may have shared memory. Any other object is costly to look into. */
function mayBeClosure(local: Declared | undefined): boolean {
  if (local?.kind !== "variable") return false;
  return initialValue(local)?.is("lambda_expression") || (local.type !== undefined && mayNameShared(local.type));
}

/** Whether a call may come to shared memory that it is not handed: a macro, a lambda, or a helper with its own. */
export function mayBringShared(call: CppNode): boolean {
  const { callee = call, name = call.text, receiver } = callOf(call) ?? {};
  return (
    looksLikeMacro(name) || isOwnMacro(callee) || (!receiver && mayBeClosure(localOf(callee))) || mayNameShared(callee)
  );
}

/** The arguments of a call, and its object. */
export function handedTo(call: CppNode): readonly CppNode[] {
  const { receiver, arguments: given = [] } = callOf(call) ?? {};
  return receiver ? [...given, receiver] : given;
}

/** A load, a store or a call. */
interface Suspect {
  readonly part: CppNode;
  /** It touches shared memory only if one of these is shared. Nothing if it may in any case. */
  readonly operands: readonly CppNode[] | undefined;
}

const suspectsIn = oncePer((owner: CppNode): readonly Suspect[] => {
  const suspects: Suspect[] = [];
  walkOwnCode(owner, (part) => {
    const operand = operationAt(part)?.operand;
    const isCall = runsOtherCode(part);
    if (isCall && mayBringShared(part)) suspects.push({ part, operands: undefined });
    else if (isCall || operand) suspects.push({ part, operands: operand ? [operand] : handedTo(part) });
  });
  return suspects;
});

/** The parts of a frame that may access shared memory, themselves or in their callees. */
export const touchesIn = oncePer((frame: Frame): ReadonlySet<CppNode> => {
  const mayTouch = ({ operands }: Suspect) => !operands || operands.some((operand) => mayBeShared(operand, frame));
  return new Set(
    suspectsIn(frame.owner)
      .filter(mayTouch)
      .map(({ part }) => part),
  );
});
