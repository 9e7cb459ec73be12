import { uniqueBy } from "../../../src/core/index.ts";
import { exceptionRaisedBy } from "../exceptions/exception-types.ts";
import { callTaking, isCalled, withCasts } from "../expressions.ts";
import { factsAt, sourcesOf } from "../flow/body.ts";
import { comparisonOf, numberIn } from "../flow/claims.ts";
import type { CythonClass } from "../functions/classes.ts";
import { membersUsedBy } from "../functions/cleared-attributes.ts";
import { functionAround, type Signature, signaturesAmong } from "../functions/signature.ts";
import type { CythonModel } from "../model.ts";
import { usesOf } from "../names/resolve.ts";
import { assignmentTo, scopeAround } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround } from "../outline/statement.ts";
import { isKind } from "../types/c-type.ts";
import { calleeOf, typeOf, typeOfVariable } from "../types/type-of.ts";
import { externCalledBy } from "./callees.ts";
import { type OwnedField, ownedFieldsIn } from "./fields.ts";
import { mentionsOfShared, possibleReleasesOf, possibleWritesOf, sharedVariableOf } from "./mentions.ts";
import { isFollowed } from "./null-tests.ts";
import { releaseBy, releaserNamedBy } from "./releases.ts";
import { ownVariable, useOfValue } from "./uses.ts";

/** Where a class's methods leave a field in a state that its `__dealloc__` does not expect. */

const nameOf = (node: CythonNode) => functionAround(node)?.name?.text ?? "";
const isRelease = (place: CythonNode) => releaserNamedBy(useOfValue(place)) !== undefined;

function methodOf(owner: CythonClass, name: string): Signature | undefined {
  return signaturesAmong(owner.members(name)).find(({ hasBody }) => hasBody);
}

/** Where `__dealloc__` itself names a field. */
function mentionsInDealloc({ owner, field }: OwnedField): CythonNode[] {
  const dealloc = methodOf(owner, "__dealloc__");
  return (dealloc ? membersUsedBy(dealloc) : []).filter((member) => sharedVariableOf(member) === field);
}

const ownedPointersIn = (model: CythonModel) =>
  ownedFieldsIn(model).filter(({ container, field }) => !container && typeOfVariable(field).kind === "pointer");

/** Whether anything may get at an object, other than through its fields, at one of the places that count. */
function isHandled(object: CythonNode, counts = (_name: CythonNode) => true): boolean {
  const variable = ownVariable(object);
  const isOpen = (name: CythonNode) =>
    name.fieldName === "object" ? isCalled(name.parent ?? name) : callTaking(withCasts(name)) !== undefined;
  return !variable || usesOf(variable).some((name) => counts(name) && isOpen(name));
}

/** The `raise` that ends the block of a release, with which its method gives up. */
function raiseAfter(release: CythonNode): CythonNode | undefined {
  const [block] = blocksAround(release);
  const last = block?.last;
  return last?.keyword === "raise" && last.parent === block && block?.role === "plain" ? last.node : undefined;
}

/** Whether a mention may run between a release and the end of the function that the `raise` after it leaves. */
function isOnWayOut(mention: CythonNode, release: CythonNode, raise: CythonNode): boolean {
  const isHandler = blocksAround(mention).some(({ keyword }) => keyword === "except" || keyword === "finally");
  return mention.model === release.model && mention.start > release.end && (mention.start < raise.start || isHandler);
}

/** The releases, in a method that Python can call, of a field that keeps its value for `__dealloc__` to release again. */
export function repeatedReleasesIn(model: CythonModel): { first: CythonNode; again: CythonNode }[] {
  return uniqueBy(ownedPointersIn(model), ({ field }) => field).flatMap((owned) => {
    const dealloc = methodOf(owned.owner, "__dealloc__");
    const testsOnlyField = (node: CythonNode) =>
      factsAt(node).every(({ test, holds }) => sharedVariableOf(comparisonOf(test, holds).left) === owned.field);
    return (dealloc ? possibleReleasesOf(owned.field, model) : []).flatMap((first) => {
      const [method, self] = [functionAround(first), first.field("object")];
      if (!dealloc || !self || !method?.isCallableFromPython || !method.class) return [];
      const use = useOfValue(first);
      // A function of the project that is only named like a releaser may release a part.
      if (!isRelease(first) || (use.kind === "pass" && !externCalledBy(use.call) && !releaseBy(use))) return [];
      const raise = raiseAfter(first);
      const isConstructor = raise !== undefined && /^__c?init__$/.test(nameOf(first));
      if ((nameOf(first).startsWith("_") && !isConstructor) || ownVariable(self) !== method.parameters[0]) return [];
      const namesMethod = (member: CythonNode) => member.field("attribute")?.text === nameOf(first);
      // A helper may leave it to its caller to store the next value.
      const isMethodOrCaller = (other: Signature | undefined) =>
        other === method || (other !== undefined && other !== dealloc && membersUsedBy(other).some(namesMethod));
      const isReset = (other: CythonNode) =>
        (assignmentTo(other) || useOfValue(other).kind === "address") &&
        isMethodOrCaller(functionAround(other)) &&
        (!raise || functionAround(other) !== method || isOnWayOut(other, first, raise));
      const mayRun = (name: CythonNode) => (raise ? isOnWayOut(name, first, raise) : name.start > first.end);
      if (use.kind === "address" || possibleWritesOf(owned.field).some(isReset) || isHandled(self, mayRun)) return [];
      const isAlike = (other: CythonNode) => releaserNamedBy(useOfValue(other)) === releaserNamedBy(use);
      const callsMethod = (member: CythonNode) => namesMethod(member) && testsOnlyField(first);
      const isInCleanUp = (other: CythonNode) =>
        functionAround(other) !== method &&
        membersUsedBy(dealloc).some(
          (member) => member.field("attribute")?.text === nameOf(other) && testsOnlyField(member),
        );
      const later = [...mentionsInDealloc(owned), ...mentionsOfShared(owned.field).filter(isInCleanUp)];
      const again = [...later.filter(isAlike), ...membersUsedBy(dealloc).filter(callsMethod)];
      return again.filter(testsOnlyField).map((release) => ({ first, again: release }))[0] ?? [];
    });
  });
}

