// Attempts to order the blocks of a grid with means that order one block, or one thread.
import { uniqueBy } from "../../../src/core/index.ts";
import { findPath } from "../../../src/flow/index.ts";
import { callersOf } from "../calls/callers.ts";
import { type CppFlowNode, flowOf } from "../flow/function-flow.ts";
import { headOf } from "../functions/execution-space.ts";
import { hasSpecifier, localOf } from "../names/declarations.ts";
import { derivesFrom } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { integerValueOf } from "../sizes/constants.ts";
import { extentsOf, launchOf } from "../sizes/launches.ts";
import { callOf, subscriptOf, walkOwnCode } from "../syntax/expressions.ts";
import { originOf } from "../types/conversions.ts";
import { ANY_WAIT, bodiesRunBy, intrinsicSyncOf, Sync, SyncSearch } from "./barriers.ts";
import { activePartsOf, lastPartsOf } from "./effects.ts";
import { frameOf, type Site, siteOf } from "./frames.ts";
import { conditionsOn, equationOf, picksOneThread } from "./guards.ts";
import { followInterval } from "./intervals.ts";
import { keyOfPlace, subscriptsOf } from "./memory.ts";
import { type MemoryAccess, memoryAccessAt } from "./memory-accesses.ts";
import { isUniform, type Value } from "./polynomial.ts";
import { rootOf } from "./shared-roots.ts";
import { runsOtherCode } from "./touches.ts";

const BLOCK_WAIT = new SyncSearch(Sync.block);
const GRID_WAIT = new SyncSearch(Sync.grid | Sync.unknown);

const isCount = (node: CppNode) => /^atomic(?:Add|Inc)/.test(callOf(node)?.name ?? "");
const isFence = (node: CppNode) =>
  callOf(node)?.name.startsWith("__threadfence") === true && intrinsicSyncOf(node) === Sync.fence;

/** Those that the chosen parts of a function make, in the order in which they run. */
export function globalAccessesIn(owner: CppNode, isChosen: (part: CppNode) => boolean): MemoryAccess[] {
  const { graph } = flowOf(owner);
  return graph.nodes
    .flatMap((node) => graph.partsOf(node).filter(isChosen))
    .flatMap((part) => memoryAccessAt(part, frameOf(owner)) ?? [])
    .filter(({ place }) => place.space === "global");
}

const mentions = (value: Value, variable: string) => value.atoms.some(({ key }) => key.startsWith(variable));

/** The tests of `threadIdx` itself. One of a lane number picks a thread in every warp. */
export function leaderTests(access: MemoryAccess): string[] {
  const picksLeader = (test: Value) => picksOneThread(test) && equationOf(test)?.has("operation") === false;
  return conditionsOn(access).flatMap((test) => (picksLeader(test) ? test.key : []));
}

