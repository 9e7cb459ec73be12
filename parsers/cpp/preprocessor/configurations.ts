import { oncePer, remember } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { type Branch, branchesBefore, withParents } from "../outline/branches.ts";
import { spansWithin } from "../outline/outline.ts";
import {
  ANY,
  type Condition,
  canBeFalse,
  canBeTrue,
  EITHER,
  evaluate,
  FALSE,
  parseCondition,
  type Range,
  TRUE,
} from "./condition.ts";
import { includesOf } from "./includes.ts";
import { bodyOf, macrosNamed } from "./macros.ts";

/** The value of a macro, or `null` if it is not defined. */
export type Fact = readonly [name: RegExp, value: Range | null];

export const atLeast = (low: number): Range => [low, Number.POSITIVE_INFINITY];

const HIP_MACRO = /(?:^|_)(?:HIP(?:CC|RTC)?|ROCM|HCC|AMDGCN|AMDGPU)(?:_|$)(?!PLATFORM_NV)/i;
export const CUDA_COMPILER = /^__(?:CUDACC|NVCC)__$/;

/** For each kind of build, what the preprocessor knows in every build that is not of that kind. */
const OTHERWISE = {
  hip: [[HIP_MACRO, null]],
  /** CUDA before 13.0, CCCL before 3.0, or a C++ standard that they no longer take. */
  "old-version": [
    [
      /^__CUDACC_VER_MAJOR__$|^__CUDA_API_VER_MAJOR__$|^(?:\w+_)?(?:CUDA|CUDART|NVCC)_(?:VER(?:SION)?_MAJOR|MAJOR(?:_VERSION)?)$/,
      atLeast(13),
    ],
    [/^(?:CCCL|CUB|THRUST)_(?:MAJOR_VERSION|VERSION_MAJOR)$/, atLeast(3)],
    [/^__CUDACC_VER_(?:MINOR|BUILD)__$|^(?:CCCL|CUB|THRUST)_(?:SUB)?MINOR_VERSION$/, atLeast(0)],
    [/^(?:CUDA|CUDART|__CUDA_API)_VERSION$/, atLeast(13_000)],
    [/^__CUDACC_VER__$/, atLeast(130_000)],
    [/^(?:CUB|THRUST)_VERSION$/, atLeast(300_000)],
    [/^CCCL_VERSION$|^_LIBCUDACXX_CUDA_API_VERSION$/, atLeast(3_000_000)],
    [/^__cplusplus$/, atLeast(201_703)],
  ],
  /** GPUs before Volta. This takes the code for device code, so the `#else` of `#if __CUDA_ARCH__ >= 700` counts. */
  "old-architecture": [[/^__CUDA_ARCH__$/, atLeast(700)]],
  /** Never compiled for a GPU. */
  host: [
    [/^__CUDA_ARCH__$/, atLeast(100)],
    [CUDA_COMPILER, TRUE],
  ],
  /** Never compiled for the host. */
  device: [[/^__CUDA_ARCH__$|^__CUDACC_RTC__$|^__HIP_DEVICE_COMPILE__$/, null]],
  /** Seen only by a CUDA compiler. */
  cuda: [[/^__(?:CUDACC|NVCC|CUDA|CUDA_ARCH|CUDACC_RTC|CUDACC_VER_M(?:AJ|IN)OR)__$|^_NVHPC_CUDA$/, null]],
  /** Never seen by one. */
  "non-cuda": [[CUDA_COMPILER, TRUE]],
  "relaxed-constexpr": [[/^__CUDACC_RELAXED_CONSTEXPR__$/, null]],
  debug: [
    [/^NDEBUG$/, TRUE],
    [/^__CUDACC_DEBUG__$|^_?DEBUG$/, null],
  ],
  /** Never seen by NVRTC. */
  "ahead-of-time": [
    [/^__CUDACC_RTC__$|^__CUDACC__$/, TRUE],
    [/^__CUDA_ARCH__$|^__cplusplus$/, atLeast(1)],
  ],
} satisfies Record<string, Fact[]>;

type BuildKind = keyof typeof OTHERWISE;

/**
 * Whether the conditions around `offset` keep it out of every build but those of the given kinds. The project's own
 * macros are followed: `#if LIB_HAS_CCCL3` counts if that macro is defined by a version test.
 */