/** The stores into a new object whose `__dealloc__` releases the field only under a flag that is left unset. */
export function unflaggedFieldsIn(model: CythonModel): { owned: OwnedField; flag: CythonNode }[] {
  return ownedPointersIn(model).flatMap((owned) => {
    const object = owned.target.field("object");
    const isBlank = (source: CythonNode) => source.is("call") && calleeOf(source).text.endsWith(".__new__");
    if (!object || !sourcesOf(object).every(isBlank) || isHandled(object)) return [];
    const [release, other] = mentionsInDealloc(owned).filter(isRelease);
    const isUnsetFlag = (flag: CythonNode) => {
      const variable = isKind(typeOf(flag), "integer") ? sharedVariableOf(flag) : undefined;
      const maySet = (mention: CythonNode) =>
        assignmentTo(mention) &&
        (scopeAround(mention) === scopeAround(object) ||
          (nameOf(mention) === "__cinit__" && numberIn(assignmentTo(mention)?.value ?? mention) !== 0));
      return flag.is("attribute") && variable && !possibleWritesOf(variable).some(maySet);
    };
    const tests = release && !other ? factsAt(release).map(({ test, holds }) => comparisonOf(test, holds)) : [];
    const flag = tests.find(({ left, relation, right }) => relation === "!=" && !right && isUnsetFlag(left))?.left;
    return flag && functionAround(object)?.isCallableFromPython ? { owned, flag } : [];
  });
}

/** A `raise` by which a constructor gives up while the field that it fills is NULL. */
function raiseLeavingNull({ target, field }: OwnedField): CythonNode | undefined {
  const isNull = (raise: CythonNode) =>
    factsAt(raise).some(({ test, holds }) => {
      const { left, relation, right } = comparisonOf(test, holds);
      return relation === "==" && numberIn(right) === 0 && sharedVariableOf(left) === field;
    });
  return scopeAround(target)
    .statements.flatMap(({ node }) => node?.findAll("raise_statement") ?? [])
    .find((raise) => exceptionRaisedBy(raise)?.[0] !== "MemoryError" && (raise.start < target.start || isNull(raise)));
}

/** The uses in `__dealloc__` that crash on NULL, of fields that a constructor leaves so when it raises. */
export function nullUsesIn(dealloc: Signature): { use: CythonNode; raise: CythonNode }[] {
  const stores = ownedPointersIn(dealloc.statement.model).filter(({ owner }) => owner === dealloc.class);
  return uniqueBy(stores, ({ field }) => field).flatMap((owned) => {
    const crashes = (use: CythonNode) =>
      isFollowed(use) || /^(?:[fp]close|closedir)$/.test(externCalledBy(callTaking(use) ?? use));
    const isUnconditional = (use: CythonNode) =>
      blocksAround(use)[0] === dealloc.statement && factsAt(use).length === 0 && !use.closest("boolean_operator");
    const use = mentionsInDealloc(owned).find((mention) => crashes(mention) && isUnconditional(mention));
    const isSetEarlier = (mention: CythonNode) =>
      nameOf(mention) === "__cinit__" && scopeAround(mention) !== scopeAround(owned.target);
    const isBuilt =
      use && /^__c?init__$/.test(nameOf(owned.target)) && !mentionsOfShared(owned.field).some(isSetEarlier);
    const raise = isBuilt ? raiseLeavingNull(owned) : undefined;
    return use && raise ? { use, raise } : [];
  });
}
