import {
  type CppModel,
  type CppNode,
  isBundled,
  isInUnusedFunction,
  isOnlyFor,
  isReferenceCode,
  isRetired,
  isTestCode,
  type KernelSelection,
} from "../../../parsers/cpp/index.ts";
import type { Report, Rule, RuleContext } from "../../../src/core/index.ts";

type Visitors = NonNullable<Rule<CppModel>["visit"]>;
type Check = (owner: CppNode) => readonly Report[];

/** A fault of the threads is `info` in a test or the reference that one compares with, in retired, bundled or unused code, and in a branch for GPUs before Volta. */
export function weighed(finding: Report, model: CppModel): Report {
  if (finding.severity === "info") return finding;
  const isAside =
    isTestCode(model) ||
    isReferenceCode(model) ||
    isBundled(model) ||
    isRetired(model) ||
    isOnlyFor(model, finding.at.start, "old-architecture", "old-version") ||
    isInUnusedFunction(model, finding.at.start);
  return isAside ? { ...finding, severity: "info" } : finding;
}

/** Visits each function, lambda and macro body. */
export function eachBody(check: Check): Visitors {
  const visit = (owner: CppNode, { model, report }: RuleContext<CppModel>) => {
    const isBody = owner.parent !== undefined || model.outline.macroAt(owner.children[0]?.start ?? 0) !== undefined;
    if (isBody) for (const finding of check(owner)) report(weighed(finding, model));
  };
  return { function_definition: visit, lambda_expression: visit, translation_unit: visit };
}

/** Visits those of them that a selection has. */
export function eachBodyOf(selection: KernelSelection, check: Check): Visitors {
  return eachBody((owner) => (selection.has(owner) ? check(owner) : []));
}
