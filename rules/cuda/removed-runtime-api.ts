import {
  type CppModel,
  declarationsNamed,
  elementOf,
  isOnlyFor,
  macroSpelling,
  macrosNamed,
  namesMatching,
  operatorOf,
  typeOf,
} from "../../parsers/cpp/index.ts";
import { quote, replace } from "../../src/core/index.ts";
import { defineBodyRule } from "../cpp/shared/body-rule.ts";

/** The removed members of `cudaDeviceProp`, and the attribute that gives each. */
const ATTRIBUTES = new Map([
  ["clockRate", "cudaDevAttrClockRate"],
  ["memoryClockRate", "cudaDevAttrMemoryClockRate"],
  ["computeMode", "cudaDevAttrComputeMode"],
  ["deviceOverlap", "cudaDevAttrGpuOverlap"],
  ["kernelExecTimeoutEnabled", "cudaDevAttrKernelExecTimeout"],
  ["singleToDoublePrecisionPerfRatio", "cudaDevAttrSingleToDoublePrecisionPerfRatio"],
  ["maxTexture1DLinear", "cudaDevAttrMaxTexture1DLinearWidth"],
  ["cooperativeMultiDeviceLaunch", undefined],
]);
const REMOVED_MEMBER = new RegExp([...ATTRIBUTES.keys()].join("|"));
const OLD_SYNCHRONIZE = "cudaThreadSynchronize";

export default defineBodyRule({
  id: "cuda/removed-runtime-api",
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "A part of the runtime API that CUDA 13 removed.",
    why:
      `CUDA 13 has no \`${OLD_SYNCHRONIZE}\`, and its \`cudaDeviceProp\` lacks ${[...ATTRIBUTES.keys()].map(quote).join(", ")}. ` +
      "Code that uses them stops compiling. `cudaDeviceSynchronize` and `cudaDeviceGetAttribute` work in every version.",
    exempt:
      "Branches for older versions of CUDA and for HIP; members of the same name in other types, or of an object " +
      `whose type is not visibly \`cudaDeviceProp\`; a \`${OLD_SYNCHRONIZE}\` that the project defines.`,
    fix: `Renames \`${OLD_SYNCHRONIZE}\`, which is safe. A member has no fix, because its replacement is a call that can fail.`,
    bad: {
      "info.cu": `int clock_khz(int device)
{
  cudaDeviceProp prop;
  cudaGetDeviceProperties(&prop, device);
  return prop.clockRate;
}
`,
    },
    good: {
      "info.cu": `int clock_khz(int device)
{
  int khz = 0;
  cudaDeviceGetAttribute(&khz, cudaDevAttrClockRate, device);
  return khz;
}
`,
    },
  },
  // Pieces of the names. A search that starts at a few capitals is much faster than one for the whole names.
  triggers: /[RMOT](?:ate|ode|verlap|imeout|atio|exture1D|ultiDev|hreadSync)/,
  worthParsing: ({ file }, { index }) => REMOVED_MEMBER.test(file.text.slice(Math.max(0, index - 40), index + 40)),
  checkFile({ model, report }) {
    for (const name of namesMatching(model, /cudaThreadSynchronize\b/g)) {
      const [part, qualified] = name.parts;
      if (!part || qualified || name.isMember || isGuarded(model, name.start)) continue;
      if (macrosNamed(model, OLD_SYNCHRONIZE).length + declarationsNamed(model, OLD_SYNCHRONIZE).length > 0) return;
      const macro = macroSpelling(model, name.start);
      report({
        at: part,
        message: `CUDA 13 removed \`${OLD_SYNCHRONIZE}\`, so this does not compile there.`,
        advice: "Call `cudaDeviceSynchronize`, which does the same.",
        fix: {
          title: "Use `cudaDeviceSynchronize`",
          edits: [replace(part, "cudaDeviceSynchronize")],
          unsafeBecause: macro && `${quote(macro)} uses the spelling of its argument`,
        },
      });
    }
  },
  check: {
    field_expression(access, model) {
      const [object, member] = access.children;
      if (!object || !member || !ATTRIBUTES.has(member.text) || isGuarded(model, member.start)) return;
      const type = typeOf(model, object);
      if ((operatorOf(access) === "->" ? elementOf(type) : type)?.name !== "cudaDeviceProp") return;
      const attribute = ATTRIBUTES.get(member.text);
      return {
        at: member,
        anchor: access.start,
        message: `CUDA 13 removed ${quote(member.text)} from \`cudaDeviceProp\`, so this does not compile there.`,
        advice: attribute
          ? `Ask \`cudaDeviceGetAttribute\` for ${quote(attribute)}.`
          : "Drop it, and launch on each device with `cudaLaunchCooperativeKernel`.",
        noFixBecause: attribute
          ? "its replacement is a call that can fail"
          : "CUDA 13 has no launch on several devices",
      };
    },
  },
});

function isGuarded(model: CppModel, offset: number): boolean {
  return isOnlyFor(model, offset, "hip", "old-version");
}
