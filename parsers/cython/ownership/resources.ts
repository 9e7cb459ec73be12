import { groupBy } from "../../../src/core/index.ts";
import { positionalArguments, withoutCasts } from "../expressions.ts";
import { sourcesOf } from "../flow/body.ts";
import { numberIn } from "../flow/claims.ts";
import type { CythonModel } from "../model.ts";
import { usesOf } from "../names/resolve.ts";
import { assignmentsOf, scopeAround } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { isKind } from "../types/c-type.ts";
import { typeOf, typeOfVariable } from "../types/type-of.ts";
import { type Acquisition, acquisitionBy, handleMadeBy, initialisedBy } from "./acquisitions.ts";
import { calledBy, externCalledBy, externCallsLike } from "./callees.ts";
import { BUFFERS, onlyFinds, REALLOCATES } from "./families.ts";
import { callFilling } from "./holders.ts";
import { familyReleasing, isOnEarlyExit, releaserNamedBy } from "./releases.ts";
import { ownVariable, useOfValue, usesFrom, withoutAddress } from "./uses.ts";
import { possibleAcquisitionsIn, possiblyReleasedIn } from "./words.ts";

/** Something that a function acquires, and must release or hand on. */
export interface Resource extends Pick<Acquisition, "family" | "releaser"> {
  /** The call or `new`. */
  readonly at: CythonNode;
  /** The local that the call fills through its address. Otherwise the resource is the call's value. */
  readonly filled?: CythonNode | undefined;
  /** The struct in `filled` is itself the resource, so only a callee that sends or moves it takes it over. */
  readonly isInPlace?: boolean;
  /** Only its release or return in this function shows that it is one, so only an exception is taken to lose it. */
  readonly isPresumed?: boolean;
}

/** A block that is grown is still the resource that it was. */
function continuesAnother(call: CythonNode): boolean {
  const [old] = REALLOCATES.test(externCalledBy(call)) ? positionalArguments(call) : [];
  const isFirst = (source: CythonNode) => !REALLOCATES.test(externCalledBy(source)) && acquisitionBy(source, true);
  return old !== undefined && sourcesOf(old).some(isFirst);
}

/** Text and arrays of numbers cannot hold on to a new object. */
function mayBeParent(argument: CythonNode): boolean {
  const type = typeOf(argument);
  return type.kind === "pointer" && numberIn(argument) !== 0 && !isKind(type.target, "integer", "float");
}

function resourceFrom(at: CythonNode): Resource | undefined {
  if (BUFFERS.acquire.includes(externCalledBy(at))) {
    const view = positionalArguments(at)[1];
    const filled = view && withoutAddress(view);
    const isOwn = filled && callFilling(filled) && ownVariable(filled);
    return isOwn ? { at, filled, family: BUFFERS, releaser: "PyBuffer_Release" } : undefined;
  }
  const { place, releaser } = initialisedBy(at) ?? {};
  if (place && releaser)
    return ownVariable(place)?.origin === "declared" ? { at, filled: place, releaser, isInPlace: true } : undefined;
  const made = handleMadeBy(at);
  if (made)
    return ownVariable(made.place)?.origin === "declared"
      ? { at, filled: made.place, releaser: made.releaser }
      : undefined;
  // What goes straight to the caller or into an object is not this function's, so the project need not be searched.
  const use = useOfValue(at);
  if (use.kind === "return" || use.kind === "escape") return undefined;
  const acquisition = acquisitionBy(at);
  if (!acquisition || continuesAnother(at)) return undefined;
  // A constructor of tree nodes attaches its result, so names alone do not make the caller its owner.
  const uses = acquisition.evidence === "names" ? usesFrom([at]) : undefined;
  if (!uses || uses.some(releaserNamedBy)) return { at, ...acquisition };
  const isUnattached = /dup|copy|open|load/i.test(calledBy(at).name) || !positionalArguments(at).some(mayBeParent);
  const isForCaller = uses.some(({ kind, isInside }) => kind === "return" && !isInside);
  return isUnattached ? { at, ...acquisition, isPresumed: isForCaller } : undefined;
}

function armsOf(value: CythonNode): CythonNode[] {
  const bare = withoutCasts(value);
  return bare.is("conditional_expression") ? bare.children.filter((_, place) => place !== 1).flatMap(armsOf) : [bare];
}

/** The calls that give a local its value, if the function releases that local when all goes well. */
function presumedFrom(argument: CythonNode): Resource[] {
  const name = withoutAddress(argument);
  const [variable, use] = [ownVariable(name), useOfValue(name)];
  const releaser = variable && variable.origin !== "parameter" ? releaserNamedBy(use) : undefined;
  if (!variable || !releaser || isOnEarlyExit(name)) return [];
  const family = familyReleasing(use);
  if (family !== BUFFERS && !isKind(typeOfVariable(variable), "pointer", "integer", "unknown")) return [];
  const values = assignmentsOf(variable)
    .flatMap(({ value }) => (value ? armsOf(value) : []))
    .map((at) => ({ at, filled: undefined }));
  const fills = usesOf(variable).flatMap((filled) => {
    const at = releaserNamedBy(useOfValue(filled)) ? undefined : callFilling(filled);
    return at && externCalledBy(at) !== "memset" ? { at, filled } : [];
  });
  // Once it is filled, a struct goes by address to everything that works on it.
  return [...values, ...(family === BUFFERS ? fills.slice(0, 1) : fills)].flatMap(({ at, filled }) => {
    const { kind, name: callee = "" } = at.is("call") && at.start < name.start ? calledBy(at) : {};
    if (!kind || kind === "python" || (!filled && onlyFinds(callee))) return [];
    return REALLOCATES.test(callee)
      ? []
      : { at, filled, releaser, family: family === BUFFERS ? family : undefined, isPresumed: true };
  });
}

/** The pointers that an extern function fills and their function never releases, though half of the file's calls do. */
function filledAlike([first, ...others]: readonly [Resource, ...Resource[]]): Resource[] {
  const position = positionalArguments(first.at).findIndex((argument) => withoutAddress(argument) === first.filled);
  const released = new Set([first, ...others].map(({ at }) => at));
  const calls = externCallsLike(first.at, [first.at.model]).flatMap((at) => {
    const argument = positionalArguments(at)[position];
    const filled = argument && withoutAddress(argument);
    const isOwn = filled && callFilling(filled) && ownVariable(filled)?.origin === "declared";
    return isOwn ? { at, filled, releaser: first.releaser } : [];
  });
  return 2 * released.size >= calls.length ? calls.filter(({ at }) => !released.has(at)) : [];
}

/** What the functions of a file acquire, in the order of the file. */
export function resourcesIn(model: CythonModel): Resource[] {
  const isInFunction = (node: CythonNode) => scopeAround(node).isFunction && !node.closest("lambda");
  const known = possibleAcquisitionsIn(model)
    .filter(isInFunction)
    .flatMap((at) => resourceFrom(at) ?? []);
  const presumed = possiblyReleasedIn(model).filter(isInFunction).flatMap(presumedFrom);
  const fills = presumed.filter(({ at, filled }) => filled && isKind(typeOf(filled), "pointer") && externCalledBy(at));
  const alike = [...groupBy(fills, ({ at }) => externCalledBy(at)).values()].flatMap(filledAlike);
  const byPlace = groupBy([...known, ...presumed, ...alike], ({ at, filled }) => filled ?? at);
  return [...byPlace.values()].map(([surest]) => surest).sort((a, b) => a.at.start - b.at.start);
}
