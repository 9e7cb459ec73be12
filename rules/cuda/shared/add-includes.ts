import {
  CCCL_HEADER,
  type CppModel,
  CudaUnit,
  conditionsAt,
  hostSourceReaching,
  type Include,
  includeGuardOf,
  includesOf,
  isCudaFile,
  isImpliedAt,
  isStandardHeader,
  reachesCccl,
  spansWithin,
} from "../../../parsers/cpp/index.ts";
import { countLeading, type Edit, groupBy, oncePer, remember, replace } from "../../../src/core/index.ts";

/** Where new lines go, and what surrounds them. */
interface Slot {
  readonly at: number;
  readonly before?: string;
  readonly after?: string;
}

/** Whether the file itself includes `header` for the code at `offset`. */
export function isIncludedAt(model: CppModel, offset: number, header: string): boolean {
  return includesFor(model, offset).some((include) => include.header === header);
}

/**
 * Includes the headers that the code at `offset` lacks, in the file's own grouping and order, and only for builds
 * that compile that code or already use CCCL.
 */
export function addIncludes(model: CppModel, offset: number, headers: readonly string[]): Edit[] {
  return remember(knownEdits(model), `${placeOf(model, offset)} ${headers}`, () =>
    includeEdits(model, offset, headers),
  );
}

const knownEdits = oncePer((_: CppModel) => new Map<string, Edit[]>());
const knownIncludes = oncePer((_: CppModel) => new Map<string, Include[]>());

/** Equal for two offsets that have the same includes above them and the same conditions around them. */
function placeOf(model: CppModel, offset: number): string {
  return `${includesAbove(model, offset)} ${model.outline.branches.at(offset)?.start}`;
}

function includesAbove(model: CppModel, offset: number): number {
  // A macro's body is looked up where it is expanded, below the includes.
  const limit = model.outline.macroAt(offset) ? Math.max(offset, model.outline.startOfCode()) : offset;
  return countLeading(includesOf(model), ({ start }) => start < limit);
}

function includeEdits(model: CppModel, offset: number, headers: readonly string[]): Edit[] {
  const missing = headers.filter((header) => !isIncludedAt(model, offset, header)).sort();
  const slots = missing.map((header) => ({ header, ...slotFor(model, offset, header) }));
  return [...groupBy(slots, ({ at }) => at).values()].flatMap((shared) => {
    const [{ at, before = "", after = "" }] = shared;
    const lines = shared.map(({ header }) => `#include <${header}>\n`);
    const place = model.file.at(at);
    // Bare lines can be merged in order with those of other fixes.
    if (before + after === "") return lines.map((line) => ({ ...replace(place, line), sortKey: line }));
    return replace(place, before + lines.join("") + after);
  });
}

function isAtFileScope({ outline }: CppModel, offset: number): boolean {
  return offset < outline.startOfCode() || !outline.itemAround(offset);
}

function includesFor(model: CppModel, offset: number): Include[] {
  return remember(knownIncludes(model), placeOf(model, offset), () =>
    includesOf(model)
      .slice(0, includesAbove(model, offset))
      .filter(({ start }) => isImpliedAt(model, start, model, offset) && isAtFileScope(model, start)),
  );
}

/** Those under the fewest conditions, and of these the ones above all code if there are any. */
function outermost(model: CppModel, includes: readonly Include[]): Include[] {
  const depth = ({ start }: Include) => conditionsAt(model, start).length;
  const least = includes.reduce((fewest, include) => Math.min(fewest, depth(include)), Number.POSITIVE_INFINITY);
  const shallow = includes.filter((include) => depth(include) === least);
  const leading = shallow.filter(({ start }) => start < model.outline.startOfCode());
  return leading.length > 0 ? leading : shallow;
}

function slotFor(model: CppModel, offset: number, header: string): Slot {
  const includes = includesFor(model, offset);
  const kin = outermost(
    model,
    includes.filter((include) => CCCL_HEADER.test(include.header)),
  );
  if (kin.length > 0) return besideKin(model, includes, kin, header);

  const conditions = conditionsAt(model, offset);
  const isForCudaOnly = () =>
    isCudaFile(model.file) && !/HIP|ROCM/.test(conditions.join()) && !hostSourceReaching(model);
  if (conditions.length === 0 || reachesCccl(model, -1) || isForCudaOnly())
    return amongOthers(model, outermost(model, includes), header);
  const alike = includes.filter(({ start }) => conditionsAt(model, start).length === conditions.length);
  if (alike.length > 0) return amongOthers(model, alike, header);
  const branch = model.outline.branches.at(offset);
  if (branch && isAtFileScope(model, branch.start)) return { at: branch.start + 1 };
  const last = outermost(model, includes).at(-1);
  const { at, before = "", after = "" } = last ? { at: lineAfter(last) } : atTop(model);
  const test = conditions.map((condition) =>
    conditions.length > 1 && condition.includes("|") ? `(${condition})` : condition,
  );
  return { at, before: `${before}#if ${test.join(" && ")}\n`, after: `#endif\n${after}` };
}

