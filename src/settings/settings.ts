import { basename } from "node:path";
import { once } from "../core/collections.ts";
import { PathPatterns } from "../core/paths.ts";
import type { Registry } from "../core/registry.ts";
import type { Severity } from "../core/rule.ts";
import type { Setting, Settings as SettingValues } from "../core/setting.ts";
import { withProjectRules } from "../project-rules/rules.ts";
import {
  EXCLUDE,
  EXTEND_EXCLUDE,
  EXTEND_SELECT,
  IGNORE,
  PER_FILE_IGNORES,
  SELECT,
  SEVERITY,
  UNFIXABLE,
} from "./core.ts";
import { type Selection, selectedRuleIds, specificity } from "./selection.ts";

/** One settings file's values, with the command line's selection on top. */
export class Settings implements SettingValues {
  /** With the project's own rules. */
  readonly registry: Registry;
  private readonly selections = once((): Selection[] => [
    { select: this.get(SELECT), extendSelect: this.get(EXTEND_SELECT), ignore: this.get(IGNORE) },
    this.commandLine,
  ]);
  private readonly selected = once(() => selectedRuleIds(this.registry, this.selections()));
  private readonly perFileIgnores = once(() =>
    this.get(PER_FILE_IGNORES).map(([pattern, ignore]) => ({ files: new PathPatterns([pattern]), ignore })),
  );
  private readonly ownExcludes = once(
    () => new PathPatterns([...(this.values.has(EXCLUDE) ? this.get(EXCLUDE) : []), ...this.get(EXTEND_EXCLUDE)]),
  );
  private readonly givenExcludes = once(() => new PathPatterns(this.commandLine.exclude ?? []));

  constructor(
    builtIn: Registry,
    readonly folder: string,
    private readonly values: ReadonlyMap<Setting<unknown>, unknown>,
    private readonly commandLine: Selection,
  ) {
    this.registry = withProjectRules(builtIn, values);
  }

  get<T>(setting: Setting<T>): T {
    return this.values.has(setting) ? (this.values.get(setting) as T) : setting.default;
  }

  ruleIdsFor(path: string): ReadonlySet<string> {
    const ignore = this.perFileIgnores().flatMap((entry) => (entry.files.match(this.folder, path) ? entry.ignore : []));
    return ignore.length === 0 ? this.selected() : selectedRuleIds(this.registry, [...this.selections(), { ignore }]);
  }

  isSelectedById(ruleId: string): boolean {
    return this.selections().some(
      ({ select, extendSelect }) => select?.includes(ruleId) || extendSelect?.includes(ruleId),
    );
  }

  isFixable(ruleId: string): boolean {
    return specificity(this.get(UNFIXABLE), ruleId) === 0;
  }

  severityOf(ruleId: string): Severity | undefined {
    const named = this.get(SEVERITY).filter(([selector]) => specificity([selector], ruleId) > 0);
    return named.sort(([a], [b]) => specificity([b], ruleId) - specificity([a], ruleId))[0]?.[1];
  }

  /** Ask about each folder on the way down from the project's root too: only those, and not the ones above it, count. */
  excludes(path: string, isFolder: boolean): boolean {
    const isVendored = isFolder && !this.values.has(EXCLUDE) && EXCLUDE.default.includes(`${basename(path)}/`);
    const given = this.commandLine.exclude && this.givenExcludes().match(process.cwd(), path, isFolder);
    return given ?? this.ownExcludes().match(this.folder, path, isFolder) ?? isVendored;
  }
}
