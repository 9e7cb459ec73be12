import { callTaking } from "../expressions.ts";
import { placeName } from "../flow/accesses.ts";
import { loopsAround } from "../loops/loops.ts";
import type { CythonNode } from "../node.ts";

/** Whether a loop sets a field and then passes its struct on, so that the field only serves as an argument. */
export function isLentEachRound(field: CythonNode): boolean {
  const holder = field.is("attribute") ? field.field("object") : undefined;
  const place = holder && placeName(holder);
  if (!place || place.includes("[]")) return false;
  const isPassed = (node: CythonNode) => node.start > field.end && callTaking(node) && placeName(node) === place;
  return loopsAround(field)[0]?.descendants.some((line) => line.node?.find(isPassed)) === true;
}
