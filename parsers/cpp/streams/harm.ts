// Why work on the default stream may do no harm, although another stream is in scope.

import { findPath } from "../../../src/flow/index.ts";
import { isSideCodeAt } from "../build/side-code.ts";
import { type CppEdge, type CppFlowNode, flowAround } from "../flow/function-flow.ts";
import { itemAround } from "../functions/execution-space.ts";
import { type Declared, localOf, usesOf } from "../names/declarations.ts";
import { classesAround } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import { callOf, invocationOf } from "../syntax/expressions.ts";
import { typeOfDeclared } from "../types/type-of.ts";
import { isBlockingStream } from "./blocking.ts";
import type { Stream } from "./in-scope.ts";
import { isThrustAlgorithm } from "./stream-types.ts";

/** Whether default-stream work at `node` is unlikely to hurt the project's users. */
export function isHarmlessBeside(streams: readonly Stream[], node: CppNode): boolean {
  return (
    areOtherMethodsStreams(streams, node) ||
    setsUpNewVector(node) ||
    // A kernel without arguments is given none of the stream's buffers.
    (node.is("launch_expression") && invocationOf(node)?.arguments.length === 0) ||
    streams.every((stream) => isFencedOff(stream, node) || isBlockingStream(stream, node)) ||
    isSideCodeAt(node)
  );
}

/** `thrust::fill` or the like as the first use of a local vector: no stream has work on it yet, and Thrust waits for its own. */
function setsUpNewVector(node: CppNode): boolean {
  const call = callOf(node);
  if (!call || !isThrustAlgorithm(call) || !/^(?:fill(?:_n)?|sequence|tabulate)$/.test(call.name)) return false;
  const holder = call.arguments[0] && callOf(call.arguments[0])?.receiver;
  const vector = holder && localOf(holder);
  if (vector?.kind !== "variable" || vector.isReference || !isDeviceVector(vector)) return false;
  return usesOf(vector)[0] === holder && vector.declaration.parent === node.parent?.parent;
}

function isDeviceVector(variable: Declared): boolean {
  return `${variable.type?.text} ${typeOfDeclared(variable)?.name}`.includes("device_vector");
}

function isNamedBy({ name }: Stream, part: CppNode): boolean {
  return part.end - part.start === name.length && part.text === name;
}

function isInConstructor(node: CppNode): boolean {
  const own = itemAround(node.model, node)?.name?.parts.at(-1);
  return classesAround(node).some(({ declared }) => declared.name === own);
}

/** Members that have no work yet in a constructor, or several that each have a purpose in other methods. */
function areOtherMethodsStreams(streams: readonly Stream[], node: CppNode): boolean {
  if (streams.some(({ kind }) => kind !== "member")) return false;
  const body = node.closest("function_definition")?.field("body") ?? node.root;
  const isUsedBy = (end: number) =>
    streams.some((stream) => body.find((part) => part.start < end && isNamedBy(stream, part)));
  return isInConstructor(node) ? !isUsedBy(node.start) : streams.length > 1 && !isUsedBy(body.end);
}

const DRAINS_STREAM = /(?:Device|Stream|Thread)Synchronize$|^(?:sync_stream|synchronize)$/;
const DRAINS_DEVICE = /(?:Device|Thread)Synchronize$|^cudaMemcpy$/;

/** Whether the function has no work in flight on the stream, and waits for this work before the stream gets any more. */
function isFencedOff(stream: Stream, node: CppNode): boolean {
  const flow = flowAround(node);
  const { graph } = flow;
  const own = flow.nodeAt(node);
  const calls = (names: RegExp) => (step: CppFlowNode) =>
    graph.partsOf(step).some((part) => names.test(callOf(part)?.name ?? ""));
  const queues = (step: CppFlowNode) =>
    graph.partsOf(step).some((part) => isNamedBy(stream, part)) && !calls(DRAINS_STREAM)(step);
  const follows = ({ kind }: CppEdge) => kind !== "may-raise";
  if (!own || !graph.nodes.some(calls(DRAINS_STREAM))) return false;
  const reaches = (from: CppFlowNode) =>
    findPath(from, { to: (step) => step === own, avoiding: calls(DRAINS_STREAM), follows });
  if (graph.nodes.filter(queues).some(reaches)) return false;
  const call = callOf(node);
  // Thrust waits for its own work.
  if (call && isThrustAlgorithm(call) && !reaches(graph.entry)) return true;
  // An author who waits for the whole device afterwards has chosen to work without the stream.
  return !findPath(own, { to: (step) => step === graph.exit || queues(step), avoiding: calls(DRAINS_DEVICE), follows });
}
