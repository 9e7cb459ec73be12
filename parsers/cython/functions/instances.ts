import { callOfName, mentionsOf } from "../calls/callers.ts";
import { callTaking } from "../expressions.ts";
import { usesOf } from "../names/resolve.ts";
import { assignmentTo, scopeAround } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { receiverOf } from "../types/destination.ts";
import type { CythonClass } from "./classes.ts";
import { filesSeeing } from "./reach.ts";
import { functionAround, type Signature } from "./signature.ts";

function mentionsOfClass({ home, name }: CythonClass): CythonNode[] {
  return filesSeeing(home, name).flatMap((file) => mentionsOf(file, name));
}

export function callsOfClass(owner: CythonClass): CythonNode[] {
  return mentionsOfClass(owner).flatMap((mention) => callOfName(mention) ?? []);
}

/** Whether a class is not meant for users, and its project makes objects of it only while a module is imported. */
export function isMadeOnlyOnImport(owner: CythonClass): boolean {
  if (!owner.name.startsWith("_") && !owner.hasDecorator("final") && !owner.hasDecorator("internal")) return false;
  const mentions = mentionsOfClass(owner);
  return mentions.length > 0 && mentions.every((mention) => callOfName(mention) && !scopeAround(mention).isFunction);
}

const SETS_BASE = /(?:^|\.)(?:set_array_base|PyArray_SetBaseObject)$/;

/** Whether a class's objects only become the bases of NumPy arrays. The collector does not look into those. */
export function isOnlyArrayBase(owner: CythonClass): boolean {
  const setsBase = (use: CythonNode) => SETS_BASE.test(callTaking(use)?.field("function")?.text ?? "");
  const calls = callsOfClass(owner);
  const becomesBase = (call: CythonNode) => {
    const holder = receiverOf(call);
    return setsBase(call) || (holder !== undefined && usesOf(holder).some(setsBase));
  };
  return calls.length > 0 && calls.every(becomesBase);
}

/** Whether a setter of a property is used in its project, and only while an object is set up. */
export function isSetOnlyAtBirth(setter: Signature): boolean {
  const name = setter.name?.text ?? "";
  const targets = (setter.class ? filesSeeing(setter.class.home, name) : [])
    .flatMap((file) => file.outline.occurrences(name).flatMap((offset) => file.nodeAt(offset) ?? []))
    .filter((node) => node.fieldName === "attribute" && node.parent && assignmentTo(node.parent));
  const isOfOtherClass = (node: CythonNode) =>
    node.previous?.text === "self" && !functionAround(node)?.class?.lineage.some((base) => base === setter.class);
  const own = targets.filter((node) => !isOfOtherClass(node));
  const isAtBirth = (node: CythonNode) => /^__(?:c?init|setstate)__$/.test(functionAround(node)?.name?.text ?? "");
  return own.length > 0 && own.every(isAtBirth);
}
