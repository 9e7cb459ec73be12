import {
  type CppModel,
  type Family,
  isOnlyFor,
  isRedeclared,
  KEEP_THRUST,
  libraryUses,
  rowsWith,
  shortName,
  takesZipIterator,
  type Use,
} from "../../../parsers/cpp/index.ts";
import {
  groupBy,
  once,
  oncePer,
  type Project,
  quote,
  remember,
  type Settings,
  spanContains,
} from "../../../src/core/index.ts";
import { allOrNone, fixUse, headersFor, isAlias, isOldestAtLeast, type Rename, withEdits } from "./codemod.ts";
import { migration } from "./migrations.ts";
import { listPlaces, placesOutOfReach } from "./out-of-reach.ts";
import { spentIncludes } from "./spent-includes.ts";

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
  const company = {
    headers: headersFor(moving, settings),
    migration: migrationOf(model, family),
    tidying: once(() => spentIncludes(model, family, moving)),
  };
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
  return strandedBy(model, family as Family);
}

function strandedBy(model: CppModel, family: Family): string | undefined {
  return remember(knownStranded(model.project), family, () => {
    const words = new Set(rowsWith("working").flatMap((row) => (row.family === family ? shortName(row.from) : [])));
    const isEditable = (unit: CppModel, offset: number) => libraryUses(unit).some((use) => spanContains(use, offset));
    const places = placesOutOfReach(model, "thrust", words, isEditable);
    return places.length > 0
      ? `the family is also used at ${listPlaces(places)}, which extlint cannot edit`
      : undefined;
  });
}

const knownStranded = oncePer((_: Project) => new Map<Family, string | undefined>());
