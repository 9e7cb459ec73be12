import { oncePer, type Project, remember } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { dottedName, operationOf, positionalArguments, withoutCasts } from "../expressions.ts";
import { placeName } from "../flow/accesses.ts";
import { bodyOfFunction, sourcesOf } from "../flow/body.ts";
import { numberIn } from "../flow/claims.ts";
import { returnTypeOf } from "../functions/results.ts";
import type { Signature } from "../functions/signature.ts";
import type { Variable } from "../names/declarations.ts";
import { usesOf } from "../names/resolve.ts";
import { assignmentTo, scopeAround } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { isKind } from "../types/c-type.ts";
import { parameterFor } from "../types/destination.ts";
import { typeOf } from "../types/type-of.ts";
import { calledBy, externCalledBy, externCallsLike } from "./callees.ts";
import { BUFFERS, CPP_HEAP, type Family, familiesFor, onlyFinds } from "./families.ts";
import { fateBy } from "./handing.ts";
import { clearerFor, freeFor, isConstructor, namedReleaserFor, releaserForFilled, releaserForGetter } from "./names.ts";
import { releaserNamedBy } from "./releases.ts";
import { isStored, isText, type Use, useOfValue, usesFrom, withoutAddress } from "./uses.ts";
import { hasReleaserLike } from "./words.ts";

/** What shows that an expression's value is a resource which its receiver must release. */
export interface Acquisition {
  /** `listed`: the built-in table or the settings. `use`: how the project treats such values. `names`: only those. */
  readonly evidence: "listed" | "use" | "names";
  /** Nothing unless it is listed. */
  readonly family?: Family | undefined;
  /** Nothing if the project does not declare one. */
  readonly releaser: string | undefined;
}

const CYTHONS_LIBRARIES = /^(?:libc|libcpp|posix|cpython|cython|numpy|scipy|openmp)\./;

/** A string builder hands its buffer to the caller under such a name. */
const GIVES_UP_TEXT = /_(?:release|detach|steal)$/;

const listed = (family: Family): Acquisition => ({ evidence: "listed", family, releaser: family.release[0] });

/** With `surely`, only what is listed counts, which spares a search of the project. */
export function acquisitionBy(node: CythonNode, surely = false): Acquisition | undefined {
  if (node.is("new_expression")) return listed(CPP_HEAP);
  if (!node.is("call")) return undefined;
  const { kind, name, signature } = calledBy(node);
  if (kind === "project" && signature) {
    const wrapped = isKind(returnTypeOf(signature), "pointer") ? acquisitionReturnedBy(signature) : undefined;
    return surely && wrapped?.evidence !== "listed" ? undefined : wrapped;
  }
  if (kind !== "extern") return undefined;
  const family = familiesFor(node.model).byAcquirer.get(name);
  if (family) return family === BUFFERS ? undefined : listed(family);
  return surely ? undefined : inferredAcquisition(node);
}

/** `calloc(n, size)` or `malloc(n * size)`, also by way of a local. */
export function isArrayAllocation(call: CythonNode): boolean {
  const sizes = call.is("call") && acquisitionBy(call, true) ? positionalArguments(call) : [];
  const isProduct = (size: CythonNode) => operationOf(withoutCasts(size))?.operator === "*";
  return (
    sizes.flatMap(sourcesOf).some(isProduct) || (/calloc$/i.test(externCalledBy(call)) && numberIn(sizes[0]) !== 1)
  );
}

/** The struct that a call sets up in place, as `mpz_init(z)` does, with the function that undoes it. */
export function initialisedBy(call: CythonNode): { readonly place: CythonNode; readonly releaser: string } | undefined {
  const { kind, signature } = call.is("call") ? calledBy(call) : {};
  const releaser = kind === "extern" && signature ? clearerFor(signature)?.name?.text : undefined;
  const [first] = releaser ? positionalArguments(call) : [];
  const place = first && withoutAddress(first);
  // A pointer leads to a struct that someone else may own.
  const isInPlace = place !== undefined && (place !== first || !isKind(typeOf(place), "pointer"));
  return releaser && isInPlace ? { place, releaser } : undefined;
}

/** What a function puts where a parameter points, as in `p[0] = realloc(p[0], n)`, if it keeps no copy. */
const acquisitionStoredThrough = oncePer((parameter: Variable): Acquisition | undefined => {
  const uses = usesOf(parameter);
  const isFirstElement = (use: CythonNode) =>
    use.fieldName === "value" && numberIn(use.parent?.field("subscript")) === 0;
  const elements = uses.filter(isFirstElement).flatMap(({ parent }) => parent ?? []);
  const values = elements.flatMap((element) => assignmentTo(element)?.value ?? []).flatMap(sourcesOf);
  const made = values.filter((value) => numberIn(value) !== 0);
  const [first, ...others] = made.map((value) => acquisitionBy(value, true));
  if (!first || !others.every((other) => other?.family === first.family)) return undefined;
  const isHandedBack = (use: Use) =>
    use.kind === "return" || (use.kind === "assign" && use.targets.every((target) => elements.includes(target)));
  const mayKeep = (use: Use) => !isHandedBack(use) && !use.isInside && /^(?:offered|kept)$/.test(fateBy(use));
  return usesFrom([...made, ...elements]).some(mayKeep) ? undefined : first;
});

