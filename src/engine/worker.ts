import { parentPort, workerData } from "node:worker_threads";
import { Workspace } from "../workspace/workspace.ts";
import { lintFile } from "./lint-file.ts";
import { claimTargets, type Job } from "./work-queue.ts";

const job: Job = workerData;
const workspace = new Workspace(job.workspace);
parentPort?.postMessage(
  Array.from(claimTargets(job), ([index, target]) => [index, lintFile(workspace, target, job.options)]),
);
