import { VENDORED_FOLDERS } from "../core/paths.ts";
import { SEVERITIES, type Severity } from "../core/rule.ts";
import { boolean, defineSetting, entriesOf, listOf, oneOf, reader, type Setting, text } from "../core/setting.ts";
import { PROJECT_RULES } from "../project-rules/declaration.ts";

const selector = reader({ $ref: "#/definitions/selector" }, (value, key) => text(value, key));

export const SELECT = defineSetting<readonly string[] | undefined>({
  key: "select",
  description: "The rules to run, in place of the default ones: ids, groups or `ALL`.",
  example: '["cython", "cuda/index-overflow"]',
  read: listOf(selector),
  default: undefined,
});

export const EXTEND_SELECT = defineSetting({
  key: "extend-select",
  description: "Rules to run as well. An opt-in rule must be named by id.",
  example: '["cython/none-argument"]',
  read: listOf(selector),
  default: [],
});

export const IGNORE = defineSetting({
  key: "ignore",
  description: "Rules not to run.",
  example: '["cuda/double-literal"]',
  read: listOf(selector),
  default: [],
});

export const PER_FILE_IGNORES = defineSetting({
  key: "per-file-ignores",
  description: "Rules not to run on the files that match a pattern.",
  example: '{ "tests/" = ["cython/missing-noexcept"] }',
  read: entriesOf(text, listOf(selector)),
  default: [],
});

export const UNFIXABLE = defineSetting({
  key: "unfixable",
  description: "Rules that report as usual, but offer no fix.",
  example: '["cuda/prefer-cuda-std"]',
  read: listOf(selector),
  default: [],
});

export const SEVERITY = defineSetting({
  key: "severity",
  description: "Another severity (`error`, `warning` or `info`) for a rule or group.",
  example: '{ "cython/missing-noexcept" = "error" }',
  read: entriesOf(selector, oneOf(SEVERITIES)),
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
  default: VENDORED_FOLDERS,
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
  UNFIXABLE,
  SEVERITY,
  FAIL_ON,
  EXCLUDE,
  EXTEND_EXCLUDE,
  BASELINE,
  ROOT,
  PROJECT_RULES,
];

/** Each rule id or group that a settings file names, with its key. They can be checked once all its rules are known. */
export function selectorsIn(values: ReadonlyMap<Setting<unknown>, unknown>): [key: string, selector: string][] {
  const get = <T>(setting: Setting<T>) => (values.get(setting) ?? setting.default) as T;
  const under = (key: string, selectors: readonly string[] = []) =>
    selectors.map((name): [string, string] => [key, name]);
  return [
    ...[SELECT, EXTEND_SELECT, IGNORE, UNFIXABLE].flatMap((setting) => under(setting.key, get(setting))),
    ...get(PER_FILE_IGNORES).flatMap(([pattern, ignored]) => under(`${PER_FILE_IGNORES.key}.${pattern}`, ignored)),
    ...under(
      SEVERITY.key,
      get(SEVERITY).map(([selector]) => selector),
    ),
  ];
}
