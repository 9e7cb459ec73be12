import { once } from "../../../src/core/index.ts";
import { positionalArguments, rootOf } from "../expressions.ts";
import { type CythonAccess, placeName } from "../flow/accesses.ts";
import type { Body, CythonEdge, Step } from "../flow/body.ts";
import { compares, comparisonOf, numberIn } from "../flow/claims.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround, type Statement } from "../outline/statement.ts";
import { isKind } from "../types/c-type.ts";
import { typeOf } from "../types/type-of.ts";
import { acquisitionBy, isArrayAllocation } from "./acquisitions.ts";
import { calledBy } from "./callees.ts";
import { failuresIn } from "./failures.ts";
import { BUFFERS } from "./families.ts";
import { isHandledElsewhere } from "./fields.ts";
import {
  fateBy,
  isLentElsewhere,
  isOnlyWorkedOn,
  isReadWithCount,
  makesUnowningArray,
  mayOnlyFill,
  onlyReportsThrough,
} from "./handing.ts";
import { isLocalPlace, isWithin, mentionsOfPlace, nameAccessed } from "./holders.ts";
import { familyReleasing, isOnEarlyExit, isReallocated, presenceAlong } from "./releases.ts";
import type { Resource } from "./resources.ts";
import { isStored, type Use, useOfValue, usesFrom, withoutAddress } from "./uses.ts";

/** Who holds a resource at one point of a path. */
export interface Holding {
  /** Empty once it is lost. */
  readonly holders: readonly string[];
  /** Who holds the old block if the `realloc` before this point has failed. */
  readonly fallback: readonly string[];
  /** Nothing has shown yet that the acquisition succeeded. */
  readonly isDoubtful: boolean;
  /** C code has had it, so forgetting it on purpose means that it was handed over. */
  readonly wasPassed: boolean;
}

/** The holder that stands for a call's value until it is assigned. */
const resultOf = (call: CythonNode) => `(${call.start})`;

/** Follows one resource through its function. A step or an edge gives nothing once the function no longer owes a release. */
export class Custody {
  private readonly places: readonly CythonNode[];

  constructor(
    private readonly body: Body,
    private readonly resource: Resource,
  ) {
    const use = useOfValue(resource.at);
    const targets = use.kind === "assign" ? use.targets : [];
    this.places = resource.filled ? [resource.filled] : targets;
  }

  /** Once the acquiring step has run. */
  start(step: Step): Holding | undefined {
    const { at, filled, family } = this.resource;
    // A call that reports its failure in another way may leave nothing to release.
    const isChecked = failuresIn(step).some((failure) => failure.kind === "call" && failure.at.contains(at));
    const isDoubtful = !family && !isChecked && at.find((part) => part.is("address_of")) !== undefined;
    const fresh = { fallback: [], isDoubtful, wasPassed: false };
    if (filled) return { ...fresh, holders: [filled.text] };
    const holding = this.afterUse(useOfValue(at), { ...fresh, holders: [resultOf(at)] });
    if (this.places.length === 0) return holding && { ...holding, holders: [] };
    return holding && this.afterWrites(step, holding);
  }

  after(step: Step, before: Holding): Holding | undefined {
    const holding = this.afterReads(step, before);
    return holding && this.afterWrites(step, holding);
  }

  /** Nothing if the step releases the resource or hands it on, which it may well do even when it fails. */
  afterReads(step: Step, before: Holding): Holding | undefined {
    let holding: Holding | undefined = before;
    for (const access of this.body.variables().accessesAt(step)) {
      const name = nameAccessed(access);
      if (!holding || access.kind === "write" || !holding.holders.some((holder) => isWithin(holder, name))) continue;
      if (step.role === "definition" || access.at.closest("lambda")) return undefined;
      const use = this.useBy(access.at, holding.holders.includes(name));
      holding = holding.holders.includes(name)
        ? this.afterUse(use, holding)
        : this.afterContainerUse(use, name, holding);
    }
    return holding;
  }

  along(edge: CythonEdge, holding: Holding): Holding | undefined {
    if (this.showsFailedFill(edge) || this.showsNothingCounted(edge) || this.showsNoParent(edge)) return undefined;
    const isPresent = presenceAlong(
      edge,
      holding.holders.flatMap((holder) => this.witnessesOf(holder)),
    );
    if (isPresent === undefined) return holding;
    if (isPresent) return { ...holding, fallback: [], isDoubtful: false };
    return holding.fallback.length > 0 ? { ...holding, holders: holding.fallback, fallback: [] } : undefined;
  }

  /** The places that are not NULL while a holder has the resource. */
  private witnessesOf(holder: string): string[] {
    return this.resource.family === BUFFERS ? [`${holder}.buf`, `${holder}.obj`] : [holder];
  }

