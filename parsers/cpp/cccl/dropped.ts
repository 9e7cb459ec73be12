/** The names of CCCL 2.8 that 3.0 dropped with no counterpart. */
export const DROPPED: readonly { scope: string; names: string; advice: string; removedHeader?: string }[] = [
  {
    scope: "cub::",
    names: `AgentBlockSort AgentDifference AgentDifferenceInit AgentHistogram AgentMerge AgentPartition
      AgentRadixSortDownsweep AgentRadixSortHistogram AgentRadixSortOnesweep AgentRadixSortUpsweep AgentReduce
      AgentReduceByKey AgentRle AgentScan AgentScanByKey AgentSegmentFixup AgentSegmentFixupPolicy
      AgentSegmentedRadixSort AgentSelectIf AgentSpmv AgentSpmvPolicy AgentSubWarpSort AgentThreeWayPartition
      AgentUniqueByKey AliasTemporaries ArrayWrapper BlockHistogramAtomic BlockHistogramSort BlockReduceRaking
      BlockReduceRakingCommutativeOnly BlockReduceWarpReductions BlockScanRaking BlockScanWarpScans
      DeviceAdjacentDifferenceDifferenceKernel DeviceAdjacentDifferenceInitKernel
      DeviceAdjacentDifferencePolicy DeviceCompactInitKernel DeviceHistogramInitKernel
      DeviceHistogramSweepKernel DeviceMergeSortBlockSortKernel DeviceMergeSortMergeKernel
      DeviceMergeSortPartitionKernel DeviceMergeSortPolicy DeviceRadixSortDownsweepKernel
      DeviceRadixSortExclusiveSumKernel DeviceRadixSortHistogramKernel DeviceRadixSortOnesweepKernel
      DeviceRadixSortPolicy DeviceRadixSortSingleTileKernel DeviceRadixSortUpsweepKernel
      DeviceReduceByKeyKernel DeviceReduceKernel DeviceReduceKernelSource DeviceReducePolicy
      DeviceReduceSingleTileKernel DeviceRleSweepKernel DeviceScanByKeyInitKernel DeviceScanByKeyKernel
      DeviceScanByKeyPolicy DeviceScanInitKernel DeviceScanKernel DeviceScanPolicy DeviceSegmentFixupKernel
      DeviceSegmentedRadixSortKernel DeviceSegmentedReduceKernel DeviceSegmentedSortContinuation
      DeviceSegmentedSortFallbackKernel DeviceSegmentedSortKernelLarge DeviceSegmentedSortKernelSmall
      DeviceSegmentedSortPolicy DeviceSelectSweepKernel DeviceSpmv1ColKernel DeviceSpmvEmptyMatrixKernel
      DeviceSpmvKernel DeviceSpmvSearchKernel DeviceThreeWayPartitionInitKernel DeviceThreeWayPartitionKernel
      DeviceUniqueByKeyPolicy DeviceUniqueByKeySweepKernel EmptyKernel IterateThreadLoad IterateThreadStore
      KernelConfig MakePolicyWrapper MakeReducePolicyWrapper MemBoundScaling NormalizeReductionOutput
      PolicyWrapper RadixSortScanBinsKernel ReducePolicyWrapper RegBoundScaling ValueCache WarpReduceShfl
      WarpReduceSmem WarpScanShfl WarpScanSmem partition_distinct_output_t`,
    advice: "It became a detail of CUB: use the public `Device`, `Block` or `Warp` algorithm.",
  },
  {
    scope: "cub::",
    names: "DeviceSpmv DispatchSpmv SpmvParams",
    advice: "Use `cusparseSpMV` from cuSPARSE.",
    removedHeader: "cub/device/device_spmv.cuh",
  },
  {
    scope: "cub::",
    names: "GridBarrier GridBarrierLifetime",
    advice: "Use `cooperative_groups::this_grid().sync()` in a cooperative launch.",
    removedHeader: "cub/grid/grid_barrier.cuh",
  },
  {
    scope: "cub::",
    names: "Mutex",
    advice: "Use `std::mutex`.",
    removedHeader: "cub/host/mutex.cuh",
  },
  {
    scope: "cub::",
    names: "DiscardOutputIterator",
    advice: "Use `thrust::discard_iterator` from <thrust/iterator/discard_iterator.h>.",
    removedHeader: "cub/iterator/discard_output_iterator.cuh",
  },
  {
    scope: "cub::",
    names: "BAR BFI IADD3 PRMT SHL_ADD SHR_ADD",
    advice: "Write the operation in plain C++, or with its intrinsic.",
  },
  {
    scope: "cub::",
    names: "BinaryFlip MakeBinaryFlip",
    advice: "Write a lambda that swaps the arguments.",
  },
  {
    scope: "",
    names: "CUB_QUOTIENT_FLOOR",
    advice: "Use a plain division.",
  },
  {
    scope: "",
    names: `THRUST_INLINE_CONSTANT THRUST_INLINE_INTEGRAL_MEMBER_CONSTANT THRUST_NODISCARD THRUST_MVCAP THRUST_RETOF
      THRUST_DECLTYPE_RETURNS_WITH_SFINAE_CONDITION CUB_PREVENT_MACRO_SUBSTITUTION`,
    advice: "Write the standard C++17 that the macro stood for.",
  },
  {
    scope: "thrust::",
    names: `async device_event device_future device_unique_eager_event device_unique_eager_future event
      event_category event_errc event_error event_error_category future new_stream new_stream_t
      unique_eager_event unique_eager_event_type unique_eager_future unique_eager_future_type when_all`,
    advice: "Run the ordinary algorithm under `thrust::cuda::par_nosync.on(stream)`.",
  },
  {
    scope: "thrust::",
    names: "bad_optional_access monostate",
    advice: "Use the `cuda::std` type of that name.",
  },
  {
    scope: "thrust::",
    names: "null_type",
    advice: "Drop it: tuples have no padding types any more.",
  },
  {
    scope: "thrust::",
    names: "unary_negate binary_negate",
    advice: "Use `cuda::std::not_fn` from <cuda/std/functional>.",
  },
  {
    scope: "thrust::",
    names: `unary_traits binary_traits voider conjunction_value conjunction_value_v disjunction_value
      disjunction_value_v negation_value negation_value_v`,
    advice: "Use the traits of <cuda/std/type_traits>.",
  },
  {
    scope: "thrust::",
    names: "tuple_for_each tuple_subset tuple_transform",
    advice: "Use `cuda::std::apply` from <cuda/std/tuple>.",
  },
  {
    scope: "thrust::",
    names: `input_universal_iterator_tag output_universal_iterator_tag forward_universal_iterator_tag
      bidirectional_universal_iterator_tag random_access_universal_iterator_tag`,
    advice: "Use the standard iterator tag.",
  },
];

/** The removed headers that belong to no one name. */
export const DROPPED_HEADER =
  /^(?:thrust\/(?:async\/\w+|event|future|system\/cuda\/future)\.h|cub\/util_compiler\.cuh)$/;
