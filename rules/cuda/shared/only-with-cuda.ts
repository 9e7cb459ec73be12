import { type CppModel, type CppNode, usesCuda } from "../../../parsers/cpp/index.ts";
import { oncePer, type Rule, type RuleContext } from "../../../src/core/index.ts";

// The question is put only once there is a finding, because the answer may need a walk of the project.
const gated = oncePer(
  (context: RuleContext<CppModel>): RuleContext<CppModel> => ({
    ...context,
    report: (report) => usesCuda(context.model) && context.report(report),
  }),
);

/** The rule, silent on plain C++ in a project with no CUDA. */
export function onlyWithCuda(rule: Rule<CppModel>): Rule<CppModel> {
  const visitors = Object.entries(rule.visit ?? {}).map(([type, visit]) => [
    type,
    (node: CppNode, context: RuleContext<CppModel>) => visit(node, gated(context)),
  ]);
  return {
    ...rule,
    ...(rule.visit && { visit: Object.fromEntries(visitors) }),
    checkFile: (context) => rule.checkFile?.(gated(context)),
  };
}
