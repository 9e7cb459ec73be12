/** Lowers Julia's control flow onto the flow layer. Every construct is an expression, so all of it is shapes. */

import { type FlowGraph, FlowNode, GraphBuilder, type Shape } from "../../../src/flow/index.ts";
import { localOf } from "../names/scopes.ts";
import type { JuliaNode, JuliaSyntax } from "../node.ts";
import { type MaybeNode, nameOf, QUOTES } from "../syntax/expressions.ts";
import { definitionOf } from "../syntax/functions.ts";
import { LOG_MACROS, macroOf, TASK_MACROS } from "../syntax/macros.ts";

export type JuliaGraph = FlowGraph<JuliaSyntax>;
export type JuliaStep = FlowNode<JuliaSyntax>;

/** The role of the test whether a loop has another item. It assigns the loop's variables. */
const NEXT_ITEM = "next item";
/** The role of a `throw`, an `error` or a failed assertion. */
export const THROW = "throw";

const ASSERTIONS = ["@assert", "@argcheck", "@check"];
/** Helpers like `throw_boundserror` never return, unlike `throw_if_closed`. */
const THROWERS = /^(?:rethrow|error|_?throw(?!\w*_(?:if|unless|on)(?:_|$))\w*)$/;

/** The code of a function, a task or a quote, which does not run where it is written. */
export function deferredCodeOf(node: JuliaNode): readonly MaybeNode[] | undefined {
  const definition = definitionOf(node);
  if (definition) return [...definition.parameters.map(({ initial }) => initial), definition.body];
  if (node.is(...QUOTES)) return node.children;
  return node.is("macrocall_expression") ? macroOf(node, ...TASK_MACROS)?.args : undefined;
}

/** The graph of a function, a task, a quote or a top-level statement. */
export function lower(owner: JuliaNode): JuliaGraph {
  return new Lowering(owner).run(deferredCodeOf(owner) ?? owner.children);
}

type JuliaShape = Shape<JuliaSyntax>;

class Lowering {
  private readonly builder: GraphBuilder<JuliaSyntax>;

  constructor(owner: JuliaNode) {
    this.builder = new GraphBuilder(owner, { shapeOf: (node) => this.shapeOf(node), mayRaise: () => true });
  }

  run(code: readonly MaybeNode[]): JuliaGraph {
    this.evaluate(...code);
    return this.builder.finish();
  }

  private evaluate(...code: readonly MaybeNode[]): void {
    for (const node of code) {
      if (node?.is("block")) for (const statement of node.children) this.builder.evaluate(statement);
      else if (node) this.builder.evaluate(node);
    }
  }

  private shapeOf(node: JuliaNode): JuliaShape | undefined {
    if (node.allChildren.length === 0 && !node.is("boolean_literal", "break_statement", "continue_statement"))
      return undefined;
    if (deferredCodeOf(node)) return { kind: "opaque" };
    const lowering = this.loweringOf(node);
    return lowering ? { kind: "control", lower: lowering } : logicOf(node);
  }

  private loweringOf(node: JuliaNode): (() => void) | undefined {
    switch (node.type) {
      case "sequence_expression":
      case "compound_statement":
      case "let_statement":
        return () => this.evaluate(...node.children);
      case "if_statement":
        return () => this.branch(node);
      case "while_statement":
        return () => this.builder.loop({ syntax: node, test: node.field("condition"), body: this.bodyOf(node) });
      case "for_statement":
      case "generator":
        return () => this.iterate(node);
      case "try_statement":
        return () => this.attempt(node);
      case "return_statement":
        return () => this.leave(node, "return", node.children);
      case "break_statement":
        return () => this.leave(node, "break");
      case "continue_statement":
        return () => this.leave(node, "continue");
      case "call_expression":
        return isThrow(node) ? () => this.leave(node, "raise", node.children) : undefined;
      case "macrocall_expression":
        return this.macro(node);
      default:
        return undefined;
    }
  }

  private bodyOf(node: JuliaNode): () => void {
    return () => this.evaluate(node.field("body"));
  }

