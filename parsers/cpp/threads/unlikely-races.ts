// Races that are real by the letter, but cannot hurt in practice.
import { type Span, spanContains } from "../../../src/core/index.ts";
import { testOf } from "../flow/statements.ts";
import { localOf, usesOf, variableInitializedBy } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { blockExtentOf } from "../sizes/kernel-launches.ts";
import { AXES } from "../sizes/launches.ts";
import { callOf, operandsOf, targetAssigned } from "../syntax/expressions.ts";
import { axisOf } from "../types/conversions.ts";
import { type AccessPair, placeIn } from "./access-pairs.ts";
import { WARP_SIZE } from "./built-ins.ts";
import { symbolicValueOf } from "./evaluate.ts";
import type { Frame } from "./frames.ts";
import { conditionsOn, picksOneThread } from "./guards.ts";
import { subscriptsOf } from "./memory.ts";
import type { MemoryAccess } from "./memory-accesses.ts";
import { isUniform, type Value } from "./polynomial.ts";
import { rootOf } from "./shared-roots.ts";
import type { Reach } from "./witness.ts";

const EXCHANGE = /shfl|shuffle|ballot|^(?:__)?(?:any|all)(?:_sync)?$|warp_?(?:all_?)?reduce|^reduce$|clusive_scan$/i;

/** Tells whether some code is written after the first access and before the second, also by way of their loop. */
export function betweenOf({ first, second, repeated }: AccessPair, frame: Frame): (span: Span) => boolean {
  const [from, to] = [placeIn(frame, first).start, placeIn(frame, second).start];
  return ({ start, end }) =>
    repeated ? spanContains(repeated, start) && (end > from || start < to) : end > from && start < to;
}

const isExchange = (node: CppNode) => EXCHANGE.test(callOf(node)?.name ?? "");

/** Whether a shuffle or a vote is written between a read and the write after it, also in the callees that make them. */
function hasExchangeBetween(pair: AccessPair, frame: Frame): boolean {
  const { first, second, repeated } = pair;
  const isBetween = betweenOf(pair, frame);
  const inCallee = (access: MemoryAccess, isOnSide: (call: CppNode) => boolean) =>
    access.frame !== frame && access.frame.owner.find((call) => isExchange(call) && isOnSide(call)) !== undefined;
  if (first.kind !== "read") return false;
  return (
    (repeated ?? frame.owner).find((call) => isExchange(call) && isBetween(call)) !== undefined ||
    inCallee(first, ({ start }) => start > first.node.start) ||
    inCallee(second, ({ start }) => start < second.node.start)
  );
}

/** A loop that strides over the grid's `y` or `z` mostly comes round only when there are too many rows for a grid. */
function comesRoundRarely({ repeated }: AccessPair, frame: Frame): boolean {
  const test = repeated && testOf(repeated);
  return test !== undefined && symbolicValueOf(test, frame).atoms.some(({ key }) => /^gridDim\.[yz]$/.test(key));
}

/** Lanes that make a read together are through with it before any of them gets to a later write, in practice. */
function isReadTogether({ first, second, repeated }: AccessPair): boolean {
  const laterTests = new Set(conditionsOn(second).map(({ key }) => key));
  const isOfBoth = (test: Value) => isUniform(test) || laterTests.has(test.key);
  const namesLanes = [...subscriptsOf(first.place), ...conditionsOn(second)].some(({ atoms }) =>
    atoms.some(({ operator, operands }) => operator === "%" && operands?.[1]?.number === WARP_SIZE),
  );
  return first.kind === "read" && !repeated && namesLanes && conditionsOn(first).every(isOfBoth);
}

/** A shuffle or a vote orders no memory, but in practice a read before it is over by then. */
function isUnlikelyWithinWarp(pair: AccessPair, frame: Frame): boolean {
  return (
    hasExchangeBetween(pair, frame) ||
    isReadTogether(pair) ||
    (pair.first.kind === "read" && comesRoundRarely(pair, frame))
  );
}

/** `if (*p == threadIdx.x) *p = value`: the lanes have voted for one of them, and the others only see that they lost. */
function isWinnersWrite({ first, second, repeated }: AccessPair): boolean {
  const sides = first.node.parent && operandsOf(first.node.parent, ["=="]);
  const test = first.node.closest("condition_clause");
  const isGuarded = test?.parent?.field("consequence")?.contains(second.node) === true;
  return !repeated && isGuarded && sides?.some((side) => axisOf(side, "threadIdx")) === true;
}

/** A block of two dimensions is seldom wider than a warp, so one warp reads `tile[threadIdx.y]` and fills it again. */
function refillsOwnRow({ first, second, repeated }: AccessPair, owner: CppNode): boolean {
  const isInOwnRow = ({ place }: MemoryAccess) => subscriptsOf(place)[0]?.atom?.key === "threadIdx.y";
  const isRefill = repeated !== undefined && first.kind === "read" && [first, second].every(isInOwnRow);
  return isRefill && (blockExtentOf(owner, "x") ?? WARP_SIZE) <= WARP_SIZE;
}

function isLaunchedAsOneWarp(owner: CppNode): boolean {
  return AXES.reduce((threads, axis) => threads * (blockExtentOf(owner, axis) ?? Number.NaN), 1) <= WARP_SIZE;
}

/** A block's reduction returns element 0 to all threads, but only the one that writes it again looks at the result. */
function isReadForOne({ first }: AccessPair, frame: Frame): boolean {
  const call = placeIn(frame, first);
  if (first.kind !== "read" || first.frame === frame || !first.node.parent?.is("return_statement")) return false;
  const target = targetAssigned(call);
  const holder = variableInitializedBy(call) ?? (target && localOf(rootOf(target)));
  const block = call.closest("compound_statement");
  const uses = (holder ? usesOf(holder) : []).filter((use) => use.start > call.end && block?.contains(use));
  // `lane == 0` picks one in every warp.
  const picksFirst = (test: Value) => picksOneThread(test) && test.atoms.every(({ operator }) => operator !== "%");
  return uses.length > 0 && uses.every((node) => conditionsOn({ node, frame }).some(picksFirst));
}

export function isUnlikelyToHurt(pair: AccessPair, frame: Frame, reach: Reach): boolean {
  const { owner } = frame;
  if (isWinnersWrite(pair) || refillsOwnRow(pair, owner) || isReadForOne(pair, frame)) return true;
  return isUnlikelyWithinWarp(pair, frame) && (reach === "warp" || isLaunchedAsOneWarp(owner));
}
