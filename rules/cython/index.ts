import type { Rule } from "../../src/core/index.ts";
import bufferDtypeMismatch from "./buffer-dtype-mismatch.ts";
import callbackNeedsNoexcept from "./callback-needs-noexcept.ts";
import cdivisionNegativeModulo from "./cdivision-negative-modulo.ts";
import cdivisionTruncates from "./cdivision-truncates.ts";
import cimportMissingNoexcept from "./cimport-missing-noexcept.ts";
import complexPow from "./complex-pow.ts";
import cython3Removed from "./cython3-removed.ts";
import danglingPointer from "./dangling-pointer.ts";
import deallocClearedAttribute from "./dealloc-cleared-attribute.ts";
import emptyFirstElement from "./empty-first-element.ts";
import freethreadingUndeclared from "./freethreading-undeclared.ts";
import ignoredDirective from "./ignored-directive.ts";
import implicitLanguageLevel from "./implicit-language-level.ts";
import indexPastEnd from "./index-past-end.ts";
import integerPow from "./integer-pow.ts";
import leakedAllocation from "./leaked-allocation.ts";
import legacyBinop from "./legacy-binop.ts";
import mismatchedFree from "./mismatched-free.ts";
import missingExceptPlus from "./missing-except-plus.ts";
import missingNoexcept from "./missing-noexcept.ts";
import narrowProduct from "./narrow-product.ts";
import negativeIndex from "./negative-index.ts";
import noexceptSwallows from "./noexcept-swallows.ts";
import noneArgument from "./none-argument.ts";
import numpy2Removed from "./numpy2-removed.ts";
import prangeSharedWrite from "./prange-shared-write.ts";
import privateNameMangling from "./private-name-mangling.ts";
import pythonIndexingInLoop from "./python-indexing-in-loop.ts";
import pythonMathInLoop from "./python-math-in-loop.ts";
import readonlyMemoryview from "./readonly-memoryview.ts";
import refcountImbalance from "./refcount-imbalance.ts";
import relativeImport from "./relative-import.ts";
import returnsErrorValue from "./returns-error-value.ts";
import stridedPointer from "./strided-pointer.ts";
import uncheckedAllocation from "./unchecked-allocation.ts";
import uninitializedLocal from "./uninitialized-local.ts";
import unreleasedField from "./unreleased-field.ts";
import untypedLoopVariable from "./untyped-loop-variable.ts";
import useAfterFree from "./use-after-free.ts";
import wrongSizeof from "./wrong-sizeof.ts";

export const cythonRules: readonly Rule[] = [
  bufferDtypeMismatch,
  callbackNeedsNoexcept,
  cdivisionNegativeModulo,
  cdivisionTruncates,
  cimportMissingNoexcept,
  complexPow,
  cython3Removed,
  danglingPointer,
  deallocClearedAttribute,
  emptyFirstElement,
  freethreadingUndeclared,
  ignoredDirective,
  implicitLanguageLevel,
  indexPastEnd,
  integerPow,
  leakedAllocation,
  legacyBinop,
  mismatchedFree,
  missingExceptPlus,
  missingNoexcept,
  narrowProduct,
  negativeIndex,
  noexceptSwallows,
  noneArgument,
  numpy2Removed,
  prangeSharedWrite,
  privateNameMangling,
  pythonIndexingInLoop,
  pythonMathInLoop,
  readonlyMemoryview,
  refcountImbalance,
  relativeImport,
  returnsErrorValue,
  stridedPointer,
  uncheckedAllocation,
  uninitializedLocal,
  unreleasedField,
  untypedLoopVariable,
  useAfterFree,
  wrongSizeof,
];
