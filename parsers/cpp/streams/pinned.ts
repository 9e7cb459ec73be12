// Whether a copy's destination is page-locked. Only then does the copy surely return before it is done.

import { fewModelsMentioning } from "../build/project-files.ts";
import { allocationsReaching } from "../memory/origins.ts";
import { allocationOrWrapperOf } from "../memory/wrappers.ts";
import type { CppModel } from "../model.ts";
import { localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { statementBefore } from "../outline/statement-tokens.ts";

const PINNED_WORD = /pinned|pin_memory|page_?locked/i;
const PINS = /^cuda(?:MallocHost|HostAlloc|HostRegister|MallocManaged)$/;
const MOST_FILES = 12;

/** Whether a statement between these offsets hands the name to a function that pins. */
function pinsName(model: CppModel, name: string, { start, end } = { start: 0, end: Infinity }): boolean {
  const pinsAt = (at: number) => statementBefore(model, at).some((word) => PINS.test(word));
  return model.offsetsOf(name).some((at) => start <= at && at < end && pinsAt(at));
}

export function isPinned(holder: CppNode): boolean {
  const { model } = holder;
  const local = localOf(holder);
  if (local) {
    const isFromPinned = allocationsReaching(holder, allocationOrWrapperOf)?.some(
      ({ family }) => family === "cudaFreeHost",
    );
    return isFromPinned || PINNED_WORD.test(local.declaration.text) || pinsName(model, local.name, holder.root);
  }
  const name = (holder.field("field") ?? holder).text;
  const users = /^\w+$/.test(name) ? (fewModelsMentioning(model, name, MOST_FILES) ?? [model]) : [];
  return PINNED_WORD.test(holder.text) || users.some((user) => pinsName(user, name));
}
