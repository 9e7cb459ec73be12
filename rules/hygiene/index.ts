import type { Rule } from "../../src/core/index.ts";
import commaAfterType from "./comma-after-type.ts";
import constantComparison from "./constant-comparison.ts";
import fStringWithoutPlaceholder from "./f-string-without-placeholder.ts";
import lateBindingClosure from "./late-binding-closure.ts";
import mutableDefault from "./mutable-default.ts";
import needlessGenerator from "./needless-generator.ts";
import needlessIndexLookup from "./needless-index-lookup.ts";
import overwrittenLoopVariable from "./overwritten-loop-variable.ts";
import pointlessString from "./pointless-string.ts";
import repeatedDictKey from "./repeated-dict-key.ts";
import repeatedSetElement from "./repeated-set-element.ts";
import repeatedStripCharacters from "./repeated-strip-characters.ts";
import shadowedImport from "./shadowed-import.ts";
import tupleCondition from "./tuple-condition.ts";
import unusedImport from "./unused-import.ts";
import unusedLoopVariable from "./unused-loop-variable.ts";
import unusedVariable from "./unused-variable.ts";
import uselessImportAlias from "./useless-import-alias.ts";

export const hygieneRules: readonly Rule[] = [
  commaAfterType,
  constantComparison,
  fStringWithoutPlaceholder,
  lateBindingClosure,
  mutableDefault,
  needlessGenerator,
  needlessIndexLookup,
  overwrittenLoopVariable,
  pointlessString,
  repeatedDictKey,
  repeatedSetElement,
  repeatedStripCharacters,
  shadowedImport,
  tupleCondition,
  unusedImport,
  unusedLoopVariable,
  unusedVariable,
  uselessImportAlias,
];
