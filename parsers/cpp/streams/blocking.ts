import { dirname } from "node:path";
import { spanAt } from "../../../src/core/index.ts";
import { BUILD_FILE, BUILD_INPUTS, buildFact, buildFilesMatching } from "../build/build-files.ts";
import { modelsMentioning, oncePerProject } from "../build/project-files.ts";
import { isSideCode } from "../build/side-code.ts";
import type { CppModel } from "../model.ts";
import { localOf, usesOf } from "../names/declarations.ts";
import { classesAround } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import { callOf } from "../syntax/expressions.ts";
import type { Stream } from "./in-scope.ts";

const CREATE = "cudaStreamCreate";

function creationsIn(model: CppModel): CppNode[] {
  const items = Array.from(model.file.text.matchAll(/\bcudaStreamCreate\b/g)).flatMap(({ index }) =>
    model.outline.itemsAt(index),
  );
  const calls = [...new Set(items)].flatMap((item) => model.regionOf(item).tree.root.findAll("call_expression"));
  return calls.filter((call) => callOf(call)?.name === CREATE);
}

/** Whether a stream is made by `cudaStreamCreate`, so that it takes turns with the default one, or is that one. */
export function isBlockingStream(stream: Stream, place: CppNode): boolean {
  return (
    (stream.kind === "torch" && staysOnDefaultStream(place.model)) ||
    isBlockingLocal(stream, place) ||
    isBlockingMember(stream, place) ||
    (!isCallersChoice(stream) && makesOnlyBlockingStreams(place.model))
  );
}

/** A framework's stream, or one from a parameter that the function honours elsewhere: its callers may pass any kind. */
function isCallersChoice({ kind, locals: [holder] }: Stream): boolean {
  if (kind === "torch" || kind === "handle") return true;
  return holder?.kind === "parameter" && usesOf(holder).length > 0;
}

/** These make or fetch a stream that need not take turns with the default one, or change what the default one is. */
const UNORDERED_WORDS = [
  "cudaStreamNonBlocking",
  "CU_STREAM_NON_BLOCKING",
  "CUDA_API_PER_THREAD_DEFAULT_STREAM",
  "getCurrentCUDAStream",
  "cuda_stream_view",
];

const buildsWithStreamPerThread = buildFact(/default-stream\W+per-thread|PER_THREAD_DEFAULT_STREAM/, BUILD_INPUTS);

function isOnlyInComments(model: CppModel, word: string): boolean {
  return model.offsetsOf(word).every((at) => spanAt(model.comments(), at));
}

/** Whether the project makes its own streams, and none of them is exempt from taking turns with the default one. */
export const makesOnlyBlockingStreams = oncePerProject(
  (model) =>
    modelsMentioning(model, CREATE).some((other) => !isSideCode(other) && creationsIn(other).length > 0) &&
    UNORDERED_WORDS.every((word) =>
      modelsMentioning(model, word).every((other) => isOnlyInComments(other, word) || isSideCode(other)),
    ) &&
    !buildsWithStreamPerThread(model.project),
);

const BUILDS_EXTENSION = /\bCUDAExtension\b|\bcpp_extension\b/;
const switchesTorchStreams = buildFact(
  /cuda\.(?:[sS]tream|graph|CUDAGraph|current_stream|make_graphed)|torch\.(?:compile|library)\b/,
  /\.py$/,
);

/** Python programs at the root, with a PyTorch extension for their own use in a folder, and no sign of any stream. */
const staysOnDefaultStream = oncePerProject((model) => {
  const { project } = model;
  const isProgram = (path: string) =>
    path.endsWith(".py") && !BUILD_FILE.test(path) && project.read(path)?.text.includes("__main__");
  const builds = [...buildFilesMatching(project, BUILD_FILE, BUILDS_EXTENSION)];
  return (
    builds.length > 0 &&
    project.filesIn(project.root).some(isProgram) &&
    builds.every(({ path }) => dirname(path) !== project.root) &&
    modelsMentioning(model, "getCurrentCUDAStream").length === 0 &&
    !switchesTorchStreams(project)
  );
});

function isBlockingLocal({ locals: [holder] }: Stream, place: CppNode): boolean {
  const createsIt = (node: CppNode) => {
    const call = callOf(node);
    return call?.name === CREATE && call.arguments[0]?.find((part) => localOf(part) === holder);
  };
  return holder !== undefined && place.root.find(createsIt) !== undefined;
}

function isBlockingMember({ kind, name, at }: Stream, place: CppNode): boolean {
  const classNameAt = (node: CppNode) => classesAround(node)[0]?.item?.name?.parts.at(-1);
  const owner = kind === "member" || kind === "expression" ? classNameAt(place) : undefined;
  const [member = name] = name.split("[");
  const createsIt = (call: CppNode) =>
    callOf(call)?.arguments[0]?.find((part) => part.text === member) !== undefined && classNameAt(call) === owner;
  return (
    owner !== undefined &&
    modelsMentioning(at.model, CREATE).some(
      (model) => model.file.text.includes(owner) && creationsIn(model).some(createsIt),
    )
  );
}
