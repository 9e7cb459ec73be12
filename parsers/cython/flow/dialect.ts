import type { Dialect, Shape } from "../../../src/flow/index.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";

/**
 * The nodes that are more than their syntax.
 * - `next-item` tests whether a `for` has another round, and its syntax is the keyword. `loop-target` then assigns.
 * - `handler` tests whether an `except` takes the exception, and `case` whether a pattern matches.
 * - `failed-assertion` raises, and `definition` stands for a nested function or class. Their syntax is a keyword.
 */
export type Role = "next-item" | "loop-target" | "handler" | "case" | "failed-assertion" | "definition";

const HARMLESS = ["pass_statement", "break_statement", "continue_statement", "global_statement"] as const;
const LITERALS = ["integer", "float", "true", "false", "none"] as const;

function shapeOf(syntax: CythonNode): Shape<CythonSyntax> | undefined {
  const [first, second, third] = syntax.children;
  switch (syntax.type) {
    case "boolean_operator":
      return first && second && { kind: syntax.token("and") ? "and" : "or", left: first, right: second };
    case "not_operator":
      return first && { kind: "not", operand: first };
    case "parenthesized_expression":
      return first && { kind: "group", operand: first };
    case "call": {
      const isHint = /^(?:\w+\.)?(?:un)?likely$/.test(first?.text ?? "") && second?.children.length === 1;
      const operand = isHint ? second?.children[0] : undefined;
      return operand && { kind: "group", operand };
    }
    case "conditional_expression":
      return first && second && third && { kind: "choice", test: second, whenTrue: first, whenFalse: third };
    case "true":
    case "false":
      return { kind: "constant", value: syntax.type === "true" };
    case "integer":
      return { kind: "constant", value: /[1-9a-f]/i.test(syntax.text.replace(/^0b/i, "")) };
    case "lambda":
    case "size_of":
    case "type_expression":
    case "c_type":
      return { kind: "opaque" };
    default:
      return undefined;
  }
}

/** Whether a statement only gives a name a literal. */
function setsLiteral(statement: CythonNode): boolean {
  const assignment = statement.is("init_declarator") ? statement : statement.child("assignment");
  const [target, value] = assignment?.children ?? [];
  return target?.is("identifier", "declarator") === true && (value?.text === "NULL" || value?.is(...LITERALS) === true);
}

export const dialect: Dialect<CythonSyntax> = {
  shapeOf,
  // Without types, nearly anything may run Python code.
  mayRaise: (syntax, role) =>
    role === undefined ? !syntax.is(...HARMLESS) && !setsLiteral(syntax) : role === "loop-target" || role === "case",
};
