// All that rules and other languages may ask about Julia code.
export { mayHavePrototype, prototypeFor } from "./c-functions.ts";
export { cTypeOf, isSameType, spellInJulia } from "./c-types.ts";
export { familiesIn, familiesReadBy, familyWritesIn, type Nest, nestOf } from "./cartesian.ts";
export { allocatesArray, type ContainerKind, isGenerator, kindHeldBy } from "./containers.ts";
export {
  ASSIGNMENTS,
  assignmentTo,
  bare,
  type Call,
  callGiven,
  callOf,
  integerOf,
  isBroadcast,
  isLiteral,
  keywordOf,
  type MaybeNode,
  macroGiven,
  macroOf,
  macrosAround,
  nameOf,
  operationOf,
  plain,
  QUOTES,
  resultsOf,
  subscriptsOf,
  TASK_MACROS,
  TUPLES,
} from "./expressions.ts";
export { isGuarded } from "./flow.ts";
export { FOREIGN_CALL, type ForeignCall, foreignCallGiven, foreignCallOf, isForWindows } from "./foreign-calls.ts";
export { type Definition, definitionOf, functionsAround, returnedBy } from "./functions.ts";
export { julia } from "./language.ts";
export { isAssignedBefore, isDiscarded, liveAfter } from "./liveness.ts";
export { isMutation, isStore, mayRunWhenPrecompiled, precompiledInitialiserAround, runsOnLoad } from "./loading.ts";
export { dispatch, methodsOf } from "./methods.ts";
export { JuliaModel } from "./model.ts";
export { isHiddenAt } from "./namespaces.ts";
export type { JuliaNode } from "./node.ts";
export { juliaPatterns } from "./patterns.ts";
export { castsAround, hasOwnPointerMethod, isPreservedAt, ownersOf, uncast } from "./pointers.ts";
export { isRankAtMost } from "./ranks.ts";
export type { Local, Write } from "./resolver.ts";
export { callsLocal, isVariable, localNamed, localOf, writeAt } from "./scopes.ts";
export { MAX_RANK } from "./settings.ts";
export { literalLengthOf, sizesOf } from "./sizes.ts";
export {
  isAfterTrylock,
  isDefaultPoolSize,
  isForOneIteration,
  isOwnThreadId,
  isUnderLock,
  type ThreadedLoop,
  threadedLoopOf,
  threadMacros,
} from "./threads.ts";
export { ABSTRACT_ARRAYS, annotationOf, type NamedType, typeNameOf, typesOf } from "./types.ts";
export { follow, isSameVariable, soleAssignment, usesOf } from "./variables.ts";
