/** Whom a function calls, and who calls it. */

import { oncePer, oncePerName } from "../../../src/core/index.ts";
import { deferredCodeOf } from "../flow/lowering.ts";
import { localOf } from "../names/scopes.ts";
import type { JuliaNode } from "../node.ts";
import { mayBeCalled } from "../outline/glances.ts";
import { mentionsIn, type Program, programOf } from "../packages/program.ts";
import { type Call, callGiven, callNamedBy } from "../syntax/calls.ts";
import { nameOf, words } from "../syntax/expressions.ts";
import { type Definition, definitionOf } from "../syntax/functions.ts";
import { methodNamedBy } from "./definitions.ts";
import { calleesOf } from "./methods.ts";

/** The calls that a function makes itself, without those of the closures and tasks that it keeps for later. */
export const callsIn = oncePer(({ body }: Definition): JuliaNode[] => {
  const calls: JuliaNode[] = [];
  body?.walk((node) => {
    if (node.is("call_expression", "macrocall_expression")) calls.push(node);
    if (!deferredCodeOf(node)) return true;
    return definitionOf(node) !== undefined && callGiven(node) !== undefined && !callGiven(node, ...DEFERRERS);
  });
  return calls;
});

/** These keep a function for later. */
export const DEFERRERS = words("Task Timer finalizer atexit AsyncCondition push!");

export function calledBy(definition: Definition): Definition[] {
  return callsIn(definition).flatMap(calleesOf);
}

/** The calls of a name in a program, without the signatures that look like one. */
export const callsNamed = oncePerName((program: Program, name: string): Call[] =>
  mentionsIn(program, name, mayBeCalled).flatMap((mention) => (!methodNamedBy(mention) && callNamedBy(mention)) || []),
);

/** The calls that may reach a method. */
export const callersOf = oncePer((method: Definition): Call[] => {
  const { name, node } = method;
  const local = localOf(name);
  if (local) return local.reads.flatMap((read) => callNamedBy(read) ?? []);
  const calls = callsNamed(programOf(node.model), nameOf(name) ?? "");
  return calls.filter((call) => calleesOf(call.node).includes(method));
});
