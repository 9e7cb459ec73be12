import { usesCuda } from "../../../parsers/cpp/build.ts";
import type { CppModel } from "../../../parsers/cpp/model.ts";
import type { SyntaxNode } from "../../../parsers/syntax/node.ts";
import { oncePer } from "../../../src/collections.ts";
import type { Rule, RuleContext } from "../../../src/rule.ts";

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
    (node: SyntaxNode, context: RuleContext<CppModel>) => visit(node, gated(context)),
  ]);
  return {
    ...rule,
    ...(rule.visit && { visit: Object.fromEntries(visitors) }),
    checkFile: (context) => rule.checkFile?.(gated(context)),
  };
}
