import { allRules, groupOf, ruleIds, suppressionRules } from "../../rules/index.ts";
import { UserError } from "../errors.ts";
import type { RuleInfo } from "../rule.ts";
import { didYouMean } from "../wording.ts";
import { text } from "./setting.ts";

/** Rule ids, groups or `ALL`, as one settings file or the command line gives them. */
export interface Selection {
  readonly select?: readonly string[] | undefined;
  readonly extendSelect?: readonly string[] | undefined;
  readonly ignore?: readonly string[] | undefined;
}

export function readSelector(value: unknown, key: string): string {
  const selector = text(value, key);
  const known = [...ruleIds, ...ruleIds.map(groupOf), "ALL"];
  if (known.includes(selector)) return selector;
  throw new UserError(`unknown rule \`${selector}\` in \`${key}\`; ${didYouMean(selector, known)}`);
}

/** 3 for the rule's id, 2 for its group, 1 for `ALL`, 0 if it is not named. */
export function specificity(selectors: readonly string[], ruleId: string): number {
  if (selectors.includes(ruleId)) return 3;
  return selectors.includes(groupOf(ruleId)) ? 2 : Number(selectors.includes("ALL"));
}

/** Later layers override earlier ones. Within one, the more specific selector wins, and `ignore` wins a tie. */
export function selectedRuleIds(layers: readonly Selection[]): Set<string> {
  return new Set(allRules.filter((rule) => isSelected(rule, layers)).map(({ id }) => id));
}

function isSelected(rule: RuleInfo, layers: readonly Selection[]): boolean {
  let selected = !rule.optIn;
  for (const { select, extendSelect = [], ignore = [] } of layers) {
    if (select && !suppressionRules.includes(rule)) selected = false;
    const selectors = [...(select ?? []), ...extendSelect].filter((name) => !rule.optIn || name !== groupOf(rule.id));
    const wanted = specificity(selectors, rule.id);
    const unwanted = specificity(ignore, rule.id);
    if (wanted + unwanted > 0) selected = wanted > unwanted;
  }
  return selected;
}
