import { projectFactFrom, spanAt } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { BUILD_INPUTS, buildFact } from "../build/build-files.ts";
import { someModelMentioning } from "../build/project-files.ts";
import { isSideCode } from "../build/side-code.ts";
import { isExampleCode } from "../build/test-code.ts";
import { argumentsGivenTo } from "../calls/callers.ts";
import type { CppModel } from "../model.ts";
import { type Declared, localOf, usesOf } from "../names/declarations.ts";
import { classesAround } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import { callOf } from "../syntax/expressions.ts";
import type { Stream } from "./in-scope.ts";
import { accessorOf, isDefaultStream } from "./stream-types.ts";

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
    isBlockingLocal(stream.locals[0], place) ||
    isBlockingMember(stream, place) ||
    (!isCallersChoice(stream) && makesOnlyBlockingStreams(place.model)) ||
    isAlwaysBlocking(stream.locals[0])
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

/** Whether the project makes or fetches a stream that is exempt from taking turns with the default one. */
export const hasUnorderedStreams = projectFactFrom(
  (model: CppModel) =>
    UNORDERED_WORDS.some((word) =>
      someModelMentioning(model, word, (other) => !isOnlyInComments(other, word) && !isSideCode(other)),
    ) || buildsWithStreamPerThread(model.project),
);

/** Whether the project makes its own streams, and none of them is such. */
export const makesOnlyBlockingStreams = projectFactFrom(
  (model: CppModel) =>
    someModelMentioning(model, CREATE, (other) => !isSideCode(other) && creationsIn(other).length > 0) &&
    !hasUnorderedStreams(model),
);

/** A stream parameter to which every call in the project, and there is one beside the tests, passes the default stream or a blocking one. */
const isBlockingAtEveryCall: (parameter: Declared) => boolean = summarize<Declared, boolean>({
  assumed: false,
  unknown: false,
  compute(parameter) {
    const given = argumentsGivenTo(parameter) ?? [];
    const isBlocking = (argument: CppNode) =>
      isDefaultStream(argument) ||
      isAlwaysBlocking(localOf(argument)) ||
      (isBlockingLocal(localOf(argument), argument) && !buildsWithStreamPerThread(argument.model.project));
    return given.some(({ model }) => !isExampleCode(model)) && given.every(isBlocking);
  },
});

function isAlwaysBlocking(holder: Declared | undefined): boolean {
  return holder?.kind === "parameter" && accessorOf(holder) !== undefined && isBlockingAtEveryCall(holder);
}

function isBlockingLocal(holder: Declared | undefined, place: CppNode): boolean {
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
    someModelMentioning(
      at.model,
      CREATE,
      (model) => model.file.text.includes(owner) && creationsIn(model).some(createsIt),
    )
  );
}
