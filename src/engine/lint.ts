import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { oncePer } from "../core/collections.ts";
import { packageFile } from "../core/package-files.ts";
import { type Location, SourceFile } from "../core/source-file.ts";
import { startParsers } from "../core/syntax/runtime.ts";
import type { Target } from "../workspace/discover.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type LintOptions, lintFile } from "./lint-file.ts";
import type { FileResult, Finding } from "./result.ts";
import { threadsWorthUsing } from "./thread-count.ts";
import { claimedCount, claimTargets, type Job, newQueue } from "./work-queue.ts";
import type { Batch } from "./worker.ts";

export interface RunOptions extends LintOptions {
  /** The most threads to use. */
  readonly jobs?: number;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Lints the targets, on several threads if that pays. Results are in the targets' order. */
export async function lint(
  workspace: Workspace,
  targets: readonly Target[],
  { jobs = 1, onProgress, ...options }: RunOptions = {},
): Promise<FileResult[]> {
  const threads = threadsWorthUsing(workspace.registry, targets, jobs);
  const helpers = await hire(threads - 1);
  const queue = newQueue(workspace.registry, targets, threads);
  for (const [index, worker] of helpers.entries()) {
    worker.postMessage({ workspace: workspace.options, options, queue, thread: index + 1 } satisfies Job);
  }

  const results = new Array<FileResult>(targets.length);
  let missing = targets.length;
  const answers = new Promise<void>((resolve, reject) => {
    const receive = (batch: Batch) => {
      for (const [index, result] of batch) results[index] = revive(result);
      missing -= batch.length;
      if (missing === 0) resolve();
    };
    for (const worker of helpers) worker.on("error", reject).on("message", receive).ref();
  });
  if (targets.length > 0) await startParsers();
  for (const [index, target] of claimTargets(queue, 0)) {
    results[index] = lintFile(workspace, target, options);
    missing -= 1;
    onProgress?.(claimedCount(queue), targets.length);
  }
  if (missing > 0) await answers;
  for (const worker of helpers) worker.removeAllListeners("error").removeAllListeners("message").unref();
  return results;
}

/** Kept, warm, for the later passes of `--fix` and `--since`. */
const workers: Worker[] = [];

/** Waits until new workers have loaded their cached code, which they could not once the parsers have started. */
async function hire(count: number): Promise<Worker[]> {
  const hired = Array.from({ length: count - workers.length }, () => new Worker(packageFile("dist/worker.js")));
  workers.push(...hired);
  await Promise.all(hired.map((worker) => once(worker, "message")));
  return workers.slice(0, count);
}

// A message between threads keeps an object's data but not its class.
const reviveFile = oncePer(({ path, raw }: SourceFile) => new SourceFile(path, raw));

function revive(result: FileResult): FileResult {
  const located = <T extends Location>(location: T): T => ({ ...location, file: reviveFile(location.file) });
  const reviveFinding = ({ fix, ...finding }: Finding): Finding => ({
    ...located(finding),
    related: finding.related.map(({ at, label }) => ({ at: located(at), label })),
    fix: fix && { ...fix, edits: fix.edits.map(located), tidying: fix.tidying?.map(located) },
  });
  return { ...result, findings: result.findings.map(reviveFinding), suppressed: result.suppressed.map(reviveFinding) };
}
