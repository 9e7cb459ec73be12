import { SEVERITIES, type Severity } from "../rule.ts";
import { readSelector } from "./selection.ts";
import { boolean, defineSetting, entriesOf, listOf, oneOf, type Setting, text } from "./setting.ts";

export const SELECT = defineSetting<readonly string[] | undefined>({
  key: "select",
  description: "The rules to run, in place of the default ones: ids, groups or `ALL`.",
  example: '["cython", "cuda/index-overflow"]',
  read: listOf(readSelector),
  default: undefined,
});

export const EXTEND_SELECT = defineSetting({
  key: "extend-select",
  description: "Rules to run as well. An opt-in rule must be named by id.",
  example: '["cython/none-argument"]',
  read: listOf(readSelector),
  default: [],
});

export const IGNORE = defineSetting({
  key: "ignore",
  description: "Rules not to run.",
  example: '["cuda/double-literal"]',
  read: listOf(readSelector),
  default: [],
});

export const PER_FILE_IGNORES = defineSetting({
  key: "per-file-ignores",
  description: "Rules not to run on the files that match a pattern.",
  example: '{ "tests/" = ["cython/missing-noexcept"] }',
  read: entriesOf(text, listOf(readSelector)),
  default: [],
});

export const SEVERITY = defineSetting({
  key: "severity",
  description: "Another severity (`error`, `warning` or `info`) for a rule or group.",
  example: '{ "cython/missing-noexcept" = "error" }',
  read: entriesOf(readSelector, oneOf(SEVERITIES)),
  default: [],
});

export const FAIL_ON = defineSetting<Severity>({
  key: "fail-on",
  description: "The lowest severity that fails a run and that the review bot comments on.",
  example: '"error"',
  read: oneOf(SEVERITIES),
  default: "warning",
});

export const EXCLUDE = defineSetting<readonly string[]>({
  key: "exclude",
  description: "Patterns that a walk leaves out, in place of the default list of vendored folders.",
  example: '["bundled/"]',
  read: listOf(text),
  default: [
    "third_party/",
    "third-party/",
    "thirdparty/",
    "3rdparty/",
    "vendor/",
    "vendored/",
    "_vendor/",
    "extern/",
    "external/",
    "externals/",
    "subprojects/",
    "_deps/",
  ],
});

export const EXTEND_EXCLUDE = defineSetting({
  key: "extend-exclude",
  description: "Patterns that a walk leaves out as well.",
  example: '["benchmarks/", "*_generated.h"]',
  read: listOf(text),
  default: [],
});

export const BASELINE = defineSetting<string | undefined>({
  key: "baseline",
  description: "The baseline file, relative to the settings file.",
  example: '"extlint-baseline.json"',
  read: text,
  default: undefined,
});

export const ROOT = defineSetting({
  key: "root",
  description: "Makes this folder a project of its own, although it lies inside a repository.",
  example: "true",
  read: boolean,
  default: false,
});

export const coreSettings: readonly Setting<unknown>[] = [
  SELECT,
  EXTEND_SELECT,
  IGNORE,
  PER_FILE_IGNORES,
  SEVERITY,
  FAIL_ON,
  EXCLUDE,
  EXTEND_EXCLUDE,
  BASELINE,
  ROOT,
];
