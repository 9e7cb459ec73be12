import {
  type CppModel,
  cudaStdNames,
  includesOf,
  isOnlyFor,
  testsAround,
  wordSet,
} from "../../../parsers/cpp/index.ts";
import type { Addition } from "./std-additions.ts";

/** Every standard library defines these, so a file that does too can only be compiled without one. */
const FOUNDATIONS = wordSet("enable_if is_same integral_constant remove_reference");
/** Names that projects supply for older standards, beyond those that kernels use. */
const BACKPORTED = wordSet(`make_unique clamp exchange gcd lcm string_view variant any filesystem
  index_sequence integer_sequence make_index_sequence to_underlying stoi stod snprintf`);

/** Whether a file is a small standard library for a compiler that has none. */
export function replacesLibrary(additions: readonly Addition[]): boolean {
  const defined = additions.filter(
    ({ kind, item, name }) => kind === "declaration" && item.body && FOUNDATIONS.has(name),
  );
  return defined.length > 1;
}

/** Whether a file only passes on names of `cuda::std`, for the headers of another library that it then includes. */
export function servesOtherLibrary(model: CppModel, additions: readonly Addition[]): boolean {
  const forwards = ({ item }: Addition) =>
    /^using(?:::)?cuda::std::\w+;?$/.test(item.tokens.map(({ text }) => text).join(""));
  const last = additions.at(-1);
  if (!last || !additions.every(forwards)) return false;
  return includesOf(model).some(
    ({ start, header, isAngled }) => start > last.at.end && isAngled && /^(?!cuda\/)\w+\//.test(header),
  );
}

const asksForOldCompiler = (test: string) => /__GNUC__|__GLIBCXX__|_MSC_VER/.test(test) && test.includes("<");

/** Whether a current standard library is likely to clash with an addition, or to reject it. */
export function mayClash(model: CppModel, { kind, name, item }: Addition): boolean {
  if (isOnlyFor(model, item.start, "old-version")) return false;
  // Only a current library rejects it.
  if (kind !== "declaration") return kind === "trait" && !testsAround(model, item.start).some(asksForOldCompiler);
  // The condition is there to keep it from a library that has the name.
  if (testsAround(model, item.start).length > 0) return false;
  if (BACKPORTED.has(name)) return true;
  return !item.name?.isFunction && cudaStdNames().has(name);
}
