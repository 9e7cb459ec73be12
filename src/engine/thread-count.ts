import { statSync } from "node:fs";
import type { Registry } from "../core/registry.ts";
import type { Target } from "../workspace/discover.ts";

/** Each thread must warm up and load its own view of the project, so n threads pay only for n * n times this much source. */
const BYTES_TO_REPAY_A_THREAD = 150_000;
/** All threads together should stay within this. */
const MEMORY_BUDGET = 1e9;
const MEMORY_OF_A_THREAD = 200e6;
const MEMORY_FOR_A_BYTE = 8;

export function threadsWorthUsing(registry: Registry, targets: readonly Target[], jobs: number): number {
  const most = Math.min(jobs, targets.length);
  if (most < 2) return 1;
  const bytesByProject = new Map<string, number>();
  // A file that only may hold units, as any Python file may, costs next to nothing.
  for (const { path, root } of targets.filter((target) => registry.languageOf(target.path))) {
    bytesByProject.set(root, (bytesByProject.get(root) ?? 0) + (statSync(path, { throwIfNoEntry: false })?.size ?? 0));
  }
  const sizes = [...bytesByProject.values()];
  const paying = Math.sqrt(sizes.reduce((sum, bytes) => sum + bytes, 0) / BYTES_TO_REPAY_A_THREAD);
  const fitting = MEMORY_BUDGET / (MEMORY_OF_A_THREAD + MEMORY_FOR_A_BYTE * sizes.reduce((a, b) => Math.max(a, b), 0));
  return Math.max(1, Math.floor(Math.min(most, paying, fitting)));
}
