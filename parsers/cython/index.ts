// All that rules and other languages may ask about Cython code.
export { buildValues } from "./build/directives.ts";
export { buildRequirements, cythonRequirements, isBuiltByOldCython, pythonFloor } from "./build/requirements.ts";
export { compareVersions, Requirement } from "./build/versions.ts";
export {
  decoratorOf,
  directiveAt,
  gilBlockAround,
  isAlways,
  isSurely,
  LOST_IN_PXD,
  legacyNoexcept,
  mayBeSetIn,
  moduleDirective,
} from "./directives.ts";
export {
  argumentOf,
  callTaking,
  dottedName,
  isCalled,
  literalValue,
  type Operation,
  operationOf,
  positionalArguments,
  rootOf,
  stringValue,
  withCasts,
  withoutCasts,
} from "./expressions.ts";
export { blocksInFunction, boundsOf, handlersFor, isTested, statementBefore, testsAround } from "./flow/approximate.ts";
export { bodyIn } from "./flow/body.ts";
export { goesToNoexceptPointer } from "./functions/callbacks.ts";
export { valueUsesOf } from "./functions/callers.ts";
export { CythonClass, classAt, classesIn } from "./functions/classes.ts";
export { type ClauseFamily, clauseFamilyOf } from "./functions/clause-family.ts";
export { cppFunctionsIn, isCalledByProject, isCppBlock } from "./functions/cpp-blocks.ts";
export { cppThrowBehind, isCppNoexcept } from "./functions/cpp-throws.ts";
export { cannotFire, cannotFireForAnyCaller } from "./functions/dead-guards.ts";
export { inheritedSignatures, parameterTypesOf } from "./functions/families.ts";
export { type Callers, callersOf, declarationSeenAt, forcesGilCheck } from "./functions/gil-checks.ts";
export { dyingOwnerOf, mayPointIntoLocal, pointerSourceAt, temporaryBehind } from "./functions/lifetimes.ts";
export { mayLackClause, nogilSignaturesWithoutClause, runsWithoutGil } from "./functions/nogil.ts";
export {
  directOverrides,
  overriddenBy,
  whyOpenToUnseenSubclasses,
  whyPartlyRead,
  withOverrides,
} from "./functions/overrides.ts";
export { functionTypeIn, valuesOfPointerType } from "./functions/pointer-values.ts";
export { flowOf, isWritten, stepsPastFirst, writesThrough } from "./functions/pointers.ts";
export { mayReachRaise } from "./functions/raise-words.ts";
export { type Escape, escapesFrom, losesExceptions } from "./functions/raises.ts";
export { returnTypeOf } from "./functions/results.ts";
export { risksOf, swallowsExceptions } from "./functions/risks.ts";
export {
  type Clause,
  functionAround,
  functionAt,
  Signature,
  signatureOf,
  signaturesAmong,
} from "./functions/signature.ts";
export { mayBeUsedAsValue } from "./functions/value-words.ts";
export {
  DIRECTIVE_NAMES,
  type DirectiveComment,
  type DirectiveItem,
  directiveComments,
  headerComments,
  headerValue,
} from "./header.ts";
export { cython } from "./language.ts";
export { hotLoopAround, indexesCMemory, isHotCLoop } from "./loops/c-loops.ts";
export { boxedUsesOf, localsInLoops } from "./loops/locals.ts";
export { hasFewRounds, innerLoopsOf, isShort, linesOfLoops, loopsAround } from "./loops/loops.ts";
export { isSingleNumber, PYTHON_MATH_WORD, pythonConstantAt, pythonMathCalledBy } from "./loops/python-math.ts";
export { CythonModel } from "./model.ts";
export { declarationsIn, type Import, type Variable } from "./names/declarations.ts";
export { externalPathIn, importLinesIn, importsBy, isFreeName, linesThatMayName } from "./names/imports.ts";
export { implementationsIn, isInterface, isPublicName, moduleFiles, projectFiles, rootsOf } from "./names/modules.ts";
export { calleeName, externalName, importsCython, isLocal, resolve, usesOf, variableOf } from "./names/resolve.ts";
export {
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
export type { CythonNode } from "./node.ts";
export { blocksAround, bodyOf, Statement, statementOf } from "./outline/statement.ts";
export { ParallelLoop, parallelLoops } from "./parallel.ts";
export { unboxed } from "./types/arithmetic.ts";
export {
  alternativesOf,
  type BufferType,
  type CType,
  isKind,
  isPythonObject,
  isUnsigned,
  type NumberType,
  UNKNOWN,
} from "./types/c-type.ts";
export { constantValue } from "./types/constants.ts";
export { arithmeticAround, destinationType, mustBeInteger, parameterFor } from "./types/destination.ts";
export { isPlainC, typeOfDtype } from "./types/library.ts";
export { mayBeComplexPower } from "./types/power.ts";
export { mayReturnPointer, sketchOf } from "./types/sketch.ts";
export { calleeOf, referentsOf, typeOf, typeOfVariable } from "./types/type-of.ts";
