import type { Settings } from "../../src/core/index.ts";
import {
  type Call,
  callGiven,
  callOf,
  type MaybeNode,
  macroGiven,
  macroOf,
  operationOf,
  plain,
  textOf,
} from "./expressions.ts";
import { isGuarded, statementsBefore } from "./flow.ts";
import { definitionOf } from "./functions.ts";
import { defaultOf } from "./methods.ts";
import type { JuliaNode } from "./node.ts";
import { localOf } from "./scopes.ts";
import { THREAD_MACROS } from "./settings.ts";
import { follow } from "./variables.ts";

export interface ThreadedLoop {
  /** As the user knows it: "@threads". */
  readonly macro: string;
  readonly loop: JuliaNode;
  readonly body: JuliaNode;
  readonly isStatic: boolean;
}

export function threadMacros(settings: Settings): string[] {
  return ["@threads", ...settings.get(THREAD_MACROS)];
}

export function threadedLoopOf(node: JuliaNode, settings: Settings): ThreadedLoop | undefined {
  const macro = node.is("macrocall_expression") ? macroOf(node, ...threadMacros(settings)) : undefined;
  const loop = plain(macro?.args.at(-1));
  const body = loop?.is("for_statement") ? loop.field("body") : undefined;
  return macro && loop && body && { macro: macro.name, loop, body, isStatic: textOf(macro.args[0]) === "static" };
}

/** The call of `name` that an expression comes to, also through a parameter's default. */
function callBehind(expression: MaybeNode, name: string, options?: { globals: boolean }): Call | undefined {
  const value = follow(expression, options);
  return callOf(defaultOf(value) ?? value, name);
}

/** Whether an expression comes to `nthreads()`, counting only the default pool. */
export function isDefaultPoolSize(expression: MaybeNode): boolean {
  const call = callBehind(expression, "nthreads", { globals: true });
  return call?.args.every((pool) => textOf(pool) === "default") ?? false;
}

export function isOwnThreadId(expression: MaybeNode): boolean {
  return callBehind(expression, "threadid")?.args.length === 0;
}

/** How many locks a statement takes, less those that it releases. `lock(f, l)` does both. */
function locksTakenBy(statement: JuliaNode): number {
  const cleanup = statement.is("try_statement") ? statement.child("finally_clause")?.field("body") : undefined;
  if (cleanup) return locksTakenByAll(cleanup.children);
  const call = callOf(statement, "lock", "lock!", "acquire", "unlock", "unlock!", "release");
  if (call?.args.length !== 1) return 0;
  return /^(lock|acquire)/.test(call.name) ? 1 : -1;
}

function locksTakenByAll(statements: readonly JuliaNode[]): number {
  return statements.reduce((count, statement) => count + locksTakenBy(statement), 0);
}

/** Whether code holds a lock that it took inside `within`. */
export function isUnderLock(node: JuliaNode, within: JuliaNode): boolean {
  const isLockedBlock = (outer: JuliaNode) =>
    /^@(\w*lock|lock_\w+|critical)$/.test(macroGiven(outer)?.name ?? "") ||
    (definitionOf(outer) && /^(\w*lock!?|acquire)$/.test(callGiven(outer)?.name ?? ""));
  if ([node, ...node.ancestors()].some((outer) => within.contains(outer) && isLockedBlock(outer))) return true;
  return locksTakenByAll(statementsBefore(node, locksTakenBy, within)) > 0 || isAfterTrylock(node);
}

/** Whether code runs only once `trylock` has succeeded: on that lock, if one is given. */
export function isAfterTrylock(node: JuliaNode, lock?: JuliaNode): boolean {
  const tries = (call: Call | undefined) => call && (!lock || call.args.at(-1)?.spelling === lock.spelling);
  return (
    isGuarded(node, (condition, holds) => holds && Boolean(tries(callOf(follow(condition), "trylock")))) ||
    node.ancestors().some((outer) => definitionOf(outer) && tries(callGiven(outer, "trylock")))
  );
}

/** Whether only one iteration or thread gets to some code, as under `if i == 1`. */
export function isForOneIteration(node: JuliaNode, { loop }: ThreadedLoop): boolean {
  const [binding] = loop.children;
  const isOwn = (side: JuliaNode) => localOf(side)?.writes[0]?.node === binding || isOwnThreadId(side);
  const isFixed = (side: JuliaNode) => !side.find((part) => loop.contains(localOf(part)?.scope ?? part.file.at(0)));
  return isGuarded(node, (condition, holds) => {
    const { left, right } = operationOf(condition, ...(holds ? ["==", "==="] : ["!=", "!=="])) ?? {};
    return Boolean(left && right && ((isOwn(left) && isFixed(right)) || (isOwn(right) && isFixed(left))));
  });
}