export function isOnlyFor(model: CppModel, offset: number, ...kinds: BuildKind[]): boolean {
  if (kinds.includes("hip") && isHipFile(model)) return true;
  const branch = model.outline.branches.at(offset);
  if (!branch) return false;
  return remember(verdicts(branch), kinds.join(), () => !new Configuration(factsOutside(kinds)).mayTake(model, branch));
}

/** Whether a branch is chosen by a test for HIP, and CUDA builds take it, as with `#ifndef USE_ROCM`. */
export function isSkippedOnlyByHip(model: CppModel, branch: Branch): boolean {
  const words = branch.alternatives.flatMap(({ test }) => test.match(/\w+/g) ?? []);
  return words.some((word) => HIP_MACRO.test(word)) && !isOnlyFor(model, branch.start, "hip");
}

/** A file that includes HIP's runtime whatever the build. */
const isHipFile = oncePer((model: CppModel) =>
  includesOf(model).some(
    ({ header, start }) => header === "hip/hip_runtime.h" && conditionsAt(model, start).length === 0,
  ),
);

const verdicts = oncePer((_: Branch) => new Map<string, boolean>());

/** Offsets are those of `branch.test`. */
export const conditionOf = oncePer((branch: Branch): Condition | undefined => parseCondition(branch.test));

/** The tests that decide whether `offset` is compiled: those of its branches, and of the branches before them. */
export function testsAround(model: CppModel, offset: number): string[] {
  const branches = model.outline.branches.around(offset).flatMap((branch) => [...branchesBefore(branch), branch]);
  return branches.filter((branch) => !isIncludeGuard(model, branch)).map(({ test }) => test);
}

/** What must hold for `offset` to be compiled, one expression for each branch that is taken or passed over. */
export function conditionsAt(model: CppModel, offset: number): readonly string[] {
  const branch = model.outline.branches.at(offset);
  if (!branch) return [];
  return remember(branchConditions, branch, () =>
    withParents(branch)
      .reverse()
      .filter((around) => !isIncludeGuard(model, around))
      .flatMap((around) => [...branchesBefore(around).map(whenPassedOver), tidy(around.test)])
      .filter(Boolean),
  );
}

const branchConditions = new WeakMap<Branch, readonly string[]>();

const whenPassedOver = oncePer(({ test }: Branch) => negated(tidy(test)));

function tidy(test: string): string {
  return test
    .replace(/\s+/g, " ")
    .replace(/\bdefined ?(?:\( ?(\w+) ?\)|(\w+))/g, "defined($1$2)")
    .replace(/! /g, "!");
}

function negated(test: string): string {
  if (!/^!?(?:defined\(\w+\)|\w+)$/.test(test)) return `!(${test})`;
  return test.startsWith("!") ? test.slice(1) : `!${test}`;
}

/** Whether `offset` in `model` is compiled whenever `known` in `other` is, as far as the conditions' text shows. */
export function isImpliedAt(model: CppModel, offset: number, other: CppModel, known: number): boolean {
  return conditionsAt(model, offset).every((condition) => conditionsAt(other, known).includes(condition));
}

/** Whether every build that is not of the given kinds compiles `offset`. */
export function isAlwaysOutside(model: CppModel, offset: number, ...kinds: BuildKind[]): boolean {
  return new Configuration(factsOutside(kinds)).mustTake(model, model.outline.branches.at(offset));
}

/** Whether a build with these macros, and no others known, may compile `offset`. */
export function mayCompileWith(model: CppModel, offset: number, facts: readonly Fact[]): boolean {
  return new Configuration(facts).mayTake(model, model.outline.branches.at(offset));
}

/** The values that a condition can have in such a build. */
export function valueWith(model: CppModel, condition: Condition, facts: readonly Fact[]): Range {
  return new Configuration(facts).valueOf(model, condition);
}

/** The branch of `#ifndef X` and `#define X` around the file. */
export const includeGuardOf = oncePer(({ outline, file }: CppModel): Branch | undefined => {
  const { directives } = outline.lexical;
  return outline.branches.all.find((branch) => {
    const name = /^!\s*defined\s*\(?\s*(\w+)\s*\)?$/.exec(branch.test)?.[1];
    if (!name || branch.parent || branch.alternatives.length > 1) return false;
    const [macro] = spansWithin(outline.macros(), branch);
    if (macro?.name !== name || !/^\s*1?\s*$/.test(outline.maskedBody(macro.body))) return false;
    return directives.at(-1)?.start === branch.end || branch.end - branch.start > file.text.length / 2;
  });
});

