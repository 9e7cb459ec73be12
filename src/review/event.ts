import * as v from "valibot";
import { causeOf, UserError } from "../core/errors.ts";
import { positiveInteger } from "../core/setting.ts";
import { readSourceFile } from "../workspace/file-tree.ts";

function eventSchema() {
  const commit = v.optional(v.object({ sha: v.string(), ref: v.optional(v.string()) }));
  const owned = v.object({ owner: v.object({ login: v.string() }) });
  return v.object({
    number: v.optional(v.number()),
    pull_request: v.optional(v.object({ number: v.optional(v.number()), head: commit, base: commit })),
    issue: v.optional(v.object({ number: v.number() })),
    workflow_run: v.optional(
      v.object({ head_sha: v.string(), head_branch: v.nullish(v.string()), head_repository: v.nullish(owned) }),
    ),
    merge_group: v.optional(v.object({ head_sha: v.string(), base_sha: v.string() })),
  });
}

/** What started the workflow. GitHub wrote it, so it can be trusted. Empty outside Actions. */
export type WorkflowEvent = v.InferOutput<ReturnType<typeof eventSchema>>;

export function readEvent(): WorkflowEvent {
  const path = process.env.GITHUB_EVENT_PATH;
  try {
    return path ? v.parse(eventSchema(), JSON.parse(readSourceFile(path).text)) : {};
  } catch (error) {
    throw new UserError(`GITHUB_EVENT_PATH does not name a workflow event: ${causeOf(error)}`);
  }
}

export function repositoryName(flag: string | undefined): { owner: string; repo: string } {
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(flag ?? process.env.GITHUB_REPOSITORY ?? "") ?? [];
  if (!owner || !repo) throw new UserError("give the repository with --repo OWNER/NAME");
  return { owner, repo };
}

export function pullRequestNumber(flag: string | undefined, event: WorkflowEvent): number | undefined {
  if (flag !== undefined) return positiveInteger(Number(flag), "--pr");
  const fromRef = /^refs\/pull\/(\d+)\//.exec(process.env.GITHUB_REF ?? "")?.[1];
  return event.pull_request?.number ?? event.number ?? event.issue?.number ?? (fromRef ? Number(fromRef) : undefined);
}
