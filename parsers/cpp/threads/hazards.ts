// Whether the order of two accesses matters, whichever threads make them.
import { oncePer } from "../../../src/core/index.ts";
import { pathUp, testOf } from "../flow/statements.ts";
import type { CppNode } from "../node.ts";
import { callOf } from "../syntax/expressions.ts";
import type { AccessPair } from "./access-pairs.ts";
import { symbolicValueOf } from "./evaluate.ts";
import { namesType } from "./expression-values.ts";
import type { MemoryAccess } from "./memory-accesses.ts";
import { isUniform } from "./polynomial.ts";
import type { Dimension } from "./subscripts.ts";

export const isWrite = ({ kind }: MemoryAccess) => kind === "write" || kind === "update";

export function storedBy({ by, kind }: MemoryAccess): CppNode | undefined {
  return kind === "write" ? by.field("right") : undefined;
}

export function storesConstant(access: MemoryAccess): boolean {
  const value = storedBy(access);
  if (!value) return false;
  // `T()`, `T{}` and `zero<T>()`.
  const call = callOf(value);
  const isBlank =
    call?.arguments.length === 0 && !call.receiver && (/^zero$/i.test(call.name) || namesType(call.callee));
  return isBlank || symbolicValueOf(value, access.frame).variance === "constant";
}

/** A loop or a test around an atomic peeks at its target on purpose, to spare the atomic or to retry it. */
function isPolled(atomic: MemoryAccess, read: MemoryAccess): boolean {
  const isTestedFirst = pathUp(atomic.by).some((statement) => testOf(statement)?.contains(read.node));
  return (isTestedFirst && atomic.frame === read.frame) || /cas/i.test(callOf(atomic.by)?.name ?? "");
}

/** A loop that lowers or raises a value until it settles may read it at any time. */
function onlyConverges(atomic: MemoryAccess): boolean {
  return /min|max/i.test(callOf(atomic.by)?.name ?? "");
}

/** `s[t + 1]` beside `s[t]` fills the rim of a tile. */
function isShifted([a, b]: Dimension): boolean {
  return a.key !== b.key && a.has("thread") && isUniform(a.minus(b)) && !a.minus(b).has("round");
}

/** Two plain writes are taken to store the same, unless the first clears what the second then sets. */
export function isHazard({ first, second, repeated }: AccessPair, dimensions: readonly Dimension[]): boolean {
  if (first.kind === "atomic" && second.kind === "read")
    return !isPolled(first, second) && !(repeated && onlyConverges(first));
  if (first.kind !== "write" || second.kind !== "write") return isWrite(first) || isWrite(second);
  return storesConstant(first) && !storesConstant(second) && !repeated && !dimensions.some(isShifted);
}

/** After `while (atomicCAS(&lock, 0, 1))` or a wait for a flag, the threads take turns. */
export const isUnderLock = oncePer(({ node }: MemoryAccess): boolean => {
  const takesLock = (statement: CppNode | undefined) =>
    statement?.is("while_statement") &&
    (statement.field("body")?.children.length === 0 ||
      testOf(statement)?.find((part) => /atomic(?:CAS|Exch)|acquire|volatile/.test(callOf(part)?.name ?? "")));
  return pathUp(node).some((statement) =>
    [statement, statement.previous, statement.previous?.previous].some(takesLock),
  );
});
