// One thread stores a value for its block in global memory, which the others read with no barrier between.
import { uniqueBy } from "../../../src/core/index.ts";
import { flowOf } from "../flow/function-flow.ts";
import { pathUp, testOf } from "../flow/statements.ts";
import { headOf } from "../functions/execution-space.ts";
import { hasSpecifier, localOf, usesOf } from "../names/declarations.ts";
import { localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { fullExpressionOf } from "../sizes/products.ts";
import { ANY_WAIT } from "./barriers.ts";
import { mayBeAlone } from "./conflicts.ts";
import { siteOf } from "./frames.ts";
import { followUnordered, globalAccessesIn, leaderTests } from "./grid-sync.ts";
import { conditionsOn, picksOneThread } from "./guards.ts";
import { isWrite } from "./hazards.ts";
import { keyOfPlace, subscriptsOf } from "./memory.ts";
import { type MemoryAccess, operationAt } from "./memory-accesses.ts";
import { isUniform } from "./polynomial.ts";
import type { Race } from "./races.ts";
import { rootOf } from "./shared-roots.ts";

const MOST_STEPS = 3;

const isByMany = (node: CppNode) => !conditionsOn(siteOf(node)).some(picksOneThread);

/** A store to memory, or a `return`, that more than one thread makes. */
function isActOfMany(part: CppNode): boolean {
  return ((operationAt(part)?.kind ?? "read") !== "read" || part.is("return_statement")) && isByMany(part);
}

/** Whether more than one thread acts on a value: it goes into a store or decides on one, also by way of locals. */
function isUsedByMany(value: CppNode, steps = MOST_STEPS): boolean {
  if (!isByMany(value)) return false;
  const statement = fullExpressionOf(value).parent;
  if (statement && testOf(statement)?.contains(value)) return statement.find(isActOfMany) !== undefined;
  if (pathUp(value, statement).some(isActOfMany)) return true;
  const whole = value.closest("init_declarator", "assignment_expression")?.children.at(-1);
  const local = whole && steps > 0 ? localTaking(whole) : undefined;
  return local !== undefined && usesOf(local).some((use) => use.start > value.end && isUsedByMany(use, steps - 1));
}

function runsBefore(first: MemoryAccess, second: MemoryAccess, owner: CppNode): boolean {
  const flow = flowOf(owner);
  const node = flow.nodeAt(first.by);
  let isReached = false;
  if (node && !flow.graph.partsOf(node).some(ANY_WAIT.isAt))
    followUnordered(first.by, owner, (part) => (isReached ||= part === second.by));
  return isReached;
}

/** A store under an `if` through a parameter. One that is `volatile` is meant to be polled. */
function mayBeLeadersStore(part: CppNode): boolean {
  const target = part.is("assignment_expression", "update_expression") ? operationAt(part)?.operand : undefined;
  const root = target && localOf(rootOf(target));
  return root?.kind === "parameter" && !hasSpecifier(root, "volatile") && part.closest("if_statement") !== undefined;
}

function racesWith(store: MemoryAccess, owner: CppNode): Race[] {
  const isAlike = (part: CppNode) => part.spelling === store.node.spelling && operationAt(part)?.kind === "read";
  return globalAccessesIn(owner, isAlike)
    .filter(
      (read) => keyOfPlace(read.place) === keyOfPlace(store.place) && !mayBeAlone(read) && isUsedByMany(read.node),
    )
    .flatMap((read) => {
      const [first, second] = read.node.start < store.node.start ? [read, store] : [store, read];
      const race = { first, second, repeated: undefined, at: second.node, reach: "block", isUnlikely: false } as const;
      return runsBefore(first, second, owner) ? race : [];
    });
}

export function leaderRacesIn(owner: CppNode): Race[] {
  if (headOf(owner.model, owner).space !== "global" || !owner.find(mayBeLeadersStore)) return [];
  const races = globalAccessesIn(owner, mayBeLeadersStore)
    .filter((store) => isWrite(store) && subscriptsOf(store.place).every(isUniform) && leaderTests(store).length > 0)
    .flatMap((store) => racesWith(store, owner));
  return uniqueBy(races, ({ first }) => first.place.root);
}
