import { withoutParentheses } from "../../../src/core/index.ts";
import { literalValue } from "../expressions.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";

/** Questions about strings and other literals. */

/** The letters before the quotes of a string, in lower case. */
export function prefixOf(string: CythonNode): string {
  return /^\w*/.exec(string.text)?.[0].toLowerCase() ?? "";
}

/** Whether a line is only a string, such as a docstring. */
export function isStringLine(line: Statement): boolean {
  const statements = /^\w{0,2}["']/.test(line.text) && line.node ? line.tree.root.children : [];
  const [only, other] = statements.flatMap(({ children }) => children);
  return !other && only?.is("string", "concatenated_string") === true && !only.find((part) => part.is("interpolation"));
}

/** Text that equal literals share, however they are spelled. Nothing for any other expression. */
export function literalKey(expression: CythonNode): string | undefined {
  const node = withoutParentheses(expression);
  if (node.is("none")) return "None";
  if (node.is("tuple")) {
    const keys = node.children.map(literalKey);
    return keys.includes(undefined) ? undefined : `(${keys.join()})`;
  }
  if (node.is("string")) {
    const content = node.child("string_content")?.text ?? "";
    const prefix = prefixOf(node).replace(content.includes("\\") ? /u/ : /[ur]/, "");
    return node.child("interpolation") ? undefined : `${prefix}${JSON.stringify(content)}`;
  }
  const value = node.is("binary_operator") ? undefined : literalValue(node);
  // Two large integers can be the same double.
  return value !== undefined && Math.abs(value) > Number.MAX_SAFE_INTEGER ? node.spelling : value?.toString();
}