function lineAfter({ end }: { end: number }): number {
  return end + 1;
}

/** Runs of includes with no blank line or other directive between them. */
function groupsOf({ file }: CppModel, includes: readonly Include[]): Include[][] {
  const groups: Include[][] = [];
  includes.forEach((include, index) => {
    const previous = includes[index - 1];
    const isAdjacent = previous && /^\n(?:[ \t]*\/\/.*\n)*[ \t]*$/.test(file.text.slice(previous.end, include.start));
    if (isAdjacent) groups.at(-1)?.push(include);
    else groups.push([include]);
  });
  return groups;
}

function isSorted(includes: readonly Include[]): boolean {
  return includes.every(({ header }, index) => index === 0 || (includes[index - 1] as Include).header <= header);
}

/** After the last of `includes` that sorts before the header, or else above the first. */
function inOrder({ file }: CppModel, includes: readonly Include[], header: string): Slot {
  const previous = includes.findLast((include) => include.header < header);
  return { at: previous ? lineAfter(previous) : file.lineAround(includes[0]?.start ?? 0).start };
}

function besideKin(model: CppModel, includes: readonly Include[], kin: readonly Include[], header: string): Slot {
  const folder = header.slice(0, header.lastIndexOf("/") + 1);
  const library = header.slice(0, header.indexOf("/") + 1);
  const inFolder = (prefix: string) => kin.find((include) => include.header.startsWith(prefix));
  const anchor = inFolder(folder) ?? inFolder(library) ?? inFolder("thrust/") ?? (kin[0] as Include);
  const group = groupsOf(model, includes).find((members) => members.includes(anchor)) ?? [anchor];
  const choices = [
    group.filter((include) => include.header.startsWith(library)),
    isSorted(group) && group.every(({ isAngled }) => isAngled) ? group : [],
    group.filter((include) => CCCL_HEADER.test(include.header)),
  ];
  return inOrder(model, choices.find((choice) => choice.length > 0) ?? [anchor], header);
}

/** Where a file has no include of CCCL yet: with the CUDA runtime's, or else above the standard library's. */
function amongOthers(model: CppModel, includes: readonly Include[], header: string): Slot {
  const groups = groupsOf(model, includes);
  const last = includes.at(-1);
  if (!last) return atTop(model);
  const runtime = groups.findLast((group) =>
    group.some((include) => /^(?:cuda\w*|cooperative_groups)\.h$/.test(include.header)),
  );
  const angled = (runtime ?? (groups.length === 1 ? includes : [])).filter(({ isAngled }) => isAngled);
  // Some headers, such as Python's, must stay first.
  const mayLead = angled.every((include) => !include.header.endsWith(".h") || /^cuda/.test(include.header));
  if (angled.length > 0 && isSorted(angled) && mayLead) return inOrder(model, angled, header);
  if (runtime || groups.length === 1) return { at: lineAfter(runtime?.at(-1) ?? last) };
  const standard = groups.findLastIndex((group) => group.every((include) => isStandardHeader(include.header)));
  const above = standard === groups.length - 1 ? groups.at(-2)?.at(-1) : undefined;
  const isPlainGap = above && model.file.text.slice(above.end, groups.at(-1)?.[0]?.start).trim() === "";
  return { at: lineAfter(isPlainGap ? above : last), before: "\n" };
}

/** Below the include guard or `#pragma once`, or else below the comment that heads the file. */
function atTop(model: CppModel): Slot {
  const { outline, file } = model;
  const guard = includeGuardOf(model);
  const once = outline.directives("pragma").find((pragma) => outline.operandOf(pragma).trim() === "once");
  const opening =
    (guard && spansWithin(outline.macros(), guard)[0]) ?? (once && !outline.branches.at(once.start) ? once : undefined);
  if (opening)
    return { at: lineAfter(opening), before: "\n", after: file.text[lineAfter(opening)] === "\n" ? "" : "\n" };
  const first = Math.min(outline.startOfCode(), outline.lexical.directives[0]?.start ?? file.text.length);
  const heading = spansWithin(model.comments(), { start: 0, end: first }).find(({ end }) =>
    /^[ \t]*\n[ \t]*\n/.test(file.text.slice(end, end + 100)),
  );
  if (heading) return { at: file.lineAround(heading.end).end + 1, before: "\n" };
  const top = file instanceof CudaUnit ? file.span.start : 0;
  return { at: top > 0 && file.text[top] === "\n" ? top + 1 : top, after: "\n" };
}
