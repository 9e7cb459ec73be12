import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parse } from "smol-toml";
import { isTable } from "../core/setting.ts";
import type { FileChange, Repository } from "../git/repository.ts";
import type { Overlay } from "../workspace/file-tree.ts";

/** What GitHub says of the branch that a pull request would merge into. Its commit may be an old one. */
export interface ReportedBase {
  readonly sha: string;
  readonly ref?: string | undefined;
}

const MAY_BE_SETTINGS = /(?:^|[/\\])(?:extlint|pyproject)\.toml$|\.json$|baseline[^/\\]*$/i;

/** The latest commit of the base branch that the clone has. An older one would blame the head for what it merged in. */
export function latestBase(
  repository: Repository,
  reported: readonly [ReportedBase, ...ReportedBase[]],
  head: string,
): string {
  const found = (names: string[]) => names.flatMap((name) => repository.findCommit(name) ?? []);
  const branches = reported.flatMap(({ ref }) => (ref ? [`refs/remotes/origin/${ref}`, `refs/heads/${ref}`] : []));
  const holds = (later: string, earlier: string) => repository.mergeBase(later, earlier) === repository.commit(earlier);
  // A fork's branch may have the base's name.
  const tips = found(branches).filter((tip) => !holds(tip, head));
  const [first = reported[0].sha, ...others] = new Set([...found(reported.map(({ sha }) => sha)), ...tips]);
  return others.reduce((latest, other) => (holds(other, latest) ? other : latest), first);
}

/** The settings and baselines as the merge would leave them: the base's, but for those that the head changes. */
export function settingsOfBase(repository: Repository, base: string, head: string): Overlay {
  const fork = repository.mergeBase(base, head);
  const versions = (commit: string) => {
    // Backwards, so that `before` is what the commit has.
    const changes = repository
      .changes(commit, fork)
      .filter(({ before }) => before && MAY_BE_SETTINGS.test(before.path));
    const texts = repository.readBlobs(changes.flatMap(({ before }) => before?.blob ?? []));
    return new Map(changes.map((change, index) => [change.before?.path ?? "", texts[index] ?? ""]));
  };
  const own = repository.changes(fork, head).filter((change) => MAY_BE_SETTINGS.test(pathOf(change)));
  const ownTexts = versions(head);
  const isOverridden = (path: string) =>
    own.some((change) => {
      if (pathOf(change) !== path) return false;
      if (basename(path) !== "pyproject.toml") return true;
      const [earlier = ""] = repository.readBlobs(change.before ? [change.before.blob] : []);
      return !isDeepStrictEqual(ownTable(earlier), ownTable(ownTexts.get(path) ?? ""));
    });
  return new Map([...versions(base)].filter(([path]) => !isOverridden(path)));
}

function pathOf({ path, before }: FileChange): string {
  return path ?? before?.path ?? "";
}

/** `[tool.extlint]`. A file that does not parse stands for itself, and gets its error when it is read as settings. */
function ownTable(text: string): unknown {
  try {
    const { tool } = parse(text);
    return isTable(tool) ? tool.extlint : undefined;
  } catch {
    return text;
  }
}
