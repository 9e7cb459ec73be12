import { basename } from "node:path";
import {
  ANY_SOURCE,
  type CppModel,
  conditionsAt,
  filesReaching,
  type IncludeFilter,
  includesOf,
  isCudaFile,
  isHostSource,
  isOnlyFor,
  isStandardHeader,
  namesWith,
  scopeOf,
  someFileReached,
  testsAround,
} from "../../../parsers/cpp/index.ts";
import { EMBEDDING_FILE } from "../../../parsers/embedded/index.ts";
import {
  capturesOf,
  compareText,
  groupBy,
  pathsByWord,
  projectFact,
  quote,
  type Span,
  spanContains,
  uniqueBy,
} from "../../../src/core/index.ts";
import { listPlaces, placesOutOfReach } from "../../cuda/shared/out-of-reach.ts";

export interface ShimUsers {
  /** The one top-level namespace that they are in. */
  readonly namespace: string;
  /** Those of a few stray files, such as a bundled library. */
  readonly guests: readonly string[];
  /** All that they take from `std`, whether the shim has it or not. */
  readonly words: ReadonlySet<string>;
}

interface StdUse {
  readonly word: string;
  readonly namespace: string | undefined;
  readonly path: string;
  readonly place: string;
}

/** One namespace is the shim's home if it has this many files for each file in another. */
const FILES_PER_GUEST = 10;

/** A host compiler may lack these. Only NVRTC lacks the older ones. */
const RECENT_HEADER =
  /<(?:any|bit|charconv|compare|concepts|expected|filesystem|format|mdspan|numbers|optional|ranges|source_location|span|string_view|variant|version|experimental\/\w+)>/;

/** Who depends on the names that the shim's blocks supply; or why it has no one home. */
export function usersOfShim(
  model: CppModel,
  blocks: readonly Span[],
  supplies: (word: string) => boolean,
): ShimUsers | string {
  const isForCuda = blocks.every(
    ({ start }) =>
      isOnlyFor(model, start, "cuda") || !testsAround(model, start).some((test) => RECENT_HEADER.test(test)),
  );
  const isForNvrtc = blocks.every(({ start }) => isOnlyFor(model, start, "device") || !isOnlyFor(model, start, "cuda"));
  const files = [...filesReaching(model)]
    .filter(({ file }) => !(isForCuda && isHostSource(file)))
    .sort((a, b) => compareText(a.file.path, b.file.path));
  const stranded = isIncludedFromStrings(model, files) ? placesOutOfReach(model, "std", { has: supplies }) : [];
  if (stranded.length > 0) return `kernels in strings use it at ${listPlaces(stranded)}, and would not find it`;
  const usesIn = (some: readonly CppModel[]) => some.flatMap((user) => stdUsesIn(user, user === model ? blocks : []));
  // Host code keeps finding the real `std`, so it counts only if there is no other.
  const isHostCode = (user: CppModel) =>
    isForCuda && user !== model && (isForNvrtc || !isCudaFile(user.file)) && needsHostHeaders(user);
  const dependent = usesIn(files.filter((user) => !isHostCode(user)));
  const uses = dependent.some(({ word }) => supplies(word)) ? dependent : usesIn(files);
  const needing = uses.filter(({ word }) => supplies(word));
  const loose = needing.find(({ namespace }) => namespace === undefined || /^(?:std|cuda|thrust|cub)$/.test(namespace));
  if (loose) return `${loose.place} looks for ${quote(`std::${loose.word}`)} outside any namespace of the project`;
  const homes = [
    ...groupBy(
      uniqueBy(needing, ({ namespace, path }) => `${namespace} ${path}`),
      ({ namespace }) => namespace,
    ).values(),
  ];
  const [main, ...others] = homes.sort((a, b) => b.length - a.length);
  if (!main?.[0].namespace) return "no namespace of the project uses it, so there is none to move it into";
  if (others[0] && others.flat().length * FILES_PER_GUEST > main.length) {
    return `${main[0].place} and ${others[0][0].place} use it from different top-level namespaces`;
  }
  return {
    namespace: main[0].namespace,
    guests: others.flatMap(([{ namespace }]) => namespace ?? []),
    words: new Set(uses.map(({ word }) => word)),
  };
}

function isIncludedFromStrings(model: CppModel, includers: readonly CppModel[]): boolean {
  const named = headersNamedInStrings(model.project);
  return includers.some(({ file }) => named.has(basename(file.path)));
}

const RAW_STRING = /\bR"(\w*)\(.*?\)\1"/gs;
const STRING_INCLUDE = /#\s*include\s*(?:<|\\?")(?:[\w.-]+\/)*([\w.-]+)/g;

/** The headers that Python files and C++ raw strings include. */
const headersNamedInStrings = projectFact((project) => {
  const includedIn = (text: string) => capturesOf(STRING_INCLUDE, text);
  const inPython = pathsByWord(project, EMBEDDING_FILE, ({ text }) => includedIn(text));
  const inRawStrings = pathsByWord(project, ANY_SOURCE, ({ text }) =>
    (text.match(RAW_STRING) ?? []).flatMap(includedIn),
  );
  return new Set([...inPython.keys(), ...inRawStrings.keys()]);
});

function stdUsesIn(user: CppModel, blocks: readonly Span[]): StdUse[] {
  return namesWith(user, "std").flatMap(({ parts: [library, member], start, isMember, isGlobal }) => {
    if (library?.text !== "std" || !member || isMember || blocks.some((block) => spanContains(block, start))) return [];
    if (isOnlyFor(user, start, "host") || user.outline.macroAt(start)) return [];
    // `::std` will not find the moved shim.
    const [namespace] = isGlobal ? [] : scopeOf(user, user.outline.itemsAt(start)[0], false, start);
    return {
      word: member.text,
      namespace,
      path: user.file.path,
      place: `${basename(user.file.path)}:${user.file.lineOf(start)}`,
    };
  });
}

function needsHostHeaders(user: CppModel): boolean {
  const isAlways: IncludeFilter = (includer, { start }) => conditionsAt(includer, start).length === 0;
  const includesOne = (reached: CppModel) =>
    includesOf(reached).some(
      (include) =>
        (isStandardHeader(include.header) || /^Python\.h$|^numpy\//.test(include.header)) && isAlways(reached, include),
    );
  return someFileReached(user, includesOne, isAlways);
}
