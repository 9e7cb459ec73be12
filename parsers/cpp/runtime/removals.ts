/** What CUDA 13 took from the headers of CUDA 12, outside CCCL. The compiler tests compare it with both. */
import { once } from "../../../src/core/index.ts";

export interface RemovedName {
  /** What takes its place. */
  readonly to?: string;
  /** What the rename can change, as a clause. */
  readonly risk?: string;
  /** What to do if nothing does, as a sentence. */
  readonly advice?: string;
}

const NEEDS_13 = "the plain name takes these arguments only from CUDA 13";
const ONE_DEVICE = "Launch on each device with `cudaLaunchCooperativeKernel`.";

function each(names: string, describe: (name: string) => RemovedName): [string, RemovedName][] {
  return names.split(/\s+/).map((name) => [name, describe(name)]);
}

const unversioned = (name: string) => name.replace(/_v\d$/, "");

export const removedNames = once(
  (): ReadonlyMap<string, RemovedName> =>
    new Map([
      ...each(
        "cudaThreadSynchronize cudaThreadGetLimit cudaThreadSetLimit cudaThreadGetCacheConfig cudaThreadSetCacheConfig",
        (name) => ({
          to: name.replace("Thread", "Device"),
        }),
      ),
      ["cudaThreadExit", { to: "cudaDeviceReset" }],
      ["cudaDevAttrMaxTimelineSemaphoreInteropSupported", { to: "cudaDevAttrTimelineSemaphoreInteropSupported" }],
      ...each(
        "cudaGetDeviceProperties_v2 cudaSignalExternalSemaphoresAsync_v2 cudaWaitExternalSemaphoresAsync_v2",
        (name) => ({
          to: unversioned(name),
        }),
      ),
      ...each(
        `cudaEventElapsedTime_v2 cudaGraphAddDependencies_v2 cudaGraphAddNode_v2 cudaGraphGetEdges_v2
        cudaGraphNodeGetDependencies_v2 cudaGraphNodeGetDependentNodes_v2 cudaGraphRemoveDependencies_v2 cudaMemAdvise_v2
        cudaMemPrefetchAsync_v2 cudaStreamGetCaptureInfo_v3 cudaStreamUpdateCaptureDependencies_v2`,
        (name) => ({ to: unversioned(name), risk: NEEDS_13 }),
      ),
      ...each("cudaStreamGetCaptureInfo_v2 cuStreamGetCaptureInfo_v2", (name) => ({
        to: unversioned(name),
        risk: "in CUDA 13 the plain name takes the edges' data too",
      })),
      ...each("cuCtxCreate_v2 cuCtxCreate_v3", () => ({
        advice: "Call `cuCtxCreate` with a `CUctxCreateParams` or null.",
      })),
      ...each(
        `cudaLaunchCooperativeKernelMultiDevice cudaLaunchParams cudaCooperativeLaunchMultiDeviceNoPreSync
        cudaCooperativeLaunchMultiDeviceNoPostSync cudaDevAttrCooperativeMultiDeviceLaunch cudaCGScopeMultiGrid
        multi_grid_group this_multi_grid`,
        () => ({ advice: ONE_DEVICE }),
      ),
      ...each("cudaSetDoubleForDevice cudaSetDoubleForHost", () => ({
        advice: "Drop the call: every GPU has doubles.",
      })),
      ...each("cudaExternalSemaphoreSignalParams_v1 cudaExternalSemaphoreWaitParams_v1", (name) => ({
        advice: `Use \`${unversioned(name)}\`.`,
      })),
      ...each("CU_TARGET_COMPUTE_101 CU_TARGET_COMPUTE_101A CU_TARGET_COMPUTE_101F", (name) => ({
        to: name.replace("101", "110"),
        risk: "CUDA 12 lacks the new name",
      })),
      ...each("CUFFT_INCOMPLETE_PARAMETER_LIST CUFFT_LICENSE_ERROR CUFFT_PARSE_ERROR", () => ({
        advice: "Drop this result code, or put it under `#if CUDART_VERSION < 13000`.",
      })),
      ...each(
        `CUBLASLT_ALGO_CAP_ATOMIC_SYNC CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS`,
        () => ({ advice: "Order the work with streams and events, or put it under `#if CUDART_VERSION < 13000`." }),
      ),
      ...each("PFN_cuTensorMapEncodeTiled PFN_cuTensorMapEncodeIm2col PFN_cuTensorMapReplaceAddress", (name) => ({
        to: `${name}_v12000`,
      })),
    ]),
);

