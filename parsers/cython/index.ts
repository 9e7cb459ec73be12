// All that rules and other languages may ask about Cython code.
export { buildValues } from "./build/directives.ts";
export { isImplicitlyRelative, languageLevelOf, losesRelativeCimports } from "./build/language-level.ts";
export { buildRequirements, cythonRequirements, isBuiltByOldCython, pythonFloor } from "./build/requirements.ts";
export { compareVersions, Requirement } from "./build/versions.ts";
export { goesToNoexceptPointer } from "./calls/callbacks.ts";
export { callsOf, likelyValueUsesOf, untypedCallsLike, valueUsesOf } from "./calls/callers.ts";
export { type ClauseFamily, clauseFamilyOf } from "./calls/clause-family.ts";
export { callersOf, costlyCallOf, declarationSeenAt, forcesGilCheck, isLeftOver } from "./calls/gil-checks.ts";
export { parameterTypesOf } from "./calls/pointer-families.ts";
export { functionTypeIn, valuesOfPointerType } from "./calls/pointer-values.ts";
export { mayBeUsedAsValue } from "./calls/value-words.ts";
export {
  decoratorOf,
  directiveAt,
  isAlways,
  isSurely,
  LOST_IN_PXD,
  legacyNoexcept,
  mayBeSetIn,
  moduleDirective,
} from "./directives.ts";
export { cannotFire, cannotFireForAnyCaller } from "./exceptions/dead-guards.ts";
export { exceptionRaisedBy } from "./exceptions/exception-types.ts";
export { doesHarm } from "./exceptions/likelihood.ts";
export { mayReachRaise } from "./exceptions/raise-words.ts";
export { type Escape, escapesFrom, losesExceptions, raisesOf, runsOnlyForC } from "./exceptions/raises.ts";
export { risksOf, swallowsExceptions } from "./exceptions/risks.ts";
export { mayLeaveErrorSet } from "./exceptions/set-errors.ts";
export {
  argumentOf,
  callTaking,
  isCalled,
  isTested,
  literalValue,
  type Operation,
  operationOf,
  positionalArguments,
  rootOf,
  stringValue,
  withoutCasts,
} from "./expressions.ts";
export { isPlainExtern, isWrittenForPython, mayBeAdaptedToPython, takesRaisingCallbacks } from "./externs/c-sources.ts";
export {
  classConstructedBy,
  cppFunctionsIn,
  isCalledByProject,
  isCppBlock,
  uncaughtFunctionsIn,
} from "./externs/cpp-blocks.ts";
export { cppThrowBehind, isCppNoexcept } from "./externs/cpp-throws.ts";
export { externBlockOf } from "./externs/externs.ts";
export { Body, bodyAround, bodyIn, bodyOfFunction, definitionsOf, factsAt, type Step, sourcesOf } from "./flow/body.ts";
export { comparisonOf, numberIn } from "./flow/claims.ts";
export { isForSomeReleases, testsBefore } from "./flow/fallbacks.ts";
export {
  acceptsStrides,
  arrayBehind,
  isReadAsArray,
  mindsLayout,
  parameterBehind,
  publicSourceOf,
  readsOverData,
} from "./flow/strides.ts";
export { type UnsetRead, unsetReadsIn } from "./flow/unset.ts";
export { growsWithInput, isKnownNotEmpty } from "./flow/vectors.ts";
export { CythonClass, classAt, classesIn, classNamedBy } from "./functions/classes.ts";
export { callsReachingCleared, isSparedByCollector, usesOfCleared } from "./functions/cleared-attributes.ts";
export { isMadeOnlyOnImport, isOnlyArrayBase, isSetOnlyAtBirth } from "./functions/instances.ts";
export { mayLackClause, nogilSignaturesWithoutClause, runsWithoutGil } from "./functions/nogil.ts";
export {
  directOverrides,
  furthestOverridden,
  overriddenBy,
  whyOpenToUnseenSubclasses,
  whyPartlyRead,
  withOverrides,
} from "./functions/overrides.ts";
export { isWritten } from "./functions/pointers.ts";
export { returnTypeOf } from "./functions/results.ts";
export {
  type Clause,
  functionAround,
  functionAt,
  Signature,
  signatureOf,
  signaturesAmong,
} from "./functions/signature.ts";
export {
  DIRECTIVE_NAMES,
  type DirectiveComment,
  type DirectiveItem,
  directiveComments,
  headerComments,
  headerValue,
} from "./header.ts";
export { cython } from "./language.ts";
export { callsOut, hotLoopAround, indexesCMemory, isHotCLoop } from "./loops/c-loops.ts";
export { isAxisLength } from "./loops/extents.ts";
export {
  callsHeavyFunction,
  isHeavy,
  isInUnusedFunction,
  isSideWork,
  runsOncePerPythonCall,
} from "./loops/frequency.ts";
export { boxedUsesOf, localsInLoops } from "./loops/locals.ts";
export {
  boundsOf,
  hasFewRounds,
  innerLoopsOf,
  isLoop,
  isShort,
  linesOfLoops,
  loopsAmong,
  loopsAround,
  targetsOf,
  wordsOfTargets,
} from "./loops/loops.ts";
export { isAmongObjects, isMainCost } from "./loops/object-work.ts";
export { ParallelLoop, parallelLoops } from "./loops/parallel.ts";
export { isSingleNumber, PYTHON_MATH_WORD, pythonConstantAt, pythonMathCalledBy } from "./loops/python-math.ts";
export {
  clashThrough,
  isContested,
  isDummyOutput,
  isExclusive,
  isResized,
  sharedLocalIn,
} from "./loops/shared-writes.ts";
export { CythonModel } from "./model.ts";
export { wholeProject } from "./names/copies.ts";
export { declarationsIn, type Import, type Variable } from "./names/declarations.ts";
export { externalPathIn, importLinesIn, importsBy, isFreeName, linesThatMayName } from "./names/imports.ts";
export {
  filesMentioning,
  findModule,
  isInterface,
  moduleFiles,
  modulesIn,
  rootsOf,
  visibleFiles,
} from "./names/modules.ts";
export {
  calleeName,
  externalName,
  importsCython,
  isLocal,
  resolve,
  resolveGlobal,
  resolveIn,
  usesOf,
  variableOf,
} from "./names/resolve.ts";
export {
  type Assignment,
  assignmentsOf,
  assignmentTo,
  homeOf,
  ownerAt,
  ownerOf,
  scopeAround,
  scopeInside,
  scopeOf,
  topScope,
} from "./names/scopes.ts";
export { hasExternBlock, hasUsedSibling, importsIn, unusedImportsIn } from "./names/unused-imports.ts";
export {
  functionScopesIn,
  readsOf,
  sharesTypeWithComprehension,
  showsAllReads,
  unreadVariablesIn,
} from "./names/unused-locals.ts";
export { interfacesOf } from "./names/vocabulary.ts";
export type { CythonNode } from "./node.ts";
export { scanLines } from "./outline/lines.ts";
export { blocksAround, bodyOf, Statement, statementOf } from "./outline/statement.ts";
export { calledBy } from "./ownership/callees.ts";
export { guardOf, isExpected } from "./ownership/chances.ts";
export { ownerTestIn } from "./ownership/cleared-owners.ts";
export { nullUsesIn, repeatedReleasesIn, unflaggedFieldsIn } from "./ownership/destructors.ts";
export { isLeftAfterReturn, type PointerMove, pointerMovesIn, readAfterRebinding } from "./ownership/escapes.ts";
export { C_HEAP, CPP_HEAP, type Family, PYTHON_HEAP } from "./ownership/families.ts";
export { misspeltSpecialAround, type OwnedField, unreleasedFieldsIn } from "./ownership/fields.ts";
export { releaseSitesIn, useAfter } from "./ownership/freed.ts";
export { type Loss, leaksIn } from "./ownership/leaks.ts";
export { dyingOwnerOf, isObjectOwner, temporaryBehind } from "./ownership/lifetimes.ts";
export {
  isKeptByCallers,
  isObjectField,
  isUsedElsewhere,
  loansIn,
  onlyCarriesArgument,
  textLentBy,
} from "./ownership/loans.ts";
export { mayBeNull, pointerGrownInPlace, untestedUseOf } from "./ownership/null-tests.ts";
export { type Mismatch, mismatchesIn } from "./ownership/origins.ts";
export { overwrittenFieldsIn } from "./ownership/overwrites.ts";
export { type ForgottenPart, forgottenPartsIn } from "./ownership/parts.ts";
export {
  makerOfOverReleased,
  stolenWithoutReference,
  surplusReferencesFrom,
  takesBorrowedAsOwned,
} from "./ownership/references.ts";
export { familyReleasing, releaseBy } from "./ownership/releases.ts";
export type { Resource } from "./ownership/resources.ts";
export { useOfValue } from "./ownership/uses.ts";
export { cApiCallsIn, possibleAcquisitionsIn } from "./ownership/words.ts";
export { cythonPatterns } from "./patterns.ts";
export { pureMode } from "./pure/host.ts";
export { unboxed } from "./types/arithmetic.ts";
export {
  alternativesOf,
  type BufferType,
  type CType,
  isKind,
  isNumpyArray,
  isPythonObject,
  isUnsigned,
  type NumberType,
} from "./types/c-type.ts";
export { constantValue } from "./types/constants.ts";
export { typeNamed } from "./types/declared.ts";
export { arithmeticAround, destinationType, mustBeInteger, parameterFor, receiverOf } from "./types/destination.ts";
export { builtinType } from "./types/library.ts";
export { mayBeComplexPower } from "./types/power.ts";
export { bytesOf, isNarrowInteger, isWideInteger, typeMeasuredBy } from "./types/sizes.ts";
export { assignsToConstant, missingPostfixOf, passesFormattedText } from "./types/stricter.ts";
export { calleeOf, referentsOf, typeOf, typeOfVariable } from "./types/type-of.ts";
export { BYTE_COUNT_WORD, type ByteCount, byteCountOf, pointeeOf, termsOf } from "./values/byte-counts.ts";
export { type NewArray, newArrayBy } from "./values/dtypes.ts";
export { goesNegative, isNegativeResult, runsInEveryRound } from "./values/extremes.ts";
export { indexedBy, losesWraparound, mayBeNegativeIndex, neverWraps, positionFromEnd } from "./values/indexing.ts";
export { isConvertedToInteger, rejectsDouble } from "./values/integer-uses.ts";
export { journeyOf } from "./values/journeys.ts";
export { isStringLine, literalKey, prefixOf } from "./values/literals.ts";
export { numpyCallsSetting } from "./values/numpy-locals.ts";
export { type Overrun, overrunByLoop, overrunByTest, overrunOfShape } from "./values/overruns.ts";
