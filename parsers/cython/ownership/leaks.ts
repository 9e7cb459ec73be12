import { uniqueBy } from "../../../src/core/index.ts";
import { FOUND, type Path, type Trace } from "../../../src/flow/index.ts";
import { isShortLived } from "../build/side-code.ts";
import { type Body, bodyAround, type Step } from "../flow/body.ts";
import { exclusionsAt } from "../flow/exclusions.ts";
import { functionAround } from "../functions/signature.ts";
import { loopsAround } from "../loops/loops.ts";
import type { CythonModel } from "../model.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";
import { isKind } from "../types/c-type.ts";
import { typeOf } from "../types/type-of.ts";
import { givesUp, isMetInUse, isSmallBuffer } from "./chances.ts";
import { Custody, type Holding } from "./custody.ts";
import { isForFirstRound, isSettledUnderTest, isSharedOutInLoop, mayBeTaken } from "./doubts.ts";
import { type Failure, failureAlong, isRemote, onlyRejects } from "./failures.ts";
import { type Resource, resourcesIn } from "./resources.ts";
import { useOfValue } from "./uses.ts";

/** One way in which a resource is lost. */
export interface Loss {
  /** `unheld`: it is never put in a variable. `replaced`: its last holder is overwritten or freed. */
  readonly kind: "unheld" | "replaced" | "return" | "end" | "exception";
  /** For `end`, the last thing that runs. */
  readonly at: CythonNode;
  /** The exception on the way, which a handler may have caught. */
  readonly failure?: Failure | undefined;
  /** Users are unlikely to meet it, or the path may be impossible. */
  readonly isMinor?: boolean;
}

export interface Leak {
  readonly resource: Resource;
  readonly loss: Loss;
  /** It should fail a run. */
  readonly isSerious: boolean;
}

interface State {
  readonly holding: Holding;
  readonly failure: Failure | undefined;
  readonly hasGivenUp?: boolean;
}

function lossAt({ graph }: Body, end: Step, path: Path<CythonSyntax>, failure: Failure | undefined): Loss | undefined {
  if (end === graph.raised) return failure && { kind: "exception", at: failure.at, failure };
  if (end.syntax) return { kind: "replaced", at: end.syntax, failure };
  const run = path.flatMap(({ from }) => from.syntax ?? []);
  const returning = run.findLast((syntax) => syntax.is("return_statement"));
  const at = returning ?? run.at(-1);
  return at && { kind: returning ? "return" : "end", at, failure };
}

/** The lower, the more a reader needs to hear of it. */
function rankOf({ failure, isMinor }: Loss): number {
  const plainness = failure ? 1 + Number(failure.kind !== "raise") + Number(isRemote(failure)) : 0;
  return isMinor ? 4 + plainness : plainness;
}

function lossesFrom(body: Body, first: Step, resource: Resource): Loss[] {
  const custody = new Custody(body, resource);
  const holding = custody.start(first);
  if (!holding) return [];
  if (holding.holders.length === 0) return [{ kind: "unheld", at: resource.at }];
  const isExcluded = exclusionsAt(body, resource.at);
  const trace: Trace<CythonSyntax, State> = {
    start: { holding, failure: undefined },
    step(step, state) {
      if (step === body.graph.exit || step === body.graph.raised) return state.holding.isDoubtful ? undefined : FOUND;
      const next = custody.after(step, state.holding);
      if (next?.holders.length === 0) return FOUND;
      const hasGivenUp = state.hasGivenUp || (step.syntax?.is("return_statement") === true && givesUp(step.syntax));
      return next && { ...state, holding: next, hasGivenUp };
    },
    along(edge, state) {
      const failure = failureAlong(edge, state.failure, (likely) => !onlyRejects(likely, state.holding.holders));
      const next = failure === false || isExcluded(edge) ? undefined : custody.along(edge, state.holding);
      return next && failure !== false ? { ...state, holding: next, failure } : undefined;
    },
    keyOf: ({ holding: { holders, fallback, isDoubtful, wasPassed }, failure, hasGivenUp }) =>
      [
        holders,
        "|",
        fallback,
        isDoubtful,
        wasPassed,
        failure?.kind,
        hasGivenUp,
        failure && [isRemote(failure), isMetInUse(failure)],
      ].join(),
  };
  const losses = [];
  for (const { end, path, state } of body.possiblePaths(first, trace)) {
    const loss = lossAt(body, end, path, state.failure);
    if (!loss) continue;
    const mayBeSettled = () =>
      (state.holding.wasPassed && mayBeTaken(custody.uses())) ||
      (loss.kind === "replaced" && isForFirstRound(loss.at)) ||
      isSharedOutInLoop(custody.uses(), resource.at) ||
      isSettledUnderTest(custody.uses(), resource.at, loss.at);
    const isMinor = loss.failure ? !isMetInUse(loss.failure) : state.hasGivenUp || mayBeSettled();
    losses.push({ ...loss, isMinor });
    if (!loss.failure && !isMinor) break;
  }
  return losses;
}

/** The plainest way in which a function loses a resource, if there is any. */
function lossOf(resource: Resource): Loss | undefined {
  const { at, filled, family, isPresumed } = resource;
  const use = useOfValue(at);
  // A library may return an argument, or a status, only for its callers' convenience.
  const isDropped = use.at.parent?.is("expression_statement") && isKind(typeOf(at), "pointer");
  if (!filled && (use.kind === "return" || (use.kind === "ignore" && !family && !isDropped))) return undefined;
  const body = bodyAround(at);
  if (!body || body.hasTemplateBranches) return undefined;
  const losses = body.graph.nodesAt(at).flatMap((step) => lossesFrom(body, step, resource));
  const [plainest] = losses.sort((a, b) => rankOf(a) - rankOf(b));
  // A remote failure is worth a mention only for what surely is a resource.
  if (!family && plainest?.failure && isRemote(plainest.failure)) return undefined;
  if (!isPresumed || !plainest || plainest.failure) return plainest;
  // A function that releases only under a test may know that it is not always the owner.
  const isSkipped =
    (plainest.kind === "return" || (plainest.kind === "replaced" && loopsAround(at).length === 0)) &&
    !plainest.isMinor &&
    new Custody(body, resource).isAlwaysReleasedAfter(plainest.at);
  return isSkipped ? plainest : undefined;
}

/** A test, a demonstration or a script runs once. */
const isTryOut = (node: CythonNode) =>
  isShortLived(node.model) || /^_*(?:test|main$|demo)/.test(functionAround(node)?.name?.text ?? "");

/**
 * What the functions of a file lose. Acquisitions that share a variable and a way out count as one. Of those that one
 * exception loses, the first stands for all, since one `finally` mends them.
 */
export function leaksIn(model: CythonModel): Leak[] {
  const leaks = resourcesIn(model).flatMap((resource) => {
    const loss = lossOf(resource);
    return loss ? { resource, loss } : [];
  });
  const distinct = uniqueBy(leaks, ({ resource: { at, filled }, loss }) => {
    const use = useOfValue(at);
    const holder = filled ?? (use.kind === "assign" ? use.targets[0] : undefined);
    return `${holder?.text ?? at.start} ${loss.at.start}`;
  });
  const serious = distinct.filter(
    ({ resource, loss }) => !loss.isMinor && !isTryOut(loss.at) && !(loss.failure && isSmallBuffer(resource.at)),
  );
  const foremost = new Set(uniqueBy(serious, ({ resource, loss }) => loss.failure?.at ?? resource));
  return distinct.map((leak) => ({ ...leak, isSerious: foremost.has(leak) }));
}
