import { isForOneIteration, isUnderLock, type ThreadedLoop, threadMacros } from "../../../parsers/julia/threads.ts";
import type { SyntaxNode } from "../../../parsers/syntax/node.ts";
import { oncePer } from "../../../src/collections.ts";
import type { Settings } from "../../../src/settings/settings.ts";

export const threadMacroPattern = oncePer((settings: Settings) => {
  const names = threadMacros(settings).map((name) => name.slice(1).replace(/\W/g, "."));
  return new RegExp(`@(?:\\w+\\.)*(?:${names.join("|")})`);
});

/** Whether several threads can run this part of a loop's body at once. */
export function canRace(node: SyntaxNode, threaded: ThreadedLoop): boolean {
  return !isUnderLock(node, threaded.body) && !isForOneIteration(node, threaded);
}
