import type { Rule } from "../../src/core/index.ts";
import archInHostCode from "./arch-in-host-code.ts";
import asyncCopyUnsynced from "./async-copy-unsynced.ts";
import brokenVersionCheck from "./broken-version-check.ts";
import byteCount from "./byte-count.ts";
import callInAssert from "./call-in-assert.ts";
import crossBlockSync from "./cross-block-sync.ts";
import deviceMemoryLeak from "./device-memory-leak.ts";
import divergentBarrier from "./divergent-barrier.ts";
import doubleLiteral from "./double-literal.ts";
import dynamicSharedSize from "./dynamic-shared-size.ts";
import forgottenDeviceGuard from "./forgotten-device-guard.ts";
import gridRoundsDown from "./grid-rounds-down.ts";
import handleLeak from "./handle-leak.ts";
import headerKernelLinkage from "./header-kernel-linkage.ts";
import implicitWarpSync from "./implicit-warp-sync.ts";
import indexOverflow from "./index-overflow.ts";
import largeSizeOverflow from "./large-size-overflow.ts";
import lateBoundsTest from "./late-bounds-test.ts";
import launchIgnoresStream from "./launch-ignores-stream.ts";
import legacyWarpIntrinsic from "./legacy-warp-intrinsic.ts";
import lostUpdate from "./lost-update.ts";
import memcpyIgnoresStream from "./memcpy-ignores-stream.ts";
import memsetIgnoresStream from "./memset-ignores-stream.ts";
import memsetValue from "./memset-value.ts";
import mismatchedFree from "./mismatched-free.ts";
import mismatchedIndex from "./mismatched-index.ts";
import missingBoundsTest from "./missing-bounds-test.ts";
import nvrtcHostInclude from "./nvrtc-host-include.ts";
import offByOneGuard from "./off-by-one-guard.ts";
import preferCudaStd from "./prefer-cuda-std.ts";
import removedCcclApi from "./removed-cccl-api.ts";
import removedRuntimeApi from "./removed-runtime-api.ts";
import returnInStrideLoop from "./return-in-stride-loop.ts";
import { onlyWithCuda } from "./shared/only-with-cuda.ts";
import sharedRace from "./shared-race.ts";
import swappedLaunchDims from "./swapped-launch-dims.ts";
import tempStorageReuse from "./temp-storage-reuse.ts";
import torchDeviceGuard from "./torch-device-guard.ts";
import uncheckedLaunch from "./unchecked-launch.ts";
import uncommentedNoinline from "./uncommented-noinline.ts";
import unsetAccumulator from "./unset-accumulator.ts";
import wrongIndirection from "./wrong-indirection.ts";

export const cudaRules: readonly Rule[] = [
  archInHostCode,
  asyncCopyUnsynced,
  brokenVersionCheck,
  byteCount,
  callInAssert,
  crossBlockSync,
  deviceMemoryLeak,
  divergentBarrier,
  doubleLiteral,
  dynamicSharedSize,
  forgottenDeviceGuard,
  gridRoundsDown,
  handleLeak,
  headerKernelLinkage,
  implicitWarpSync,
  indexOverflow,
  largeSizeOverflow,
  lateBoundsTest,
  launchIgnoresStream,
  legacyWarpIntrinsic,
  memcpyIgnoresStream,
  lostUpdate,
  memsetIgnoresStream,
  memsetValue,
  mismatchedFree,
  mismatchedIndex,
  missingBoundsTest,
  nvrtcHostInclude,
  offByOneGuard,
  preferCudaStd,
  removedCcclApi,
  removedRuntimeApi,
  returnInStrideLoop,
  sharedRace,
  swappedLaunchDims,
  tempStorageReuse,
  torchDeviceGuard,
  uncheckedLaunch,
  uncommentedNoinline,
  unsetAccumulator,
  wrongIndirection,
].map(onlyWithCuda);
