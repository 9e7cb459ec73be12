import { type Family, rowsWith, shortName } from "../../../parsers/cpp/cccl/table.ts";
import { isRedeclared, libraryUses, mayUseLibrary, type Use } from "../../../parsers/cpp/cccl/uses.ts";
import { isOnlyFor } from "../../../parsers/cpp/configurations.ts";
import { namespacesOpenAt } from "../../../parsers/cpp/lookup.ts";
import type { CppModel } from "../../../parsers/cpp/model.ts";
import { namesMatching } from "../../../parsers/cpp/names.ts";
import { KEEP_THRUST } from "../../../parsers/cpp/settings.ts";
import { groupBy, oncePer, remember } from "../../../src/collections.ts";
import type { Settings } from "../../../src/settings/settings.ts";
import { quote } from "../../../src/wording.ts";
import { fixUse, headersFor, isAlias, type Outcome, withEdits } from "./codemod.ts";
import { migration } from "./migrations.ts";

/** The families whose values cross from one file to another, so that half a move would not compile. */
const TYPES: ReadonlySet<Family | undefined> = new Set(["complex", "tuple", "reverse_iterator"]);

type Rename = Outcome & { readonly use: Use };

/** Those in host-only branches go unreported, but nvcc compiles them together with the rest. */
const usesByFamily = oncePer((model: CppModel) =>
  groupBy(
    libraryUses(model).filter(
      ({ row, start }) => row.status === "working" && !isOnlyFor(model, start, "hip", "old-version", "non-cuda"),
    ),
    ({ row }) => row.family as Family,
  ),
);

/** The names of Thrust in a file that `cuda::std` has too, each with its fix. */
export function thrustRenames(model: CppModel, settings: Settings): Rename[] {
  if (!mayUseLibrary(model)) return [];
  return [...usesByFamily(model).keys()].flatMap((family) => renamesOf(model, settings, family));
}

const knownRenames = oncePer((_: CppModel) => new Map<Family, Rename[]>());

function renamesOf(model: CppModel, settings: Settings, family: Family): Rename[] {
  return remember(knownRenames(model), family, () => renameFamily(model, settings, family));
}

function renameFamily(model: CppModel, settings: Settings, family: Family): Rename[] {
  const uses = settings.get(KEEP_THRUST).includes(family) ? undefined : usesByFamily(model).get(family);
  if (!uses) return [];
  const isReported = ({ start }: Use) => !isOnlyFor(model, start, "hip", "old-version", "host");
  const reported = uses.filter(isReported);
  const blocker = blockerOf(model, settings, uses[0]);
  if (blocker) return reported.map((use) => ({ use, noFixBecause: blocker }));
  const silent = isLinked(uses[0], settings) ? uses.filter((use) => !isReported(use)) : [];
  const company = { headers: headersFor([...reported, ...silent], settings), migration: migrationOf(model, family) };
  const more = silent.flatMap((use) => fixUse(model, settings, use, company).fix?.edits ?? []);
  return reported.map((use) => ({ use, ...withEdits(fixUse(model, settings, use, company), more) }));
}

function migrationOf(model: CppModel, family: Family) {
  return migration(model, `the move of Thrust's \`${family}\` family`, (other, settings) => {
    const [first] = (mayUseLibrary(other) && usesByFamily(other).get(family)) || [];
    if (!first) return false;
    return isLinked(first, settings) || renamesOf(other, settings, family).some(({ fix }) => fix?.migration);
  });
}

function isLinked({ row }: Use, settings: Settings): boolean {
  return TYPES.has(row.family) && !isAlias(row, settings);
}

/** What keeps a part of the family in Thrust in this file, whatever is renamed. */
function blockerOf(model: CppModel, settings: Settings, use: Use): string | undefined {
  if (!isLinked(use, settings)) return undefined;
  const { family } = use.row;
  const own = rowsWith("working").find((row) => row.family === family && isRedeclared(model, row));
  if (own) return `the project declares its own ${quote(own.from)}, which must move with the family`;
  if (!/namespace\s+(?:::)?thrust\s*;/.test(model.file.text)) return undefined;
  const types = new RegExp(`\\b(?:${family === "tuple" ? "pair|tuple" : family})(?=\\s*<)`, "g");
  const bare = namesMatching(model, types).find(
    ({ parts, isMember, start }) =>
      parts.length === 1 && !isMember && namespacesOpenAt(model, start).includes("thrust"),
  );
  const word = bare?.parts[0]?.text;
  return (
    word &&
    `line ${model.file.lineOf(bare.start)} names Thrust's ${quote(shortName(word))} through \`using namespace thrust\``
  );
}