  /** A struct goes to functions by its address. */
  private useBy(place: CythonNode, isHolder: boolean): Use {
    const use = useOfValue(place);
    const isStruct = !isHolder || this.resource.family === BUFFERS || this.resource.isInPlace;
    // `y[0] = x[0]` moves what the struct holds.
    if (this.resource.isInPlace && use.kind === "follow" && use.at.fieldName === "value" && use.at.parent)
      return useOfValue(use.at.parent);
    return use.kind === "address" && isStruct ? useOfValue(use.at) : use;
  }

  private afterUse(use: Use, holding: Holding): Holding | undefined {
    if (use.kind === "ignore") return holding;
    const confirmed = { ...holding, isDoubtful: false };
    if (use.kind === "assign") return use.targets.every(isLocalPlace) ? confirmed : undefined;
    if (use.kind === "pass" && isReallocated(use)) {
      const grown = useOfValue(use.call);
      const isKept = grown.kind === "assign" && grown.targets.every(isLocalPlace);
      return isKept ? { ...confirmed, holders: [resultOf(use.call)], fallback: holding.holders } : undefined;
    }
    // In `list = append(list, item)`, the result stands for what was passed.
    const result = use.kind === "pass" ? useOfValue(use.call) : undefined;
    if (
      use.kind === "pass" &&
      result?.kind === "assign" &&
      result.targets.some((target) => placeName(target) === placeName(use.at))
    )
      return acquisitionBy(use.call) && result.targets.every(isLocalPlace)
        ? { ...confirmed, holders: [resultOf(use.call)] }
        : undefined;
    if (use.kind === "address" && use.call && this.resource.family && onlyReportsThrough(use.call)) return confirmed;
    const fate = fateBy(use);
    if (fate === "borrowed" || (use.kind === "pass" && makesUnowningArray(use.call))) return confirmed;
    if (use.kind !== "pass" || (fate !== "lent" && fate !== "offered")) return undefined;
    if (this.resource.isInPlace) return /send|move|steal/i.test(calledBy(use.call).name) ? undefined : confirmed;
    const isBorrowed =
      (fate === "lent" && isOnlyWorkedOn(use.at, use.call)) ||
      (fate === "lent" && isArrayAllocation(this.resource.at) && isReadWithCount(use.at, use.call)) ||
      (fate === "lent" ? this.isSettledHere(use.call) : this.isAlwaysReleasedAfter(use.call)) ||
      this.isFilledBy(use.at, use.call) ||
      isLentElsewhere(use.at, use.call);
    return isBorrowed ? { ...confirmed, wasPassed: true } : undefined;
  }

  /** A use of the struct in whose field the resource is. */
  private afterContainerUse(use: Use, container: string, holding: Holding): Holding | undefined {
    if (use.kind === "follow" || use.kind === "ignore" || use.isInside) {
      const isCopied = use.kind === "follow" && use.at.fieldName === "value";
      return isCopied ? undefined : holding;
    }
    if (familyReleasing(use))
      return { ...holding, holders: holding.holders.filter((holder) => !isWithin(holder, container)) };
    const fate = fateBy(use);
    if (use.kind !== "pass" || fate === "kept" || fate === "released" || this.places.some(isHandledElsewhere))
      return undefined;
    const isFreedLater = mentionsOfPlace(use.at).some(
      (later) => later.start > use.at.end && familyReleasing(useOfValue(later)),
    );
    const isBorrowed = fate === "borrowed" || (fate === "lent" && isOnlyWorkedOn(use.at, use.call));
    return isBorrowed || isFreedLater || this.isAlwaysReleasedAfter(use.call) ? holding : undefined;
  }

  private afterWrites(step: Step, before: Holding): Holding | undefined {
    const writes = this.body.variables().accessesAt(step).filter(replacesValue);
    if (writes.length === 0) return before;
    const survives = (holder: string) => !writes.some((write) => isWithin(holder, nameAccessed(write)));
    const copies = writes.filter(({ value }) => value && this.carries(value, before.holders)).map(nameAccessed);
    const kept = before.holders.filter((holder) => survives(holder) && !(copies.length > 0 && holder.startsWith("(")));
    const holders = [...new Set([...kept, ...copies])].sort();
    const isLetGo = before.wasPassed && writes.some(({ value }) => value && letsGo(value, before.holders));
    if (holders.length === 0 && (isLetGo || before.isDoubtful)) return undefined;
    return { ...before, holders, fallback: before.fallback.filter(survives) };
  }

  private carries(value: CythonNode, holders: readonly string[]): boolean {
    const nameOf = (part: CythonNode) => (part.is("call", "new_expression") ? resultOf(part) : placeName(part));
    const isHeld = (part: CythonNode) => part.fieldName !== "attribute" && holders.includes(nameOf(part) ?? "");
    return value.find((part) => isHeld(part) && useOfValue(part).kind === "assign") !== undefined;
  }

