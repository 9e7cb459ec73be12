import { comparisonOf, numberIn } from "../flow/claims.ts";
import { loopsAround } from "../loops/loops.ts";
import { assignmentsOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround, type Statement, statementOf } from "../outline/statement.ts";
import { fateBy } from "./handing.ts";
import { isOnEarlyExit, isReallocated } from "./releases.ts";
import { isStored, ownVariable, type Use } from "./uses.ts";

/** Signs, among all that a function does with a resource, that a path which seems to lose it does not. */

const isArm = ({ keyword }: Statement) => /^(?:if|elif|else)$/.test(keyword);

/** Whether only failures release what a C call was given, which suggests that the call takes it otherwise. */
export function mayBeTaken(uses: readonly Use[]): boolean {
  const passes = uses.filter((use) => use.kind === "pass" && /^(?:lent|offered)$/.test(fateBy(use)));
  const last = passes.sort((a, b) => a.at.start - b.at.start).at(-1);
  const releases = uses.filter((use) => fateBy(use) === "released" && !isReallocated(use));
  const followsCall = (block: Statement | undefined) =>
    last !== undefined && block?.keyword === "if" && block.previous === statementOf(last.at);
  return releases.length > 0 && releases.every(({ at }) => isOnEarlyExit(at) || followsCall(blocksAround(at)[0]));
}

/** Whether one `if` acquires it and a later one, before it is `lost`, gives it up. Their tests are likely to agree. */
export function isSettledUnderTest(uses: readonly Use[], acquired: CythonNode, lost: CythonNode): boolean {
  const around = blocksAround(acquired);
  // An arm that returns beside the one that releases has simply forgotten to.
  const returning = lost.is("return_statement") ? blocksAround(lost).filter(isArm) : [];
  // What a new object answers about itself is fixed by how it was made.
  const asksResource = ({ node }: Statement) =>
    uses.some(({ kind, at }) => kind === "follow" && node?.field("condition")?.contains(at));
  const isLaterTest = (block: Statement) =>
    isArm(block) &&
    !around.includes(block) &&
    block.start <= lost.start &&
    (asksResource(block) || !returning.some(({ parent }) => parent === block.parent));
  const settles = (use: Use) => isStored(use) || (fateBy(use) === "released" && !isOnEarlyExit(use.at));
  return (
    around.some(isArm) &&
    uses.some((use) => use.at.start > acquired.end && settles(use) && blocksAround(use.at).some(isLaterTest))
  );
}

/** Whether a loop stores pointers into it, as rows into their block. Only a loop that never runs then loses it. */
export function isSharedOutInLoop(uses: readonly Use[], acquired: CythonNode): boolean {
  const around = loopsAround(acquired).length;
  return uses.some((use) => use.isInside && isStored(use) && loopsAround(use.at).length > around);
}

/** Whether a line of a loop is meant for its first round: it stands under `if n == 0`, and only that block sets `n`. */
export function isForFirstRound(line: CythonNode): boolean {
  const [block] = blocksAround(line);
  const test = block && isArm(block) ? block.node?.field("condition") : undefined;
  if (!block || !test) return false;
  const { left, relation, right } = comparisonOf(test);
  const latch = relation === "==" && numberIn(right) === 0 ? ownVariable(left) : undefined;
  const settings = (latch ? assignmentsOf(latch) : []).filter(({ syntax }) => loopsAround(syntax).length > 0);
  return settings.length > 0 && settings.every(({ syntax }) => blocksAround(syntax)[0] === block);
}
