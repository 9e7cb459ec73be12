import { FOUND, summarize, tracePaths } from "../../../src/flow/index.ts";
import { raisesOf } from "../exceptions/raises.ts";
import { isTested, positionalArguments, withCasts, withoutCasts } from "../expressions.ts";
import { placeName } from "../flow/accesses.ts";
import { type Body, bodyAround, bodyIn, bodyOfFunction, type Step } from "../flow/body.ts";
import type { Signature } from "../functions/signature.ts";
import type { Variable } from "../names/declarations.ts";
import { usesOf } from "../names/resolve.ts";
import { homeOf } from "../names/scopes.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";
import { isKind } from "../types/c-type.ts";
import { parameterFor } from "../types/destination.ts";
import { typeOf } from "../types/type-of.ts";
import { acquisitionBy, resultsOf } from "./acquisitions.ts";
import { calledBy, externCalledBy, externCallsLike } from "./callees.ts";
import { C_HEAP, PYTHON_HEAP, REALLOCATES } from "./families.ts";
import { isWithin, nameAccessed } from "./holders.ts";
import { useOfValue } from "./uses.ts";

/** Whether a pointer that may be NULL is tested before it is followed. */

const READS_ITS_POINTERS = /^(?:mem(?:set|cpy|move|cmp|chr)|str(?!dup$)[a-z]+|sn?printf)$/;

export function isFollowed(pointer: CythonNode): boolean {
  const use = useOfValue(pointer);
  if (use.kind === "follow") return true;
  if (use.kind !== "pass") return false;
  // The address of a part of NULL is no longer NULL, so no callee can test it.
  if (use.isInside || READS_ITS_POINTERS.test(externCalledBy(use.call))) return true;
  const parameter = calledBy(use.call).kind === "project" ? parameterFor(use.at) : undefined;
  return parameter !== undefined && followsUntested(parameter);
}

/** Whether a use of a pointer looks for NULL, itself or in a callee. */
function isChecked(pointer: CythonNode): boolean {
  const use = useOfValue(pointer);
  const parameter = use.kind === "pass" && calledBy(use.call).kind === "project" ? parameterFor(use.at) : undefined;
  return (
    isTested(withCasts(pointer)) ||
    use.kind === "address" ||
    (parameter !== undefined && usesOf(parameter).some(isTested))
  );
}

/** The first place from a step on where `matters` holds of a pointer that no test has looked at. */
function firstUntested(
  body: Body,
  first: Step,
  places: readonly string[],
  matters: (pointer: CythonNode) => boolean,
): CythonNode | undefined {
  const readsIn = (step: Step, held: readonly string[]) =>
    body
      .variables()
      .accessesAt(step)
      .flatMap((access) => (access.kind === "read" && held.includes(nameAccessed(access)) ? access.at : []));
  const [found] = tracePaths<CythonSyntax, readonly string[]>(first, {
    start: places,
    step(step, held) {
      const reads = readsIn(step, held);
      if (reads.some(matters)) return FOUND;
      if (reads.some(isChecked)) return undefined;
      const writes = body
        .variables()
        .accessesAt(step)
        .filter(({ kind }) => kind === "write");
      const copies = writes.filter(({ value }) => value && held.includes(placeName(value) ?? "")).map(nameAccessed);
      const rest = held.filter((place) => !writes.some((write) => isWithin(place, nameAccessed(write))));
      return rest.length + copies.length > 0 ? [...new Set([...rest, ...copies])].sort() : undefined;
    },
    along: (edge, held) => (edge.kind === "may-raise" ? undefined : held),
    keyOf: (held) => held.join(),
    assumptions: body.assumptions(),
  });
  return found && readsIn(found.end, found.state).find(matters);
}

const followsUntested: (parameter: Variable) => boolean = summarize<Variable, boolean>({
  assumed: false,
  unknown: false,
  compute(parameter) {
    const body = bodyIn(homeOf(parameter));
    return body !== undefined && firstUntested(body, body.graph.entry, [parameter.name], isFollowed) !== undefined;
  },
});

/** `firstUntested` for the value of a call that goes to locals or fields. */
function firstUntestedResult(call: CythonNode, matters: (pointer: CythonNode) => boolean): CythonNode | undefined {
  const [use, body] = [useOfValue(call), bodyAround(call)];
  const targets = use.kind === "assign" ? use.targets : [];
  const places = targets.flatMap((target) => placeName(target) ?? []).filter((place) => !place.includes("["));
  const [first] = targets[0] && body && places.length > 0 ? body.graph.nodesAt(targets[0]) : [];
  return body && first && firstUntested(body, first, places, matters);
}

/** Where a call's result is followed although no test for NULL has come first. */
export function untestedUseOf(call: CythonNode): CythonNode | undefined {
  return firstUntestedResult(call, isFollowed);
}

function isTestedByMost(call: CythonNode): boolean {
  const calls = externCallsLike(call).filter((other) => useOfValue(other).kind === "assign");
  const tested = calls.filter((other) => firstUntestedResult(other, (pointer) => isTested(withCasts(pointer))));
  return 2 * tested.length > calls.length;
}

/** Whether a wrapper can pass on NULL without raising. */
const mayReturnNull: (wrapper: Signature) => boolean = summarize<Signature, boolean>({
  assumed: false,
  unknown: false,
  compute(wrapper) {
    if (wrapper.clause?.value || raisesOf(wrapper).length > 0) return false;
    const returns = bodyOfFunction(wrapper)?.graph.nodes.filter(({ syntax }) => syntax?.is("return_statement")) ?? [];
    const isReturned = (pointer: CythonNode) => useOfValue(pointer).kind === "return";
    const isPassedOn = (result: CythonNode) =>
      mayBeNull(result) &&
      (isReturned(result) || (!untestedUseOf(result) && firstUntestedResult(result, isReturned) !== undefined));
    return returns.some(({ syntax }) => syntax?.children[0]?.text === "NULL") || resultsOf(wrapper).some(isPassedOn);
  },
});

/** Whether a call acquires memory, and gives NULL when it cannot. */
export function mayBeNull(call: CythonNode): boolean {
  const acquisition = call.is("call") ? acquisitionBy(call) : undefined;
  if (!acquisition) return false;
  const { kind, signature, name } = calledBy(call);
  if (kind === "project") return signature !== undefined && mayReturnNull(signature);
  if (signature?.clause?.kind === "value") return false;
  const { family } = acquisition;
  if (family) return family === C_HEAP || family === PYTHON_HEAP || name.startsWith("sig_");
  return isKind(typeOf(call), "pointer") && isTestedByMost(call);
}

/** The `p` of `p = realloc(p, n)`, where failure loses the only pointer to the old block. */
export function pointerGrownInPlace(call: CythonNode): CythonNode | undefined {
  const name = externCalledBy(call);
  const [old] = REALLOCATES.test(name) && !name.startsWith("check_") ? positionalArguments(call) : [];
  const use = old && useOfValue(call);
  return old && use?.kind === "assign"
    ? use.targets.find((target) => target.spelling === withoutCasts(old).spelling)
    : undefined;
}
