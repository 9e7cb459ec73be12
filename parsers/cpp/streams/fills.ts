import { summarize } from "../../../src/flow/index.ts";
import { calleesOf } from "../calls/callees.ts";
import { parameterAt } from "../calls/signatures.ts";
import { leadsTo } from "../flow/paths.ts";
import { holderOf } from "../memory/pointers.ts";
import { hasSpecifier, isWrite, localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { launchOf } from "../sizes/launches.ts";
import { callOf, invocationOf } from "../syntax/expressions.ts";
import { originOf } from "../types/conversions.ts";
import type { Stream } from "./in-scope.ts";
import { isCubCall } from "./libraries.ts";
import { isThrustAlgorithm, streamPositionOf } from "./stream-types.ts";
import { isWaitName, waitsInPlace } from "./waits.ts";

/** A wait for the whole device, or a function of the project's that is named like a wait and holds one. */
function waitsForDevice(part: CppNode): boolean {
  const name = callOf(part)?.name ?? "";
  if (/(?:Device|Thread)Synchronize$/.test(name)) return true;
  return isWaitName(name) && (calleesOf(part)?.some(holdsDeviceWait) ?? false);
}

const holdsDeviceWait: (owner: CppNode) => boolean = summarize<CppNode, boolean>({
  assumed: false,
  unknown: true,
  compute: (owner) => owner.find(waitsForDevice) !== undefined,
});

/** These wait for the default stream, unlike a wait for the stream in scope. */
function drainsDefaultStream(part: CppNode): boolean {
  const call = callOf(part);
  if (call?.name === "cudaStreamSynchronize") return /^(?:0|NULL|nullptr)$/.test(call.arguments[0]?.text ?? "");
  return /^cuda(?:Memcpy|Free)$|sync_?(?:and_?)?check/i.test(call?.name ?? "") || waitsForDevice(part);
}

/** A launch or a call that is given this stream. */
function isQueuedOn({ name }: Stream, node: CppNode): boolean {
  const call = callOf(node);
  const isQueued =
    call && (streamPositionOf(call) !== undefined || isThrustAlgorithm(call) || /cub::/.test(call.scope));
  if (call && !isQueued) return !isWaitName(call.name) && call.arguments.some(({ text }) => text === name);
  const holders = call?.arguments ?? launchOf(node)?.configuration.children.slice(3) ?? [];
  return holders.some((holder) => holder.find((part) => part.text === name));
}

/** The first work on a stream that uses what `fill` sets, with no wait for the default stream between. */
export function workRacingWith(fill: CppNode, stream: Stream): CppNode | undefined {
  const [address] = callOf(fill)?.arguments ?? [];
  const buffer = address && holderOf(address);
  // A kernel is often given its buffers in one struct.
  const bundle = buffer?.is("field_expression") ? buffer.field("argument") : undefined;
  const usesBuffer = (node: CppNode) =>
    invocationOf(node)?.arguments.some(
      (argument) =>
        holderOf(argument).spelling === buffer?.spelling || (launchOf(node) && argument.spelling === bundle?.spelling),
    );
  // In a later round of a loop, `p + i * n` is another part of the buffer.
  const offsets = address?.findAll("identifier").flatMap((name) => localOf(name) ?? []) ?? [];
  const endsRace = (part: CppNode) =>
    drainsDefaultStream(part) || (offsets.some((local) => localOf(part) === local) && isWrite(part));
  return fill.root
    .findAll("launch_expression", "call_expression")
    .find((node) => usesBuffer(node) && isQueuedOn(stream, node) && leadsTo(fill, node, endsRace));
}

/** Whether a launch, a call of CUB, or an asynchronous copy or fill may write its argument at `position`. */
function mayWriteAt(work: CppNode, position: number): boolean {
  const call = callOf(work);
  // CUB takes its storage, the size of that, and then its input.
  if (call) return isCubCall(call) ? position > 2 : streamPositionOf(call) !== undefined && position === 0;
  const parameters = calleesOf(work)?.map((kernel) => parameterAt(kernel, position)) ?? [];
  return !parameters.some((parameter) => parameter && hasSpecifier(parameter, "const"));
}

/** The last work on a stream that writes the source of a blocking `copy`, with no wait between. */
export function workCopiedTooEarly(copy: CppNode, stream: Stream): CppNode | undefined {
  const [, source, , kind] = callOf(copy)?.arguments ?? [];
  if (!source || /HostTo/.test(kind?.text ?? "")) return undefined;
  const buffer = holderOf(originOf(source)).spelling;
  const writesBuffer = (node: CppNode) =>
    invocationOf(node)?.arguments.some(
      (argument, position) => holderOf(originOf(argument)).spelling === buffer && mayWriteAt(node, position),
    );
  const waits = (part: CppNode) => part !== copy && !part.contains(copy) && waitsInPlace(part);
  return copy.root
    .findAll("launch_expression", "call_expression")
    .findLast(
      (node) => node.end <= copy.start && isQueuedOn(stream, node) && writesBuffer(node) && leadsTo(node, copy, waits),
    );
}
