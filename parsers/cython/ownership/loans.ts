import { callTaking } from "../expressions.ts";
import { placeName } from "../flow/accesses.ts";
import { scopeAround } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { statementOf } from "../outline/statement.ts";
import { typeOf } from "../types/type-of.ts";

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
