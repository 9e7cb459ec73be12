import {
  accessorOfType,
  blocksWithoutStream,
  breaksWithHabit,
  type CppModel,
  type CppNode,
  callOf,
  cpp,
  type DefaultStreamWork,
  defaultStreamWorkOf,
  fullExpressionOf,
  functionsWhere,
  isAbsentAt,
  isCapturedAt,
  isCudaCode,
  isHarmlessBeside,
  isThisCapturedAt,
  makesOnlyBlockingStreams,
  mayLeaveOutStream,
  mayUseTorch,
  originOf,
  putsNoWorkOnStream,
  type Stream,
  streamsAt,
} from "../../parsers/cpp/index.ts";
import type { Report } from "../../src/core/index.ts";
import {
  defineRule,
  type Edit,
  insertAfter,
  insertBefore,
  quote,
  type RuleContext,
  replace,
} from "../../src/core/index.ts";
import { addIncludes } from "./shared/add-includes.ts";

const launcher = (configuration: string) => ({
  "bump.cu": `__global__ void bump(int* p) { ++*p; }

void reset_and_bump(int* p, cudaStream_t stream)
{
  cudaMemsetAsync(p, 0, sizeof(int), stream);
  bump<<<${configuration}>>>(p);
}
`,
});

export default defineRule({
  id: "cuda/launch-ignores-stream",
  language: cpp,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A launch, a copy or a library call that leaves out the stream that is in scope.",
    why:
      "Work that is given no stream goes to the default one: a launch without a fourth argument, a `cudaMem*Async` " +
      "call, a `cub::Device*` call, a Thrust algorithm, a CUTLASS operator, or a function of the project's whose " +
      "stream has a default. With a non-blocking stream, or with a default stream for each thread, it is then not " +
      "ordered with the work around it, and reads data that is not there yet. Tests that run on the default stream " +
      "never show it. A stream is in scope as a parameter, a local, a member, an expression that the function passes " +
      "as a stream elsewhere, a RAFT handle, or PyTorch's current stream in a function that takes a tensor. For a " +
      "launch, that also holds in the functions that such an operator calls, and so does a global stream " +
      "that two in three of the file's launches are given.",
    exempt: [
      "Work that names any stream, `0` included, or runs only where a test has found the stream to be null.",
      "A macro or a pack among the arguments.",
      "CUB's sizing call.",
      "`thrust::host`, `thrust::seq` and calls in device code.",
      "Blocking `cudaMemcpy` and `cudaMemset`.",
      "A local stream that is the default one, is not created yet, or has other work that synchronization keeps apart.",
      "A callee that puts no work on its stream, or only records events.",
      "A call that may mean an inherited constructor, or whose arguments cannot fit the overload with the stream.",
      "An allocator that is asked for host, managed or plain device memory, from an enumeration that has a stream-ordered kind too.",
    ],
    info: [
      "Work that follows the habit around it. It is a warning only if the same function uses the stream, two in three of the file's or the project's launches are given one, or the file or project is built on RMM or RAFT. PyTorch's current stream also counts in a package whose Python code uses streams, graphs or `torch.compile`.",
      "A stream argument that is left to its default. It is a warning only with RMM or RAFT, or if two in three of the file's calls of that function pass one, and never for `resize` or `reserve`.",
      "A function to which every caller passes a null or a blocking stream.",
      "A function that has no work in flight on the stream, and then waits for the device.",
      "A kernel without arguments, and a Thrust fill that is the first use of a local vector.",
      "A constructor that has not used its stream yet, and a method that names none of the several streams of its class.",
      "Streams from `cudaStreamCreate`, since those take turns with the legacy default stream.",
      "Every copy and nearly every stream in a project that makes only such streams, takes none from PyTorch or RMM, and does not ask for a default stream for each thread. The exception is a stream that the function gets through a parameter and uses elsewhere.",
      "In tests, samples and benchmarks.",
      "In code that is bundled or never used.",
    ],
    fix:
      "Passes the stream, `thrust::cuda::par.on(stream)` or `at::cuda::getCurrentCUDAStream()`. It is unsafe, because " +
      "later code may count on the default stream's order. There is none if several streams are in scope, if there " +
      "is only a handle, if the file has none of PyTorch's headers, or if other defaulted parameters come first.",
    bad: launcher("1, 1"),
    good: launcher("1, 1, 0, stream"),
  },
  // The project's functions with a defaulted stream may have any name, so each function's words are looked at.
  triggers: /\{/,
  worthReading: isCudaCode,
  worthParsing: functionsWhere(mayLeaveOutStream),
  visit: {
    launch_expression: checkWork,
    call_expression: checkWork,
    compound_literal_expression: checkWork,
    init_declarator: checkWork,
  },
});

