// Returns that jump over the release of a buffer.

import { ownerOf } from "../flow/function-flow.ts";
import { leadsTo } from "../flow/paths.ts";
import { isArm, pathUp, testOf } from "../flow/statements.ts";
import { type Declared, localOf, usesOf } from "../names/declarations.ts";
import { localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { callOf } from "../syntax/expressions.ts";
import { type Acquisition, acquisitionFilling } from "./acquisitions.ts";
import { releaseOf } from "./allocations.ts";
import { isKeptAt, pointerTaking } from "./ownership.ts";
import { hasHiddenUses, isAutomatic, withoutAnyCasts } from "./pointers.ts";

/** A release that every path from the allocation comes to, except by some returns. */
export interface SkippedRelease {
  readonly name: string;
  readonly exits: readonly CppNode[];
}

function testsAround(node: CppNode, block: CppNode): CppNode[] {
  return pathUp(node, block)
    .filter(isArm)
    .flatMap(({ parent }) => (parent && testOf(parent)) ?? []);
}

function names(node: CppNode, local: Declared | undefined): boolean {
  return local !== undefined && node.find((part) => localOf(part) === local) !== undefined;
}

/** Not through it, as `p[0]` does: such a test does not ask whether the allocation failed. */
function testsPointer(test: CppNode, pointer: Declared): boolean {
  const isBare = (use: CppNode) => !use.parent?.is("subscript_expression", "field_expression", "argument_list");
  return usesOf(pointer).some((use) => test.contains(use) && isBare(use));
}

/** Whether a return may be the answer to the allocation's own failure, so that there is nothing to release. */
function followsFailure(exit: CppNode, { node }: Acquisition, pointer: Declared, block: CppNode): boolean {
  const status = localTaking(node);
  const next = block.children.find(({ start }) => start >= node.end);
  const asksRuntime = (test: CppNode) =>
    next?.contains(test) && test.find(({ text }) => /^cuda\w+LastError$/.test(text));
  return testsAround(exit, block).some(
    (test) =>
      test.contains(node) ||
      asksRuntime(test) ||
      testsPointer(test, pointer) ||
      (status !== pointer && names(test, status)),
  );
}

const COMPLAINT = /^(?:f?printf|perror|puts|cerr|cout)$|log(?![a-z])|err(?:or)?(?![a-z])|fail|fatal|assert|warn/i;

/** Whether a return follows a message or a failed call of a library, or names an error, so that it is rare and mostly ends the program. */
export function givesUp(exit: CppNode): boolean {
  const arm = exit.closest("case_statement", "compound_statement");
  const isOwnArm = !isArm(exit) && arm !== undefined;
  const isComplaint = (part: CppNode) => part.is("identifier") && COMPLAINT.test(part.text);
  const test = exit.closest("if_statement")?.field("condition");
  return (isOwnArm ? arm : exit).find(isComplaint) !== undefined || /!=\s*\w*success/i.test(test?.text ?? "");
}

/** What a node may give back, if it is a release. */
function releasedBy(node: CppNode, releaser: string): readonly CppNode[] {
  const [release, call] = [releaseOf(node), callOf(node)];
  if (release) return [release.pointer];
  return call?.name === releaser ? call.arguments : [];
}

/** The returns that lose a local buffer or handle, which the block of its allocation goes on to release. */
export function releaseSkippedAfter(allocation: Acquisition): SkippedRelease | undefined {
  const { node, target, releaser } = allocation;
  const pointer = target ? localOf(target) : pointerTaking(node);
  const block = node.closest("compound_statement");
  if (!isAutomatic(pointer) || !block) return undefined;
  const owner = ownerOf(node);
  const releases = owner
    .findAll("call_expression", "delete_expression")
    .filter((one) => releasedBy(one, releaser).some((given) => localOf(withoutAnyCasts(given)) === pointer));
  const isSure = (one: CppNode) =>
    block.contains(one) && testsAround(one, block).every((test) => testsPointer(test, pointer));
  const release = releases.find((one) => one.start > node.end && isSure(one));
  if (!release) return undefined;
  const exits = block
    .findAll("return_statement")
    .filter((exit) => node.end < exit.start && exit.end < release.start && ownerOf(exit) === owner)
    .filter((exit) => !followsFailure(exit, allocation, pointer, block));
  if (exits.length === 0 || hasHiddenUses(pointer)) return undefined;
  const isRelease = (part: CppNode) => releases.some((one) => one === part);
  const isHandedOn = (use: CppNode) =>
    ownerOf(use) !== owner || (!releases.some((one) => one.contains(use)) && !acquisitionFilling(use) && isKeptAt(use));
  if (usesOf(pointer).some(isHandedOn)) return undefined;
  // A release under `if (p)` is as good as any.
  const guards = releases.flatMap((one) => testsAround(one, block).filter((test) => testsPointer(test, pointer)));
  const leaking = exits.filter((exit) => leadsTo(node, exit, (part) => isRelease(part) || guards.includes(part)));
  return leaking.length > 0 ? { name: pointer.name, exits: leaking } : undefined;
}
