import { groupBy, oncePer } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { localOf } from "../names/declarations.ts";
import { classesAround } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import { launchOf } from "../sizes/launches.ts";
import { originOf } from "../types/conversions.ts";
import { isDefaultStream } from "./stream-types.ts";
import { launchesIn } from "./words.ts";

/** Whether an expression means the same in every function: a global, or a call such as `get_stream()` of no method. */
function isGlobal(stream: CppNode): boolean {
  const isOwn = (part: CppNode) => part.is("this") || localOf(part) !== undefined;
  const mayBeMember = !stream.text.includes("::") && classesAround(stream).length > 0;
  return !stream.find(isOwn) && !mayBeMember && !isDefaultStream(stream) && !/default|PerThread/i.test(stream.text);
}

/** The global stream that at least two, and two in three, of a file's launches are given. */
export const habitualStreamOf = oncePer((model: CppModel): CppNode | undefined => {
  const launches = launchesIn(model.outline.code());
  const isMost = ({ length }: readonly unknown[]) => length > 1 && 3 * length >= 2 * launches.length;
  const withStream = launches.filter(({ hasStream }) => hasStream);
  if (!isMost(withStream)) return undefined;
  const streams = withStream.flatMap(({ start }) => {
    const launch = model.nodeAt(start)?.closest("launch_expression");
    const stream = launch && launchOf(launch)?.configuration.children[3];
    return stream ? originOf(stream) : [];
  });
  return [...groupBy(streams.filter(isGlobal), ({ spelling }) => spelling).values()].find(isMost)?.[0];
});
