import { UserError } from "../core/errors.ts";
import type { Registry } from "../core/registry.ts";
import { groupOf, type RuleInfo } from "../core/rule.ts";
import { text } from "../core/setting.ts";
import { didYouMean } from "../core/wording.ts";

/** Rule ids, groups or `ALL`, as one settings file or the command line gives them. */
export interface Selection {
  readonly select?: readonly string[] | undefined;
  readonly extendSelect?: readonly string[] | undefined;
  readonly ignore?: readonly string[] | undefined;
  /** From the command line only: patterns of files to leave out, relative to the working directory. */
  readonly exclude?: readonly string[] | undefined;
}

export function allSelectors({ ruleIds }: Registry): string[] {
  return [...ruleIds, ...new Set(ruleIds.map(groupOf)), "ALL"];
}

export function readSelector(registry: Registry, value: unknown, key: string): string {
  const selector = text(value, key);
  const known = allSelectors(registry);
  if (known.includes(selector)) return selector;
  throw new UserError(
    `unknown rule \`${selector}\` in \`${key}\`; ${didYouMean(selector, known, "`extlint rule` lists the rules")}`,
  );
}

/** 3 for the rule's id, 2 for its group, 1 for `ALL`, 0 if it is not named. */
export function specificity(selectors: readonly string[], ruleId: string): number {
  if (selectors.includes(ruleId)) return 3;
  return selectors.includes(groupOf(ruleId)) ? 2 : Number(selectors.includes("ALL"));
}

/** Later layers override earlier ones. Within one, the more specific selector wins, and `ignore` wins a tie. */
export function selectedRuleIds(registry: Registry, layers: readonly Selection[]): Set<string> {
  return new Set(registry.allRules.filter((rule) => isSelected(registry, rule, layers)).map(({ id }) => id));
}

function isSelected({ engineRules, allRules }: Registry, rule: RuleInfo, layers: readonly Selection[]): boolean {
  const group = groupOf(rule.id);
  const groupSelectsIt = !rule.optIn || allRules.every(({ id, optIn }) => optIn || groupOf(id) !== group);
  let selected = !rule.optIn;
  for (const { select, extendSelect = [], ignore = [] } of layers) {
    if (select && !engineRules.includes(rule)) selected = false;
    const selectors = [...(select ?? []), ...extendSelect].filter((name) => groupSelectsIt || name !== group);
    const wanted = specificity(selectors, rule.id);
    const unwanted = specificity(ignore, rule.id);
    if (wanted + unwanted > 0) selected = wanted > unwanted;
  }
  return selected;
}
