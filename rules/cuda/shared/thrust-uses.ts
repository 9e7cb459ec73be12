import {
  type CppModel,
  type Family,
  isOnlyFor,
  isRedeclared,
  KEEP_THRUST,
  libraryUses,
  mayUseLibrary,
  namesMatching,
  namespacesOpenAt,
  OPENS_THRUST,
  rowsWith,
  takesZipIterator,
  type Use,
} from "../../../parsers/cpp/index.ts";
import { groupBy, oncePer, quote, remember, type Settings } from "../../../src/core/index.ts";
import { allOrNone, fixUse, headersFor, isAlias, isOldestAtLeast, type Rename, withEdits } from "./codemod.ts";
import { migration } from "./migrations.ts";

/** The families whose values cross from one file to another, so that half a move would not compile. */
const TYPES: ReadonlySet<Family | undefined> = new Set(["complex", "tuple", "reverse_iterator"]);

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
  const linked = isLinked(uses[0], settings);
  const moving = (linked ? uses : reported).filter((use) => !staysBehind(model, settings, use));
  const company = { headers: headersFor(moving, settings), migration: migrationOf(model, family) };
  const each = moving.map((use) => ({ use, ...fixUse(model, settings, use, company) }));
  const renames = linked ? allOrNone(each) : each;
  const more = renames.flatMap(({ use, fix }) => (isReported(use) ? [] : (fix?.edits ?? [])));
  return [
    ...renames.flatMap(({ use, ...outcome }) => (isReported(use) ? { use, ...withEdits(outcome, more) } : [])),
    ...reported.flatMap((use) => (staysBehind(model, settings, use) ? { use, noFixBecause: REJECTS_ZIP } : [])),
  ];
}

const REJECTS_ZIP = "before CCCL 3.2, `cuda::std::reverse_iterator` rejects some kinds of `zip_iterator`";

/** A reversed `zip_iterator` never meets the other reverse iterators, so they can move without it. */
function staysBehind(model: CppModel, settings: Settings, use: Use): boolean {
  return use.row.family === "reverse_iterator" && !isOldestAtLeast(settings, "3.2") && takesZipIterator(model, use);
}

function migrationOf(model: CppModel, family: Family) {
  return migration(model, `the move of Thrust's \`${family}\` family`, (other, settings) => {
    const first = usesByFamily(other)
      .get(family)
      ?.find((use) => !staysBehind(other, settings, use));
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
  if (!OPENS_THRUST.test(model.file.text)) return undefined;
  const types = new RegExp(`\\b(?:${family === "tuple" ? "pair|tuple" : family})(?=\\s*<)`, "g");
  const bare = namesMatching(model, types).find(
    ({ parts, isMember, start }) =>
      parts.length === 1 && !isMember && namespacesOpenAt(model, start).includes("thrust"),
  );
  const word = bare?.parts[0]?.text;
  return (
    word && `line ${model.file.lineOf(bare.start)} names Thrust's ${quote(word)} through \`using namespace thrust\``
  );
}
