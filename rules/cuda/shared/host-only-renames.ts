import { basename } from "node:path";
import {
  type CppModel,
  type Family,
  filesReaching,
  fullNameOf,
  hostSourceWithoutCccl,
  type Item,
  itemAround,
  mayRunOnDevice,
  namesMatching,
  namesWith,
  prototypesOf,
  rowsWith,
  shortName,
  useOf,
} from "../../../parsers/cpp/index.ts";
import { type Edit, groupBy, oncePer, quote, type Settings, type Span, spanContains } from "../../../src/core/index.ts";
import { addIncludes } from "./add-includes.ts";
import { allOrNone, fixUse, headersFor, type Rename, withEdits } from "./codemod.ts";
import { type DeviceUse, deviceUses } from "./host-only-uses.ts";
import { migration } from "./migrations.ts";
import { rename } from "./rewrites.ts";

/** The uses of one family in one function. They move together. */
type Group = readonly [DeviceUse, ...DeviceUse[]];

/** The names in a file's device code that only the host can call, each with its fix. */
export function hostOnlyRenames(model: CppModel, settings: Settings): Rename<DeviceUse>[] {
  if (deviceUses(model).length === 0) return [];
  const alone = deviceUses(model).filter(({ row, runsHostCode }) => !row.family && runsHostCode);
  return [
    ...alone.map((use) => ({ use, ...fixUse(model, settings, use) })),
    ...[...groupsIn(model).keys()].flatMap((family) => renameFamily(model, settings, family)),
  ];
}

const groupsIn = oncePer((model: CppModel) => {
  const members = deviceUses(model).filter(({ row }) => row.family);
  const groups = groupBy(members, ({ row, owner }) => `${row.family} ${owner.start}`).values();
  return groupBy(groups, ([{ row }]) => row.family as Family);
});

/** `std::get` goes unsaid beside the `std::tuple` that it is used on. */
function reportedAmong(uses: Group): DeviceUse[] {
  const running = uses.filter(({ runsHostCode }) => runsHostCode);
  const types = running.filter(({ row }) => row.status === "host-only");
  return types.length > 0 ? types : running.filter(({ row }) => /make_|tie/.test(row.from));
}

function renameFamily(model: CppModel, settings: Settings, family: Family): readonly Rename<DeviceUse>[] {
  const groups: readonly Group[] = groupsIn(model).get(family) ?? [];
  const name = `the move of the standard \`${family}\` family in device code`;
  const company = {
    headers: headersFor(groups.flat(), settings),
    migration: migration(
      model,
      name,
      (other, own) => groupsIn(other).has(family) && renameFamily(other, own, family).some(({ fix }) => fix),
    ),
  };
  const bodyEdits = (uses: Group) => [
    ...uses.map((use) => rename(model, use, use.row.to)),
    ...helperEdits(model, family, uses[0].owner),
  ];
  // A function that only takes apart what another returns follows that one.
  const followers = groups.filter(
    (uses) => uses.every(({ row }) => row.status === "companion") && reportedAmong(uses).length === 0,
  );
  const renames = groups.flatMap((uses): Rename<DeviceUse>[] => {
    const reported = reportedAmong(uses);
    if (reported.length === 0) return [];
    const item = itemWithChangedSignature(model, uses);
    const outside = item ? signatureEdits(model, settings, item, uses) : [];
    if (typeof outside === "string") return reported.map((use) => ({ use, noFixBecause: outside }));
    const callers = followers.filter(([{ owner }]) => item?.name && owner.text.includes(item.name.parts.at(-1) ?? ""));
    const more = [...outside, ...[uses, ...callers].flatMap(bodyEdits)];
    return reported.map((use) => ({ use, ...withEdits(fixUse(model, settings, use, company), more) }));
  });
  return allOrNone(renames);
}

function itemWithChangedSignature(model: CppModel, uses: Group): Item | undefined {
  const item = itemAround(model, uses[0].owner);
  const isOwn = item?.kind === "function" && item.body?.start === uses[0].owner.field("body")?.start;
  const isDeduced =
    uses[0].owner.field("type")?.is("placeholder_type_specifier") &&
    uses.some(({ start }) => model.nodeAt(start)?.closest("return_statement"));
  return isOwn && (isDeduced || uses.some(({ start }) => start < item.head.end)) ? item : undefined;
}

/** The edits of a function's prototypes, or why its signature must stay. */
function signatureEdits(model: CppModel, settings: Settings, item: Item, uses: Group): Edit[] | string {
  const [{ row, space }] = uses;
  // On the host, the two kinds of pair convert.
  const caller =
    space === "device" || uses.every((use) => use.row.from.endsWith("pair")) ? undefined : hostCallerOf(model, item);
  if (caller) return `host code at ${caller} uses this function with the \`std\` type, and must move with it`;
  const edits: Edit[] = [];
  for (const { model: other, item: prototype } of prototypesOf(model, item)) {
    if (hostSourceWithoutCccl(other, prototype.start))
      return `a host compiler gets its prototype in ${basename(other.file.path)}, and may not find ${quote(row.to)}`;
    const named = namesWith(other, "std").flatMap(
      (name) => (spanContains(prototype, name.start) && useOf(other, name)) || [],
    );
    const moved = named.filter((use) => use.row.family === row.family);
    edits.push(
      ...moved.map((use) => rename(other, use, use.row.to)),
      ...addIncludes(other, prototype.start, headersFor(moved, settings)),
    );
  }
  return edits;
}

/** The first place outside device code that names the function. */
function hostCallerOf(model: CppModel, item: Item): string | undefined {
  const word = item.name?.parts.at(-1) ?? "";
  if (!/^\w+$/.test(word)) return undefined;
  const homes = [model, ...prototypesOf(model, item).map((prototype) => prototype.model)];
  for (const user of new Set(homes.flatMap((home) => [...filesReaching(home)]))) {
    const isInHostBody = ({ start }: Span) =>
      user.outline.itemsAt(start).some(({ kind, head }) => kind === "function" && start >= head.end) &&
      !mayRunOnDevice(user, start);
    const call = namesWith(user, word).find(isInHostBody);
    if (call) return `${basename(user.file.path)}:${user.file.lineOf(call.start)}`;
  }
  return undefined;
}

/** The functions that would no longer take the family's type. */
function helpersOf(family: Family): string[] {
  if (family === "array") return ["get"];
  if (family === "tuple") return ["apply", "tuple_cat", "forward_as_tuple", "ignore", "tuple_(?:size|element)\\w*"];
  if (family !== "complex") return [];
  const functions = rowsWith("working").filter((row) => row.family === "complex" && row.from !== "thrust::complex");
  return ["real", "imag", ...functions.map(({ from }) => shortName(from))];
}

function helperEdits(model: CppModel, family: Family, owner: Span): Edit[] {
  const words = helpersOf(family);
  return (words.length > 0 ? namesMatching(model, new RegExp(`\\bstd::(?:${words.join("|")})\\b`, "g")) : [])
    .filter((name) => spanContains(owner, name.start) && fullNameOf(model, name)?.[0] === "std")
    .map(({ file, start, parts: [, word] }) => rename(model, file.at(start, word?.end), `cuda::std::${word?.text}`));
}
