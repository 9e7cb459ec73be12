import type { Span } from "../../../src/core/index.ts";
import { ANY_SOURCE } from "../build/project-files.ts";
import type { CppModel } from "../model.ts";
import { argumentsAfter, type WrittenName } from "../names/written-names.ts";
import { numberKindOf } from "../types/cpp-type.ts";
import { typeOf } from "../types/type-of.ts";
import type { ChangedCall } from "./removals.ts";

const NULL = /^(?:0|NULL|nullptr)$/;

/** The arguments of a call, if they are those of the function's form before CUDA 13. */
export function argumentsOfOldCall(model: CppModel, name: WrittenName, call: ChangedCall): readonly Span[] | undefined {
  const items = argumentsAfter(model, name.end)?.items ?? [];
  if (items.some((item) => /\.\.\.$|__VA_ARGS__/.test(model.file.slice(item)))) return undefined;
  if (call.hasDefaults && items.slice(call.position).every((item) => NULL.test(model.file.slice(item))))
    return undefined;
  const telling = items.length === call.sharedCount ? items[call.position] : undefined;
  return call.oldCounts.includes(items.length) || (telling && isInteger(model, telling, call)) ? items : undefined;
}

function isInteger(model: CppModel, argument: Span, { change }: ChangedCall): boolean {
  const text = model.file.slice(argument);
  if (text === "cudaCpuDeviceId") return true;
  // A zero is a null pointer too.
  if (change === "added" && NULL.test(text)) return false;
  const inner = model.nodeAt(argument.start);
  const node = inner && [inner, ...inner.ancestors()].find(({ end }) => end >= argument.end);
  const type = node && typeOf(node);
  if (type?.depth === 0 && numberKindOf(type)) return true;
  // Code that never names a location has none to pass.
  const namesLocation =
    /[mM]emLocation/.test(model.file.text) || model.project.filesMentioning(ANY_SOURCE, "cudaMemLocation").length > 0;
  return change === "location" && !namesLocation && !text.startsWith("{");
}
