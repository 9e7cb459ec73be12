import { resolve } from "node:path";
import { once, remember } from "../core/collections.ts";
import { UserError } from "../core/errors.ts";
import { relativePath } from "../core/paths.ts";
import type { Registry } from "../core/registry.ts";
import { count } from "../core/wording.ts";
import { lint } from "../engine/lint.ts";
import { replaceFile } from "../fix/write.ts";
import { undoing } from "../git/overlay.ts";
import { Repository } from "../git/repository.ts";
import { digest } from "../known/fingerprint.ts";
import { Since } from "../known/since.ts";
import { printable } from "../report/printable.ts";
import { fingerprintsIn, toJson } from "../report/run-report.ts";
import { latestBase, settingsOfBase } from "../review/base.ts";
import { connect, explainFailure } from "../review/client.ts";
import { composeReview } from "../review/compose.ts";
import { DiffLines } from "../review/diff-lines.ts";
import { readEvent, type WorkflowEvent } from "../review/event.ts";
import { type ReviewFindings, readFindingsFile } from "../review/findings-file.ts";
import { publish } from "../review/post.ts";
import { PullRequest } from "../review/pull-request.ts";
import { toRemarks } from "../review/remarks.ts";
import { readInputs } from "./inputs.ts";
import { newFindings, openBaselines } from "./new-findings.ts";
import type { Flags } from "./options.ts";
import { exitCode, printRemarks, toReport } from "./output.ts";

type ReviewFlags = Flags<"review">;

const checkout = once(() => Repository.at(process.cwd()));

/** What the command line asks for. */
interface Request {
  readonly registry: Registry;
  readonly operands: readonly string[];
  readonly flags: ReviewFlags;
}

export async function reviewCommand(
  registry: Registry,
  operands: readonly string[],
  flags: ReviewFlags,
): Promise<number> {
  const modes = (["dry-run", "save", "from"] as const).filter((mode) => flags[mode]);
  if (modes.length > 1) throw new UserError(`--${modes[0]} cannot be combined with --${modes[1]}`);
  const request = { registry, operands, flags };
  if (flags["dry-run"]) return dryRun(request);
  const event = readEvent();
  if (flags.save) return save(flags.save, request, event);
  return event.merge_group && !flags.from && !flags.pr ? checkQueued(request, event.merge_group) : post(request, event);
}

async function dryRun(request: Request): Promise<number> {
  const { registry, flags } = request;
  if (!flags.since)
    throw new UserError("--dry-run needs --since REF, the branch that the pull request would merge into");
  const { findings, since, status } = await lintChange(request, flags.since);
  const diffs = new Map<string, DiffLines | undefined>();
  const diffOf = (path: string) =>
    remember(diffs, path, () => {
      const change = since.changeOf(resolve(checkout().top, path));
      return change && new DiffLines(checkout().patch(since.base, change));
    });
  const review = composeReview(registry, findings, diffOf, new Set());
  if (review) process.stdout.write(toJson(review));
  else say("No new findings, so no review.");
  return status;
}

async function save(
  file: string,
  request: Request,
  { pull_request: pull, merge_group: group }: WorkflowEvent,
): Promise<number> {
  const head = pull?.head?.sha ?? group?.head_sha ?? "HEAD";
  const base = request.flags.since ?? (pull?.base ? latestBase(checkout(), [pull.base], head) : group?.base_sha);
  if (!base) throw new UserError("--save needs --since REF, or a `pull_request` event");
  const { findings, status } = await lintChange(request, base, head);
  replaceFile(resolve(file), toJson(findings));
  say(`Saved ${count(findings.remarks.length, "new finding")} in ${file}.`);
  return status;
}

/** A merge queue's commit belongs to no one pull request, so its findings go to the log. */
async function checkQueued(request: Request, group: NonNullable<WorkflowEvent["merge_group"]>): Promise<number> {
  const { findings, status } = await lintChange(request, request.flags.since ?? group.base_sha, group.head_sha);
  for (const { path, line, severity, rule, message } of findings.remarks)
    say(`at ${path}:${line}: ${severity}[${rule}] ${message}`);
  say(`The merge queue's commit has ${count(findings.remarks.length, "new finding")}.`);
  return status;
}

async function post(request: Request, event: WorkflowEvent): Promise<number> {
  const { registry, flags } = request;
  const handedOver = flags.from === undefined ? undefined : readFindingsFile(resolve(flags.from));
  const expectedHead = event.workflow_run?.head_sha ?? event.pull_request?.head?.sha ?? handedOver?.commit;
  if (handedOver && handedOver.commit !== expectedHead)
    throw new UserError(`${flags.from} is about another commit than the run that made it`);

  let isReadOnlyFork = false;
  try {
    const pull = await PullRequest.find(connect(), flags, event);
    if (!pull || (expectedHead ?? pull.head) !== pull.head) {
      say("The pull request has moved on since this run began, so nothing was posted.");
      return 0;
    }
    isReadOnlyFork = pull.isFork && !handedOver;
    const reported = event.pull_request?.base;
    const base = () => flags.since ?? latestBase(checkout(), reported ? [pull.base, reported] : [pull.base], pull.head);
    const { findings, status } = handedOver
      ? { findings: handedOver, status: 0 }
      : await lintChange(request, base(), pull.head);
    for (const line of await publish(registry, pull, findings)) say(line);
    return status;
  } catch (error) {
    throw explainFailure(error, isReadOnlyFork);
  }
}

/** Lints the commit `head`, whatever is checked out; without one, the working tree. */
async function lintChange({ registry, operands, flags }: Request, base: string, head?: string) {
  const repository = checkout();
  const commit = repository.commit(head ?? "HEAD");
  const inputs = await readInputs(registry, operands, flags, {
    overlay: head ? undoing(registry, repository, repository.changes(commit)) : undefined,
    settingsOverlay: settingsOfBase(repository, base, commit),
  });
  const { workspace, scope } = inputs;
  const since = new Since(workspace, inputs.run, repository, base, head && commit);
  const results = await lint(workspace, since.affected(inputs.targets), inputs.run);
  const report = toReport(inputs, results, await newFindings(results, openBaselines(inputs, flags.baseline), since));
  printRemarks(report, "");

  const { top } = repository;
  const fingerprintOf = fingerprintsIn(report, top);
  const partlyRead = results.filter(
    ({ target, unread, failure }) => (failure || unread.length > 0) && since.changeOf(target.path),
  );
  const findings: ReviewFindings = {
    version: 1,
    commit,
    job: digest(JSON.stringify([scope.map((path) => relativePath(top, path)), workspace.options.selection])),
    remarks: toRemarks(report.findings.filter(inputs.counts), { workspace, results, top, fingerprintOf }),
    quiet: report.findings.filter((finding) => !inputs.counts(finding)).map(fingerprintOf),
    unreadPaths: partlyRead.map(({ target }) => relativePath(top, target.path)),
  };
  return { findings, since, status: exitCode(report, findings.remarks.length > 0, {}) };
}

function say(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
