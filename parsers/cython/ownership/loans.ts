import { argumentOf, callTaking, isTested, withoutCasts } from "../expressions.ts";
import { placeName } from "../flow/accesses.ts";
import { sourcesOf } from "../flow/body.ts";
import { callsOfClass } from "../functions/instances.ts";
import { functionAround } from "../functions/signature.ts";
import type { CythonModel } from "../model.ts";
import type { Variable } from "../names/declarations.ts";
import { usesOf } from "../names/resolve.ts";
import { assignmentsOf, assignmentTo, scopeAround } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { statementOf } from "../outline/statement.ts";
import { isPythonObject } from "../types/c-type.ts";
import { typeOf } from "../types/type-of.ts";
import { acquisitionBy } from "./acquisitions.ts";
import { externCalledBy } from "./callees.ts";
import { ownedFieldsIn } from "./fields.ts";
import { mayBeKept } from "./lifetimes.ts";
import { mentionsOfShared, possibleCopiesOf, sharedVariableOf } from "./mentions.ts";
import { releaserNamedBy } from "./releases.ts";
import { isText, ownVariable, useOfValue } from "./uses.ts";

/** Whether a function sets a field and then passes its struct on, so that the field only serves as an argument. */
export function onlyCarriesArgument(field: CythonNode): boolean {
  const holder = field.is("attribute") ? field.field("object") : undefined;
  const place = holder && placeName(holder);
  if (!place || place.includes("[]") || typeOf(holder).kind === "extension") return false;
  const isPassed = (node: CythonNode) => callTaking(node) && placeName(node) === place;
  return scopeAround(field).statements.some(
    (line) => line.start > statementOf(field).start && line.node?.find(isPassed),
  );
}

/** Whether a function other than the one that sets a field uses it. */
export function isUsedElsewhere(target: CythonNode): boolean {
  const field = sharedVariableOf(target);
  const isUse = (mention: CythonNode) =>
    scopeAround(mention) !== scopeAround(target) && useOfValue(mention).kind !== "ignore";
  return !field || mentionsOfShared(field).some(isUse);
}

/** The field of an extension object that a target names. */
export const isObjectField = (target: CythonNode) =>
  target.is("attribute") && typeOf(target.field("object") ?? target).kind === "extension";

/** The parameter whose text a pointer is, if Python's caller may drop the object and the function does not keep it. */
export function textLentBy(pointer: CythonNode): Variable | undefined {
  const name = withoutCasts(pointer);
  const parameter = ownVariable(name);
  if (parameter?.origin !== "parameter" || !functionAround(name)?.isCallableFromPython) return undefined;
  // A default shows that callers pass literals, which stay alive.
  if (parameter.value?.is("string") || assignmentsOf(parameter).length > 0) return undefined;
  // An integer that is cast to a pointer is an address, not text.
  const isAddress = name.parent?.is("cast") === true && !isText(name.parent);
  if (isAddress) return undefined;
  return isText(name) || (typeOf(name).kind === "object" && !mayBeKept(parameter)) ? parameter : undefined;
}

/** The argument that a call takes from `**options`, where that is a `dict(name=value)`. */
function gatheredFor(call: CythonNode, name: string): CythonNode | undefined {
  const options = call.field("arguments")?.child("dictionary_splat")?.children[0];
  const [source, other] = options ? sourcesOf(options) : [];
  return source?.is("call") && !other ? argumentOf(source, name) : undefined;
}

/** Whether a constructor is called in its project, and always with an attribute for this parameter, which keeps the object. */
export function isKeptByCallers(parameter: Variable, use: CythonNode): boolean {
  const method = functionAround(use);
  if (!method?.class || !/^__c?init__$/.test(method.name?.text ?? "")) return false;
  const position = method.parameters.indexOf(parameter) - 1;
  const calls = callsOfClass(method.class);
  return (
    calls.length > 0 &&
    calls.every((call) =>
      (argumentOf(call, parameter.name, position) ?? gatheredFor(call, parameter.name))?.is("attribute"),
    )
  );
}

/** A pointer that one object owns and another holds on to, with no reference to the owner. */
export interface Loan {
  readonly target: CythonNode;
  readonly lent: CythonNode;
  readonly release: CythonNode;
}

/** Objects that go on reading the one that they were made from. */
const DEPENDENT_WORDS = /^(?!.*(?:dup|copy|clone)).*(?:iter|itr|cursor|view|channel|reader)/i;

/** The field in which a pointer, or such an object that is made from it, is stored. */
function fieldHolding(pointer: CythonNode): CythonNode | undefined {
  let use = useOfValue(pointer);
  if (use.kind === "pass" && DEPENDENT_WORDS.test(externCalledBy(use.call)) && acquisitionBy(use.call))
    use = useOfValue(use.call);
  const [target] = use.kind === "assign" ? use.targets : [];
  return target && isObjectField(target) && typeOf(target).kind === "pointer" ? target : undefined;
}

/** Whether a function does nothing with an object but read its C fields. */
function isOnlyRead(object: Variable): boolean {
  return usesOf(object).every((name) => {
    const member = name.fieldName === "object" ? name.parent : undefined;
    if (!member) return isTested(name);
    return sharedVariableOf(member) !== undefined && !isPythonObject(typeOf(member)) && !assignmentTo(member);
  });
}

export function loansIn(model: CythonModel): Loan[] {
  const fields = new Set(ownedFieldsIn(model).map(({ field }) => field));
  return [...fields].flatMap((field) =>
    possibleCopiesOf(field).flatMap((lent) => {
      const owner =
        lent.model === model && sharedVariableOf(lent) === field ? ownVariable(lent.field("object")) : undefined;
      const target =
        owner?.origin === "parameter" && functionAround(lent)?.isCallableFromPython ? fieldHolding(lent) : undefined;
      if (!owner || !target || ownVariable(target.field("object")) === owner || !isOnlyRead(owner)) return [];
      const release = mentionsOfShared(field).find(
        (mention) => functionAround(mention)?.name?.text === "__dealloc__" && releaserNamedBy(useOfValue(mention)),
      );
      return release && isUsedElsewhere(target) ? { target, lent, release } : [];
    }),
  );
}
