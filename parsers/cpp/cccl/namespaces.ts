import { projectFactFrom } from "../../../src/core/index.ts";
import { BUILD_FILE, buildFilesMatching } from "../build/build-files.ts";
import { gatheredThroughIncludes } from "../build/files-seen.ts";
import type { CppModel } from "../model.ts";
import { fullNameOf } from "../names/lookup.ts";
import type { WrittenName } from "../names/written-names.ts";
import { bodyOf, macrosNamed } from "../preprocessor/macros.ts";
import { libraryStatementsIn } from "./namespace-statements.ts";

const LIBRARY = /^(?:thrust|cub)$/;
const QUALIFIER_MACRO = /^(THRUST|CUB)_NS_QUALIFIER$/;

const statementsSeenBy = gatheredThroughIncludes(libraryStatementsIn);

/** The words that may stand for `thrust` or `cub` in a file, joined by `|`. */
export function qualifiersIn(model: CppModel): string {
  const aliases = statementsSeenBy(model).flatMap(({ alias }) => alias ?? []);
  return [...new Set(["thrust", "cub", "THRUST_NS_QUALIFIER", "CUB_NS_QUALIFIER", ...aliases])].join("|");
}

/** Those of `thrust` and `cub` that a using-directive may open somewhere in a file. */
export function librariesOpenedIn(model: CppModel): string[] {
  return [...new Set(statementsSeenBy(model).flatMap(({ alias, namespace }) => (alias ? [] : namespace)))];
}

const WRAPPER_MACROS = ["THRUST_CUB_WRAPPED_NAMESPACE", "THRUST_WRAPPED_NAMESPACE", "CUB_WRAPPED_NAMESPACE"];

const wrappersOfBuild = projectFactFrom(({ project }: CppModel) =>
  [...buildFilesMatching(project, BUILD_FILE, /_WRAPPED_NAMESPACE/)].flatMap(
    ({ text }) => text.match(/(?<=_WRAPPED_NAMESPACE["']?\s*[=,]\s*["']?)\w+/g) ?? [],
  ),
);

/** Whether the project has the libraries put their namespaces inside this one. */
function isWrapper(model: CppModel, word: string): boolean {
  const bodies = [...WRAPPER_MACROS, "CUB_NS_PREFIX", "THRUST_NS_PREFIX"].flatMap((name) =>
    macrosNamed(model, name).map(bodyOf),
  );
  return bodies.some((body) => body.match(/\w+/g)?.at(-1) === word) || wrappersOfBuild(model).includes(word);
}

/** The full name, with any wrapping namespace left out: `lib::thrust::pair` gives thrust and pair. */
export function libraryPathOf(model: CppModel, name: WrittenName): string[] | undefined {
  const [first = "", ...rest] = name.parts.map(({ text }) => text);
  const library = QUALIFIER_MACRO.exec(first)?.[1]?.toLowerCase();
  if (library) return [library, ...rest];
  const full = fullNameOf(model, name);
  return full && LIBRARY.test(full[1] ?? "") && isWrapper(model, full[0] ?? "") ? full.slice(1) : full;
}
