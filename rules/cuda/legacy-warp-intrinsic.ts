import {
  type CppModel,
  codeAfter,
  conditionsAt,
  cpp,
  isBundled,
  isDefinedByProject,
  isHeader,
  isInUnusedFunction,
  isOnlyFor,
  isRetired,
  namesMatching,
  someModelMentioning,
  spell,
} from "../../parsers/cpp/index.ts";
import { defineRule, insertAfter, insertBefore, quote } from "../../src/core/index.ts";
import { isWrittenForHip } from "./shared/lockstep.ts";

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
    exempt: [
      "Code for HIP, by its branch, its includes or its path.",
      "Code for CUDA before 13 or for GPUs before Volta.",
      "Names that the project defines itself.",
    ],
    info: [
      "In bundled, retired or unused code.",
      "Under any other `#if` and in a header, if the project uses the `_sync` forms too. It then builds for Volta, so the old form is most likely a fallback or never compiled.",
    ],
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
        severity: mayNeverBeBuilt(model, name.start) ? "info" : undefined,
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

function mayNeverBeBuilt(model: CppModel, offset: number): boolean {
  return isBundled(model) || isRetired(model) || isLeftOver(model, offset) || isInUnusedFunction(model, offset);
}

/**
 * A project that has the `_sync` forms builds for Volta. So an old form under an `#if` or a text template's test is a
 * fallback, even if we cannot tell for what, and one in a header is never included or never instantiated.
 */
function isLeftOver(model: CppModel, offset: number): boolean {
  const isConditional = conditionsAt(model, offset).length > 0 || /\{%-?\s*if\b/.test(model.file.text);
  if (!isConditional && !isHeader(model.file)) return false;
  return MODERN.some((word) => someModelMentioning(model, word, (user) => isConditional || !isBundled(user)));
}
