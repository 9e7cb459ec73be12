import { basename } from "node:path";
import {
  type CppModel,
  compilerOfUnit,
  counterpartOf,
  cpp,
  cudaStdNames,
  fullNameOf,
  GLOBAL_MATH,
  hostSourceWithoutCccl,
  type Include,
  includesOf,
  isAlwaysOutside,
  isNvrtcInput,
  isOnlyFor,
  isStandardHeader,
  isSuppliedToNvrtc,
  mayBeNvrtcInput,
  namesWith,
  shipsHeader,
  usesJitify,
} from "../../parsers/cpp/index.ts";
import { defineRule, type Edit, remove, replace } from "../../src/core/index.ts";
import { isIncludedAt } from "./shared/add-includes.ts";
import type { Outcome } from "./shared/codemod.ts";
import { rename } from "./shared/rewrites.ts";

const SETTINGS = '[cuda]\nnvrtc-sources = ["bits.cuh"]\n';

export default defineRule({
  id: "cuda/nvrtc-host-include",
  language: cpp,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "Standard headers in a file that NVRTC compiles.",
    why: `NVRTC has none of the host's headers, not even \`<cstdint>\`. nvcc accepts the file, so the failure comes at run time, on a
user's machine. NVRTC is taken to get a file that matches \`cuda.nvrtc-sources\`, and a string that goes to CuPy. It
also gets a file that tests \`__CUDACC_RTC__\`, if the project calls NVRTC and the includes that lead there are open to it.`,
    exempt: [
      "Includes under a condition that NVRTC may not meet, such as `__has_include`, headers of which the project ships its own copy, and projects that use Jitify, which supplies them.",
    ],
    fix: `Moves the file's standard headers, and its \`std::\` names, to \`cuda::std\`. It is unsafe because files that include this
one may count on the old headers and types. There is none if libcu++ lacks the header, or a host compiler gets the file
without CCCL.`,
    bad: {
      "extlint.toml": SETTINGS,
      "bits.cuh": `#include <cstdint>
#ifndef __CUDACC_RTC__
#include <cstdio>
#endif

__device__ inline std::uint32_t low_bit(std::uint32_t v) { return v & -v; }
`,
    },
    good: {
      "extlint.toml": SETTINGS,
      "bits.cuh": `#include <cuda/std/cstdint>
#ifndef __CUDACC_RTC__
#include <cstdio>
#endif

__device__ inline cuda::std::uint32_t low_bit(cuda::std::uint32_t v) { return v & -v; }
`,
    },
  },
  triggers: /include/,
  checkFile({ model, settings, report }) {
    if (!mayBeNvrtcInput(model, settings)) return;
    const includes = includesOf(model).filter(
      ({ header, isAngled, start }) =>
        isAngled &&
        isStandardHeader(header) &&
        isAlwaysOutside(model, start, "ahead-of-time") &&
        !shipsHeader(model.project, header) &&
        !isSuppliedToNvrtc(model, header),
    );
    if (includes.length === 0 || !isNvrtcInput(model, settings)) return;
    if (!compilerOfUnit(model.file) && usesJitify(model.project)) return;
    const movable = includes.filter(({ header }) => counterpartOf(header));
    const shared = movable[0] && fixOf(model, movable, movable[0]);
    for (const include of includes) {
      const counterpart = counterpartOf(include.header);
      report({
        at: include.spelling,
        message: `NVRTC cannot open <${include.header}>, so this file fails to compile at run time.`,
        advice: `${counterpart ? `Include <${counterpart}>, or put` : "Put"} it under \`#ifndef __CUDACC_RTC__\`.`,
        ...((counterpart && shared) || { noFixBecause: "libcu++ has no such header" }),
      });
    }
  },
});

/** One fix for the file: a name does not always come from the header that the standard gives it. */
function fixOf(model: CppModel, includes: readonly Include[], first: Include): Outcome {
  const source = hostSourceWithoutCccl(model, first.start);
  if (source)
    return {
      noFixBecause: `a host compiler gets this file${source === model ? "" : ` through ${basename(source.file.path)}`} and may not find <cuda/std/...>`,
    };
  const needed = new Set<string>();
  const renames = namesWith(model, "std").flatMap((name): Edit[] => {
    const [library, word = ""] = fullNameOf(model, name) ?? [];
    const written = name.file.at(name.start, name.parts[1]?.end);
    if (library !== "std" || isOnlyFor(model, name.start, "ahead-of-time")) return [];
    if (GLOBAL_MATH.has(word)) return [replace(written, `::${word}`)];
    const header = cudaStdNames().get(word);
    if (header && !isIncludedAt(model, name.start, header)) needed.add(header);
    return header ? [rename(model, written, `cuda::std::${word}`)] : [];
  });
  const replaced = includes.map((include) => ({ include, header: counterpartOf(include.header) ?? "" }));
  const more = [...needed].filter((header) => !replaced.some((entry) => entry.header === header)).sort();
  const moves = replaced.map(({ include, header }, index) => {
    const extra = index === 0 ? more.map((other) => `\n#include <${other}>`).join("") : "";
    const isRepeat =
      replaced.findIndex((entry) => entry.header === header) < index || isIncludedAt(model, include.start, header);
    return isRepeat && !extra
      ? remove(model.file.at(include.start, include.end))
      : replace(include.spelling, `<${header}>${extra}`);
  });
  return {
    fix: {
      title: "Use the headers and names of `cuda::std`",
      edits: [...moves, ...renames],
      unsafeBecause: "files that include this one may count on the standard headers and their types",
    },
  };
}
