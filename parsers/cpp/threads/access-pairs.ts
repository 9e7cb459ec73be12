import { oncePer, remember, uniqueBy } from "../../../src/core/index.ts";
import { flowOf } from "../flow/function-flow.ts";
import type { CppNode } from "../node.ts";
import { contestedIn } from "./contested.ts";
import { activePartsOf, type Barriers, effectOf, followFrom } from "./effects.ts";
import { callChainOf, type Frame } from "./frames.ts";
import { keyOfPlace, subscriptsOf, VIEW } from "./memory.ts";
import type { MemoryAccess } from "./memory-accesses.ts";
import { isUniform } from "./polynomial.ts";

/** Two accesses to one shared variable, with a path from the first to the second that has no barrier. */
export interface AccessPair {
  readonly first: MemoryAccess;
  readonly second: MemoryAccess;
  /** The loop around both that comes round between them, if any. */
  readonly repeated: CppNode | undefined;
}

/** Of the later accesses that are alike but for their loops and tests, an access is paired with the nearest few. */
const MOST_ALIKE = 4;

/** Names a variable, a field of one, or a region of an array. That of a struct is the start of its fields'. */
export const objectOf = oncePer(({ place }: MemoryAccess): string =>
  [place.root, ...place.path.filter((step) => typeof step === "string" && !step.startsWith(VIEW)), ""].join("."),
);

function mayOverlap(a: MemoryAccess, b: MemoryAccess): boolean {
  if (a.place.root !== b.place.root || (a.kind === "read" && b.kind === "read")) return false;
  const [first, second] = [objectOf(a), objectOf(b)];
  return first.startsWith(second) || second.startsWith(first);
}

const shapeOf = oncePer(({ kind, place }: MemoryAccess) => `${kind} ${keyOfPlace(place).replace(/round@[\d/]+/g, "")}`);

const isAtOnePlace = ({ place }: MemoryAccess) => subscriptsOf(place).every(isUniform);

/** Collects the pairs of some accesses with those that a search meets after them. */
function pairing(firsts: readonly MemoryAccess[], frame: Frame, pairs: AccessPair[]) {
  const met = new Map<string, MemoryAccess[]>();
  return (second: MemoryAccess, cameRound: CppNode | undefined) => {
    if (!firsts.some((first) => mayOverlap(first, second))) return;
    const repeated = cameRound?.contains(placeIn(frame, second)) ? cameRound : undefined;
    const alike = remember(met, `${repeated?.start} ${shapeOf(second)}`, () => []);
    if (alike.length === MOST_ALIKE || alike.includes(second)) return;
    alike.push(second);
    for (const first of firsts) if (mayOverlap(first, second)) pairs.push({ first, second, repeated });
  };
}

/** The pairs in a function of which one writes. Those within one call are left to the callee. */
export function unorderedPairsIn(frame: Frame, barriers: Barriers): AccessPair[] {
  const contested = contestedIn(frame, barriers);
  if (contested.firsts.size === 0) return [];
  const closingOf = (part: CppNode) => (contested.firsts.has(part) ? effectOf(part, frame).closing : []);
  const openingOf = (part: CppNode) => (contested.seconds.has(part) ? effectOf(part, frame).opening : []);
  const earlier = [...contested.firsts].flatMap(closingOf);
  if (earlier.length === 0) return [];
  const all = [...earlier, ...[...contested.seconds].flatMap(openingOf)];
  const writes = uniqueBy(
    all.filter(({ kind }) => kind !== "read"),
    objectOf,
  );
  const pairs: AccessPair[] = [];
  for (const node of writes.length > 0 ? flowOf(frame.owner).graph.nodes : []) {
    for (const [position, part] of activePartsOf(node, frame).entries()) {
      const firsts = closingOf(part).filter((access) => writes.some((write) => mayOverlap(write, access)));
      if (firsts.length === 0) continue;
      // Two threads may both be in one `+=`.
      for (const first of firsts)
        if (first.kind === "update" && isAtOnePlace(first)) pairs.push({ first, second: first, repeated: undefined });
      const pairWith = pairing(firsts, frame, pairs);
      const visit = (later: CppNode, cameRound: CppNode | undefined) => {
        for (const second of openingOf(later)) pairWith(second, cameRound);
      };
      followFrom(node, position, frame, visit, barriers);
    }
  }
  return pairs;
}

/** An access, or the call in a frame that leads to it. */
export function placeIn(frame: Frame, access: MemoryAccess): CppNode {
  return callChainOf(access).find((site) => site.frame === frame)?.node ?? access.node;
}
