import type { Rule } from "../../src/core/index.ts";
import boxedInHotLoop from "./boxed-in-hot-loop.ts";
import boxedVariable from "./boxed-variable.ts";
import ccallSignature from "./ccall-signature.ts";
import ccallVariadic from "./ccall-variadic.ts";
import finalizerYields from "./finalizer-yields.ts";
import inboundsOneBased from "./inbounds-one-based.ts";
import ineffectivePreserve from "./ineffective-preserve.ts";
import lockNotReleased from "./lock-not-released.ts";
import missingFinalizer from "./missing-finalizer.ts";
import nloopsAnyRank from "./nloops-any-rank.ts";
import nonConstGlobal from "./non-const-global.ts";
import precompileNthreads from "./precompile-nthreads.ts";
import precompilePointer from "./precompile-pointer.ts";
import quadraticConcat from "./quadratic-concat.ts";
import threadidBuffer from "./threadid-buffer.ts";
import threadsSharedContainer from "./threads-shared-container.ts";
import threadsSharedVariable from "./threads-shared-variable.ts";
import unboundedNloops from "./unbounded-nloops.ts";
import unrootedPointer from "./unrooted-pointer.ts";
import unsafeWrapGcMemory from "./unsafe-wrap-gc-memory.ts";
import untypedGlobal from "./untyped-global.ts";

export const juliaRules: readonly Rule[] = [
  boxedInHotLoop,
  boxedVariable,
  ccallSignature,
  ccallVariadic,
  finalizerYields,
  inboundsOneBased,
  ineffectivePreserve,
  lockNotReleased,
  missingFinalizer,
  nloopsAnyRank,
  nonConstGlobal,
  precompileNthreads,
  precompilePointer,
  quadraticConcat,
  threadidBuffer,
  threadsSharedContainer,
  threadsSharedVariable,
  unboundedNloops,
  unrootedPointer,
  unsafeWrapGcMemory,
  untypedGlobal,
];
