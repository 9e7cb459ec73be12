import { basename } from "node:path";
import {
  CCCL_MIN,
  type CppModel,
  clashWithCccl,
  compilerWithoutCccl,
  declarationsIn,
  hostSourceWithoutCccl,
  includerInsideScope,
  isBundled,
  isCudaFile,
  isForUnusedLibrary,
  isInDebugBranch,
  isInUnknownMacro,
  isInUnusedMacro,
  isKeyword,
  isOnlyFor,
  isReachedFromCython,
  isRetired,
  isTemplateParameter,
  macroDropping,
  macroSpelling,
  mayBeBuiltWithHip,
  needsOldToolkit,
  type Row,
  reachesCccl,
  shortName,
  templateArgumentsAfter,
  type Use,
  versionNumber,
} from "../../../parsers/cpp/index.ts";
import { type Edit, type Fix, type Migration, quote, type Settings, type Severity } from "../../../src/core/index.ts";
import { addIncludes, isIncludedAt } from "./add-includes.ts";
import { rewriteUse } from "./rewrites.ts";

/** The part of a report that says what `--fix` does. */
export type Outcome = { fix: Fix; noFixBecause?: undefined } | { fix?: undefined; noFixBecause: string };

export type Rename<U extends Use = Use> = Outcome & { readonly use: U };

/** What a rename is a part of. */
interface Company {
  readonly migration: Migration;
  /** What the family's uses in this file need. One edit adds them all, so that they come out in order. */
  readonly headers: readonly string[];
  readonly tidying?: Fix["tidying"];
}

/** Whether the project's oldest CCCL, if it is known, lacks the row's target. */
export function isTooNew({ since }: Row, settings: Settings): boolean {
  const oldest = settings.get(CCCL_MIN);
  return since !== undefined && oldest !== undefined && versionNumber(oldest) < versionNumber(since);
}

/** Whether, with the project's oldest CCCL, both names are one and the same. */
export function isAlias({ safe }: Row, settings: Settings): boolean {
  if (safe === undefined || safe === "built-in") return false;
  return safe === "always" || isOldestAtLeast(settings, safe);
}

export function isOldestAtLeast(settings: Settings, version: string): boolean {
  return versionNumber(settings.get(CCCL_MIN) ?? "0") >= versionNumber(version);
}

export function headersFor(uses: readonly Use[], settings: Settings): string[] {
  return [...new Set(uses.flatMap(({ row }) => (isTooNew(row, settings) ? [] : (row.header ?? []))))];
}

export function withEdits(outcome: Outcome, more: readonly Edit[]): Outcome {
  return outcome.fix ? { fix: { ...outcome.fix, edits: [...outcome.fix.edits, ...more] } } : outcome;
}

/** Takes the fixes from all of a file's uses of one type if one has none, since half a move would not compile. */
export function allOrNone<U extends Use>(renames: readonly Rename<U>[]): readonly Rename<U>[] {
  const stuck = renames.find(({ fix }) => !fix)?.use;
  if (!stuck) return renames;
  const noFixBecause = `it must move together with ${quote(stuck.row.from)} on line ${stuck.file.lineOf(stuck.start)}, which has no fix`;
  return renames.map((rename) => (rename.fix ? { use: rename.use, noFixBecause } : rename));
}

/** The fix of one use: its rewrite, and the include that the target needs. */
export function fixUse(model: CppModel, settings: Settings, use: Use, company?: Company): Outcome {
  const { row } = use;
  const noFixBecause = obstacleAt(model, settings, use);
  const edits = noFixBecause ?? rewriteUse(model, use);
  if (typeof edits === "string") return { noFixBecause: edits };
  const headers = company?.headers ?? headersFor([use], settings);
  const risk = riskOf(model, settings, use) ?? headerRisk(model, use, company);
  const speller = risk ? undefined : macroSpelling(model, use.start);
  return {
    fix: {
      title: row.to === "" ? "Remove the base class" : `Use ${quote(row.to)}`,
      edits: [...edits, ...addIncludes(model, use.start, headers)],
      // Where both names are one, the family need not wait for a place that a macro spells out.
      migration: speller ? undefined : company?.migration,
      tidying: speller ? undefined : company?.tidying,
      unsafeBecause: risk ?? (speller && `the macro ${quote(speller)} makes a string or a name of this argument`),
    },
  };
}

/** What the new include may break. */
function headerRisk(model: CppModel, use: Use, company: Company | undefined): string | undefined {
  const { row, start } = use;
  // A family is as safe in one file as in the next.
  if (!row.header || (!company && isIncludedAt(model, start, row.header))) return undefined;
  const otherCompiler = () =>
    compilerWithoutCccl(model.project) ?? (!company && mayBeBuiltWithHip(model, start) ? "HIP" : undefined);
  const compiler = row.header.startsWith("cuda/") && otherCompiler();
  if (compiler) return `the project also builds with ${compiler}, which cannot find <${row.header}>`;
  return reachesCccl(model, start) || provesCccl(model, use) ? undefined : clashWithCccl(model);
}

/** Code that names Thrust or CUB has CCCL in every build, unless a macro keeps the name from the compiler. */
function provesCccl(model: CppModel, { row, start }: Use): boolean {
  if (row.from.startsWith("std::") || model.outline.macroAt(start)) return false;
  return !macroDropping(model, start) && !isInUnknownMacro(model, start);
}

