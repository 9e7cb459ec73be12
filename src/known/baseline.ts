import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { groupBy } from "../core/collections.ts";
import { UserError } from "../core/errors.ts";
import { displayPath, foldersUpFrom, isInside, relativePath } from "../core/paths.ts";
import type { FileResult, Finding } from "../engine/result.ts";
import { replaceFile } from "../fix/write.ts";
import { BASELINE } from "../settings/core.ts";
import type { Target } from "../workspace/discover.ts";
import { readSourceFile } from "../workspace/file-tree.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type BaselineEntry, formatBaseline, parseBaseline } from "./baseline-file.ts";
import { codeOf, identity, identityOf, pairOff } from "./fingerprint.ts";

/** An entry that no finding needs any more. */
export interface StaleEntry extends BaselineEntry {
  readonly baseline: string;
}

/** The baseline files of a run: the one given, or those that the targets' settings name. */
export class Baselines {
  private readonly entries = new Map<string, BaselineEntry[]>();

  constructor(
    private readonly workspace: Workspace,
    /** The files and folders that the run covers. Entries for others are left alone. */
    private readonly scope: readonly string[],
    targets: readonly Target[],
    private readonly given: string | undefined,
    isUpdating: boolean,
  ) {
    const folders = new Set([...scope, ...targets.map(({ path }) => dirname(path))]);
    for (const path of new Set([...folders].flatMap((folder) => this.pathFor(folder) ?? []))) {
      const exists = workspace.settingsTree.overlay.has(path) ? workspace.settingsTree.hasFile(path) : existsSync(path);
      if (!exists && !isUpdating)
        throw new UserError(`there is no baseline ${displayPath(path)}; write it with --update-baseline`);
      this.entries.set(path, exists ? parseBaseline(workspace.settingsTree.read(path)) : []);
    }
    if (isUpdating && this.entries.size === 0)
      throw new UserError("--update-baseline needs --baseline FILE, or `baseline` in the settings");
  }

  /** The findings that no baseline lists, and the entries that no finding needs. */
  compare(results: readonly FileResult[]): { fresh: Finding[]; stale: StaleEntry[] } {
    const comparisons = [...this.entries.keys()].map((path) => this.compareWith(path, results));
    const known = new Set(comparisons.flatMap((comparison) => comparison.known));
    return {
      fresh: results.flatMap(({ findings }) => findings.filter((finding) => !known.has(finding))),
      stale: comparisons.flatMap(({ baseline, stale }) =>
        stale.map((entry) => ({ ...entry, baseline, path: resolve(dirname(baseline), entry.path) })),
      ),
    };
  }

  /** Writes each baseline, and says how it changed. */
  update(results: readonly FileResult[]): { path: string; total: number; added: number; removed: number }[] {
    return [...this.entries].map(([path, entries]) => {
      const { fresh, stale } = this.compareWith(path, results);
      const dropped = new Set(stale);
      const updated = [
        ...entries.filter((entry) => !dropped.has(entry)),
        ...fresh.map((finding) => ({
          path: relativePath(dirname(path), finding.file.path),
          rule: finding.rule,
          code: codeOf(finding),
        })),
      ];
      const saved = existsSync(path) ? readSourceFile(path) : undefined;
      const text = formatBaseline(updated);
      if (saved?.text !== text) replaceFile(path, saved?.withLineEnds(text, 0) ?? text);
      this.entries.set(path, updated);
      return { path, total: updated.length, added: fresh.length, removed: stale.length };
    });
  }

  private compareWith(baseline: string, allResults: readonly FileResult[]) {
    const results = allResults.filter(({ target }) => this.pathFor(dirname(target.path)) === baseline);
    const findings = results.flatMap((result) => result.findings);
    const folder = dirname(baseline);
    const [fresh, unmatched] = pairOff(
      [findings, this.entries.get(baseline) ?? []],
      (finding) => `${relativePath(folder, finding.file.path)}\0${identityOf(finding)}`,
      ({ path, rule, code }) => `${path}\0${identity(rule, code)}`,
    );
    const isFresh = new Set(fresh);
    const linted = new Map(results.map((result) => [result.target.path, result]));
    const stale = [...groupBy(unmatched, (entry) => resolve(folder, entry.path))].flatMap(([path, entries]) =>
      this.noLongerNeeded(entries, path, linted.get(path)),
    );
    return { baseline, fresh, stale, known: findings.filter((finding) => !isFresh.has(finding)) };
  }

  /** An entry without a finding is stale only if this run would have seen the finding. */
  private noLongerNeeded(entries: BaselineEntry[], path: string, result: FileResult | undefined): BaselineEntry[] {
    if (result) {
      const rulesRun = this.workspace.settingsIn(dirname(path)).ruleIdsFor(path);
      return result.failure || result.unread.length > 0 ? [] : entries.filter(({ rule }) => rulesRun.has(rule));
    }
    const covering = this.scope.find((given) => isInside(given, path));
    const isUnseen = (top: string) =>
      foldersUpFrom(path, top).some((folder) => this.workspace.tree.unlisted.has(folder));
    if (!covering || isUnseen(covering)) return [];
    const { checkout } = this.workspace.ownFilesAt(this.workspace.rootOf(covering) ?? covering);
    return this.workspace.tree.kindOf(path) || checkout.lacks(path) ? [] : entries;
  }

  private pathFor(folder: string): string | undefined {
    if (this.given) return this.given;
    const settings = this.workspace.settingsIn(folder);
    const name = settings.get(BASELINE);
    return name && resolve(settings.folder, name);
  }
}
