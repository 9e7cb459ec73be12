import { callTaking, rootOf, withCasts } from "../expressions.ts";
import { type CythonAccess, placeName } from "../flow/accesses.ts";
import { sourcesOf } from "../flow/body.ts";
import { numberIn } from "../flow/claims.ts";
import type { Variable } from "../names/declarations.ts";
import { usesOf } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import { isKind } from "../types/c-type.ts";
import { typeOf, typeOfVariable } from "../types/type-of.ts";
import { acquisitionBy } from "./acquisitions.ts";
import { fateBy } from "./handing.ts";
import { ownVariable, useOfValue } from "./uses.ts";

/** The places that hold a resource while a function runs. Each goes by its `placeName`. */

export function nameAccessed({ variable }: CythonAccess): string {
  return typeof variable === "string" ? variable : variable.name;
}

/** Whether assigning to `outer` replaces what is in `place`. */
export function isWithin(place: string, outer: string): boolean {
  return place === outer || place.startsWith(`${outer}.`);
}

/** Whether nothing outside the function can reach a local's fields, short of its being returned. */
function isPrivate(container: Variable): boolean {
  return usesOf(container).every((name) => {
    const use = useOfValue(name.parent?.is("address_of") ? name.parent : name);
    return use.kind === "return" || use.isInside || (use.kind !== "assign" && fateBy(use) !== "kept");
  });
}

/** Whether a member of a union is also used under the name of another member. */
function hasAlias(member: CythonNode): boolean {
  const union = member.field("object");
  const type = union && typeOf(union);
  if (!union || type?.kind !== "struct" || !type.definition?.node?.token("union")) return false;
  return mentionsOfPlace(union).some(
    ({ parent }) => parent?.is("attribute") && placeName(parent) !== placeName(member),
  );
}

/** Whether a target is a local, or a field of a local struct or of a local allocation. */
export function isLocalPlace(target: CythonNode): boolean {
  const root = rootOf(target);
  const variable = ownVariable(root);
  if (!variable || target === root) return variable !== undefined;
  let part = target.field("object");
  while (part?.is("attribute") && isKind(typeOf(part), "struct")) part = part.field("object");
  if (part !== root || variable.origin === "parameter" || hasAlias(target)) return false;
  const isFresh = (source: CythonNode) => numberIn(source) === 0 || (source.is("call") && acquisitionBy(source, true));
  return (isKind(typeOfVariable(variable), "struct") || sourcesOf(root).every(isFresh)) && isPrivate(variable);
}

/** Everywhere that the function of a local place names it. */
export function mentionsOfPlace(place: CythonNode): CythonNode[] {
  const [variable, name] = [ownVariable(rootOf(place)), placeName(place)];
  return (variable ? usesOf(variable) : []).flatMap((root) => {
    let part: CythonNode | undefined = root;
    while (part && placeName(part) !== name) part = part.fieldName === "object" ? part.parent : undefined;
    return part ?? [];
  });
}

/** The call that gets the address of a variable, and so may fill it. */
export function callFilling(name: CythonNode): CythonNode | undefined {
  const address = withCasts(name).parent;
  return address?.is("address_of") ? callTaking(withCasts(address)) : undefined;
}