  private leave(
    node: JuliaNode,
    jump: "return" | "break" | "continue" | "raise",
    operands: readonly JuliaNode[] = [],
  ): void {
    this.evaluate(...operands);
    this.builder.place(new FlowNode("step", node, jump === "raise" ? THROW : jump));
    this.builder.leave(jump);
  }

  private branch(node: JuliaNode): void {
    const clauses = [node, ...node.children.filter((child) => child.is("elseif_clause", "else_clause"))];
    this.builder.branch(clauses.map((clause) => ({ test: clause.field("condition"), body: this.bodyOf(clause) })));
  }

  /** `for a in A, b in B` is a nest, which `break` leaves whole. A generator is taken to run where it stands. */
  private iterate(loop: JuliaNode): void {
    const { builder } = this;
    const done = builder.label();
    const clauses = loop.children
      .flatMap((part) => (part.is("for_clause") ? part.children : part))
      .filter((part) => part.is("for_binding", "if_clause"));
    const innermost = loop.is("generator") ? () => this.evaluate(loop.children[0]) : this.bodyOf(loop);
    const from = (index: number): void => {
      const clause = clauses[index];
      const body = () => from(index + 1);
      if (!clause) builder.within((jump) => (jump === "break" ? done : undefined), innermost);
      else if (clause.is("if_clause")) builder.branch([{ test: clause.children[0], body }]);
      else {
        this.evaluate(clause.field("right"));
        builder.loop({ syntax: loop, test: builder.unknown(clause, NEXT_ITEM), body });
      }
    };
    from(0);
    builder.place(done);
  }

  private attempt(node: JuliaNode): void {
    const [handler, otherwise, cleanup] = [
      node.child("catch_clause"),
      node.child("else_clause"),
      node.child("finally_clause"),
    ];
    this.builder.attempt({
      body: this.bodyOf(node),
      handlers: handler ? [{ body: () => this.evaluate(...handler.children) }] : [],
      otherwise: otherwise && this.bodyOf(otherwise),
      cleanup: cleanup && this.bodyOf(cleanup),
    });
  }

  /** Any other macro is taken to run its arguments where they stand. */
  private macro(node: JuliaNode): (() => void) | undefined {
    const { builder } = this;
    const { name = "", args: [first, ...rest] = [] } = macroOf(node) ?? {};
    if (!first) return undefined;
    if (name === "@label") return () => void builder.place(builder.label(first.text));
    if (name === "@goto") return () => builder.jumpTo(builder.label(first.text));
    if (ASSERTIONS.includes(name)) {
      return () => builder.branch([{ test: first, body: () => {} }, { body: () => this.leave(node, "raise", rest) }]);
    }
    if (!LOG_MACROS.includes(name) && name !== "@boundscheck") return undefined;
    return () =>
      builder.branch([{ test: builder.unknown(undefined, "enabled"), body: () => this.evaluate(first, ...rest) }]);
  }
}

function isThrow(node: JuliaNode): boolean {
  const callee = node.field("function");
  return THROWERS.test(nameOf(callee) ?? "") && !localOf(callee);
}

function logicOf(node: JuliaNode): JuliaShape | undefined {
  const [first, second, third] = node.children;
  if (node.is("boolean_literal")) return { kind: "constant", value: node.text === "true" };
  if (!first) return undefined;
  if (node.is("parenthesized_expression", "interpolation_expression")) return { kind: "group", operand: first };
  if (!second) return undefined;
  if (node.is("unary_expression") && first.text === "!") return { kind: "not", operand: second };
  if (node.is("call_expression") && first.text === "!" && second.children[0])
    return { kind: "not", operand: second.children[0] };
  if (!third) return undefined;
  if (node.is("ternary_expression")) return { kind: "choice", test: first, whenTrue: second, whenFalse: third };
  if (!node.is("binary_expression") || (second.text !== "&&" && second.text !== "||")) return undefined;
  return { kind: second.text === "&&" ? "and" : "or", left: first, right: third };
}