function isIncludeGuard(model: CppModel, branch: Branch): boolean {
  return branch === includeGuardOf(model);
}

function factsOutside(kinds: readonly BuildKind[]): Fact[] {
  return kinds.flatMap((kind): Fact[] => OTHERWISE[kind]);
}

/** Bounds the search through macros that are defined in terms of others. */
const MOST_LOOKUPS = 200;

class Configuration {
  /** The macros being looked up, and what is asked of each. */
  private readonly following = new Map<string, Condition["kind"]>();
  private lookups = 0;

  constructor(private readonly facts: readonly Fact[]) {}

  mayTake(model: CppModel, innermost: Branch | undefined): boolean {
    return withParents(innermost).every(
      (branch) =>
        canBeTrue(this.test(model, branch)) &&
        branchesBefore(branch).every((earlier) => canBeFalse(this.test(model, earlier))),
    );
  }

  mustTake(model: CppModel, innermost: Branch | undefined): boolean {
    return withParents(innermost).every(
      (branch) =>
        isIncludeGuard(model, branch) ||
        (!canBeFalse(this.test(model, branch)) &&
          branchesBefore(branch).every((earlier) => !canBeTrue(this.test(model, earlier)))),
    );
  }

  private test(model: CppModel, branch: Branch): Range {
    return branch.test === "" ? TRUE : this.valueOf(model, conditionOf(branch));
  }

  valueOf(model: CppModel, condition: Condition | undefined): Range {
    return condition ? evaluate(condition, (leaf) => this.leaf(model, leaf)) : ANY;
  }

  private leaf(model: CppModel, leaf: Condition & { name: string }): Range {
    const { kind, name } = leaf;
    if (name === "true" || name === "false") return name === "true" ? TRUE : FALSE;
    const [, fact] = this.facts.find(([pattern]) => pattern.test(name)) ?? [];
    if (fact !== undefined) return fact === null ? FALSE : kind === "defined" ? TRUE : fact;
    const unknown = kind === "defined" ? EITHER : ANY;
    // Under `#if ... && !defined(X)`, a definition of X leaves it defined either way.
    if (kind === "defined" && this.following.get(name) === "defined") return FALSE;
    // Names with two underscores are the compiler's, whatever a shim makes of them.
    if (name.startsWith("__") || this.following.has(name) || ++this.lookups > MOST_LOOKUPS) return unknown;
    this.following.set(name, kind);
    const value = this.projectMacro(model, leaf);
    this.following.delete(name);
    return value ?? unknown;
  }

  /** Only what the facts decide counts: a plain `#define USE_X 0` is a default that a build may change. */
  private projectMacro(model: CppModel, leaf: Condition & { name: string }): Range | undefined {
    const all = macrosNamed(model, leaf.name);
    const branchOf = (macro: (typeof all)[number]) => macro.model.outline.branches.at(macro.start);
    const possible = all.filter((macro) => this.mayTake(macro.model, branchOf(macro)));
    if (possible.length === 0) return all.length > 0 ? FALSE : undefined;
    const isDecided = possible.length < all.length;
    if (leaf.kind === "defined") {
      const isConditional = (macro: (typeof all)[number]) => testsAround(macro.model, macro.start).length > 0;
      return possible.some((macro) => isConditional(macro) && this.mustTake(macro.model, branchOf(macro)))
        ? TRUE
        : undefined;
    }
    const ranges = possible.map((macro) => {
      const values = leaf.kind === "call" ? leaf.operands.split(",") : [];
      const body = bodyOf(macro).replace(/\w+/g, (word) => values[macro.parameters?.indexOf(word) ?? -1] ?? word);
      const condition = parseCondition(body);
      const isSure =
        isDecided ||
        (testsAround(macro.model, macro.start).length > 0
          ? this.mustTake(macro.model, branchOf(macro))
          : condition?.kind !== "number");
      return isSure ? this.valueOf(model, condition) : ANY;
    });
    return [Math.min(...ranges.map(([low]) => low)), Math.max(...ranges.map(([, high]) => high))];
  }
}
