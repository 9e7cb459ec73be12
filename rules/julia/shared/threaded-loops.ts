import {
  isForOneIteration,
  isUnderLock,
  type JuliaNode,
  type ThreadedLoop,
  threadMacros,
} from "../../../parsers/julia/index.ts";
import { oncePer, type Settings } from "../../../src/core/index.ts";

export const threadMacroPattern = oncePer((settings: Settings) => {
  const names = threadMacros(settings).map((name) => name.slice(1).replace(/\W/g, "."));
  return new RegExp(`@(?:\\w+\\.)*(?:${names.join("|")})`);
});

/** Whether several threads can run this part of a loop's body at once. */
export function canRace(node: JuliaNode, threaded: ThreadedLoop): boolean {
  return !isUnderLock(node, threaded.body) && !isForOneIteration(node, threaded);
}
