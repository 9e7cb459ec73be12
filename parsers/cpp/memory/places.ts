// Pointers that are no plain local: members, globals and the elements of arrays. They are known by their spelling.

import { someModelMentioning } from "../build/project-files.ts";
import { itemAround } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import { scopeOfUse } from "../names/candidates.ts";
import { isWrite, localOf } from "../names/declarations.ts";
import { classesAround } from "../names/resolve.ts";
import { codeAfter, codeBefore } from "../names/written-names.ts";
import type { CppNode } from "../node.ts";
import { subscriptOf, valueAssignedAt } from "../syntax/expressions.ts";
import { type Allocation, allocationFilling, type Release, releaseOf } from "./allocations.ts";
import { allocationsReaching, mayBeReassignedBy } from "./origins.ts";
import { withAnyCasts, withoutAnyCasts } from "./pointers.ts";

/** The names on the way to a pointer, with `[]` for any subscript: `this->rows[i].cells` gives rows, [] and cells. */
export function stepsTo(node: CppNode): (CppNode | "[]")[] | undefined {
  if (node.is("identifier")) return [node];
  const [object, step] = node.is("field_expression")
    ? [node.field("argument"), node.field("field")]
    : [subscriptOf(node)?.array, "[]" as const];
  if (!object || !step) return undefined;
  const before = object.is("this") ? [] : stepsTo(object);
  return before && [...before, step];
}

export function keyOf(node: CppNode): string | undefined {
  const steps = node.is("field_identifier") ? [node] : stepsTo(node);
  return steps?.map((step) => (step === "[]" ? step : step.text)).join(".");
}

/** The mentions of the same place in the function, or for a member or a global in the file's code of the same scope. */
function mentionsOf(pointer: CppNode): CppNode[] {
  const { model } = pointer;
  const [first] = stepsTo(pointer) ?? [];
  if (!first || first === "[]") return [];
  const local = localOf(first);
  const items = local ? [] : model.offsetsOf(first.text).flatMap((at) => model.outline.itemsAt(at));
  const others = [...new Set(items)].filter((item) => item.kind === "function" && item !== itemAround(model, pointer));
  const [key, scope] = [keyOf(pointer), scopeOfUse(pointer).join()];
  const isSame = (node: CppNode) => {
    const [root = node] = stepsTo(node) ?? [];
    const isField = node.is("field_identifier") && !node.parent?.is("field_initializer");
    return !isField && keyOf(node) === key && root !== "[]" && localOf(root) === local && node !== local?.nameNode;
  };
  return [pointer.root, ...others.map((item) => model.regionOf(item).tree.root)]
    .flatMap((root) => root.findAll("identifier", "field_identifier", "field_expression", "subscript_expression"))
    .filter((node) => isSame(node) && scopeOfUse(node).join() === scope);
}

/** What one mention stores in its place. Nothing if that is unknown. */
function allocationsStoredAt(mention: CppNode): Allocation[] | undefined {
  const isInitialized = mention.parent?.is("field_initializer") === true;
  const value = isInitialized ? mention.parent?.children.at(-1)?.children[0] : valueAssignedAt(mention);
  if (value) return allocationsReaching(value);
  const filling = allocationFilling(mention);
  if (filling) return [filling];
  return isWrite(mention) || mayBeReassignedBy(mention) ? undefined : [];
}

/** Whether another file that knows the class assigns something of this name, or takes its address. */
function mayBeSetElsewhere(place: CppNode): boolean {
  const steps = stepsTo(place)?.filter((step) => step !== "[]") ?? [];
  const name = steps.at(-1)?.text ?? "";
  const owner = classesAround(place)[0]?.declared.name ?? name;
  const sets = (other: CppModel, offset: number) =>
    codeAfter(other, offset + name.length, /^=(?!=)/) || codeBefore(other, offset, /&[\w\s.>(-]*$/);
  return (
    !steps.some(localOf) &&
    someModelMentioning(
      place.model,
      name,
      (other) =>
        other.file.path !== place.file.path &&
        other.file.text.includes(owner) &&
        other
          .offsetsOf(name)
          .some((offset) => other.outline.itemsAt(offset)[0]?.kind === "function" && sets(other, offset)),
    )
  );
}

/** The allocations that the file stores in the place that is released. Nothing if it stores anything else there. */
export function allocationsStoredFor({ pointer, family }: Release): Allocation[] | undefined {
  const place = withoutAnyCasts(pointer);
  const mentions = localOf(place) ? [] : mentionsOf(place);
  const familyReleasing = (mention: CppNode) => {
    const { parent } = withAnyCasts(mention);
    const other = parent && mention.root === place.root && (releaseOf(parent) ?? releaseOf(parent.parent ?? parent));
    return other ? other.family : [];
  };
  const choices = new Set(mentions.flatMap(familyReleasing));
  const stored = mentions.map(allocationsStoredAt);
  // A choice between releases means that the memory has other sources too, unless it leaves out one that is needed.
  const unreleased = stored.flatMap((some) => some ?? []).filter((allocation) => !choices.has(allocation.family));
  if (choices.size > 1 && unreleased.length === 0) return undefined;
  // What a local leads to held something else before this function filled it.
  const isOfLocal = stepsTo(place)?.some((step) => step !== "[]" && localOf(step));
  const isFilledBefore = mentions.some((mention, index) => mention.end <= pointer.start && stored[index]?.length);
  if (isOfLocal && !isFilledBefore) return undefined;
  const isKnown = stored.every((allocations) => allocations !== undefined);
  const isMismatch = isKnown && stored.flat().some((allocation) => allocation.family !== family);
  if (!isKnown || (isMismatch && mayBeSetElsewhere(place))) return undefined;
  return choices.size > 1
    ? stored.flat().filter((one) => one.family === family || unreleased.includes(one))
    : stored.flat();
}
