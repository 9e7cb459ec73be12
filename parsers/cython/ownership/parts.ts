import { oncePer, uniqueBy } from "../../../src/core/index.ts";
import { withoutCasts } from "../expressions.ts";
import { sourcesOf } from "../flow/body.ts";
import { numberIn } from "../flow/claims.ts";
import type { CythonModel } from "../model.ts";
import type { Variable } from "../names/declarations.ts";
import { usesOf } from "../names/resolve.ts";
import { assignmentTo, ownerOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { typeOf } from "../types/type-of.ts";
import { type Acquisition, acquisitionBy } from "./acquisitions.ts";
import { calledBy } from "./callees.ts";
import { mayTake, onlyStoreOf, ownedFieldsIn } from "./fields.ts";
import { releaseSitesIn } from "./freed.ts";
import { isLocalPlace } from "./holders.ts";
import { mentionsOfShared, sharedVariableOf } from "./mentions.ts";
import { isReallocated, releaserNamedBy } from "./releases.ts";
import { isStored, ownVariable, type Use, useOfValue, usesFrom } from "./uses.ts";
import { possibleAcquisitionsIn } from "./words.ts";

/** Resources in the members of a struct or the elements of a table, which are forgotten when the whole is released. */

export interface ForgottenPart {
  readonly target: CythonNode;
  readonly at: CythonNode;
  readonly acquisition: Acquisition;
  /** Where the table, the struct or another of its members is released. */
  readonly cleanup: CythonNode;
  /** The table or member. */
  readonly variable: Variable;
  readonly isInLocal: boolean;
}

type Cleanup = Pick<ForgottenPart, "cleanup" | "variable" | "isInLocal">;

/** Whether something other than the code at hand may get to the elements of a table. */
function sharesTable(use: Use): boolean {
  if (use.kind !== "pass") return isStored(use) || /^(?:return|escape|address)$/.test(use.kind);
  return !isReallocated(use) && calledBy(use.call).path?.search(/^(?:libc|cpython)\./) !== 0 && !isPlainFree(use);
}

const isPlainFree = (use: Use) => /^(?:free|PyMem_(?:Raw)?Free)$/.test(releaserNamedBy(use) ?? "");

const elementsBy = (uses: readonly Use[]) =>
  uses.flatMap(({ kind, at }) => (kind === "follow" && at.fieldName === "value" && at.parent) || []);

function cleanupOfTable(target: CythonNode): Cleanup | undefined {
  let [table, depth] = [target, 0];
  for (; table.is("subscript"); depth++) table = withoutCasts(table.field("value") ?? table.children[0] ?? table);
  const local = ownVariable(table);
  const variable = local ?? (table.is("attribute") ? sharedVariableOf(table) : undefined);
  if (!variable || variable.origin === "parameter" || isExtern(variable)) return undefined;
  const mentions = local ? usesOf(local) : mentionsOfShared(variable);
  // A table that is set from another shares its elements.
  if (!mentions.every(isOnlyGivenFresh)) return undefined;
  let uses = usesFrom(mentions);
  const cleanup = uses.find(isPlainFree)?.at;
  for (; cleanup && depth > 0; depth--) {
    if (uses.some(sharesTable)) return undefined;
    uses = usesFrom(elementsBy(uses));
  }
  return cleanup && !uses.some(mayTake) ? { cleanup, variable, isInLocal: local !== undefined } : undefined;
}

function isOnlyGivenFresh(mention: CythonNode): boolean {
  const value = assignmentTo(mention)?.value;
  return !value || sourcesOf(value).every((source) => numberIn(source) === 0 || acquisitionBy(source, true));
}

const isExtern = ({ statement }: Variable) => statement.ancestors.some(({ role }) => role === "extern");

/** C code may release the members of its own structs, so only the project's count. */
function cleanupOfStruct(target: CythonNode): Cleanup | undefined {
  const variable = sharedVariableOf(target);
  const struct = variable && ownerOf(variable.statement);
  if (!variable || !struct?.node?.token("struct") || isExtern(variable) || isLocalPlace(target)) return undefined;
  if (usesFrom(mentionsOfShared(variable)).some(mayTake)) return undefined;
  const isOfStruct = (place: CythonNode) => {
    const [type, member] = [typeOf(place), sharedVariableOf(place)];
    if (member && ownerOf(member.statement) === struct) return true;
    return type.kind === "pointer" && type.target.kind === "struct" && type.target.definition === struct;
  };
  const cleanup = releaseSitesIn(target.model).find(({ place }) => isOfStruct(place))?.place;
  return cleanup && { cleanup, variable, isInLocal: false };
}

/** The first store into each such member or table. */
export const forgottenPartsIn = oncePer((model: CythonModel): ForgottenPart[] => {
  const fields = new Set(ownedFieldsIn(model).map(({ at }) => at));
  const parts = possibleAcquisitionsIn(model).flatMap((at) => {
    const acquisition = fields.has(at) || useOfValue(at).kind !== "assign" ? undefined : acquisitionBy(at, true);
    const target = acquisition && onlyStoreOf(at);
    const found = target?.is("subscript") ? cleanupOfTable(target) : target?.is("attribute") && cleanupOfStruct(target);
    return acquisition && target && found ? { ...found, target, at, acquisition } : [];
  });
  return uniqueBy(parts, ({ variable }) => variable);
});
