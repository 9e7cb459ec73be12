import { isReadWhole } from "../../../parsers/cpp/body/resolve.ts";
import { cpp } from "../../../parsers/cpp/language.ts";
import type { CppModel } from "../../../parsers/cpp/model.ts";
import type { SyntaxNode } from "../../../parsers/syntax/node.ts";
import type { Report, Rule } from "../../../src/rule.ts";

interface BodyRule extends Omit<Rule<CppModel>, "language" | "visit"> {
  /** By node type, the findings at one node. */
  readonly check: Readonly<Record<string, (node: SyntaxNode, model: CppModel) => Report | Report[] | undefined>>;
}

/** A rule about statements and expressions. It says nothing of a function that has a syntax error. */
export function defineBodyRule({ check, ...rule }: BodyRule): Rule<CppModel> {
  const visit: Record<string, NonNullable<Rule<CppModel>["visit"]>[string]> = {};
  for (const [type, findingsAt] of Object.entries(check)) {
    visit[type] = (node, { model, report }) => {
      const found = findingsAt(node, model);
      for (const finding of found ? [found].flat() : []) if (isReadWhole(model, node)) report(finding);
    };
  }
  return { ...rule, language: cpp, visit };
}
