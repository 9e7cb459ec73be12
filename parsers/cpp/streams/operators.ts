// Which functions Python calls, and what the project does in them.

import { dirname } from "node:path";
import { isInside, oncePer, type Project, projectFact } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { ANY_SOURCE, fewModelsMentioning } from "../build/project-files.ts";
import { callersOf, MOST_FILES } from "../calls/callers.ts";
import type { CppModel } from "../model.ts";
import { declaredBy } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import type { Item } from "../outline/items.ts";
import { statementBefore } from "../outline/statement-tokens.ts";
import { GUARD_WORD, isGuardedAt } from "./device-guards.ts";
import { mayUseTorch } from "./tensors.ts";

const BINDER = /^(?:def|def_static|impl|op|TORCH_FN|TORCH_BOX|DISPATCH_TO_CUDA)$/;

/** Whether a function is given to pybind11 or to PyTorch's dispatcher, neither of which sets the device. */
function isBound(owner: CppNode): boolean {
  const name = declaredBy(owner).at(-1)?.name ?? "";
  const users = /^\w+$/.test(name) ? fewModelsMentioning(owner.model, name, MOST_FILES) : undefined;
  const bindsAt = (user: CppModel, offset: number) => {
    const before = user.outline.isCode(offset) ? statementBefore(user, offset) : [];
    return !before.includes("[") && before.some((word, at) => BINDER.test(word) && before[at + 1] === "(");
  };
  return users?.some((user) => user.offsetsOf(name).some((offset) => bindsAt(user, offset))) ?? false;
}

/** Whether some chain of calls leads from Python to a function with no guard on the way. */
export const isReachedUnguarded: (owner: CppNode) => boolean = summarize<CppNode, boolean>({
  assumed: false,
  unknown: false,
  compute: (owner) =>
    isBound(owner) ||
    callersOf(owner).calls.some((call) => {
      const caller = call.closest("function_definition");
      return caller !== undefined && !isGuardedAt(call) && isReachedUnguarded(caller);
    }),
});

/** Whether two in three of these files, as far as they put work on tensors, choose the device rather than leave it to Python. */
function mostlyGuard(project: Project, paths: readonly string[], fewest: number): boolean {
  const texts = paths.map((path) => project.glance(path)?.text ?? "");
  const launchers = texts.filter((text) => /getCurrentCUDAStream|<<</.test(text));
  const guarded = launchers.filter((text) => GUARD_WORD.test(text));
  return guarded.length >= fewest && 3 * guarded.length >= 2 * launchers.length;
}

export const guardsAsARule = projectFact((project: Project) =>
  mostlyGuard(project, project.filesMentioning(ANY_SOURCE, "Tensor"), 2),
);

/** The same for a file's neighbours, or for the file itself. A part of a project may have other customs than the whole. */
export const guardsNearby = oncePer(({ project, file }: CppModel) => {
  const isNeighbour = (path: string) => path !== file.path && isInside(dirname(file.path), path);
  const neighbours = project.filesMentioning(ANY_SOURCE, "Tensor").filter(isNeighbour);
  return mostlyGuard(project, [file.path], 1) || mostlyGuard(project, neighbours, 1);
});

/** A function with one of these has given thought to its device, or works for a communicator that has its own. */
const KNOWS_DEVICE = /set_?device|current_?device|nccl|HostFunc/i;

/** Work on the device needs one of these: a launch, the stream, or a tensor's elements to give to a launcher. */
const WORK_WORD = /<<<|Stream\b|\bdata\b|_ptr\b|accessor|LAUNCH|KERNEL/;

/** Whether a function of PyTorch code has words of work on the device, and none that show a device of its own. */
export function needsOwnGuard({ model, start, end }: CppNode): boolean {
  const code = model.outline.code().slice(start, end);
  return WORK_WORD.test(code) && !KNOWS_DEVICE.test(code) && mayUseTorch(model);
}

/** A shortcut: whether a function takes a tensor, and has a word of work before any guard in its outermost block. */
export function mayLackGuard(code: string, model: CppModel, item: Item | undefined): boolean {
  const split = item?.body ? item.body.start - item.start + 1 : 0;
  if (!code.slice(0, split).includes("Tensor")) return false;
  const body = code.slice(split);
  const [work, guard] = [body.search(WORK_WORD), body.search(GUARD_WORD)];
  const before = body.slice(0, guard);
  const isGuarded = guard >= 0 && guard < work && before.split("{").length === before.split("}").length;
  return work >= 0 && !isGuarded && mayUseTorch(model) && guardsAsARule(model.project);
}
