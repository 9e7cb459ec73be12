import { leadsTo } from "../flow/paths.ts";
import { type Declared, isWrite, localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { addressedBy, callOf, callTaking, valueAssignedAt } from "../syntax/expressions.ts";
import { isDefaultStream } from "./stream-types.ts";

const DEVICE_WAIT = /^cuda(?:Device|Stream)Synchronize$/;

function calleeTaking(use: CppNode): string {
  const argument = use.parent && addressedBy(use.parent) ? use.parent : use;
  return callOf(callTaking(argument) ?? use)?.name ?? "";
}

/** Whether a stream has no other work, or has some that no synchronization keeps apart from `node`. */
export function mayRaceWith(uses: readonly CppNode[], node: CppNode): boolean {
  const work = uses.filter((use) => !/^cudaStream(?:Create|Destroy)/.test(calleeTaking(use)) && !valueAssignedAt(use));
  const waits = (part: CppNode) => DEVICE_WAIT.test(callOf(part)?.name ?? "");
  return work.length === 0 || work.some((use) => leadsTo(use, node, waits) || leadsTo(node, use, waits));
}

/** False before a local stream is created, after it is destroyed, while it is the default one, and while it is idle. */
export function isLiveAt(variable: Declared, node: CppNode): boolean {
  const uses = usesOf(variable);
  const destroys = (part: CppNode) => localOf(part) === variable && calleeTaking(part).endsWith("StreamDestroy");
  const { kind, initializers, declaration, type, nameNode } = variable;
  const isGiven = kind === "parameter" || declaration.is("for_range_loop") || type?.text.endsWith("cuda_stream");
  if (isGiven || !initializers.every(isDefaultStream)) return !uses.some(destroys) || leadsTo(nameNode, node, destroys);
  const maySet = (use: CppNode) =>
    isWrite(use) || (!use.parent?.is("launch_configuration") && !/^cu[a-z]*[A-Z]/.test(calleeTaking(use)));
  return uses.some((use) => maySet(use) && leadsTo(use, node, destroys)) && mayRaceWith(uses, node);
}
