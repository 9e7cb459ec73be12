// Attempts to order the blocks of a grid with means that order one block, or one thread.
import { oncePer, uniqueBy } from "../../../src/core/index.ts";
import { findPath } from "../../../src/flow/index.ts";
import { callersOf } from "../calls/callers.ts";
import { type CppFlowNode, flowOf } from "../flow/function-flow.ts";
import { headOf } from "../functions/execution-space.ts";
import { hasSpecifier, localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { integerValueOf } from "../sizes/constants.ts";
import { extentsOf, launchOf } from "../sizes/launches.ts";
import { callOf, subscriptOf } from "../syntax/expressions.ts";
import { originOf } from "../types/conversions.ts";
import { ANY_WAIT, intrinsicSyncOf, mayRunCode, Sync, syncOf, syncWithin } from "./barriers.ts";

import { frameOf, type Site, siteOf } from "./frames.ts";
import { conditionsOn, equationOf, picksOneThread } from "./guards.ts";
import { followInterval } from "./intervals.ts";
import { keyOfPlace, subscriptsOf } from "./memory.ts";
import { type MemoryAccess, memoryAccessAt } from "./memory-accesses.ts";
import { isUniform, type Value } from "./polynomial.ts";
import { rootOf } from "./shared-roots.ts";

const COUNTS = /^atomic(?:Add|Inc)/;

const globalAccessesIn = oncePer((owner: CppNode): readonly MemoryAccess[] => {
  const { graph } = flowOf(owner);
  const accesses = graph.nodes.flatMap((node) =>
    graph.partsOf(node).flatMap((part) => memoryAccessAt(part, frameOf(owner)) ?? []),
  );
  return accesses.filter(({ place }) => place.space === "global");
});

const mentions = (value: Value, variable: string) => value.atoms.some(({ key }) => key.startsWith(variable));
const isStore = ({ kind }: MemoryAccess) => kind === "write" || kind === "update";

/** The tests of `threadIdx` itself. One of a lane number picks a thread in every warp. */
function leaderTests(access: MemoryAccess): string[] {
  const picksLeader = (test: Value) => picksOneThread(test) && equationOf(test)?.has("operation") === false;
  return conditionsOn(access).flatMap((test) => (picksLeader(test) ? test.key : []));
}

/** Gives `visit` the parts that can run after one with no barrier between. */
function followUnordered(from: CppNode, owner: CppNode, visit: (part: CppNode) => void): void {
  const flow = flowOf(owner);
  const start = flow.nodeAt(from);
  const passes = (part: CppNode) => {
    visit(part);
    return (syncOf(part) & ANY_WAIT) === 0;
  };
  if (!start) return;
  followInterval(start, frameOf(owner), {
    reach: (node, repeated) => (!repeated && flow.graph.partsOf(node).every(passes) ? "go on" : "stop"),
    holdsBarrier: (statement) => (syncWithin(statement) & ANY_WAIT) !== 0,
  });
}

/** One thread counts its block as done, while the others may not have stored their results. */
export interface EarlyTicket {
  readonly atomic: CppNode;
  readonly fence: CppNode;
  readonly store: CppNode;
  /** No test of the thread stands around the fence. */
  readonly isFenceForAll: boolean;
}

export function earlyTicketsIn(owner: CppNode): EarlyTicket[] {
  const isFence = (part: CppNode) => mayRunCode(part) && intrinsicSyncOf(part) === Sync.fence;
  if (!owner.find(isFence) || !owner.find((node) => COUNTS.test(callOf(node)?.name ?? ""))) return [];
  const accesses = globalAccessesIn(owner);
  const counts = accesses.filter(({ by }) => COUNTS.test(callOf(by)?.name ?? ""));
  const tickets = new Map<CppNode, EarlyTicket>();
  for (const store of accesses.filter(
    (access) => isStore(access) && subscriptsOf(access.place).some((one) => one.has("thread")),
  )) {
    const own = leaderTests(store);
    const isByOthers = (count: MemoryAccess) => leaderTests(count).some((test) => !own.includes(test));
    followUnordered(store.by, owner, (fence) => {
      if (!isFence(fence)) return;
      const isFenceForAll = !conditionsOn(siteOf(fence)).some((test) => test.has("thread"));
      followUnordered(fence, owner, (atomic) => {
        if (!tickets.has(atomic) && counts.some((count) => count.by === atomic && isByOthers(count)))
          tickets.set(atomic, { atomic, fence, store: store.node, isFenceForAll });
      });
    });
  }
  return [...tickets.values()];
}

/** One thread of the grid stores, and a block's barrier is trusted to hold back the other blocks. */
export interface GridHandover {
  readonly barrier: CppNode;
  readonly store: CppNode;
  readonly use: CppNode;
}

function isByOneBlock(site: Site): boolean {
  return conditionsOn(site).some((test) => equationOf(test) && mentions(test, "blockIdx") && !test.has("data"));
}

/** In `clearsFirst ? 1 : blocks`, the author has seen to it. */
function mayBeOne(extent: CppNode | undefined): boolean {
  const origin = extent && originOf(extent);
  return origin?.is("conditional_expression")
    ? origin.children.slice(1).some(mayBeOne)
    : origin !== undefined && integerValueOf(origin) === 1;
}

function isLaunchedAsOneBlock(kernel: CppNode): boolean {
  const grids = callersOf(kernel).calls.flatMap((call) => launchOf(call)?.grid ?? []);
  return grids.length > 0 && grids.every((grid) => extentsOf(grid).every(mayBeOne));
}

function handoverOf(store: MemoryAccess, owner: CppNode): GridHandover | undefined {
  const flow = flowOf(owner);
  const search = (from: CppNode, isEnd: (part: CppNode) => boolean) => {
    const start = flow.nodeAt(from);
    const avoiding = (node: CppFlowNode) =>
      flow.graph.partsOf(node).some((part) => syncOf(part) & (Sync.grid | Sync.unknown));
    const to = (node: CppFlowNode) => flow.graph.partsOf(node).some(isEnd);
    const end = start && findPath(start, { to, avoiding, follows: ({ kind }) => kind !== "may-raise" })?.at(-1)?.to;
    return end && flow.graph.partsOf(end).find(isEnd);
  };
  const uses = globalAccessesIn(owner).filter(
    (use) => keyOfPlace(use.place) === keyOfPlace(store.place) && !isByOneBlock(use),
  );
  const barrier = uses.length > 0 ? search(store.by, (part) => (syncOf(part) & Sync.block) !== 0) : undefined;
  const use = barrier && search(barrier, (part) => uses.some(({ by }) => by === part));
  return barrier && use && { barrier, store: store.node, use };
}

/** `*flag = 0`, `counts[1] = 0` or `total = 0` under an `if`, which is much quicker to see than where it leads. */
function mayStoreAtFixedPlace(node: CppNode): boolean {
  const target = node.is("assignment_expression") ? node.field("left") : undefined;
  const index = target && subscriptOf(target)?.index;
  if (!target || localOf(target) || (index && localOf(index)?.kind === "variable")) return false;
  const root = localOf(rootOf(target));
  if (root && (root.isArray || hasSpecifier(root, "__shared__") || (root.depth === 0 && root.kind === "variable")))
    return false;
  return node.closest("if_statement") !== undefined && isByOneBlock(siteOf(node));
}

export function gridHandoversIn(owner: CppNode): GridHandover[] {
  if (headOf(owner.model, owner).space !== "global" || !owner.find(mayStoreAtFixedPlace)) return [];
  const isFixed = (subscript: Value) =>
    isUniform(subscript) && !mentions(subscript, "blockIdx") && !subscript.has("round");
  const handovers = globalAccessesIn(owner)
    .filter((access) => access.kind === "write" && subscriptsOf(access.place).every(isFixed))
    .filter((store) => isByOneBlock(store) && conditionsOn(store).some(picksOneThread))
    .flatMap((store) => handoverOf(store, owner) ?? []);
  return handovers.length === 0 || isLaunchedAsOneBlock(owner) ? [] : uniqueBy(handovers, ({ barrier }) => barrier);
}
