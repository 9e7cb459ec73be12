import { type Arm, type Condition, type FlowGraph, GraphBuilder, type Shape } from "../../../src/flow/index.ts";
import type { CppNode, CppSyntax } from "../node.ts";
import { callOf, numberOf, operatorOf } from "../syntax/expressions.ts";
import { headingMacroOf } from "./statements.ts";

const NEVER_RETURNS = /^(?:abort|_?[eE]xit|quick_exit|terminate|__trap|__builtin_(?:trap|unreachable)|longjmp)$/;
const NOT_RUN_HERE = [
  "lambda_expression",
  "sizeof_expression",
  "alignof_expression",
  "decltype",
  "requires_expression",
  "template_argument_list",
  "field_declaration_list",
] as const;

/**
 * The graph of a function, a lambda, or the `translation_unit` of a macro's body. Its roles: `more` tests whether a
 * range or a loop macro has another round, `item` sets a range's variable, `case` and `catch` test for a match, and
 * `macro` is the test of an `if` that a macro hides. The syntax of `more` and `item` is the declarator.
 */
export function lower(owner: CppNode): FlowGraph<CppSyntax> {
  return new Lowering(owner).graph();
}

class Lowering {
  private readonly builder: GraphBuilder<CppSyntax>;
  /** Puts down the label of a `case` of the innermost `switch`. */
  private placeCase: ((label: CppNode) => void) | undefined;

  constructor(private readonly owner: CppNode) {
    this.builder = new GraphBuilder(owner, { shapeOf: (node) => this.shapeOf(node), mayRaise });
  }

  graph(): FlowGraph<CppSyntax> {
    const { owner } = this;
    if (owner.is("translation_unit")) this.statements(owner.children);
    else {
      this.initializeMembers(owner);
      this.statement(owner.field("body") ?? owner.child("try_statement"));
    }
    return this.builder.finish();
  }

  private initializeMembers(holder: CppNode): void {
    for (const member of holder.child("field_initializer_list")?.children ?? []) this.builder.evaluate(member);
  }

  private statements(list: readonly CppNode[]): void {
    for (let index = 0; index < list.length; index++) {
      const [statement, next] = [list[index], list[index + 1]];
      const heading = statement && next?.is("compound_statement") ? headingMacroOf(statement) : undefined;
      if (!statement || !heading) {
        this.statement(statement);
        continue;
      }
      const test = this.builder.unknown(statement, heading === "loop" ? "more" : "macro");
      const body = () => this.statement(next);
      if (heading === "loop") this.builder.loop({ syntax: statement, test, body });
      else this.builder.branch([{ test, body }]);
      index++;
    }
  }

  private statement(node: CppNode | undefined): void {
    const { builder } = this;
    if (!node) return;
    switch (node.type) {
      case "function_definition":
      case "template_declaration":
      case "attribute_declaration":
        break;
      case "compound_statement":
      case "else_clause":
      case "attributed_statement":
      case "init_statement":
        this.statements(node.children);
        break;
      case "if_statement":
        this.chain(node);
        break;
      case "while_statement":
      case "do_statement":
      case "for_statement":
      case "for_range_loop":
        this.loop(node);
        break;
      case "switch_statement":
        this.select(node);
        break;
      case "case_statement":
        this.placeCase?.(node);
        this.statements(node.children.filter(({ fieldName }) => fieldName !== "value"));
        break;
      case "labeled_statement":
        builder.place(builder.label(node.field("label")?.text));
        this.statements(node.children.slice(1));
        break;
      case "try_statement":
        this.attempt(node);
        break;
      default:
        builder.evaluate(node);
        this.leaveAfter(node);
    }
  }

  private leaveAfter(node: CppNode): void {
    const { builder } = this;
    const [expression] = node.is("expression_statement") ? node.children : [];
    if (node.is("return_statement", "co_return_statement")) builder.leave("return");
    else if (node.is("break_statement")) builder.leave("break");
    else if (node.is("continue_statement")) builder.leave("continue");
    else if (node.is("throw_statement")) builder.leave("raise");
    else if (node.is("goto_statement")) builder.jumpTo(builder.label(node.field("label")?.text));
    else if (expression && neverReturns(expression)) builder.stop();
  }

  /** An `else if` chain is one construct, so that its length costs no depth. */
  private chain(first: CppNode): void {
    const arms: Arm<CppSyntax>[] = [];
    let rest: CppNode | undefined = first;
    for (; rest?.is("if_statement"); rest = rest.field("alternative")?.children[0]) {
      const consequence = rest.field("consequence");
      arms.push({ test: this.condition(rest), body: () => this.statement(consequence) });
    }
    this.builder.branch([...arms, { body: () => this.statement(rest) }]);
  }

