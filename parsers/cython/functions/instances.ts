import { callOfName, mentionsOf } from "../calls/callers.ts";
import { scopeAround } from "../names/scopes.ts";
import type { CythonClass } from "./classes.ts";
import { filesSeeing } from "./reach.ts";

/** Whether a class is not meant for users, and its project makes objects of it only while a module is imported. */
export function isMadeOnlyOnImport(owner: CythonClass): boolean {
  if (!owner.name.startsWith("_") && !owner.hasDecorator("final") && !owner.hasDecorator("internal")) return false;
  const mentions = filesSeeing(owner.home, owner.name).flatMap((file) => mentionsOf(file, owner.name));
  return mentions.length > 0 && mentions.every((mention) => callOfName(mention) && !scopeAround(mention).isFunction);
}
