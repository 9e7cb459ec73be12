// Looks for two threads of a plausible block that use one element, by computing their subscripts and conditions.
import { remember } from "../../../src/core/index.ts";
import type { Value } from "./polynomial.ts";
import { type Bindings, Sample } from "./sample-block.ts";

/** What one access needs. */
export interface Demand {
  readonly subscripts: readonly Value[];
  readonly conditions: readonly Value[];
  /** The rounds in which it can be next to the other access, by the loop's key, unless that is any round. */
  readonly ends: ReadonlyMap<string, "first" | "last">;
  /** By the same key, what holds as long as that loop goes on. */
  readonly whiles: ReadonlyMap<string, Value>;
}

export interface Meeting {
  readonly first: Demand;
  readonly second: Demand;
  /** For each loop around both, how many rounds later the second access is. */
  readonly lags: ReadonlyMap<string, number>;
}

const SAMPLED_ROUNDS = [0, 1, 2];
const MOST_LOOPS = 3;
const MOST_ROUNDS = 64;

function roundKeysOf({ subscripts, conditions }: Demand): string[] {
  const keysIn = (values: readonly Value[]) =>
    values.flatMap(({ atoms }) => atoms.flatMap(({ kind, key }) => (kind === "round" ? key : [])));
  return [
    ...new Set([
      ...keysIn(subscripts),
      ...keysIn(conditions.filter((one) => one.has("thread"))),
      ...keysIn(conditions),
    ]),
  ];
}

function roundsTried(key: string, demand: Demand, sample: Sample, fixed: Bindings): number[] {
  const [end, goesOn] = [demand.ends.get(key), demand.whiles.get(key)];
  if (end === "first") return [0];
  if (end !== "last" || !goesOn) return SAMPLED_ROUNDS;
  let last = 0;
  while (last < MOST_ROUNDS && sample.compute(goesOn, new Map(fixed).set("threadIdx.x", 0).set(key, last + 1))) last++;
  return [last];
}

function combinations(
  keys: readonly string[],
  choices: (key: string) => readonly number[],
  base: Bindings,
): Bindings[] {
  return keys
    .slice(0, MOST_LOOPS)
    .reduce((all, key) => all.flatMap((one) => choices(key).map((round) => new Map(one).set(key, round))), [base]);
}

/** Each element that an access can use, with the number of a thread that does. */
function* elementsUsed(demand: Demand, sample: Sample, fixed: Bindings): Generator<[string, number]> {
  const free = roundKeysOf(demand).filter((key) => !fixed.has(key));
  for (const rounds of combinations(free, (key) => roundsTried(key, demand, sample, fixed), fixed)) {
    const bindings = new Map(rounds);
    for (const [number, thread] of sample.threads.entries()) {
      for (const [axis, index] of thread) bindings.set(axis, index);
      if (!demand.conditions.every((condition) => sample.compute(condition, bindings))) continue;
      const element = demand.subscripts.map((subscript) => sample.compute(subscript, bindings));
      if (element.every((index) => index >= 0)) yield [element.join(), number];
    }
  }
}

/** Whether a thread reads an element that only threads at a later position write, which a ragged block lacks. */
export function readsFromLaterThread(write: Demand, read: Demand, position: Value): boolean {
  const sample = new Sample(
    [...write.subscripts, ...read.subscripts],
    [...write.conditions, ...read.conditions, position],
  );
  const positionOf = (thread: number) => sample.compute(position, sample.threads[thread] ?? new Map());
  const firstWriters = new Map<string, number>();
  for (const [element, thread] of elementsUsed(write, sample, new Map()))
    firstWriters.set(element, Math.min(positionOf(thread), firstWriters.get(element) ?? Number.POSITIVE_INFINITY));
  for (const [element, thread] of elementsUsed(read, sample, new Map()))
    if ((firstWriters.get(element) ?? 0) > positionOf(thread)) return true;
  return false;
}

/** How far apart two threads are that meet: in one warp, or in different warps of the block. */
export type Reach = "warp" | "block";

/** Nothing unless two different threads are found that make the two accesses at one element. */
export function findWitness({ first, second, lags }: Meeting): Reach | undefined {
  const sample = new Sample([...first.subscripts, ...second.subscripts], [...first.conditions, ...second.conditions]);
  const tied = [...new Set([...roundKeysOf(first), ...roundKeysOf(second)])].filter((key) => lags.has(key));
  let reach: Reach | undefined;
  for (const rounds of combinations(tied, () => [0, 1], new Map())) {
    const users = new Map<string, Set<number>>();
    for (const [element, thread] of elementsUsed(first, sample, rounds))
      remember(users, element, () => new Set()).add(thread);
    const later = new Map(tied.map((key) => [key, (rounds.get(key) ?? 0) + (lags.get(key) ?? 0)]));
    for (const [element, thread] of elementsUsed(second, sample, later)) {
      for (const other of users.get(element) ?? []) {
        if (sample.warpOf(other) !== sample.warpOf(thread)) return "block";
        if (other !== thread) reach = "warp";
      }
    }
  }
  return reach;
}
