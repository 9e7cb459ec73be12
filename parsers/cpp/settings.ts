import {
  defineSetting,
  didYouMean,
  invalid,
  listOf,
  reader,
  refine,
  type Setting,
  tableOf,
  text,
} from "../../src/core/index.ts";
import { FAMILIES, type Family, table } from "./cccl/table.ts";

/** Major and minor as one number that orders them: 2.8 is 208. */
export function versionNumber(version: string): number {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major * 100 + minor;
}

const VERSION = /^[1-9](\.\d{1,2}){0,2}$/;

export const CCCL_MIN = defineSetting<string | undefined>({
  key: "cuda.cccl-min",
  description:
    "The oldest CCCL that the project builds with (CUDA 12.4 has 2.3, 12.8 has 2.7, 12.9 has 2.8 and 13.0 has 3.0). " +
    "It decides which renames to `cuda::std` are safe, and which have a target at all.",
  example: '"3.0"',
  read: reader({ type: "string", pattern: VERSION.source }, (value, key) => {
    if (typeof value === "string" && VERSION.test(value)) return value;
    throw invalid(key, 'a version of CCCL (not of CUDA) in quotes, such as "3.0"');
  }),
  default: undefined,
});

export const KEEP_THRUST = defineSetting<readonly Family[]>({
  key: "cuda.keep-thrust",
  description:
    "Families of Thrust names that stay as they are: `complex`, `tuple` (with `pair`), `functional`, `minmax`, `swap`, " +
    "`iterator` or `reverse_iterator`. Any name of a family, such as `distance`, stands for all of it.",
  example: '["complex"]',
  read: listOf(
    refine(text, (written, key) => {
      const name = written.replace(/^thrust::/, "");
      const family = FAMILIES.find((known) => known === name) ?? table().get(`thrust::${name}`)?.family;
      if (family) return family;
      throw invalid(key, `a list of families of Thrust names; for \`${name}\`, ${didYouMean(name, FAMILIES)}`);
    }),
  ),
  default: [],
});

export const NVRTC_SOURCES = defineSetting<readonly string[]>({
  key: "cuda.nvrtc-sources",
  description: "Patterns of the files that NVRTC compiles, beside those that extlint can trace from its calls.",
  example: '["src/jit/"]',
  read: listOf(text),
  default: [],
});

export interface Ban {
  readonly name?: string;
  readonly include?: string;
  readonly message?: string;
  readonly replacement?: string;
  readonly paths?: readonly string[];
}

const readBan = tableOf<Required<Ban>>({
  name: text,
  include: text,
  message: text,
  replacement: text,
  paths: listOf(text),
});

export const BANNED = defineSetting<readonly Ban[]>({
  key: "cpp.banned",
  description:
    "What `cpp/banned-name` reports. Each entry has a `name` (a qualified name or a namespace) or an `include` " +
    "(a glob), and may have a `message`, a `replacement`, and `paths`: patterns of the files in which it holds.",
  example: '[{ name = "cudaMemcpyAsync", message = "Use the pinned copy.", replacement = "lib::copy_async" }]',
  read: listOf(
    refine(readBan, (ban, key) => {
      if ((ban.name === undefined) === (ban.include === undefined))
        throw invalid(key, "a list of tables that each have either `name` or `include`");
      if (ban.name !== undefined && !/^(::)?\w+(::\w+)*(::)?$/.test(ban.name))
        throw invalid(`${key}.name`, `a name such as \`lib::copy\`, not \`${ban.name}\``);
      return ban;
    }),
  ),
  default: [],
});

export const cppSettings: readonly Setting<unknown>[] = [CCCL_MIN, KEEP_THRUST, NVRTC_SOURCES, BANNED];
