import { allRules, ruleIds } from "../../rules/index.ts";
import { UserError } from "../errors.ts";
import { rulePage } from "../report/rule-page.ts";
import { readSelector, specificity } from "../settings/selection.ts";

export function ruleCommand([selector = "ALL", ...extra]: readonly string[]): number {
  if (extra.length > 0) throw new UserError("`extlint rule` explains one rule at a time");
  readSelector(selector, "extlint rule");
  const rule = allRules.find(({ id }) => id === selector);
  const idWidth = Math.max(...ruleIds.map((id) => id.length));
  const rows = allRules
    .filter(({ id }) => specificity([selector], id) > 0)
    .map(
      ({ id, severity, optIn, docs }) =>
        `${id.padEnd(idWidth)}  ${severity.padEnd(7)}  ${docs.summary}${optIn ? " (opt-in)" : ""}\n`,
    );
  process.stdout.write(rule ? rulePage(rule) : rows.join(""));
  return 0;
}
