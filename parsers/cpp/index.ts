// All that rules and other languages may ask about CUDA and C++ code.
export { buildFact } from "./build/build-files.ts";
export { compilerWithoutCccl, usesCuda, usesJitify } from "./build/compilers.ts";
export { isBundled } from "./build/copied-code.ts";
export { isCudaCode } from "./build/cuda-code.ts";
export { CudaUnit, compilerOfUnit } from "./build/cuda-unit.ts";
export { buildsWithRelaxedConstexpr, mayBuildAsCpp20, usesRelaxedConstexpr } from "./build/flags.ts";
export { isNvrtcInput, isSuppliedToNvrtc, mayBeNvrtcInput } from "./build/nvrtc.ts";
export { needsOldToolkit } from "./build/old-toolkit.ts";
export {
  ANY_SOURCE,
  HEADER,
  isCudaFile,
  isHeader,
  isHostSource,
  LINTED_FILE,
  someModelMentioning,
} from "./build/project-files.ts";
export { isCollectionOfPrograms, isIdleAt, isRetired, isSideCode, isSideCodeAt } from "./build/side-code.ts";
export { isExampleCode, isReferenceCode, isTestCode } from "./build/test-code.ts";
export { isInUnusedFunction } from "./build/unused-code.ts";
export { overloadsNamedBy } from "./calls/callees.ts";
export { callersOf, isOnlyPointedTo } from "./calls/callers.ts";
export { bodiesOf } from "./calls/definitions.ts";
export {
  CCCL_HEADER,
  hostSourceReaching,
  hostSourceWithoutCccl,
  isReachedFromCython,
  mayBeBuiltWithHip,
  needsGlobalCuda,
  reachesCccl,
} from "./cccl/availability.ts";
export { clashWithCccl } from "./cccl/clashes.ts";
export { DROPPED_HEADER } from "./cccl/dropped.ts";
export { librariesOpenedIn } from "./cccl/namespaces.ts";
export { counterpartOf, cudaStdNames, GLOBAL_MATH, isStandardHeader } from "./cccl/standard-headers.ts";
export { type Family, type Rewrite, type Row, rowsWith, shortName, table } from "./cccl/table.ts";
export { isRedeclared, libraryUses, type Use, useOf } from "./cccl/uses.ts";
export { takesZipIterator } from "./cccl/zip-iterators.ts";
export { firstUpdateOfUnset, mayUpdateUnset } from "./flow/accumulators.ts";
export { ownerOf } from "./flow/function-flow.ts";
export { isArm, pathUp, statementRunning } from "./flow/statements.ts";
export { isRunByDevice } from "./functions/device-callers.ts";
export {
  type ExecutionSpace,
  executionSpaceOf,
  functionAround,
  headOf,
  headOfItem,
  itemAround,
  mayRunOnDevice,
  runsOnDevice,
} from "./functions/execution-space.ts";
export { dependsOnBuild, isConvention, type NoinlineMark, noinlineMarks } from "./functions/noinline.ts";
export { cpp } from "./language.ts";
export { acquisitionOf } from "./memory/acquisitions.ts";
export { allocationOf, isRedefined, type MemoryFamily, type Release, releaseOf } from "./memory/allocations.ts";
export { type ShortSize, shortSizeOf } from "./memory/byte-counts.ts";
export { givesUp, releaseSkippedAfter } from "./memory/early-returns.ts";
export { lateUseAfter } from "./memory/freed.ts";
export { type WrongIndirection, wrongIndirectionsOf } from "./memory/indirections.ts";
export { fateOf, leakAt } from "./memory/leaks.ts";
export { allocationsReaching } from "./memory/origins.ts";
export { allocationsStoredFor } from "./memory/places.ts";
export { withoutAnyCasts } from "./memory/pointers.ts";
export {
  ACQUIRING_WORD,
  HANDLE_MAKER_NAME,
  mayLeakDeviceMemory,
  mayLeakHandle,
  mayLeakMemory,
  mayMixFamilies,
  mayReturnBeforeRelease,
  mayUseAfterRelease,
} from "./memory/release-words.ts";
export { addsUp, isInMain } from "./memory/repeats.ts";
export { allocationOrWrapperOf } from "./memory/wrappers.ts";
export { CppModel } from "./model.ts";
export { type Declared, declaredBy, hasSpecifier, localNamed, localOf, parametersOf } from "./names/declarations.ts";
export { hasInternalLinkage } from "./names/linkage.ts";
export { isCapturedAt, isThisCapturedAt } from "./names/locals.ts";
export {
  type Declaration,
  declarationsIn,
  declarationsNamed,
  fullNameOf,
  isDefinedByProject,
  scopeAround,
  scopeAt,
  scopeOf,
} from "./names/lookup.ts";
export { prototypesOf } from "./names/redeclarations.ts";
export { type Reference, referencesTo } from "./names/references.ts";
export { isTemplateParameter, namesProgramType, templateHeadOf } from "./names/templates.ts";
export {
  argumentsAfter,
  codeAfter,
  codeBefore,
  GAP,
  namesIn,
  namesMatching,
  namesWith,
  offsetsOfMembers,
  spell,
  templateArgumentsAfter,
  type WrittenName,
} from "./names/written-names.ts";
export type { CppNode } from "./node.ts";
export { isNeverNegative, runningMaximumFrom } from "./numbers/maxima.ts";
export { type Branch, branchesBefore } from "./outline/branches.ts";
export type { NameParts } from "./outline/heads.ts";
export { Item } from "./outline/items.ts";
export { byStart } from "./outline/mask.ts";
export { spansWithin } from "./outline/outline.ts";
export { argumentsMayMention, functionsMentioning, functionsWhere } from "./outline/shortcuts.ts";
export { statementBefore } from "./outline/statement-tokens.ts";
export { argumentsOf, skipSpaceBack, spanOf, tokenize } from "./outline/tokens.ts";
export { CLASS_KEYS, isKeyword, wordSet } from "./outline/words.ts";
export { cppPatterns } from "./patterns.ts";
export { isAssertion } from "./preprocessor/assertions.ts";
export { type Condition, canBeFalse, canBeTrue, TRUE } from "./preprocessor/condition.ts";
export {
  atLeast,
  CUDA_COMPILER,
  conditionOf,
  conditionsAt,
  type Fact,
  includeGuardOf,
  isAlwaysOutside,
  isImpliedAt,
  isOnlyFor,
  mayCompileWith,
  testsAround,
  valueWith,
} from "./preprocessor/configurations.ts";
export { isForUnusedLibrary, isInDebugBranch } from "./preprocessor/debug-branches.ts";
export { type ConditionInFile, conditionsNaming } from "./preprocessor/guards.ts";
export {
  filesCompiledWith,
  filesReached,
  filesReaching,
  type Include,
  type IncludeFilter,
  includedFile,
  includerInsideScope,
  includesOf,
  reachesHeader,
  shipsHeader,
  someFileReached,
} from "./preprocessor/includes.ts";
export { isInUnknownMacro, macroDropping, macroSpelling } from "./preprocessor/macro-arguments.ts";
export { type Definition, macrosNamed, wordsBehind } from "./preprocessor/macros.ts";
export { isInUnusedMacro } from "./preprocessor/unused-macros.ts";
export { argumentsOfOldCall } from "./runtime/old-calls.ts";
export {
  type ChangedCall,
  changedCalls,
  REMOVED_HEADERS,
  REMOVED_PROPERTIES,
  type RemovedName,
  removedName,
  removedNames,
} from "./runtime/removals.ts";
export { BANNED, type Ban, CCCL_MIN, KEEP_THRUST, versionNumber } from "./settings.ts";
export { integerValueOf } from "./sizes/constants.ts";
export { shortSharedMemoryOf } from "./sizes/dynamic-shared.ts";
export { isBounded, namesMultiprocessors } from "./sizes/grids.ts";
export { inclusiveGuardAt } from "./sizes/inclusive-guards.ts";
export { launchesRunning } from "./sizes/kernel-launches.ts";
export { type LargeUse, largeUseOf, mindsNarrowLimit, truncationOf } from "./sizes/large-sizes.ts";
export { lateTestAt, mayTestLate } from "./sizes/late-tests.ts";
export {
  extentsOf,
  isSameExtent,
  type Launch,
  launchOf,
  operandsOfExtreme,
  originOfExtent,
  roundedUpDivisionOf,
} from "./sizes/launches.ts";
export { type MixedIndex, wrongBlockSizeAt, wrongDivisorOf, wrongStrideOf } from "./sizes/mixed-indices.ts";
export { mayWidenLate } from "./sizes/overflow-words.ts";
export {
  isNarrowGridProduct,
  type LateWidening,
  lateWideningOf,
  lateWideningsIn,
  productsIn,
} from "./sizes/overflows.ts";
export { factorsOf, factorsToWiden, fullExpressionOf, isWide } from "./sizes/products.ts";
export { shortGridsOf } from "./sizes/remainders.ts";
export { mayLeaveIndexUntested, overrunIn } from "./sizes/spare-threads.ts";
export { itemsDroppedAt } from "./sizes/stride-loops.ts";
export { isLikelyToWrap } from "./sizes/wrap-risk.ts";
export { hasUnorderedStreams, makesOnlyBlockingStreams } from "./streams/blocking.ts";
export { COPY_HINT, mayCopyToHost } from "./streams/copy-words.ts";
export { type DefaultStreamWork, defaultStreamWorkOf } from "./streams/default-stream-work.ts";
export { blocksWithoutStream, putsNoWorkOnStream } from "./streams/defaulted.ts";
export { firstUnguardedUse, isGuardedByCallers } from "./streams/device-guards.ts";
export { earlyUseOf, isTolerable } from "./streams/early-reads.ts";
export { breaksWithHabit } from "./streams/evidence.ts";
export { isAbsentAt } from "./streams/fallbacks.ts";
export { workCopiedTooEarly, workRacingWith } from "./streams/fills.ts";
export { isHarmlessBeside } from "./streams/harm.ts";
export { possibleHostCopiesOf } from "./streams/host-copies.ts";
export { type Stream, streamsAt } from "./streams/in-scope.ts";
export { guardsAsARule, guardsNearby, isReachedUnguarded, mayLackGuard, needsOwnGuard } from "./streams/operators.ts";
export { accessorOfType, streamPositionOf } from "./streams/stream-types.ts";
export { mayUseTorch, tensorParametersOf } from "./streams/tensors.ts";
export { mayLeaveOutStream } from "./streams/words.ts";
export { commentsOn } from "./syntax/comments.ts";
export {
  ARITHMETIC,
  addressedBy,
  type Call,
  COMPARISONS,
  callOf,
  callTaking,
  invocationOf,
  MIRRORED,
  numberOf,
  operandsOf,
  operatorOf,
  partsOf,
  returnedValuesOf,
} from "./syntax/expressions.ts";
export { COLLECTIVE_WORD } from "./threads/collectives.ts";
export { type EarlyTicket, earlyTicketsIn, type GridHandover, gridHandoversIn } from "./threads/grid-sync.ts";
export { isOffHotPath, isOnMainPath, isRepeated } from "./threads/hot-paths.ts";
export {
  KERNEL_WORDS,
  type KernelSelection,
  LEADING_CODE,
  mayHoldDeviceCode,
  mayHoldWarpStep,
  ORDERING_CODE,
  SHARING_CODE,
  WAITING_CODE,
} from "./threads/kernel-words.ts";
export { isLaunchChecked } from "./threads/launch-checks.ts";
export { leaderRacesIn } from "./threads/leader-stores.ts";
export { lostUpdatesIn } from "./threads/lost-updates.ts";
export type { MemoryAccess } from "./threads/memory-accesses.ts";
export { type Divergence, missedBarriersIn } from "./threads/missed-barriers.ts";
export { type MissedCollective, missedCollectivesIn } from "./threads/missed-collectives.ts";
export { type Race, sharedRacesIn } from "./threads/races.ts";
export { type Reuse, storageReusesIn } from "./threads/storage-reuse.ts";
export { type UnfilledPart, unfilledPartIn } from "./threads/unfilled-parts.ts";
export { type Lockstep, lockstepsIn } from "./threads/warp-steps.ts";
export { axisOf, castAround, castOf, originOf } from "./types/conversions.ts";
export { elementOf, isWiderThanInt, type NumberKind, numberKindOf, spellingAt } from "./types/cpp-type.ts";
export { isOverloadedMath } from "./types/math.ts";
export { computationAt, isDoubleLiteral, kindWantedOf, precisionOf } from "./types/precision.ts";
export { type CType, mayBeDeclared, type Prototype, prototypeOf, standardType } from "./types/prototypes.ts";
export { objectTypeOf, returnTypeOf, typeOf, typeOfDeclared, typeSpelled } from "./types/type-of.ts";
