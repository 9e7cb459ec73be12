import type { Rule } from "../../src/core/index.ts";
import archInHostCode from "./arch-in-host-code.ts";
import brokenVersionCheck from "./broken-version-check.ts";
import callInAssert from "./call-in-assert.ts";
import divergentBarrier from "./divergent-barrier.ts";
import doubleLiteral from "./double-literal.ts";
import headerKernelLinkage from "./header-kernel-linkage.ts";
import implicitWarpSync from "./implicit-warp-sync.ts";
import indexOverflow from "./index-overflow.ts";
import launchIgnoresStream from "./launch-ignores-stream.ts";
import legacyWarpIntrinsic from "./legacy-warp-intrinsic.ts";
import nvrtcHostInclude from "./nvrtc-host-include.ts";
import preferCudaStd from "./prefer-cuda-std.ts";
import removedCcclApi from "./removed-cccl-api.ts";
import removedRuntimeApi from "./removed-runtime-api.ts";
import { onlyWithCuda } from "./shared/only-with-cuda.ts";
import tempStorageReuse from "./temp-storage-reuse.ts";
import uncheckedLaunch from "./unchecked-launch.ts";
import uncommentedNoinline from "./uncommented-noinline.ts";

export const cudaRules: readonly Rule[] = [
  archInHostCode,
  brokenVersionCheck,
  callInAssert,
  divergentBarrier,
  doubleLiteral,
  headerKernelLinkage,
  implicitWarpSync,
  indexOverflow,
  launchIgnoresStream,
  legacyWarpIntrinsic,
  nvrtcHostInclude,
  preferCudaStd,
  removedCcclApi,
  removedRuntimeApi,
  tempStorageReuse,
  uncheckedLaunch,
  uncommentedNoinline,
].map(onlyWithCuda);
