import type { CppModel } from "../../parsers/cpp/model.ts";
import type { Rule } from "../../src/rule.ts";
import archInHostCode from "./arch-in-host-code.ts";
import callInAssert from "./call-in-assert.ts";
import divergentBarrier from "./divergent-barrier.ts";
import doubleLiteral from "./double-literal.ts";
import headerKernelLinkage from "./header-kernel-linkage.ts";
import implicitWarpSync from "./implicit-warp-sync.ts";
import indexOverflow from "./index-overflow.ts";
import launchIgnoresStream from "./launch-ignores-stream.ts";
import removedRuntimeApi from "./removed-runtime-api.ts";
import tempStorageReuse from "./temp-storage-reuse.ts";
import uncheckedLaunch from "./unchecked-launch.ts";

export const cudaBodyRules: readonly Rule<CppModel>[] = [
  archInHostCode,
  callInAssert,
  divergentBarrier,
  doubleLiteral,
  headerKernelLinkage,
  implicitWarpSync,
  indexOverflow,
  launchIgnoresStream,
  removedRuntimeApi,
  tempStorageReuse,
  uncheckedLaunch,
];
