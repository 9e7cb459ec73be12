import type { CppModel, CppNode, KernelSelection } from "../../../parsers/cpp/index.ts";
import type { Report, Rule, RuleContext } from "../../../src/core/index.ts";

type Visitors = NonNullable<Rule<CppModel>["visit"]>;
type Check = (owner: CppNode) => readonly Report[];

/** Visits each function, lambda and macro body. */
export function eachBody(check: Check): Visitors {
  const visit = (owner: CppNode, { model, report }: RuleContext<CppModel>) => {
    const isBody = owner.parent !== undefined || model.outline.macroAt(owner.children[0]?.start ?? 0) !== undefined;
    if (isBody) for (const finding of check(owner)) report(finding);
  };
  return { function_definition: visit, lambda_expression: visit, translation_unit: visit };
}

/** Visits those of them that a selection has. */
export function eachBodyOf(selection: KernelSelection, check: Check): Visitors {
  return eachBody((owner) => (selection.has(owner) ? check(owner) : []));
}
