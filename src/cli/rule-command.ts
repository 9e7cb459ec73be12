import { UserError } from "../core/errors.ts";
import type { Registry } from "../core/registry.ts";
import { rulePage } from "../report/rule-page.ts";
import { readSelector, specificity } from "../settings/selection.ts";
import { Workspace } from "../workspace/workspace.ts";

export function ruleCommand(builtIn: Registry, [selector = "ALL", ...extra]: readonly string[]): number {
  if (extra.length > 0) throw new UserError("`extlint rule` explains one rule at a time");
  // A bad settings file must not keep anyone from reading about a built-in rule.
  const { registry } = builtIn.ruleNamed(selector)
    ? { registry: builtIn }
    : new Workspace(builtIn).settingsIn(process.cwd());
  const { allRules, ruleIds } = registry;
  readSelector(registry, selector, "extlint rule");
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