/** Gives `visit` the parts that can run after one with no barrier between. */
export function followUnordered(from: CppNode, owner: CppNode, visit: (part: CppNode) => void): void {
  const flow = flowOf(owner);
  const start = flow.nodeAt(from);
  const passes = (part: CppNode) => {
    visit(part);
    return !ANY_WAIT.isAt(part);
  };
  if (!start) return;
  followInterval(start, frameOf(owner), {
    reach: (node, repeated) => (!repeated && flow.graph.partsOf(node).every(passes) ? "go on" : "stop"),
    holdsBarrier: ANY_WAIT.isIn,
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

/** The atomics that count after a fence, with no barrier between. */
function countsAfter(fence: CppNode, owner: CppNode): MemoryAccess[] {
  const counts = new Set<CppNode>();
  followUnordered(fence, owner, (part) => isCount(part) && counts.add(part));
  return globalAccessesIn(owner, (part) => counts.has(part));
}

/** What each thread stores to global memory, with the place in a function that does so or calls what does so last. */
function resultsStoredBy(owner: CppNode): { store: MemoryAccess; at: CppNode }[] {
  const frame = frameOf(owner);
  const isResult = ({ kind, place }: MemoryAccess) =>
    kind !== "read" &&
    place.space === "global" &&
    subscriptsOf(place).some((one) => /varying|exchanged/.test(one.variance));
  const accessesAt = (part: CppNode) => {
    const [callee] = (runsOtherCode(part) && bodiesRunBy(part)) || [];
    const inner = callee && frame.enter(part, callee);
    if (inner) return lastPartsOf(inner).flatMap((last) => memoryAccessAt(last, inner) ?? []);
    return memoryAccessAt(part, frame) ?? [];
  };
  const parts = flowOf(owner).graph.nodes.flatMap((node) => activePartsOf(node, frame));
  return parts.flatMap((at) =>
    [accessesAt(at)]
      .flat()
      .filter(isResult)
      .map((store) => ({ store, at })),
  );
}

export function earlyTicketsIn(owner: CppNode): EarlyTicket[] {
  const countsByFence = new Map<CppNode, MemoryAccess[]>();
  walkOwnCode(owner, (node) => isFence(node) && countsByFence.set(node, countsAfter(node, owner)));
  if (![...countsByFence.values()].flat().some((count) => leaderTests(count).length > 0)) return [];
  const tickets = new Map<CppNode, EarlyTicket>();
  for (const { store, at } of resultsStoredBy(owner)) {
    const own = leaderTests(store);
    const isByOthers = (count: MemoryAccess) => leaderTests(count).some((test) => !own.includes(test));
    followUnordered(at, owner, (fence) => {
      for (const { by: atomic } of countsByFence.get(fence)?.filter(isByOthers) ?? []) {
        const isFenceForAll = !conditionsOn(siteOf(fence)).some((test) => test.has("thread"));
        if (!tickets.has(atomic)) tickets.set(atomic, { atomic, fence, store: store.node, isFenceForAll });
      }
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
    const avoiding = (node: CppFlowNode) => flow.graph.partsOf(node).some(GRID_WAIT.isAt);
    const to = (node: CppFlowNode) => flow.graph.partsOf(node).some(isEnd);
    const end = start && findPath(start, { to, avoiding, follows: ({ kind }) => kind !== "may-raise" })?.at(-1)?.to;
    return end && flow.graph.partsOf(end).find(isEnd);
  };
  const isUse = (part: CppNode) => {
    const use = memoryAccessAt(part, store.frame);
    return use?.place.space === "global" && keyOfPlace(use.place) === keyOfPlace(store.place) && !isByOneBlock(use);
  };
  const barrier = search(store.by, BLOCK_WAIT.isAt);
  const use = barrier && search(barrier, isUse);
  return barrier && use && { barrier, store: store.node, use };
}

const isPosition = (node: CppNode) => node.is("identifier") && /^(?:thread|block)Idx$/.test(node.text);

/** `*flag = 0`, `counts[1] = 0` or `total = 0` under an `if`, which is much quicker to see than where it leads. */
function mayStoreAtFixedPlace(node: CppNode): boolean {
  const target = node.is("assignment_expression") ? node.field("left") : undefined;
  const index = target && subscriptOf(target)?.index;
  if (!target || localOf(target) || (index && localOf(index)?.kind === "variable")) return false;
  const root = localOf(rootOf(target));
  if (root && (root.isArray || hasSpecifier(root, "__shared__") || (root.depth === 0 && root.kind === "variable")))
    return false;
  return node.closest("if_statement") !== undefined && !derivesFrom(target, isPosition);
}

export function gridHandoversIn(owner: CppNode): GridHandover[] {
  if (headOf(owner.model, owner).space !== "global" || !owner.find(mayStoreAtFixedPlace)) return [];
  const isFixed = (subscript: Value) =>
    isUniform(subscript) && !mentions(subscript, "blockIdx") && !subscript.has("round");
  const handovers = globalAccessesIn(owner, mayStoreAtFixedPlace)
    .filter((access) => access.kind === "write" && subscriptsOf(access.place).every(isFixed))
    .filter((store) => isByOneBlock(store) && conditionsOn(store).some(picksOneThread))
    .flatMap((store) => handoverOf(store, owner) ?? []);
  return handovers.length === 0 || isLaunchedAsOneBlock(owner) ? [] : uniqueBy(handovers, ({ barrier }) => barrier);
}