export function removedName(word: string): RemovedName | undefined {
  const isPlainPointerType = /^PFN_cu[A-Z][A-Za-z\d]*(?:_v\d)?$/.test(word);
  const advice = "Use the type whose name ends in the version of the function that you load, such as `_v12000`.";
  return removedNames().get(word) ?? (isPlainPointerType ? { advice } : undefined);
}

/** The removed members of `cudaDeviceProp`, and the attribute that gives each. */
export const REMOVED_PROPERTIES: ReadonlyMap<string, string | undefined> = new Map([
  ["clockRate", "cudaDevAttrClockRate"],
  ["memoryClockRate", "cudaDevAttrMemoryClockRate"],
  ["computeMode", "cudaDevAttrComputeMode"],
  ["deviceOverlap", "cudaDevAttrGpuOverlap"],
  ["kernelExecTimeoutEnabled", "cudaDevAttrKernelExecTimeout"],
  ["singleToDoublePrecisionPerfRatio", "cudaDevAttrSingleToDoublePrecisionPerfRatio"],
  ["maxTexture1DLinear", "cudaDevAttrMaxTexture1DLinearWidth"],
  ["cooperativeMultiDeviceLaunch", undefined],
]);

/** Each removed header, and the one that has what is left of it. */
export const REMOVED_HEADERS: ReadonlyMap<string, string> = new Map([
  ["cuda_surface_types.h", "cuda_runtime.h"],
  ["cuda_texture_types.h", "cuda_runtime.h"],
  ["surface_functions.h", "cuda_runtime.h"],
  ["texture_fetch_functions.h", "cuda_runtime.h"],
  ["nvToolsExt.h", "nvtx3/nvToolsExt.h"],
  ["nvToolsExtCuda.h", "nvtx3/nvToolsExtCuda.h"],
  ["nvToolsExtCudaRt.h", "nvtx3/nvToolsExtCudaRt.h"],
]);

/** A function whose parameters changed at one position. */
export interface ChangedCall {
  /** `location`: a device's number became a struct. `added`: a pointer that may be null. `dropped`: `failIdx`. */
  readonly change: "location" | "added" | "dropped";
  readonly position: number;
  /** The numbers of arguments that only the old form takes. */
  readonly oldCounts: readonly number[];
  /** One that both take. The old form then has an integer at the position. */
  readonly sharedCount?: number;
  /** The new form has flags after the location. */
  readonly hasFlags?: boolean;
  /** The parameters from the position on default to null, so an old call that passes null there means the same. */
  readonly hasDefaults?: boolean;
}

export const changedCalls = once((): ReadonlyMap<string, ChangedCall> => {
  const added = (position: number, count: number): ChangedCall => ({ change: "added", position, oldCounts: [count] });
  const inBothApis: Record<string, ChangedCall> = {
    MemAdvise: { change: "location", position: 3, oldCounts: [], sharedCount: 4 },
    GraphGetEdges: added(3, 4),
    GraphNodeGetDependencies: added(2, 3),
    GraphNodeGetDependentNodes: added(2, 3),
    GraphAddDependencies: added(3, 4),
    GraphRemoveDependencies: added(3, 4),
    GraphAddNode: added(3, 5),
    Memcpy3DBatchAsync: { change: "dropped", position: 2, oldCounts: [5] },
    MemcpyBatchAsync: { change: "dropped", position: -2, oldCounts: [7, 9] },
  };
  return new Map([
    ...Object.entries(inBothApis).flatMap(([name, call]) => [
      [`cuda${name}`, call] as const,
      [`cu${name}`, call] as const,
    ]),
    ["cudaMemPrefetchAsync", { change: "location", position: 2, oldCounts: [3], sharedCount: 4, hasFlags: true }],
    ["cuMemPrefetchAsync", { change: "location", position: 2, oldCounts: [4], hasFlags: true }],
    ["cudaStreamUpdateCaptureDependencies", { ...added(2, 3), sharedCount: 4 }],
    ["cuStreamUpdateCaptureDependencies", added(2, 4)],
    ["cudaStreamGetCaptureInfo", { ...added(5, 6), hasDefaults: true }],
    ["cuStreamGetCaptureInfo", added(5, 6)],
    ["cuCtxCreate", added(1, 3)],
  ]);
});
