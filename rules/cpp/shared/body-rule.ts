import { type CppModel, type CppNode, cpp, isReadWhole } from "../../../parsers/cpp/index.ts";
import type { Report, Rule, RuleContext } from "../../../src/core/index.ts";

interface BodyRule extends Omit<Rule<CppModel>, "language" | "visit"> {
  /** By node type, the findings at one node. */
  readonly check: Readonly<Record<string, (node: CppNode, model: CppModel) => Report | Report[] | undefined>>;
}

/** A rule about statements and expressions. It says nothing of a function that has a syntax error. */
export function defineBodyRule({ check, ...rule }: BodyRule): Rule<CppModel> {
  const visit: Record<string, (node: CppNode, context: RuleContext<CppModel>) => void> = {};
  for (const [type, findingsAt] of Object.entries(check)) {
    visit[type] = (node, { model, report }) => {
      const found = findingsAt(node, model);
      for (const finding of found ? [found].flat() : []) if (isReadWhole(model, node)) report(finding);
    };
  }
  return { ...rule, language: cpp, visit };
}
