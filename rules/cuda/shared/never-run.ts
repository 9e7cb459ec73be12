import {
  type CppNode,
  callersOf,
  executionSpaceOf,
  isHeader,
  isOnlyFor,
  itemAround,
  namesWith,
  someModelMentioning,
} from "../../../parsers/cpp/index.ts";
import { EMBEDDING_FILE } from "../../../parsers/embedded/index.ts";

/** In a device function that is called only for old GPUs or toolkits, or not at all although there are kernels that could. */
export function isNeverRun(node: CppNode): boolean {
  const { model, file } = node;
  const owner = node.closest("function_definition");
  if (!owner || executionSpaceOf(model, owner) !== "device") return false;
  const { calls, isComplete } = callersOf(owner);
  if (!isComplete) return false;
  if (calls.length > 0)
    return calls.every((call) => isOnlyFor(call.model, call.start, "old-architecture", "old-version"));
  if (!isHeader(file)) return namesWith(model, "__global__").length > 0;
  // A kernel in a string or a template may call it, and a library without kernels leaves the calls to its users.
  const name = itemAround(model, owner)?.name?.parts.at(-1) ?? "";
  if (model.project.filesMentioning(EMBEDDING_FILE, name).length > 0) return false;
  return someModelMentioning(model, "__global__", (other) => !isHeader(other.file));
}
