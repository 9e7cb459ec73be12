// The threads past the end of the data leave before they have stored their part of a shared array.
import { uniqueBy } from "../../../src/core/index.ts";
import type { CppNode } from "../node.ts";
import { walkOwnCode } from "../syntax/expressions.ts";
import { objectOf } from "./access-pairs.ts";
import { dimensionsOf } from "./conflicts.ts";
import { isBoundsTest, restsOnLaunch, splitsBlock } from "./divergence.ts";
import { effectOf } from "./effects.ts";
import { symbolicValueOf } from "./evaluate.ts";
import { frameOf } from "./frames.ts";
import { conditionsOn } from "./guards.ts";
import { storedBy } from "./hazards.ts";
import { subscriptsOf } from "./memory.ts";
import type { MemoryAccess } from "./memory-accesses.ts";
import { isBlockBarrier } from "./missed-barriers.ts";
import { testsBefore } from "./missed-collectives.ts";
import { type Atom, literal, type Value } from "./polynomial.ts";
import { type Dimension, isComputable } from "./subscripts.ts";
import { touchesIn } from "./touches.ts";
import { type Demand, readsFromLaterThread } from "./witness.ts";

export interface UnfilledPart {
  readonly barrier: CppNode;
  readonly test: CppNode;
  readonly write: MemoryAccess;
  readonly read: MemoryAccess;
}

/** A test of a place in the grid against a size that is known only at run time. */
interface EndTest {
  readonly test: CppNode;
  readonly value: Value;
  /** The part of that place that tells the threads of a block apart. */
  readonly position: Value;
  readonly sizes: readonly string[];
}

function endTestOf(test: CppNode): EndTest | undefined {
  if (!isBoundsTest(test)) return undefined;
  const value = symbolicValueOf(test);
  const [difference] = value.atom?.operands ?? [];
  if (!difference?.key.includes("blockIdx") || !isComputable(difference) || difference.has("round")) return undefined;
  const own = difference.partWith(({ kind }) => kind === "thread");
  const bound = difference.minus(difference.partWith(({ key }) => /^(?:thread|block)Idx/.test(key)));
  const sizes = bound.atoms.flatMap(({ kind, key, variance }) =>
    kind === "size" && variance === "uniform" ? key : [],
  );
  const position = own.times(literal(Math.sign(own.terms[0]?.coefficient ?? 0)));
  return sizes.length > 0 && splitsBlock(test) ? { test, value, position, sizes } : undefined;
}

const isTestOf = ({ value }: EndTest, condition: Value) => condition.atoms.some(({ key }) => key === value.atom?.key);

const mentionsSize = ({ sizes }: EndTest, { atoms }: Value) => atoms.some(({ key }) => sizes.includes(key));

/** Nothing if the access may allow for the end of the data, by the size itself or by something that cannot be followed. */
function demandOf(access: MemoryAccess, subscripts: Value[], end: EndTest): Demand | undefined {
  const conditions = conditionsOn(access).filter((one) => !isTestOf(end, one));
  const mayAllowForEnd = (one: Value) => one.has("unknown", "choice") || mentionsSize(end, one);
  if ([...subscripts, ...conditions].some(mayAllowForEnd)) return undefined;
  if (conditions.some((one) => one.has("data"))) return undefined;
  const own = conditions.filter((one) => one.has("thread", "round") && !one.key.includes("blockIdx"));
  return { subscripts, conditions: own, ends: new Map(), whiles: new Map() };
}

/** `t / size * size + k`, or a `t / size` in both subscripts, keeps to the thread's own group. Data is made of whole groups. */
function staysInGroup([stored, loaded]: Dimension): boolean {
  const varying = loaded.terms.flatMap(({ factors }) => factors.filter(({ variance }) => variance === "varying"));
  const groups = varying.filter(({ kind, operator }) => kind === "operation" && operator === "/");
  const isInBoth = (group: Atom) => stored.coefficientOf(group).key === loaded.coefficientOf(group).key;
  return groups.length > 0 && (groups.length === varying.length || groups.some(isInBoth));
}

/** Every block copies the same table, whose length has nothing to do with the count. */
function copiesTable(write: MemoryAccess): boolean {
  const source = storedBy(write);
  const place = source && symbolicValueOf(source, write.frame).atom?.place;
  const subscripts = place?.space === "global" ? subscriptsOf(place) : [];
  const isSameInAllBlocks = (one: Value) => isComputable(one) && !one.key.includes("blockIdx");
  return subscripts.some((one) => one.has("thread")) && subscripts.every(isSameInAllBlocks);
}

function isLeftUnwritten(write: MemoryAccess, read: MemoryAccess, end: EndTest): boolean {
  const dimensions = dimensionsOf(write, read) ?? [];
  const [stored, loaded] = [dimensions.map(([one]) => one), dimensions.map(([, other]) => other)];
  if (!stored.every(isComputable) || !stored.some((one) => one.has("thread"))) return false;
  const isLookup = (one: Value) => one.has("data", "unknown");
  if (loaded.some(isLookup) && copiesTable(write)) return true;
  if (dimensions.some(staysInGroup)) return false;
  const [writers, readers] = [demandOf(write, stored, end), demandOf(read, loaded, end)];
  return writers !== undefined && readers !== undefined && readsFromLaterThread(writers, readers, end.position);
}

function unfilledAt(barrier: CppNode, end: EndTest, owner: CppNode): UnfilledPart | undefined {
  const frame = frameOf(owner);
  const accesses = [...touchesIn(frame)].flatMap((part) =>
    effectOf(part, frame).opening.map((access) => ({ access, isBefore: part.start < barrier.start })),
  );
  const stores = accesses.flatMap(({ access }) => (access.kind === "read" ? [] : access));
  const isBehindTest = (store: MemoryAccess) => conditionsOn(store).some((one) => isTestOf(end, one));
  const mayFillGap = (store: MemoryAccess) =>
    !isBehindTest(store) || conditionsOn(store).some((one) => !isTestOf(end, one) && mentionsSize(end, one));
  const firsts = accesses.flatMap(({ access, isBefore }) => (isBefore && access.kind !== "read" ? access : []));
  for (const write of uniqueBy(firsts, objectOf)) {
    if (write.kind !== "write" || stores.some((one) => objectOf(one) === objectOf(write) && mayFillGap(one))) continue;
    const { access: read } =
      accesses.find(
        ({ access, isBefore }) =>
          !isBefore &&
          access.kind === "read" &&
          access.place.root === write.place.root &&
          isLeftUnwritten(write, access, end),
      ) ?? {};
    if (read) return { barrier, test: end.test, write, read };
  }
  return undefined;
}

/** The first barrier of a function after which threads read what those that a bounds test turned away were to write. */
export function unfilledPartIn(owner: CppNode): UnfilledPart | undefined {
  const barriers: CppNode[] = [];
  let hasReturned = false;
  walkOwnCode(owner, (part) => {
    hasReturned ||= part.is("return_statement");
    if (part.is("call_expression") && (hasReturned || part.closest("if_statement")) && isBlockBarrier(part))
      barriers.push(part);
  });
  for (const barrier of barriers.slice(0, 2)) {
    for (const end of testsBefore(barrier, owner).flatMap((test) => endTestOf(test) ?? [])) {
      const found = unfilledAt(barrier, end, owner);
      if (found && !restsOnLaunch(end.test)) return found;
    }
  }
  return undefined;
}
