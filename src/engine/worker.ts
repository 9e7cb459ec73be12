import { Workspace } from "../workspace/workspace.ts";
import { lintFile } from "./lint-file.ts";
import type { FileResult } from "./result.ts";
import { claimTargets, type Job } from "./work-queue.ts";

/** What a worker thread does: the results of the targets that it could claim, by index. */
export function work(job: Job): [number, FileResult][] {
  const workspace = new Workspace(job.workspace);
  return Array.from(claimTargets(job), ([index, target]) => [index, lintFile(workspace, target, job.options)]);
}