  /** `PyObject_GetBuffer` returns 0 when it has filled the view. */
  private showsFailedFill({ from, kind }: CythonEdge): boolean {
    const { at, family, isPresumed } = this.resource;
    if (family !== BUFFERS || !from.syntax || from.role || (kind !== "true" && kind !== "false")) return false;
    const { left, relation, right } = comparisonOf(from.syntax, kind === "true");
    const status = useOfValue(at);
    const isStatus = left === at || (status.kind === "assign" && status.targets.some(({ text }) => text === left.text));
    return isStatus && (isPresumed === true || !compares(0, relation, numberIn(right) ?? 0));
  }

  /** A call that also gives a count or a status, as `names(table, &n)` does, may by it have allocated nothing. */
  private showsNothingCounted({ from, kind }: CythonEdge): boolean {
    if (this.resource.family || !from.syntax || from.role || (kind !== "true" && kind !== "false")) return false;
    const { left, relation, right } = comparisonOf(from.syntax, kind === "true");
    const isCount = (argument: CythonNode) => argument.is("address_of") && withoutAddress(argument).text === left.text;
    const failing = /err|status|^rc$|^ret/i.test(left.text) ? /^(?:!=|<)$/ : /^(?:==|<=?)$/;
    return numberIn(right) === 0 && failing.test(relation) && positionalArguments(this.resource.at).some(isCount);
  }

  /** The library's object from which a resource was made is not NULL. */
  private showsNoParent({ from, kind }: CythonEdge): boolean {
    const [parent] = this.resource.family ? [] : positionalArguments(this.resource.at);
    if (!parent || !from.syntax || from.role || (kind !== "true" && kind !== "false")) return false;
    const { left, relation, right } = comparisonOf(from.syntax, kind === "true");
    const isNull = relation === "==" && numberIn(right) === 0;
    return isNull && left.spelling === parent.spelling && isKind(typeOf(parent), "pointer");
  }

  /** All that the function does with the resource, on any path. */
  readonly uses = once(() => usesFrom(this.places.flatMap(mentionsOfPlace)));

  /** Whether the function shows that it is the owner, by releasing, returning or storing the resource somewhere. */
  private isSettledHere(call: CythonNode): boolean {
    const uses = this.uses().filter(({ isInside }) => !isInside);
    const settling = uses.filter((use) => use.kind === "return" || isStored(use) || fateBy(use) === "released");
    if (this.resource.family || settling.some((use) => use.kind !== "pass" || !isOnEarlyExit(use.at)))
      return settling.length > 0;
    // A library's object that is released only after failures is taken by the last call that gets it.
    return (
      settling.length > 0 &&
      uses.some(
        (use) => use.kind === "pass" && use.at.start > call.end && !settling.includes(use) && !isOtherArm(use.at, call),
      )
    );
  }

  /** Whether C code gets plain memory that the function then reads, so that it has only filled it. */
  private isFilledBy(buffer: CythonNode, call: CythonNode): boolean {
    const reads = (use: Use) => /^(?:follow|convert|pass)$/.test(use.kind) && fateBy(use) === "borrowed";
    return (
      this.resource.family !== undefined &&
      mayOnlyFill(buffer, call) &&
      this.uses().some((use) => use.at.start > call.end && reads(use))
    );
  }

  /** Whether a release follows that does not depend on how the call went. */
  isAlwaysReleasedAfter(call: CythonNode): boolean {
    const around = blocksAround(call);
    return this.uses().some((use) => {
      const isNeutral = (block: Statement) => {
        const test = block.node?.field("condition");
        if (test && placeName(comparisonOf(test).left) === placeName(use.at)) return true;
        return around.includes(block) || /^(?:finally|try|with)$/.test(block.keyword);
      };
      return use.at.start > call.end && fateBy(use) === "released" && blocksAround(use.at).every(isNeutral);
    });
  }
}

/** Whether a node is in an `elif` or `else` that does not hold another. */
function isOtherArm(node: CythonNode, other: CythonNode): boolean {
  return blocksAround(node).some(
    (block) => /^el/.test(block.keyword) && blocksAround(other).some((arm) => arm === block.previous),
  );
}

/** A number forgets the resource on purpose, and a field of something else may be where C code has put it. */
function letsGo(value: CythonNode, holders: readonly string[]): boolean {
  return numberIn(value) !== undefined || (value.is("attribute") && !holders.includes(rootOf(value).text));
}

/** `p += 1` still leads to the same block. */
function replacesValue({ kind, at }: CythonAccess): boolean {
  return kind === "write" && !assignmentTo(at)?.syntax.is("augmented_assignment");
}
