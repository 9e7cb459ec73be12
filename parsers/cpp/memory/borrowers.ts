// Functions whose bodies cannot be followed to the end, but that are still seen not to take over a pointer.

import { fewModelsMentioning } from "../build/project-files.ts";
import { signaturesCalledBy } from "../calls/callees.ts";
import { parameterAt } from "../calls/signatures.ts";
import type { CppModel } from "../model.ts";
import { hasSpecifier, localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { type Call, callOf, callTaking } from "../syntax/expressions.ts";
import { typeOf } from "../types/type-of.ts";
import { releaseOf } from "./allocations.ts";
import { isAutomatic, withAnyCasts, withoutAnyCasts } from "./pointers.ts";

const MOST_FILES = 8;
/** These may store what they are given, whoever owns it. */
const STORES =
  /^(?:set|add|put|push|insert|emplace|append|reset|assign|attach|register|init|create|make|from|wrap)|(?:Set|Add|Init|Create|From|_set|_add|_init|_create|_from|_new)/;

/** A local array, the elements of a local container, or a buffer that the caller goes on to release. */
function staysWithCaller(argument: CppNode): boolean {
  const value = withoutAnyCasts(argument);
  const accessor = callOf(value);
  const local = localOf(accessor?.name === "data" ? (accessor.receiver ?? value) : value);
  if (!isAutomatic(local)) return false;
  const isReleased = (use: CppNode) => {
    const whole = withAnyCasts(use);
    return use.start > argument.end && releaseOf(callTaking(whole) ?? whole.parent ?? whole) !== undefined;
  };
  return local.isArray || accessor !== undefined || usesOf(local).some(isReleased);
}

function callsNamed(model: CppModel, name: string): CppNode[] {
  return model.offsetsOf(name).flatMap((at) => model.nodeAt(at)?.closest("call_expression") ?? []);
}

/** The call, unless its name, a flag or the kind of its argument says that it may take that over. */
function possibleLoan(node: CppNode, position: number): { call: Call; lent: CppNode } | undefined {
  const call = callOf(node);
  // A flag may say who owns the memory.
  if (!call?.name || STORES.test(call.name) || call.arguments.some((flag) => flag.is("true", "false")))
    return undefined;
  const lent = withoutAnyCasts(call.arguments[position] ?? node);
  // Objects are handed to frameworks in too many ways.
  return typeOf(lent)?.definition ? undefined : { call, lent };
}

/** Whether a function takes a pointer to `const` there, or another call shows that it borrows. */
export function onlyBorrows(node: CppNode, position: number): boolean {
  if (!possibleLoan(node, position)) return false;
  const isRead = (signature: { node: CppNode }) => {
    const parameter = parameterAt(signature.node, position);
    return parameter?.depth === 1 && hasSpecifier(parameter, "const");
  };
  const signatures = signaturesCalledBy(node) ?? [];
  return (signatures.length > 0 && signatures.every(isRead)) || isLentElsewhere(node, position);
}

/** Whether another call gives the same function memory that it cannot take over. */
export function isLentElsewhere(node: CppNode, position: number): boolean {
  const loan = possibleLoan(node, position);
  if (!loan) return false;
  const { call, lent } = loan;
  const users = fewModelsMentioning(node.model, call.name, MOST_FILES) ?? [node.model];
  return users.some((user) =>
    callsNamed(user, call.name).some((other) => {
      const { name, arguments: given = [] } = callOf(other) ?? {};
      const argument = name === call.name && given.length === call.arguments.length ? given[position] : undefined;
      return (
        argument !== undefined &&
        !(other.root === node.root && withoutAnyCasts(argument).spelling === lent.spelling) &&
        staysWithCaller(argument)
      );
    }),
  );
}
