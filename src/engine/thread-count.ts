import { statSync } from "node:fs";
import type { Registry } from "../core/registry.ts";
import type { Target } from "../workspace/discover.ts";

/** Each thread must warm up and load its own view of the project, so n threads pay only for n * n times this much C++. */
const BYTES_TO_REPAY_A_THREAD = 150_000;
/** All threads together should stay within this. */
const MEMORY_BUDGET = 1e9;
const MEMORY_OF_A_THREAD = 200e6;
const MEMORY_FOR_A_BYTE = 8;

export function threadsWorthUsing(registry: Registry, targets: readonly Target[], jobs: number): number {
  const most = Math.min(jobs, targets.length);
  if (most < 2) return 1;
  const bytesByProject = new Map<string, number>();
  let work = 0;
  for (const { path, root } of targets) {
    // A file that only may hold units, as any Python file may, costs next to nothing.
    const language = registry.languageOf(path);
    const bytes = (language && statSync(path, { throwIfNoEntry: false })?.size) ?? 0;
    bytesByProject.set(root, (bytesByProject.get(root) ?? 0) + bytes);
    work += bytes * (language?.relativeCost ?? 1);
  }
  const paying = Math.sqrt(work / BYTES_TO_REPAY_A_THREAD);
  const largest = [...bytesByProject.values()].reduce((a, b) => Math.max(a, b), 0);
  const fitting = MEMORY_BUDGET / (MEMORY_OF_A_THREAD + MEMORY_FOR_A_BYTE * largest);
  return Math.max(1, Math.floor(Math.min(most, paying, fitting)));
}
