import { basename } from "node:path";
import {
  type CppModel,
  codeAfter,
  conditionsAt,
  cpp,
  filesReaching,
  isBundled,
  isDefinedByProject,
  isHeader,
  isOnlyFor,
  isRetired,
  modelsMentioning,
  namesMatching,
  spell,
} from "../../parsers/cpp/index.ts";
import { EMBEDDING_FILE } from "../../parsers/embedded/index.ts";
import { defineRule, insertAfter, insertBefore, quote } from "../../src/core/index.ts";
import { isWrittenForHip } from "./shared/hip-code.ts";

const MODERN = ["__shfl_sync", "__shfl_down_sync", "__shfl_xor_sync", "__ballot_sync"];
const INTRINSICS = /__(?:shfl(?:_up|_down|_xor)?|ballot|any|all)\b/g;

export default defineRule({
  id: "cuda/legacy-warp-intrinsic",
  language: cpp,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "Warp shuffles and votes without `_sync`.",
    why: `\`__shfl\`, \`__shfl_up\`, \`__shfl_down\`, \`__shfl_xor\`, \`__ballot\`, \`__any\` and \`__all\` assume that a warp runs in lockstep,
which no GPU since Volta does, so they do not build for one. Their \`_sync\` forms take the mask of participating lanes as
their *first* argument. A rename alone can still compile, with the value taken for the mask.`,
    exempt:
      "Code for HIP, by its branch, its includes or its path; code for CUDA before 13 or for GPUs before Volta; and names " +
      "that the project defines itself. The finding is `info` in bundled or retired code, and under any other `#if` in a project " +
      "that uses the `_sync` forms too, where it is most likely a fallback. So it is in a header that nothing in such a project includes.",
    fix: "Adds `_sync` and a full mask. It is unsafe because a full mask is wrong where only some lanes reach the call.",
    bad: { "sum.cu": "__device__ int pair_sum(int v) { return v + __shfl_xor(v, 1); }\n" },
    good: { "sum.cu": "__device__ int pair_sum(int v) { return v + __shfl_xor_sync(0xffffffffu, v, 1); }\n" },
  },
  triggers: INTRINSICS,
  checkFile({ model, report }) {
    for (const name of namesMatching(model, INTRINSICS)) {
      const call = codeAfter(model, name.end, /^\(/);
      if (!call || name.isMember || spell(name).match(INTRINSICS)?.[0] !== spell(name)) continue;
      if (isOnlyFor(model, name.start, "hip", "old-version", "old-architecture")) continue;
      if (isDefinedByProject(model, spell(name)) || isWrittenForHip(model)) continue;
      const modern = quote(`${spell(name)}_sync`);
      report({
        at: name,
        severity:
          isBundled(model) || isRetired(model) || hasMovedOn(model, name.start) || isInUnusedHeader(model)
            ? "info"
            : undefined,
        message: `${quote(spell(name))} has no mask of lanes, so it does not build for Volta or any later GPU.`,
        advice: `Call ${modern}, with the mask of the participating lanes first.`,
        fix: {
          title: `Call ${modern} with a full mask`,
          edits: [insertAfter(name, "_sync"), insertBefore(model.file.at(call.index + 1), "0xffffffffu, ")],
          unsafeBecause: "a full mask is wrong where only some lanes of the warp get here",
        },
      });
    }
  },
});

/**
 * A project that has the `_sync` forms builds for Volta, so an old form under an `#if` or a text template's test is a
 * fallback, even if we cannot tell for what.
 */
function hasMovedOn(model: CppModel, offset: number): boolean {
  const isConditional = conditionsAt(model, offset).length > 0 || /\{%-?\s*if\b/.test(model.file.text);
  return isConditional && MODERN.some((word) => modelsMentioning(model, word).length > 0);
}

/** A header that nothing includes, in a project whose sources already use the `_sync` forms, breaks no build. */
function isInUnusedHeader(model: CppModel): boolean {
  if (!isHeader(model.file)) return false;
  const [, includer] = filesReaching(model);
  if (includer || model.project.filesMentioning(EMBEDDING_FILE, basename(model.file.path)).length > 0) return false;
  return MODERN.some((word) => modelsMentioning(model, word).some(({ file }) => !isHeader(file)));
}