function checkWork(node: CppNode, { model, report }: RuleContext<CppModel>): void {
  const work = isCudaCode(model) ? defaultStreamWorkOf(node) : undefined;
  const streams = work ? streamsAt(node) : [];
  if (!work || streams.length === 0 || streams.some((stream) => isAbsentAt(stream, node))) return;
  if (work.defaultedAt !== undefined && putsNoWorkOnStream(node, work.defaultedAt)) return;
  const isCopy =
    work.defaultedAt === undefined ? /^`cudaMemcpy/.test(work.name) : blocksWithoutStream(node, work.defaultedAt);
  const isOrderedCopy = isCopy && makesOnlyBlockingStreams(model);
  report({
    at: work.at,
    anchor: fullExpressionOf(node).start,
    severity:
      isOrderedCopy || !breaksWithHabit(work, streams, node) || isHarmlessBeside(streams, node) ? "info" : undefined,
    message: `${work.name} runs on the default stream, so it can race with the work on ${streams.map(describe).join(" or ")}.`,
    advice: `Pass the stream, or ${work.kind === "policy" ? "`thrust::cuda::par.on(0)`" : "`0`"} if the default stream is meant.`,
    related: streams.map(({ at, kind }) => ({
      at,
      label: kind === "torch" ? "a PyTorch tensor" : "a stream in scope",
    })),
    ...passStream(work, streams),
  });
}

function describe({ kind, name }: Stream): string {
  if (kind === "torch") return "PyTorch's current stream";
  return kind === "handle" ? `the stream of ${quote(name)}` : quote(name);
}

function passStream(
  work: DefaultStreamWork,
  [stream, another]: readonly Stream[],
): Pick<Report, "fix" | "noFixBecause"> {
  const { at } = work;
  if (!stream || another) return { noFixBecause: "more than one stream is in scope" };
  if (stream.kind === "handle") return { noFixBecause: "the stream must be taken from the handle" };
  if (stream.kind === "torch" && !mayUseTorch(at.model))
    return { noFixBecause: "this file is compiled without PyTorch's headers" };
  if (work.kind === "later-argument") return { noFixBecause: "other defaulted parameters come before the stream" };
  const isCaptured =
    stream.kind === "member" ? isThisCapturedAt(at) : stream.locals.every((local) => isCapturedAt(local, at));
  if (!isCaptured) return { noFixBecause: "the lambda does not capture the stream" };
  const headers = [
    ...(stream.kind === "torch" ? ["ATen/cuda/CUDAContext.h"] : []),
    ...(work.kind === "policy" ? ["thrust/execution_policy.h"] : []),
  ];
  return {
    fix: {
      title: `Run on ${describe(stream)}`,
      edits: [streamEdit(work, stream), ...addIncludes(at.model, at.start, headers)],
      unsafeBecause: "later code may count on the order of the default stream",
    },
  };
}

function streamEdit(work: Exclude<DefaultStreamWork, { kind: "later-argument" }>, { name, accessor }: Stream): Edit {
  if (work.kind === "policy") {
    if (work.hasPolicy && callOf(originOf(work.first))) return insertAfter(work.first, `.on(${name}${accessor})`);
    const thrust = callOf(work.at.parent ?? work.at)?.scope;
    const policy = `${thrust}::cuda::par.on(${name}${accessor})`;
    return work.hasPolicy ? replace(work.first, policy) : insertBefore(work.first, `${policy}, `);
  }
  const { list, filler = "", takes } = work;
  const argument = filler + name + (accessorOfType(takes) === accessor ? "" : accessor);
  const last = list.children.at(-1);
  return last ? insertAfter(last, `, ${argument}`) : insertBefore(list.file.at(list.end - 1), argument);
}
