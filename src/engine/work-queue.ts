import { compareText } from "../core/collections.ts";
import type { Registry } from "../core/registry.ts";
import type { Target } from "../workspace/discover.ts";
import type { WorkspaceOptions } from "../workspace/workspace.ts";
import type { LintOptions } from "./lint-file.ts";

/** The targets of a run, which its threads share out. */
export interface Queue {
  /** Each with its index among the results. */
  readonly entries: readonly (readonly [number, Target])[];
  /** Shared between the threads: a flag for each entry, then how many were taken. */
  readonly claims: Int32Array;
  readonly threads: number;
}

/** What a worker is given. */
export interface Job {
  readonly workspace: WorkspaceOptions;
  readonly options: LintOptions;
  readonly queue: Queue;
  /** The main thread is 0. */
  readonly thread: number;
}

/** The files of one project and language need the same related files and the same code, so they stand together. */
export function newQueue(registry: Registry, targets: readonly Target[], threads: number): Queue {
  const ranks = targets.map(({ path }) => registry.languages.findIndex(({ files }) => files.test(path)));
  const entries = [...targets.entries()].sort(
    ([a, first], [b, second]) => compareText(first.root, second.root) || (ranks[a] ?? 0) - (ranks[b] ?? 0),
  );
  const claims = new Int32Array(new SharedArrayBuffer((targets.length + 1) * Int32Array.BYTES_PER_ELEMENT));
  return { entries, claims, threads };
}

export function claimedCount({ claims, entries }: Queue): number {
  return Atomics.load(claims, entries.length);
}

/** Yields each entry that no other thread has taken. Threads start far apart, and work towards each other in pairs. */
export function* claimTargets(
  { claims, entries, threads }: Queue,
  thread: number,
): Generator<readonly [number, Target]> {
  const { length } = entries;
  const isBackward = thread % 2;
  const first = Math.floor(((thread + isBackward) * length) / threads) - isBackward;
  for (let step = 0; step < length; step++) {
    const place = (length + first + (isBackward ? -step : step)) % length;
    if (Atomics.exchange(claims, place, 1) === 1) continue;
    Atomics.add(claims, length, 1);
    yield entries[place] as readonly [number, Target];
  }
}
