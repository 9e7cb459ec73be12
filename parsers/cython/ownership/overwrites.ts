import { uniqueBy } from "../../../src/core/index.ts";
import { sourcesOf } from "../flow/body.ts";
import { numberIn } from "../flow/claims.ts";
import { functionAround } from "../functions/signature.ts";
import type { CythonModel } from "../model.ts";
import { usesOf } from "../names/resolve.ts";
import { assignmentTo, scopeAround } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround } from "../outline/statement.ts";
import { calleeOf } from "../types/type-of.ts";
import { mayTake, type OwnedField, ownedFieldsIn } from "./fields.ts";
import { mentionsInside, mentionsOfShared, possibleWritesOf, sharedVariableOf } from "./mentions.ts";
import { releaserNamedBy } from "./releases.ts";
import { ownVariable, useOfValue, usesFrom } from "./uses.ts";

/** Assignments that lose what a constructor has put in a field. */

export interface Overwrite {
  readonly owned: OwnedField;
  readonly target: CythonNode;
}

const SETTERS = /^(?:(?:re)?set|update|resize|reload)(?:$|_|[A-Z])|^__(?:set|next|call|setitem)__$/;

const methodNameAt = (node: CythonNode) => functionAround(node)?.name?.text ?? "";
const isTest = ({ keyword }: { keyword: string }) => /^(?:if|elif|else|for|while|except)$/.test(keyword);

/** Whether every object gets the resource when it is made, and its constructor leaves it in the field. */
function isFilledAtBirth({ target, field, isInPlace, container }: OwnedField): boolean {
  if (isInPlace || container || !/^__c?init__$/.test(methodNameAt(target)) || blocksAround(target).some(isTest))
    return false;
  const scope = scopeAround(target);
  const mayReturnFirst = scope.statements.some(({ keyword, start }) => keyword === "return" && start < target.start);
  const later = mentionsInside(scope, field).filter(
    (other) => scopeAround(other) === scope && other.start > target.end,
  );
  return !mayReturnFirst && !usesFrom(later).some(mayTake);
}

/** Whether an object has been through the constructor that fills the field, and no caller can have emptied it since. */
function isAsConstructed(object: CythonNode, { target, owner }: OwnedField): boolean {
  const [method, isAlwaysRun] = [functionAround(object), methodNameAt(target) === "__cinit__"];
  const name = methodNameAt(object);
  if (method?.class && !method.isStatic && ownVariable(object) === method.parameters[0]) {
    if (!method.class.lineage.includes(owner)) return false;
    if (/^__(?:init|setstate)__$/.test(name)) return isAlwaysRun;
    // A subclass's `__cinit__` runs after that of its base.
    if (name === "__cinit__") return isAlwaysRun && method.class !== owner;
    // A method that only sets NULL is told that the resource is gone. A subclass may have another `__init__`.
    const isForgetting = numberIn(object.parent && assignmentTo(object.parent)?.value) === 0;
    const isFilled = isAlwaysRun || method.class === owner;
    return isFilled && !isForgetting && method.isCallableFromPython && /^(?!_)|^__set__$/.test(name);
  }
  const makers = isAlwaysRun ? [owner.name, `${owner.name}.__new__`] : [owner.name];
  const sources = sourcesOf(object);
  return sources.length > 0 && sources.every((source) => source.is("call") && makers.includes(calleeOf(source).text));
}

/** Whether the function has not yet read the field, tested the object, or given it to anything that could release it. */
function isUntouchedBefore(target: CythonNode, object: CythonNode, { field }: OwnedField): boolean {
  const variable = ownVariable(object);
  const end = assignmentTo(target)?.syntax.end ?? target.end;
  const earlier = (variable ? usesOf(variable) : []).filter((name) => name !== object && name.start < end);
  const isHarmless = (name: CythonNode) => {
    const member = name.fieldName === "object" ? name.parent : undefined;
    if (!member) return assignmentTo(name) !== undefined;
    const other = sharedVariableOf(member);
    const isInTest = [...name.ancestors()].some(({ fieldName }) => fieldName === "condition");
    return other !== undefined && other !== field && !isInTest && !releaserNamedBy(useOfValue(member));
  };
  return variable !== undefined && earlier.every(isHarmless);
}

/** Whether a method that is meant to be called again fills a field, and never looks at what is already there. */
function isRefilled(owned: OwnedField): boolean {
  const { target, field, owner, isInPlace, container } = owned;
  const [object, method] = [target.field("object"), functionAround(target)];
  if (isInPlace || container || owner.unseenBase || !object || ownVariable(object) !== method?.parameters[0])
    return false;
  const isSetter =
    SETTERS.test(methodNameAt(target)) || method?.statement.decorators.some(({ text }) => text.endsWith(".setter"));
  if (!isSetter || !method?.isCallableFromPython || method.isStatic) return false;
  return isUntouchedBefore(target, object, owned) && usesFrom(mentionsOfShared(field)).some(releaserNamedBy);
}

/** Where a file overwrites a field that its constructor has filled and that the class releases elsewhere. */
export function overwrittenFieldsIn(model: CythonModel): Overwrite[] {
  const filled = ownedFieldsIn(model).filter((owned) => !owned.owner.unseenBase && isFilledAtBirth(owned));
  const overwrites = filled.flatMap((owned) => {
    const targets = possibleWritesOf(owned.field).filter((target) => {
      const object = target.model === model && assignmentTo(target) ? target.field("object") : undefined;
      if (!object || sharedVariableOf(target) !== owned.field) return false;
      return isAsConstructed(object, owned) && isUntouchedBefore(target, object, owned);
    });
    const isOwned = targets.length > 0 && usesFrom(mentionsOfShared(owned.field)).some(releaserNamedBy);
    return isOwned ? targets.map((target) => ({ owned, target })) : [];
  });
  const refills = ownedFieldsIn(model)
    .filter(isRefilled)
    .map((owned) => ({ owned, target: owned.target }));
  return uniqueBy([...overwrites, ...uniqueBy(refills, ({ target }) => scopeAround(target))], ({ target }) => target);
}
