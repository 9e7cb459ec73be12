// What shows that a project's work is meant to stay on its streams. Without it, the default stream is as good as any.

import { dirname } from "node:path";
import { oncePer, projectFactFrom } from "../../../src/core/index.ts";
import { BUILD_FILE, buildFact, buildFilesMatching } from "../build/build-files.ts";
import { ANY_SOURCE, CUDA_FILE } from "../build/project-files.ts";
import { isExampleCode } from "../build/test-code.ts";
import type { CppModel } from "../model.ts";
import { usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { groupAfter } from "../outline/tokens.ts";
import { callOf, callTaking } from "../syntax/expressions.ts";
import type { DefaultStreamWork } from "./default-stream-work.ts";
import type { Stream } from "./in-scope.ts";
import { launchesIn, NAMES_STREAM } from "./words.ts";

const ORDERED_LIBRARIES = ["rmm", "raft"];

const isBuiltOnOrderedLibrary = projectFactFrom(({ project }: CppModel) => {
  const users = new Set(ORDERED_LIBRARIES.flatMap((word) => project.filesMentioning(ANY_SOURCE, word)));
  return users.size > 0 && 10 * users.size >= project.files(ANY_SOURCE).length;
});

/** A file or project that is built on RMM or RAFT, where even memory belongs to a stream, and the caller chooses which. */
export function isStreamOrdered(model: CppModel): boolean {
  const isUsed = (word: string) => model.offsetsOf(word).some((at) => model.outline.isCode(at));
  return ORDERED_LIBRARIES.some(isUsed) || isBuiltOnOrderedLibrary(model);
}

/** For each launch in a file, whether it is given a stream. */
function streamsGivenIn({ file, outline }: CppModel): boolean[] {
  return file.text.includes("<<") ? launchesIn(outline.code()).map(({ hasStream }) => hasStream) : [];
}

/** Whether at least two in three launches are given a stream. */
function mostlyGiveStreams(launches: readonly boolean[]): boolean {
  const { length } = launches.filter(Boolean);
  return length > 0 && 3 * length >= 2 * launches.length;
}

const fileGivesStreams = oncePer((model: CppModel) => mostlyGiveStreams(streamsGivenIn(model)));
const projectGivesStreams = projectFactFrom(({ project, language }: CppModel) =>
  mostlyGiveStreams(
    project.files(CUDA_FILE).flatMap((path) => {
      const model = project.peek(language, path);
      return model && !isExampleCode(model) ? streamsGivenIn(model) : [];
    }),
  ),
);

const BUILDS_EXTENSION = /\bCUDAExtension\b|\bcpp_extension\b/;
const switchesTorchStreams = buildFact(
  /torch\.cuda\.(?:[sS]tream|graph|CUDAGraph|make_graphed)|=\s*torch\.compile\(|torch\.library\b/,
  /\.py$/,
);

/** A package that is built from the root, and whose Python code uses streams or graphs, or compiles a whole model. */
const isPackageWithStreams = projectFactFrom(
  ({ project }: CppModel) =>
    [...buildFilesMatching(project, BUILD_FILE, BUILDS_EXTENSION)].some(({ path }) => dirname(path) === project.root) &&
    switchesTorchStreams(project),
);

/** Whether at least two in three of the file's calls of this name have a stream among their arguments. */
function isMostlyGivenStream(model: CppModel, name: string): boolean {
  const code = model.outline.code();
  const lists = model
    .offsetsOf(name)
    .filter((at) => model.outline.itemsAt(at).every(({ head }) => at >= head.end))
    .flatMap((at) => groupAfter(code, at + name.length, "(") ?? []);
  const { length } = lists.filter(({ start, end }) => NAMES_STREAM.test(code.slice(start, end)));
  return length > 0 && 3 * length >= 2 * lists.length;
}

function isUsedAround({ kind, name, at, locals: [holder] }: Stream, node: CppNode): boolean {
  if (kind === "member") return node.root.find((part) => part.is("identifier") && part.text === name) !== undefined;
  // A stream that is only waited for may well be the default one under another name.
  const isWork = (part: CppNode) =>
    part.end - part.start === name.length &&
    part.text === name &&
    callOf(callTaking(part) ?? part)?.name !== "cudaStreamSynchronize";
  if (kind === "expression" && at.root === node.root) return node.root.find(isWork) !== undefined;
  return kind !== "torch" && (holder === undefined || usesOf(holder).length > 0);
}

/** Whether work on the default stream is the exception: the code around it gives its work a stream. */
export function breaksWithHabit(work: DefaultStreamWork, streams: readonly Stream[], node: CppNode): boolean {
  const { model } = node;
  // Such a call seldom has work for the stream.
  if (work.defaultedAt !== undefined && /^`(?:resize|reserve)`$/.test(work.name)) return false;
  if (isStreamOrdered(model)) return true;
  // Whoever gives a stream a default expects that it is sometimes left out.
  if (work.defaultedAt !== undefined) return isMostlyGivenStream(model, work.name.replaceAll("`", ""));
  return (
    streams.some((stream) => isUsedAround(stream, node)) ||
    fileGivesStreams(model) ||
    projectGivesStreams(model) ||
    (streams.some(({ kind }) => kind === "torch") && isPackageWithStreams(model))
  );
}
