// Many threads add to one element of global memory, with no atomic.
import { uniqueBy } from "../../../src/core/index.ts";
import { headOf } from "../functions/execution-space.ts";
import { localOf } from "../names/declarations.ts";
import { derivesFrom } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { blockExtentOf, launchesRunning } from "../sizes/kernel-launches.ts";
import { operandsOf, operatorOf } from "../syntax/expressions.ts";
import { axisOf } from "../types/conversions.ts";
import { isBoundsCondition } from "./conflicts.ts";
import { symbolicValueOf } from "./evaluate.ts";
import { globalAccessesIn } from "./grid-sync.ts";
import { conditionsOn } from "./guards.ts";
import { isUnderLock } from "./hazards.ts";
import { subscriptsOf } from "./memory.ts";
import type { MemoryAccess } from "./memory-accesses.ts";
import { type Atom, isUniform, type Value } from "./polynomial.ts";
import { rootOf } from "./shared-roots.ts";

const THREAD = "threadIdx.x";

/** A `+=` through a parameter, to an element that does not plainly follow from the thread's index. */
function mayAddToCommonElement(part: CppNode): boolean {
  const target = part.is("assignment_expression") && /^[-+]=$/.test(operatorOf(part)) ? part.field("left") : undefined;
  if (!target || localOf(target) || localOf(rootOf(target))?.kind !== "parameter") return false;
  return !derivesFrom(
    target,
    (one) => axisOf(one, "threadIdx") === "x",
    (one) => !operandsOf(one, ["/", ">>"]),
  );
}

/** Whether neighbouring threads get different values: the thread's index stands outside of any quotient. */
function tellsNeighboursApart({ terms }: Value): boolean {
  return terms.some(({ factors }) =>
    factors.some(
      ({ kind, key, operator, operands = [] }) =>
        key === THREAD || (kind !== "data" && operator !== "/" && operands.some(tellsNeighboursApart)),
    ),
  );
}

/** A bounds test, or one of a thread's own data that many can pass. An equation may pick one thread. */
function letsNeighboursThrough(test: Value): boolean {
  if (isUniform(test)) return true;
  const has = (wanted: string) => test.atoms.some(({ operator }) => operator === wanted);
  const isOfData = test.variance === "varying" && !tellsNeighboursApart(test) && test.has("data") && !has("==");
  return isOfData || (isBoundsCondition(test) && !has("%"));
}

function isMadeByNeighbours(update: MemoryAccess): boolean {
  const isKnown = (atom: Atom) => isUniform(atom) || !/data|choice|unknown/.test(atom.kind);
  const isCommon = (subscript: Value) => subscript.atoms.every(isKnown) && !tellsNeighboursApart(subscript);
  const added = update.by.field("right");
  if (!added || !subscriptsOf(update.place).every(isCommon) || !conditionsOn(update).every(letsNeighboursThrough))
    return false;
  const isOwn =
    symbolicValueOf(added).variance === "varying" && derivesFrom(added, (one) => axisOf(one, "threadIdx") === "x");
  return isOwn && !isUnderLock(update);
}

/** The first such update of each array in a kernel that is launched with rows of several threads. */
export function lostUpdatesIn(owner: CppNode): MemoryAccess[] {
  if (headOf(owner.model, owner).space !== "global" || !owner.find(mayAddToCommonElement)) return [];
  const updates = globalAccessesIn(owner, mayAddToCommonElement).filter(isMadeByNeighbours);
  if (updates.length === 0 || launchesRunning(owner).length === 0 || blockExtentOf(owner, "x") === 1) return [];
  return uniqueBy(updates, ({ place }) => place.root);
}
