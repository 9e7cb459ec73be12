import { parentPort } from "node:worker_threads";
import type { Registry } from "../core/registry.ts";
import { startParsers } from "../core/syntax/runtime.ts";
import { Workspace } from "../workspace/workspace.ts";
import { lintFile } from "./lint-file.ts";
import type { FileResult } from "./result.ts";
import { claimTargets, type Job } from "./work-queue.ts";

/** The results of the targets that a worker could claim, by index. */
export type Batch = [number, FileResult][];

/** What a worker thread does. It says when it has loaded, and answers a job only if it claimed some of it. */
export function serveJobs(registry: Registry): void {
  parentPort?.on("message", async (job: Job) => {
    await startParsers();
    const workspace = new Workspace(registry, job.workspace);
    const batch: Batch = Array.from(claimTargets(job.queue, job.thread), ([index, target]) => [
      index,
      lintFile(workspace, target, job.options),
    ]);
    if (batch.length > 0) parentPort?.postMessage(batch);
  });
  parentPort?.postMessage([]);
}
