import type { Syntax, SyntaxNode } from "./node.ts";

/** All three grammars name it alike. */
const PARENTHESIZED = "parenthesized_expression";

/** The expression inside any parentheses. */
export function withoutParentheses<S extends Syntax>(node: SyntaxNode<S>): SyntaxNode<S> {
  let inner = node;
  while (inner.type === PARENTHESIZED && inner.children[0]) inner = inner.children[0];
  return inner;
}

/** The expression with the parentheses around it. Its parent is what uses the value. */
export function withParentheses<S extends Syntax>(node: SyntaxNode<S>): SyntaxNode<S> {
  let outer = node;
  while (outer.parent?.type === PARENTHESIZED) outer = outer.parent;
  return outer;
}
