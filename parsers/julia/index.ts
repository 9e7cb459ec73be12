// All that rules and other languages may ask about Julia code.
export { macrosNamed } from "./calls/definitions.ts";
export { isPublic } from "./calls/methods.ts";
export { type Box, boxesIn, closuresAround, isSpliced } from "./closures/boxes.ts";
export {
  hasCostlyCall,
  hotUsesOf,
  isComputedWith,
  isOffHotPath,
  isOutweighed,
  regionsWithFastLoops,
  runsOverLiteral,
} from "./closures/hot-uses.ts";
export { isAssignedBefore, readsEarlierValue, writesReaching } from "./flow/bodies.ts";
export { writeOfValue } from "./flow/destinations.ts";
export { isForWindows, mayHavePrototype, prototypeFor } from "./foreign/c-functions.ts";
export { cTypeOf, isSameType, spellInJulia } from "./foreign/c-types.ts";
export { FOREIGN_CALL, type ForeignCall, foreignCallOf } from "./foreign/foreign-calls.ts";
export { julia } from "./language.ts";
export { addressesIn } from "./memory/address-search.ts";
export { type Dereference, usesOfAddress } from "./memory/address-uses.ts";
export { type Address, isOfManagedMemory, uncast } from "./memory/addresses.ts";
export { escapeOf, isResultOfCconvert } from "./memory/dangling.ts";
export { needsOwner } from "./memory/handle-fields.ts";
export { handlesIn, isLookedAfter } from "./memory/handles.ts";
export { isLeftToCallers, isStoredForCaller } from "./memory/lenders.ts";
export { isHeldByComprehension, isHeldByLoop, isTakenAgain } from "./memory/likely-alive.ts";
export { keeperAt, ownersOf } from "./memory/owners.ts";
export { flawOfPreserve, isInFlawedPreserve, type PreserveFlaw } from "./memory/preserves.ts";
export { typesWithFinalizerFor, unusedReleaseOf } from "./memory/releases.ts";
export { isAliveAt, isPreservedAt, needsNoRoot, rootsOf } from "./memory/rooting.ts";
export { JuliaModel, nodesIn } from "./model.ts";
export type { Local, Write } from "./names/locals.ts";
export { isHiddenAt } from "./names/namespaces.ts";
export { callsLocal, localNamed, localOf, within, writeAt } from "./names/scopes.ts";
export { follow, soleAssignment, usesOf } from "./names/variables.ts";
export type { JuliaNode } from "./node.ts";
export { mayHoldClosure } from "./outline/glances.ts";
export { addressBehind, threadCountBehind } from "./packages/frozen-values.ts";
export {
  isMutation,
  isStore,
  precompiledConditionsIn,
  precompiledInitialiserAround,
  runsOnLoad,
  topLevelAssignmentsIn,
} from "./packages/loading.ts";
export { mayProgramMention, programOf } from "./packages/program.ts";
export { packageOf } from "./packages/project-files.ts";
export { isAssignedOnce, plainGlobalReadsIn, plainGlobalsIn } from "./packages/untyped-globals.ts";
export { isUnusedAt } from "./packages/unused-code.ts";
export { juliaPatterns } from "./patterns.ts";
export { MAX_RANK } from "./settings.ts";
export { type Call, callGiven, callOf, isConstructorName, keywordOf } from "./syntax/calls.ts";
export { familiesIn, familiesReadBy, familyWritesIn, type Nest, nestOf } from "./syntax/cartesian.ts";
export {
  ASSIGNMENTS,
  bare,
  bindingsOf,
  integerOf,
  LOOPS,
  type MaybeNode,
  nameOf,
  operationOf,
  QUOTES,
  TUPLES,
} from "./syntax/expressions.ts";
export { type Definition, functionsAround, returnedBy } from "./syntax/functions.ts";
export {
  isInMessage,
  type MacroCall,
  macroGiven,
  macroOf,
  macrosAround,
  plain,
  unknownMacrosAround,
} from "./syntax/macros.ts";
export { isDiscarded } from "./syntax/results.ts";
export { finalizerSwitchesIn, type Switch } from "./threads/finalizer-switches.ts";
export { type Escape, escapeWithLock, type LockUse, lockUseOf } from "./threads/held-locks.ts";
export { isUnderLock } from "./threads/locks.ts";
export { isOnPolyesterThreads, type ParallelBody, parallelBodiesAround, parallelBodyOf } from "./threads/parallel.ts";
export { type ContainerRace, containerRacesIn } from "./threads/shared-containers.ts";
export { globalRacesIn } from "./threads/shared-globals.ts";
export { isRacedOn, type SharedVariable, sharedVariablesIn } from "./threads/shared-variables.ts";
export { sharedWorkspacesIn } from "./threads/shared-workspaces.ts";
export { isHeldAcrossCall, migratingCallTo, migratingTaskAround } from "./threads/task-migration.ts";
export { growsOnDemand, type ShortSize, type Slot, shortSizesOf, threadSlotsIn } from "./threads/thread-ids.ts";
export { annotationOf, annotationsOfField, MANAGED_TYPES, typeNameOf, typesOf } from "./types/annotations.ts";
export { allocatesArray, isGenerator } from "./types/containers.ts";
export { abstractArrayWordsOf, hasCheckedAxes, isCheckedByCallers, knowsOffsetArrays } from "./values/axes.ts";
export { literalLengthOf } from "./values/literal-lengths.ts";
export { endsAtLength, hasFixedLayout, oneBasedAccessesBy, spansOwnArray } from "./values/one-based-loops.ts";
export { isRankAtMost } from "./values/ranks.ts";