/** The place in which a call puts a new handle, as `ctx_create(&ctx)` does, with the function that releases that. */
export function handleMadeBy(call: CythonNode): { readonly place: CythonNode; readonly releaser: string } | undefined {
  const { kind, signature, name = "" } = call.is("call") ? calledBy(call) : {};
  if (!signature || (kind !== "project" && (kind !== "extern" || !hasReleaserLike(call.model, name)))) return undefined;
  const releaserFor = (argument: CythonNode, position: number) => {
    if (kind === "extern") return releaserForFilled(signature, position)?.name?.text;
    const parameter = signature.class ? undefined : parameterFor(argument);
    return parameter && acquisitionStoredThrough(parameter)?.releaser;
  };
  const made = positionalArguments(call).flatMap((argument, position) => {
    const place = withoutAddress(argument);
    const releaser = place !== withoutCasts(argument) && releaserFor(argument, position);
    return releaser && isKind(typeOf(place), "pointer", "integer") ? { place, releaser } : [];
  });
  // With a second handle, one of them is an input.
  return made.length === 1 ? made[0] : undefined;
}

/** The values in the same file that are spelled like the field which a use assigns. */
function usesOfSameField(use: Use): Use[] {
  const field =
    use.kind === "assign" && isStored(use) ? use.targets.find((target) => target.is("attribute")) : undefined;
  const alike = field?.model.identifiers(field.field("attribute")?.text ?? "").map(dottedName) ?? [];
  return alike.filter((other) => field && placeName(other) === placeName(field)).map(useOfValue);
}

/** The releaser that a call's result goes to, directly or through a local or field. */
function releaserOfResult(call: CythonNode): string | undefined {
  // A local may hold something else by the time that it is released.
  const mayHoldResult = ({ at }: Use) => sourcesOf(at).some((source) => source === call || !source.is("call"));
  const uses = usesFrom([call]).filter(mayHoldResult);
  return [...uses, ...uses.flatMap(usesOfSameField)].map(releaserNamedBy).find(Boolean);
}

/** At least half of the calls, or of the callers, release what it returns. */
function releaserByUse(call: CythonNode): string | undefined {
  const calls = externCallsLike(call);
  const released = calls.length < 2 ? [] : calls.filter(releaserOfResult);
  const [releasing, calling] = [released, calls].map((some) => new Set(some.map(scopeAround)).size) as [number, number];
  const isUsual = 2 * released.length >= calls.length || 2 * releasing >= calling;
  // One function is witness enough, unless to release the result may be to remove it from where it was found.
  const isTrusted =
    releasing >= 2 || (isKind(typeOf(call), "pointer") && (isText(call) || !onlyFinds(calledBy(call).name)));
  return isUsual && isTrusted && released[0] ? releaserOfResult(released[0]) : undefined;
}

const usualReleasers = oncePer((_: Project) => new Map<string, string | undefined>());

/** Whether an extern function's result could be a resource at all. Those of Cython's own libraries are in the table. */
function mayReturnResource(call: CythonNode): boolean {
  const { name, signature, path = "" } = calledBy(call);
  if (!signature) return !CYTHONS_LIBRARIES.test(path) && hasReleaserLike(call.model, name);
  const isPrimitive = signature.statement.node?.field("type")?.child("primitive_type") !== undefined;
  const type = returnTypeOf(signature);
  return (
    isKind(type, "pointer") || (!isPrimitive && isKind(type, "integer", "unknown") && hasReleaserLike(call.model, name))
  );
}

function inferredAcquisition(call: CythonNode): Acquisition | undefined {
  if (!mayReturnResource(call)) return undefined;
  const { name, signature } = calledBy(call);
  if (GIVES_UP_TEXT.test(name) && isText(call)) return { evidence: "use", releaser: "free" };
  const byUse =
    (signature && (freeFor(signature) ?? releaserForGetter(signature))?.name?.text) ??
    remember(usualReleasers(call.model.project), name, () => releaserByUse(call));
  if (byUse) return { evidence: "use", releaser: byUse };
  const byName = signature && namedReleaserFor(signature)?.name?.text;
  if (byName) return { evidence: "names", releaser: byName };
  // Whoever forgets every release may well forget to declare the releaser.
  const isMade = signature && isConstructor(signature) && useOfValue(call).kind === "assign";
  const mayOwnIt = (argument: CythonNode) => {
    const type = typeOf(argument);
    return type.kind === "unknown" || (type.kind === "pointer" && isKind(type.target, "struct", "cppclass", "unknown"));
  };
  return isMade && (/dup|clone/i.test(name) || !positionalArguments(call).some(mayOwnIt))
    ? { evidence: "names", releaser: undefined }
    : undefined;
}

/** What a function may return, apart from NULL. */
export function resultsOf(signature: Signature): CythonNode[] {
  const returns = bodyOfFunction(signature)?.graph.nodes.filter(({ syntax }) => syntax?.is("return_statement")) ?? [];
  const values = returns.flatMap(({ syntax }) => syntax?.children ?? []).flatMap(sourcesOf);
  return [...new Set(values)].filter((value) => numberIn(value) !== 0);
}

/** A wrapper returns only what it has just acquired, and keeps no copy. */
const acquisitionReturnedBy: (signature: Signature) => Acquisition | undefined = summarize<
  Signature,
  Acquisition | undefined
>({
  assumed: undefined,
  unknown: undefined,
  compute(signature) {
    const results = resultsOf(signature);
    if (!results.every((result) => result.is("call", "new_expression"))) return undefined;
    const [first, ...others] = results.map((result) => acquisitionBy(result));
    if (!first || !others.every((other) => other && other.family === first.family)) return undefined;
    const mayKeep = (use: Use) => use.kind !== "return" && /^(?:offered|kept)$/.test(fateBy(use)) && !use.isInside;
    return usesFrom(results).some(mayKeep) ? undefined : first;
  },
  equals: (a, b) => a?.evidence === b?.evidence && a?.family === b?.family,
});
