import { SEVERITIES } from "../core/rule.ts";

const OUTPUT_FORMATS = ["text", "concise", "json", "sarif", "github", "gitlab", "rdjson"] as const;

export interface Option {
  /** `list` is comma-separated and may be repeated. So is `paths`, whose items may hold spaces. */
  readonly type: "boolean" | "string" | "list" | "paths";
  /** One letter. */
  readonly alias?: string;
  readonly describe: string;
  readonly choices?: readonly string[];
}

const SELECTION_OPTIONS = {
  select: { type: "list", describe: "Rules to run: ids, groups or ALL, separated by commas" },
  "extend-select": { type: "list", describe: "Rules to run as well" },
  ignore: { type: "list", describe: "Rules not to run" },
  "fail-on": { type: "string", choices: SEVERITIES, describe: "The lowest severity that counts (default: warning)" },
  since: { type: "string", describe: "Report only findings that are new since the merge base with this git ref" },
  baseline: { type: "string", describe: "Hide the findings listed in this file" },
  "no-baseline": { type: "boolean", describe: "Use no baseline, whatever the settings say" },
} as const;

const INPUT_OPTIONS = {
  config: { type: "string", describe: "Use this settings file instead of the nearest" },
  exclude: { type: "paths", describe: "Patterns to leave out as well, separated by commas" },
  "force-exclude": { type: "boolean", describe: "Apply excludes to paths given by name too" },
  jobs: { type: "string", describe: "The most threads to use (default: one a core)" },
} as const;

const OUTPUT_OPTIONS = {
  "output-format": { type: "string", choices: OUTPUT_FORMATS, describe: "How to report (default: text)" },
  strict: { type: "boolean", describe: "Parse everything, and fail if any code could not be read" },
  quiet: { type: "boolean", alias: "q", describe: "Print no summary, and so nothing if all is well" },
  "exit-zero": { type: "boolean", describe: "Exit with 0 even if there are findings" },
  "stdin-filename": { type: "string", describe: "Read this file's contents from standard input" },
} as const;

export const COMMANDS = {
  lint: {
    usage: ["check [paths..]", "$0"],
    describe: "Lint files and folders (default: .)",
    options: {
      fix: { type: "boolean", describe: "Apply safe fixes, and report what remains" },
      "unsafe-fixes": { type: "boolean", describe: "With --fix or --diff: unsafe fixes too" },
      diff: { type: "boolean", describe: "Print the fixes as a patch, and write nothing" },
      "add-ignores": { type: "boolean", describe: "Write a suppression comment above each finding" },
      ...SELECTION_OPTIONS,
      "update-baseline": { type: "boolean", describe: "Write the current findings to the baseline file" },
      "show-files": { type: "boolean", describe: "List the files that would be linted, and stop" },
      statistics: { type: "boolean", describe: "Count the findings of each rule" },
      ...OUTPUT_OPTIONS,
      ...INPUT_OPTIONS,
    },
  },
  rule: { usage: "rule [id]", describe: "List the rules, or explain one", options: {} },
  parse: {
    usage: "parse [paths..]",
    describe: "Parse everything, run no rule, and report what is unread",
    options: { ...OUTPUT_OPTIONS, ...INPUT_OPTIONS },
  },
  review: {
    usage: "review [paths..]",
    describe: "Comment on a pull request's new findings",
    options: {
      repo: { type: "string", describe: "OWNER/NAME (default: GITHUB_REPOSITORY)" },
      pr: { type: "string", describe: "The pull request's number (default: the workflow's)" },
      "dry-run": { type: "boolean", describe: "With --since: print the review's request, using no network" },
      save: { type: "string", describe: "Write the findings to this file instead of posting them" },
      from: { type: "string", describe: "Post the findings that --save wrote" },
      ...SELECTION_OPTIONS,
      ...INPUT_OPTIONS,
    },
  },
  server: {
    usage: "server",
    describe: "Serve an editor, with the Language Server Protocol",
    options: { stdio: { type: "boolean", describe: "Use standard input and output, as it does anyway" } },
  },
  schema: { usage: "schema", describe: "Print the JSON Schema of the settings", options: {} },
  completion: { usage: "completion", describe: "Print a completion script for bash or zsh", options: {} },
} as const satisfies Record<
  string,
  { usage: string | readonly string[]; describe: string; options: Record<string, Option> }
>;

export type CommandName = keyof typeof COMMANDS;

type Value<O> = O extends { choices: readonly (infer Choice)[] }
  ? Choice
  : O extends { type: "boolean" }
    ? boolean
    : O extends { type: "list" | "paths" }
      ? string[]
      : string;

type OptionsOf<Name extends CommandName> = (typeof COMMANDS)[Name]["options"];

export type Flags<Name extends CommandName> = {
  -readonly [Key in keyof OptionsOf<Name>]?: Value<OptionsOf<Name>[Key]>;
};
