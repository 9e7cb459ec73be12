// The ways in which a function gives up, and the releases that stand only on those.

import { findPath } from "../../../src/flow/index.ts";
import { flowAround } from "../flow/function-flow.ts";
import { localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { callOf, callTaking } from "../syntax/expressions.ts";
import { releaseOf } from "./allocations.ts";
import { withAnyCasts } from "./pointers.ts";

const FAILURE = /^(?:false|NULL|nullptr|-\s*\d+|[\w:]*(?:ERR|Err|FAIL|Fail)\w*)$/;

function isFailure(statement: CppNode | undefined): boolean {
  return (
    statement?.is("throw_statement") === true ||
    (statement?.is("return_statement") === true && FAILURE.test(statement.children[0]?.text ?? ""))
  );
}

/** Whether a use releases a local in an `if` or a `catch` that ends by throwing, or by returning a sign of failure. */
export function isReleasedOnFailure(use: CppNode, releaser: string): boolean {
  const whole = withAnyCasts(use);
  const outer = callTaking(whole) ?? whole.parent ?? whole;
  const block = releaseOf(outer) || callOf(outer)?.name === releaser ? outer.closest("compound_statement") : undefined;
  const { parent } = block ?? {};
  if (!block || !parent?.is("if_statement", "catch_clause") || !isFailure(block.children.at(-1))) return false;
  return !block.contains(localOf(use)?.nameNode ?? block);
}

/** Whether a function can go on from a node to its end, or to a `return` that is no failure. */
export function canSucceedAfter(node: CppNode): boolean {
  const flow = flowAround(node);
  const from = flow.nodeAt(node);
  const fails = ({ syntax }: { syntax?: CppNode | undefined }) =>
    syntax !== undefined && (isFailure(syntax) || isFailure(syntax.closest("return_statement", "throw_statement")));
  const query = { to: (step: unknown) => step === flow.graph.exit, avoiding: fails };
  return from !== undefined && findPath(from, { ...query, follows: ({ kind }) => kind !== "may-raise" }) !== undefined;
}
