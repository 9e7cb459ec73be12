import { groupBy, oncePer } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import { callTaking, isCalled, isTested, withCasts } from "../expressions.ts";
import { factsAt } from "../flow/body.ts";
import { comparisonOf } from "../flow/claims.ts";
import { usesOf } from "../names/resolve.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { referentsOf, typeOfVariable } from "../types/type-of.ts";
import type { CythonClass } from "./classes.ts";
import { type Signature, signaturesAmong } from "./signature.ts";

/** What goes wrong in a method once the collector has set the object's Python attributes to None. */

export const isSparedByCollector = (owner: CythonClass) =>
  owner.hasDecorator("no_gc_clear") || owner.hasDecorator("no_gc");

const nameOf = (member: CythonNode) => member.field("attribute")?.text ?? "";

/** Each `self.x` in a method. */
export const membersUsedBy = oncePer(({ parameters: [self] }: Signature): CythonNode[] =>
  (self ? usesOf(self) : []).flatMap(({ parent }) => (parent?.is("attribute") ? parent : [])),
);

export function canBeCleared(owner: CythonClass, name: string): boolean {
  const [field] = owner.members(name);
  const type = field?.kind === "variable" ? typeOfVariable(field) : undefined;
  // The collector leaves alone what cannot be part of a cycle.
  const isPlain = type?.kind === "object" && /^(?:bytes|bytearray|str|unicode|bool)$/.test(type.name ?? "");
  if (isPlain || (type?.kind !== "object" && type?.kind !== "extension")) return false;
  // The decorators are not inherited: each class clears its own attributes.
  return !owner.lineage.some((holder) => holder.ownMembers(name).length > 0 && isSparedByCollector(holder));
}

/** Whether `self.a` is called, or has something called on it, as in `self.a.b[0].close()`. */
function isCalledThrough(node: CythonNode): boolean {
  const whole = withCasts(node);
  const isBase = whole.fieldName === "object" || (whole.fieldName === "value" && whole.parent?.is("subscript"));
  return isCalled(whole) || Boolean(isBase && whole.parent && isCalledThrough(whole.parent));
}

function hasCFieldUsed(node: CythonNode): boolean {
  const whole = withCasts(node);
  return whole.fieldName === "object" && referentsOf(whole.parent ?? whole)[0]?.kind === "variable";
}

/** The tests by which a method has returned before a use. What they show outlasts a later change of their operands. */
function exitsBefore(use: CythonNode, { statement }: Signature): { test: CythonNode; holds: boolean }[] {
  return statement.descendants.flatMap(({ parent, keyword, last, node }, index, lines) => {
    const returns = last.keyword === "return" && last.parent === lines[index];
    const test =
      parent === statement && keyword === "if" && returns && last.end < use.start && node?.field("condition");
    return test ? { test, holds: false } : [];
  });
}

/** They are cleared all at once, so a test of one stands for every one. */
function isKnownUncleared(use: CythonNode, method: Signature, owner: CythonClass): boolean {
  return [...factsAt(use), ...exitsBefore(use, method)].some(({ test, holds }) => {
    const { left, relation, right } = comparisonOf(test, holds);
    const isSet = relation === "!=" && (!right || right.is("none"));
    return isSet && membersUsedBy(method).includes(left) && canBeCleared(owner, nameOf(left));
  });
}

/** It is tested, also through a call such as `bool`, or made anew. */
const isLookedAfter = (use: CythonNode) => isTested(callTaking(use) ?? use) || assignmentTo(use)?.value?.is("call");

/** For each attribute that may be None, the first use that needs it. */
export function usesOfCleared(method: Signature): CythonNode[] {
  const owner = method.class;
  if (!owner) return [];
  return [...groupBy(membersUsedBy(method), nameOf)].flatMap(([name, uses]) => {
    if (!canBeCleared(owner, name) || uses.some(isLookedAfter)) return [];
    const needing = uses.filter((use) => isCalledThrough(use) || hasCFieldUsed(use));
    return needing.find((use) => !isKnownUncleared(use, method, owner)) ?? [];
  });
}

/** The object's own methods that a method calls while its attributes may be None. */
function ownCallsIn(method: Signature): { call: CythonNode; callee: Signature }[] {
  const owner = method.class;
  return membersUsedBy(method).flatMap((call) => {
    const callee = isCalled(call) ? signaturesAmong(owner?.members(nameOf(call)) ?? [])[0]?.definition : undefined;
    return owner && callee && !callee.isStatic && !isKnownUncleared(call, method, owner) ? { call, callee } : [];
  });
}

const wayToCleared = searchCalls({
  own: (method: Signature) => usesOfCleared(method)[0],
  next: (method: Signature) => ownCallsIn(method).map(({ callee }) => callee),
});

/** The calls of the object's own methods that lead to such a use. */
export function callsReachingCleared(method: Signature): { call: CythonNode; use: CythonNode }[] {
  return ownCallsIn(method).flatMap(({ call, callee }) => {
    const use = wayToCleared(callee)?.found;
    return use ? { call, use } : [];
  });
}