  private condition(statement: CppNode): Condition<CppSyntax> | undefined {
    const clause = statement.field("condition");
    if (!clause?.is("condition_clause")) return clause;
    return (whenTrue, whenFalse) => {
      this.statement(clause.field("initializer"));
      this.builder.test(clause.field("value") ?? clause, whenTrue, whenFalse);
    };
  }

  private loop(syntax: CppNode): void {
    const { builder } = this;
    const [range, item] = [syntax.field("right"), syntax.field("declarator")];
    this.statement(syntax.field("initializer"));
    if (range) builder.evaluate(range);
    builder.loop({
      syntax,
      test: range ? builder.unknown(item, "more") : this.condition(syntax),
      testsLast: syntax.is("do_statement"),
      body: () => {
        if (item) builder.evaluate(item, "item");
        this.statement(syntax.field("body"));
      },
      update: () => this.statement(syntax.field("update")),
    });
  }

  private select(node: CppNode): void {
    const { builder, placeCase: outer } = this;
    for (const part of node.field("condition")?.children ?? []) this.statement(part);
    const labels = new Map(casesOf(node).map((label) => [label, builder.label()]));
    const done = builder.label();
    let otherwise = done;
    for (const [label, target] of labels) {
      const value = label.field("value");
      const missed = builder.label();
      if (value) builder.test(builder.unknown(value, "case"), target, missed);
      else otherwise = target;
      builder.place(missed);
    }
    builder.jumpTo(otherwise);
    this.placeCase = (label) => builder.place(labels.get(label) ?? builder.label());
    builder.within(
      (jump) => (jump === "break" ? done : undefined),
      () => this.statement(node.field("body")),
    );
    this.placeCase = outer;
    builder.place(done);
  }

  private attempt(node: CppNode): void {
    const handlers = node.children.filter((child) => child.is("catch_clause"));
    this.builder.attempt({
      body: () => {
        this.initializeMembers(node);
        this.statement(node.field("body"));
      },
      handlers: handlers.map((handler) => {
        const caught = handler.field("parameters")?.children[0];
        return {
          test: caught && this.builder.unknown(caught, "catch"),
          body: () => this.statement(handler.field("body")),
        };
      }),
    });
  }

  private shapeOf(node: CppNode): Shape<CppSyntax> | undefined {
    const [first, second, third] = node.children;
    switch (node.type) {
      case "binary_expression": {
        const operator = operatorOf(node);
        if (!first || !second || (operator !== "&&" && operator !== "||")) return undefined;
        return { kind: operator === "&&" ? "and" : "or", left: first, right: second };
      }
      case "unary_expression":
        return first && operatorOf(node) === "!" ? { kind: "not", operand: first } : undefined;
      case "parenthesized_expression":
        return first && { kind: "group", operand: first };
      case "conditional_expression":
        if (!first || !second) return undefined;
        return third
          ? { kind: "choice", test: first, whenTrue: second, whenFalse: third }
          : { kind: "or", left: first, right: second };
      case "true":
      case "false":
      case "number_literal":
        return { kind: "constant", value: !node.is("false") && numberOf(node)?.value !== 0 };
      case "comma_expression":
        return { kind: "control", lower: () => this.statements(node.children) };
      case "compound_statement":
        return { kind: "control", lower: () => this.statement(node) };
      case "throw_expression":
        return {
          kind: "control",
          lower: () => {
            this.statement(first);
            this.builder.leave("raise");
          },
        };
      default:
        return node.is(...NOT_RUN_HERE) ? { kind: "opaque" } : undefined;
    }
  }
}

function mayRaise(syntax: CppNode): boolean {
  return syntax.find((part) => part.is("call_expression", "new_expression", "argument_list")) !== undefined;
}

function neverReturns(expression: CppNode): boolean {
  const call = callOf(expression);
  return call !== undefined && !call.receiver && /^(?:std)?$/.test(call.scope) && NEVER_RETURNS.test(call.name);
}

/** A label may stand at any depth of the body, as in Duff's device. */
function casesOf(selection: CppNode): CppNode[] {
  const labels: CppNode[] = [];
  selection.field("body")?.walk((node) => {
    if (node.is("case_statement")) labels.push(node);
    return !node.is("switch_statement", "lambda_expression");
  });
  return labels;
}
