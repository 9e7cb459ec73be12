import { groupBy, once, oncePer } from "../core/collections.ts";
import type { Language } from "../core/language.ts";
import { lint, type RunOptions } from "../engine/lint.ts";
import type { FileResult, Finding } from "../engine/result.ts";
import { affects, undoing } from "../git/overlay.ts";
import type { FileChange, Repository } from "../git/repository.ts";
import { isLeftOut, type Target } from "../workspace/discover.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { filesReached } from "./reach.ts";
import { subtract, withoutMoved } from "./subtract.ts";

/** Fewer are linted as quickly as a change is followed through them. */
const FILES_WORTH_NARROWING = 200;

/** Tells a change's findings from those that were there before, by linting the merge base too. */
export class Since {
  readonly base: string;
  readonly changes: readonly FileChange[];
  private readonly changeAt: ReadonlyMap<string | undefined, FileChange>;
  private readonly earlierFindings = new Map<string, readonly Finding[]>();
  private readonly earlier = once(() =>
    this.workspace.withOverlay(undoing(this.workspace.registry, this.repository, this.changes)),
  );
  private readonly filesOfBase = once(() => this.repository.filesAt(this.base));

  constructor(
    private readonly workspace: Workspace,
    private readonly run: RunOptions,
    private readonly repository: Repository,
    ref: string,
    /** The commit that the workspace shows; the working tree if there is none. */
    head?: string,
  ) {
    this.base = repository.mergeBase(ref, head ?? "HEAD");
    this.changes = repository.changes(this.base, head);
    this.changeAt = new Map(this.changes.map((change) => [change.path, change]));
  }

  /** Leaves out the files that nothing in the change can affect. */
  affected(targets: readonly Target[]): Target[] {
    const { registry } = this.workspace;
    const byLanguage = groupBy(targets, ({ path }) => registry.languageOf(path));
    const reachIn = oncePer((language: Language) => this.reachIn(language, byLanguage.get(language) ?? []));
    const isAnyAffected = registry.languages.some((language) =>
      this.changes.some((change) => affects(change, language)),
    );
    return targets.filter(({ path }) => {
      const language = registry.languageOf(path);
      if (this.changeAt.has(path) || !this.filesOfBase().has(path)) return true;
      // Its units may be of any language, and reading it tells which.
      if (registry.hostsOf(path).length > 0) return isAnyAffected;
      return language && (reachIn(language)?.has(path) ?? true);
    });
  }

  private reachIn(language: Language, targets: readonly Target[]): ReadonlySet<string> | undefined {
    if (!this.changes.some((change) => affects(change, language))) return new Set();
    const [root, otherRoot] = new Set(targets.map((target) => target.root));
    if (!root || otherRoot || targets.length < FILES_WORTH_NARROWING) return undefined;
    return filesReached(language, this.changes, this.workspace.projectAt(root), this.earlier());
  }

  changeOf(path: string): FileChange | undefined {
    return this.changeAt.get(path);
  }

  async fresh(results: readonly FileResult[]): Promise<Finding[]> {
    const withFindings = results.filter(({ findings }) => findings.length > 0);
    await this.lintEarlier(withFindings.flatMap(({ target }) => this.earlierTarget(target) ?? []));
    const compared = withFindings.map(({ target, findings }) =>
      subtract(findings, this.findingsBefore(this.earlierTarget(target))),
    );
    const fresh = compared.flatMap(([added]) => added);
    if (fresh.length === 0) return fresh;

    // Code that moved to another file brings no new finding.
    const emptied = this.emptiedFiles(results);
    await this.lintEarlier(emptied);
    const vanished = [
      ...compared.flatMap(([, gone]) => gone),
      ...emptied.flatMap((target) => this.findingsBefore(target)),
    ];
    return withoutMoved(fresh, vanished);
  }

  /** The earlier versions of files that were deleted, or changed and now have no finding. */
  private emptiedFiles(results: readonly FileResult[]): Target[] {
    const changed = results.filter(({ target, findings }) => findings.length === 0 && this.changeAt.has(target.path));
    const root = results[0]?.target.root ?? this.repository.top;
    const deleted = this.changes.flatMap(({ before, path }) =>
      before &&
      !path &&
      this.workspace.registry.mayHoldCode(before.path) &&
      !isLeftOut(this.earlier(), this.repository.top, before.path)
        ? [{ path: before.path, root, isNamed: false }]
        : [],
    );
    return [...changed.flatMap(({ target }) => this.earlierTarget(target) ?? []), ...deleted];
  }

  private earlierTarget(target: Target): Target | undefined {
    const change = this.changeAt.get(target.path);
    if (change) return change.before && { ...target, path: change.before.path };
    // Git reports no change to a file that it does not track, such as an ignored one that was named.
    return this.filesOfBase().has(target.path) ? target : undefined;
  }

  private findingsBefore(target: Target | undefined): readonly Finding[] {
    return (target && this.earlierFindings.get(target.path)) ?? [];
  }

  private async lintEarlier(targets: readonly Target[]): Promise<void> {
    const missing = targets.filter(({ path }) => !this.earlierFindings.has(path));
    if (missing.length === 0) return;
    for (const { target, findings } of await lint(this.earlier(), missing, this.run))
      this.earlierFindings.set(target.path, findings);
  }
}
