// Where a node stands among the statements of its function. What can run after what is a question for the graph.
import type { CppNode } from "../node.ts";
import { macrosNamed, wordsBehind } from "../preprocessor/macros.ts";
import { callOf, operatorOf } from "../syntax/expressions.ts";

export const LOOP_STATEMENTS = ["for_statement", "for_range_loop", "while_statement", "do_statement"] as const;

/** `node` and its ancestors, up to but without `limit` or the function that holds it. */
export function pathUp(node: CppNode, limit?: CppNode): CppNode[] {
  const path = [];
  for (let at: CppNode | undefined = node; at && at !== limit; at = at.parent) {
    if (at !== node && at.is("lambda_expression", "function_definition")) break;
    path.push(at);
  }
  return path;
}

/** Whether a node is one arm of an `if`, a `?:` or a `switch`, or what `&&` or `||` may skip. */
export function isArm(node: CppNode): boolean {
  if (node.fieldName === "consequence" || node.fieldName === "alternative" || node.is("case_statement")) return true;
  return node.fieldName === "right" && node.parent !== undefined && /^(?:&&|\|\|)$/.test(operatorOf(node.parent));
}

/** The statement before which code can be put so that it runs just before `node` does, and as often. */
export function statementRunning(node: CppNode): CppNode | undefined {
  const path = pathUp(node);
  const index = path.findIndex(({ type }) => /_statement$|^(?:declaration|for_range_loop)$/.test(type));
  const statement = path[index];
  if (!statement || path.slice(0, index).some(isArm) || statement.is(...LOOP_STATEMENTS)) return undefined;
  const isInHead = statement.fieldName === "initializer" || statement.parent?.is("init_statement", "condition_clause");
  return isInHead ? undefined : statement;
}

/** What `FOR_EACH(i, n)` stands for in front of a block. The tree shows it with a semicolon that the file lacks. */
export function headingMacroOf(statement: CppNode): "loop" | "branch" | undefined {
  const { model, file, end } = statement;
  const [use] = statement.is("expression_statement") && file.text[end - 1] !== ";" ? statement.children : [];
  const name = use && (callOf(use)?.name ?? use.text);
  if (!name) return undefined;
  if (macrosNamed(model, name).length === 0) return /LOOP|FOR_?EACH|(?:^|_)FOR(?:_|$)/.test(name) ? "loop" : undefined;
  const words = wordsBehind(model, name);
  if (words.has("for") || (words.has("while") && !words.has("do"))) return "loop";
  return words.has("if") && !words.has("do") ? "branch" : undefined;
}

/** The expression that an `if`, a loop, a `switch` or a `?:` tests. */
export function testOf(statement: CppNode): CppNode | undefined {
  const condition = statement.field("condition");
  return condition?.is("condition_clause") ? condition.field("value") : condition;
}
