// Which accesses are worth working out. Most have a barrier between them and every write to their variable.
import { remember } from "../../../src/core/index.ts";
import { solveBackward, solveForward } from "../../../src/flow/index.ts";
import { type CppFlowNode, flowOf } from "../flow/function-flow.ts";
import { type Declared, hasSpecifier, localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { activePartsOf, type Barriers, PLAIN_BARRIERS } from "./effects.ts";
import type { Frame } from "./frames.ts";
import { operationAt } from "./memory-accesses.ts";
import { rootOf } from "./shared-roots.ts";
import { runsOtherCode, touchesIn } from "./touches.ts";

/** Sets of shared variables, with a bit for each. */
interface Uses {
  readonly reads: bigint;
  readonly writes: bigint;
  /** Those that may be given a constant. */
  readonly clears: bigint;
}

const NONE: Uses = { reads: 0n, writes: 0n, clears: 0n };
const EVERY_VARIABLE = -1n;

function join(a: Uses, b: Uses): Uses {
  if (a === NONE || b === NONE) return a === NONE ? b : a;
  return { reads: a.reads | b.reads, writes: a.writes | b.writes, clears: a.clears | b.clears };
}

const equals = (a: Uses, b: Uses) => a.reads === b.reads && a.writes === b.writes && a.clears === b.clears;

function mayClash(earlier: Uses, later: Uses): boolean {
  return ((earlier.writes & later.reads) | ((earlier.reads | earlier.clears) & later.writes)) !== 0n;
}

/** A call, and an access through a pointer or to `extern` memory, may be to any variable. */
function usesOfPart(part: CppNode, bits: Map<Declared, bigint>): Uses {
  const operation = runsOtherCode(part) ? undefined : operationAt(part);
  const root = operation && localOf(rootOf(operation.operand));
  const isNamed = root && hasSpecifier(root, "__shared__") && !hasSpecifier(root, "extern");
  const own = isNamed ? remember(bits, root, () => 1n << BigInt(bits.size)) : EVERY_VARIABLE;
  if (operation?.kind === "read") return { ...NONE, reads: own };
  if (operation?.kind !== "write") return { ...NONE, reads: own, writes: own };
  const isLoaded = part.field("right")?.is("subscript_expression");
  return { ...NONE, writes: own, clears: isLoaded ? 0n : own };
}

/** `total += x`, which can race with itself. */
function updatesScalar(part: CppNode): boolean {
  const { kind, operand } = operationAt(part) ?? {};
  return kind === "update" && operand?.is("identifier") === true;
}

/** The parts of a frame that may be the first access of a race, and those that may be the second. */
export interface Contested {
  readonly firsts: ReadonlySet<CppNode>;
  readonly seconds: ReadonlySet<CppNode>;
}

export function contestedIn(frame: Frame, barriers: Barriers): Contested {
  const bits = new Map<Declared, bigint>();
  const uses = new Map([...touchesIn(frame)].map((part) => [part, usesOfPart(part, bits)]));
  const all = [...uses.values()].reduce(join, NONE);
  const [firsts, seconds] = [new Set<CppNode>(), new Set<CppNode>()];
  if (!mayClash(all, all)) return { firsts, seconds };
  for (const part of uses.keys()) if (updatesScalar(part)) firsts.add(part);

  /** Carries the uses since the last barrier over a part, and notes the part if it clashes with them. */
  const passing = (found: Set<CppNode>, clashes: (met: Uses, own: Uses) => boolean) => (met: Uses, part: CppNode) => {
    const own = uses.get(part) ?? NONE;
    if (own !== NONE && clashes(met, own)) found.add(part);
    return PLAIN_BARRIERS.isAt(part) && barriers.isAt(part) ? own : join(met, own);
  };
  const [forwards, backwards] = [passing(seconds, mayClash), passing(firsts, (met, own) => mayClash(own, met))];
  const partsOf = (node: CppFlowNode) => activePartsOf(node, frame);
  const { graph } = flowOf(frame.owner);
  const common = { start: NONE, join, equals };
  solveForward(graph, { ...common, transfer: (node, met) => partsOf(node).reduce(forwards, met) });
  if (seconds.size > 0)
    solveBackward(graph, { ...common, transfer: (node, met) => partsOf(node).reduceRight(backwards, met) });
  return { firsts, seconds };
}
