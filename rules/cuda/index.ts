import type { Rule } from "../../src/rule.ts";
import { cudaBodyRules } from "./body-rules.ts";
import brokenVersionCheck from "./broken-version-check.ts";
import legacyWarpIntrinsic from "./legacy-warp-intrinsic.ts";
import nvrtcHostInclude from "./nvrtc-host-include.ts";
import preferCudaStd from "./prefer-cuda-std.ts";
import removedCcclApi from "./removed-cccl-api.ts";
import { onlyWithCuda } from "./shared/only-with-cuda.ts";
import uncommentedNoinline from "./uncommented-noinline.ts";

export const cudaRules: readonly Rule[] = [
  preferCudaStd,
  uncommentedNoinline,
  brokenVersionCheck,
  removedCcclApi,
  nvrtcHostInclude,
  legacyWarpIntrinsic,
  ...cudaBodyRules,
].map(onlyWithCuda);
