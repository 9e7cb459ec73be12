import type { Target } from "../workspace/discover.ts";
import type { WorkspaceOptions } from "../workspace/workspace.ts";
import type { LintOptions } from "./lint-file.ts";

/** What each thread is given. */
export interface Job {
  readonly workspace: WorkspaceOptions;
  readonly targets: readonly Target[];
  readonly options: LintOptions;
  /** Shared between the threads: a flag for each target, then how many were taken. */
  readonly claims: Int32Array;
  /** Threads start far apart, so that each loads its own part of the project. */
  readonly startAt: number;
}

export function newClaims(targets: readonly Target[]): Int32Array {
  return new Int32Array(new SharedArrayBuffer((targets.length + 1) * Int32Array.BYTES_PER_ELEMENT));
}

export function claimedCount({ claims, targets }: Job): number {
  return Atomics.load(claims, targets.length);
}

/** Yields each target that no other thread has taken, with its index. */
export function* claimTargets({ claims, targets, startAt }: Job): Generator<[number, Target]> {
  for (let step = 0; step < targets.length; step++) {
    const index = (startAt + step) % targets.length;
    if (Atomics.exchange(claims, index, 1) === 1) continue;
    Atomics.add(claims, targets.length, 1);
    yield [index, targets[index] as Target];
  }
}
