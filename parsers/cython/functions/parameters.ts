import { oncePer } from "../../../src/core/index.ts";
import { innermost, type Variable } from "../names/declarations.ts";
import type { CythonNode } from "../node.ts";
import { statementOf } from "../outline/statement.ts";

function nameOf(parameter: CythonNode, hasBody: boolean): CythonNode | undefined {
  const declarator = parameter.child("declarator");
  if (declarator) return innermost(declarator).field("name");
  const type = parameter.field("type");
  // In a prototype a lone word is a type, except for `self`.
  const isLoneName = type?.children.length === 1 && (hasBody || type.text === "self");
  return isLoneName ? type.children[0] : parameter.field("name");
}

/** The parameters of a `signature` or `function_definition`, with `undefined` for each that has no name. */
export const parametersOf = oncePer((owner: CythonNode): readonly (Variable | undefined)[] => {
  const statement = statementOf(owner);
  const isOwn = !owner.closest("c_parameter", "block", "cast");
  const hasBody = isOwn && (statement.opensBlock || statement.node?.field("body") !== undefined);
  return (owner.field("parameters")?.children ?? []).flatMap((syntax): (Variable | undefined)[] => {
    const at = nameOf(syntax, hasBody);
    const isTyped = syntax.field("type") !== undefined;
    if (!at) return isTyped ? [undefined] : [];
    const common = { kind: "variable", origin: "parameter", name: at.text, at, statement } as const;
    return [isTyped ? { ...common, syntax, value: syntax.field("value") } : common];
  });
});