/** Why no rewrite of this use would build. */
function obstacleAt(model: CppModel, settings: Settings, use: Use): string | undefined {
  const { row } = use;
  if (row.unfixable) return row.unfixable;
  if (isTooNew(row, settings))
    return `${quote(row.to)} needs CCCL ${row.since}, and \`cuda.cccl-min\` is ${settings.get(CCCL_MIN)}`;
  if (row.safe === "built-in" && /\blong double\b|\bdouble long\b/.test(meaningOf(model, argumentOf(model, use)))) {
    return "`cuda::std::numeric_limits<long double>` has no values in CCCL 3.0";
  }
  if (isInheritedByName(model, use)) return `the class also calls its base ${quote(shortName(row.from))}`;
  const includer = row.header ? includerInsideScope(model) : undefined;
  if (includer)
    return `${basename(includer.file.path)} includes this file inside a scope, where <${row.header}> cannot go`;
  if (!row.header || reachesCccl(model, use.start) || provesCccl(model, use)) return undefined;
  const dropper = macroDropping(model, use.start);
  if (dropper && !isOnlyFor(model, use.start, "cuda"))
    return `a build in which ${quote(dropper)} drops this code may not find <${row.header}>`;
  const source = hostSourceWithoutCccl(model, use.start);
  if (!source) return undefined;
  const compiled = source === model ? "this file" : `this file through ${basename(source.file.path)}`;
  return `a host compiler gets ${compiled} and may not find <${row.header}>, so choose an alias with \`#ifdef __CUDACC__\``;
}

const ARITHMETIC =
  /^(?:(?:const|signed|unsigned|short|long|int|char|wchar_t|char16_t|char32_t|bool|float|double)\b ?)+$|^(?:(?:::)?(?:cuda::)?std::|::)?(?:u?int(?:_fast|_least)?(?:8|16|32|64|ptr|max)_t|size_t|ptrdiff_t)$/;

function argumentOf(model: CppModel, { end }: Use): string {
  const [argument] = templateArgumentsAfter(model, end)?.items ?? [];
  return argument ? model.file.slice(argument).replace(/\s+/g, " ") : "";
}

/** What an alias of the file stands for. Any other type stands for itself. */
function meaningOf(model: CppModel, type: string): string {
  const [alias] = /^\w+$/.test(type) && !isKeyword(type) ? declarationsIn(model, type) : [];
  const words = alias?.item.tokens.map(({ text }) => text).filter((text) => !/^(?:using|typedef|=|;)$/.test(text));
  if (!words || words.at(-2) === "::") return type;
  return words.toSpliced(words.indexOf(type), 1).join(" ").replace(/ ?:: /g, "::");
}

function riskOf(model: CppModel, settings: Settings, use: Use): string | undefined {
  const { row } = use;
  if (row.safe === "built-in") {
    const type = argumentOf(model, use);
    if (
      !ARITHMETIC.test(type) ||
      !ARITHMETIC.test(meaningOf(model, type)) ||
      isTemplateParameter(model.outline.itemsAt(use.start)[0], type)
    )
      return `\`cuda::std\` ignores a \`${row.from}\` that is specialized for ${quote(type || "T")}, and gives zero`;
    const needsCccl = row.status === "removed" || (isCudaFile(model.file) && !isReachedFromCython(model, use.start));
    return needsCccl ? undefined : "a host compiler that gets this header may not find <cuda/std/limits>";
  }
  if (isAlias(row, settings)) {
    return isSpecializedTwice(model, use)
      ? `the file may now declare the same thing twice for ${quote(row.to)}`
      : undefined;
  }
  const isVersionUnknown = row.safe !== undefined && settings.get(CCCL_MIN) === undefined;
  return isVersionUnknown ? `${row.risk}; set \`cuda.cccl-min\` if the project needs ${row.safe} or later` : row.risk;
}

/** As in `struct S : cub::Sum { S() : Sum() {} };`. */
function isInheritedByName(model: CppModel, { row, start }: Use): boolean {
  if (!row.to.endsWith("<>")) return false;
  const bare = new RegExp(`(?<!cub::)\\b${shortName(row.from)}\\b`);
  return model.outline
    .itemsAt(start)
    .some(
      ({ kind, body, source }) =>
        kind === "class" && body && start < body.start && bare.test(source.code.slice(body.start, body.end)),
    );
}

/** A file may have overloads or specializations for both `cub::Sum` and `plus<>`, which the rename makes equal. */
function isSpecializedTwice(model: CppModel, { row, start }: Use): boolean {
  if (!row.to.endsWith("<>") || !model.file.text.includes(shortName(row.to).slice(0, -1))) return false;
  const isInSignature = (offset: number) =>
    model.outline
      .itemsAt(offset)
      .some((item) => offset < item.head.end && (item.kind === "class" || item.name?.isFunction));
  const others = model.file.text.matchAll(new RegExp(`\\b${shortName(row.to).slice(0, -1)}\\s*(?:void\\s*)?>`, "g"));
  return isInSignature(start) && [...others].some(({ index }) => model.outline.isCode(index) && isInSignature(index));
}

/**
 * A removed name costs nothing in a source that is never compiled, in a macro that nothing uses, or in a project that
 * is tied to an older toolkit. A copied file is mended by copying a newer one.
 */
export function severityOfRemoval(model: CppModel, offset: number): Severity | undefined {
  const isMoot = isRetired(model) || isBundled(model) || isInUnusedMacro(model, offset) || needsOldToolkit(model);
  const isLeftOut = isInDebugBranch(model, offset) || isForUnusedLibrary(model, offset);
  return isMoot || isLeftOut ? "info" : undefined;
}
