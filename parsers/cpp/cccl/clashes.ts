import { basename } from "node:path";
import { oncePer, quote, Unit } from "../../../src/core/index.ts";
import { hasBuildWithoutCuda } from "../build/compilers.ts";
import { mayBuildBeforeCpp17 } from "../build/flags.ts";
import type { CppModel } from "../model.ts";
import { scopeOf } from "../names/lookup.ts";
import { usingDirectives } from "../names/scope-heads.ts";
import { codeAfter, namesMatching, namesWith, type WrittenName } from "../names/written-names.ts";
import { CLASS_KEYS } from "../outline/words.ts";
import { filesCompiledWith, includedFile, includesOf } from "../preprocessor/includes.ts";
import { cudaStdNames, isStandardHeader } from "./standard-headers.ts";

/** What CCCL's headers declare in the global namespace, with CUDA's headers for the small floating types. */
const GLOBAL_NAME =
  /\b(?:cuda|nv|(?:__)?(?:nv_)?half2?(?:_raw)?|(?:__)?nv_(?:bfloat162?|fp[468]\w*)|h2?(?:sqrt|rsqrt|rcp|log|exp|sin|cos|tanh|ceil|floor|rint|trunc))\b/g;

/** The headers of the toolkit and the system, which CCCL is tested with. */
const TRUSTED_HEADER =
  /^(?:(?:cuda|thrust|cub|sys|cooperative_groups|nvtx3)\/|(?:cu[a-zA-Z]\w*|device_\w+|driver_\w+|vector_\w+|math_constants|cooperative_groups|mma|unistd|omp|pthread)\.h$)/;

/** The library's headers use such words, beside those that start with an underscore. */
const STANDARD_STYLE = /^[a-z]+$|^[a-z_]+_(?:type|t|v)$/;

/** Why the first include of CCCL might break the build of a file. Nothing if all was read, and nothing can clash. */
export const clashWithCccl = oncePer((model: CppModel): string | undefined => {
  if (model.file instanceof Unit) return "this code is put together at run time, and may be compiled without CCCL";
  if (mayBuildBeforeCpp17(model)) return "the project may build this file as C++14 or older, which CCCL 3 refuses";
  if (hasBuildWithoutCuda(model)) return "the project also builds for the CPU alone, where CCCL may be missing";
  const files = filesCompiledWith(model);
  const opened = new Set(files.flatMap(usingDirectives).map(({ target }) => target.parts.at(-1)?.text));
  const isFoundBare = (word: string) =>
    files.some((other) => namesWith(other, word).some((name) => isBareUse(other, name, word)));
  // A using-directive makes a namespace as good as global, and the two names ambiguous.
  const isGlobal = (home: string | undefined, word: string) =>
    home === undefined || (opened.has(home) && isFoundBare(word));
  for (const other of files) {
    const clash = clashIn(other, isGlobal);
    if (clash) return clash;
  }
  return undefined;
});

function isBareUse(model: CppModel, name: WrittenName, word: string): boolean {
  return name.parts[0]?.text === word && !name.isMember && !isDeclaredAt(model, name);
}

function clashIn(model: CppModel, isGlobal: (home: string | undefined, word: string) => boolean): string | undefined {
  const file = basename(model.file.path);
  if (model.unread().length > 0) return `${file} could not be read whole, and may clash with CCCL's headers`;
  const unknown = includesOf(model).find(
    (include) =>
      !isStandardHeader(include.header) && !TRUSTED_HEADER.test(include.header) && !includedFile(model, include),
  );
  if (unknown) return `${file} includes ${quote(unknown.header)}, which was not read and may clash with CCCL's headers`;
  const macro = model.outline.macros().find(({ name }) => STANDARD_STYLE.test(name) || cudaStdNames().has(name));
  if (macro) return `${file} defines the macro ${quote(macro.name)}, which may change CCCL's headers`;
  for (const name of namesMatching(model, GLOBAL_NAME).filter((found) => isDeclaredAt(model, found))) {
    const own = name.parts.findIndex(({ text }) => text.search(GLOBAL_NAME) === 0);
    const [item] = model.outline.itemsAt(name.start);
    const word = name.parts[own]?.text ?? "";
    const home = name.parts[own - 1]?.text ?? scopeOf(model, item?.parent, true).at(-1);
    if (isGlobal(home, word)) return `${file} declares ${quote(word)}, which CCCL's headers declare too`;
  }
  return undefined;
}

/** Outside any function. */
function isDeclaredAt(model: CppModel, name: WrittenName): boolean {
  const [item] = model.outline.itemsAt(name.start);
  if (!item) return false;
  if (item.kind === "namespace" || item.name?.start === name.start) return true;
  // Enumerators, and the names after the first in a declaration, have no item of their own.
  const isScopedEnum = item.tokens[0]?.text === "enum" && CLASS_KEYS.has(item.tokens[1]?.text ?? "");
  const declaresMore = item.kind !== "function" && !item.name?.isFunction && !isScopedEnum;
  return declaresMore && name.parts.length === 1 && codeAfter(model, name.end, /^[,;=}[]/) !== undefined;
}
