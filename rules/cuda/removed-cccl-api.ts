import {
  argumentsAfter,
  type CppModel,
  conditionsAt,
  cpp,
  DROPPED_HEADER,
  type Include,
  includedFile,
  includesOf,
  isHeader,
  isOnlyFor,
  libraryUses,
  namesIn,
  type Row,
  rowsWith,
  table,
  templateArgumentsAfter,
} from "../../parsers/cpp/index.ts";
import {
  defineRule,
  groupBy,
  type Migration,
  mayMention,
  once,
  oncePer,
  quote,
  remove,
  replace,
  type Settings,
} from "../../src/core/index.ts";
import { isIncludedAt } from "./shared/add-includes.ts";
import { allOrNone, fixUse, headersFor, type Outcome, type Rename, severityOfRemoval } from "./shared/codemod.ts";
import { migration } from "./shared/migrations.ts";

const removedHeaders = once(
  () =>
    new Map(
      rowsWith("removed")
        .flatMap((row) => (row.removedHeader ? [[row.removedHeader, row] as const] : []))
        .reverse(),
    ),
);
const removedHeaderPattern = once(
  () => new RegExp([...removedHeaders().keys(), DROPPED_HEADER.source.slice(1, -1)].join("|")),
);

export default defineRule({
  id: "cuda/removed-cccl-api",
  language: cpp,
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "Names and headers of Thrust and CUB that CCCL 3.0 removed.",
    why: `CUDA 13 ships CCCL 3.0, in which \`cub::Sum\`, \`thrust::optional\` and some two hundred other names no longer exist. The obvious
repairs go wrong without a word from the compiler:

- \`cub::DivideAndRoundUp(10, 4)\` is 3, and \`cuda::round_up(10, 4)\` is 12. The counterpart is \`cuda::ceil_div\`.
- \`cub::WARP_BALLOT\` and its kin take the mask last, the intrinsics first.
- \`cub::Min\` and \`cuda::minimum\` differ when an argument is NaN.`,
    exempt: [
      "Branches for HIP or for older versions, code behind a test for the header or macro, members such as `BlockReduce::Sum`, and names that the project declares in `cub` or `thrust` itself.",
    ],
    info: ["In a file that is retired or never compiled, and in a macro that the project never uses."],
    fix: `Rewrites the use with its arguments, adds the new include and drops a removed one. It is safe for \`cub::Sum\` and the other
arithmetic functors, \`CTA_SYNC\`, \`WARP_SYNC\`, the traits, \`numeric_limits\` of a built-in type, and from
\`cuda.cccl-min = "2.5"\` the lane and warp registers. A using-declaration of a name that changes has no fix. The conditions
of \`cuda/prefer-cuda-std\` on HIP, host compilers and the oldest CCCL apply here too.`,
    bad: {
      "grid.cu": `#include <cub/cub.cuh>

int blocks(int n) { return cub::DivideAndRoundUp(n, 256); }
`,
    },
    good: {
      "grid.cu": `#include <cuda/cmath>

int blocks(int n) { return cuda::ceil_div(n, 256); }
`,
    },
  },
  // A header may give CUB any other name.
  triggers: /\w/,
  checkFile({ model, settings, report }) {
    for (const { use, ...outcome } of renamesIn(model, settings)) {
      report({
        at: use,
        message: `${quote(use.row.from)} ${GONE}`,
        advice: adviceOn(use.row),
        severity: severityOfRemoval(model, use.start),
        ...outcome,
      });
    }
    for (const { include, row } of removedIncludes(model)) {
      report({
        at: include.spelling,
        message: `<${include.header}> ${GONE}`,
        advice: row?.header
          ? `Include <${row.header}> and use ${quote(row.to)}.`
          : (row?.advice ?? "Replace what the code takes from it."),
        severity: severityOfRemoval(model, include.start),
        ...(row?.header ? fixOfInclude(model, settings, include, row) : { noFixBecause: "no header takes its place" }),
      });
    }
    for (const { at, value, removal } of debugArguments(model)) {
      report({
        at,
        message: `The \`debug_synchronous\` parameter ${GONE}`,
        advice: "Drop the argument, and define `CUB_DEBUG_SYNC` in builds that should wait after each kernel.",
        severity: severityOfRemoval(model, at.start),
        fix: {
          title: "Drop the argument",
          edits: [replace(removal, "")],
          unsafeBecause: value === "false" ? undefined : "before CUDA 12 the argument had an effect",
        },
      });
    }
  },
});

const GONE = "is gone from CCCL 3.0, so this does not compile with CUDA 13.";

function adviceOn({ to, header, rewrite, advice }: Row): string {
  if (to === "") return advice ?? "Remove the base class.";
  return `Use ${quote(to)}${header ? ` from <${header}>` : ""}${HINTS[rewrite ?? ""] ?? ""}.`;
}

const DEVICE_ALGORITHM = { has: (word: string) => word.startsWith("Device") };

/** The flag that CUB's device algorithms took after the stream. */
function debugArguments(model: CppModel) {
  const { file } = model;
  if (!mayMention(model, undefined, /cub/, /false|true|debug/i)) return [];
  return namesIn(model, "cub", DEVICE_ALGORITHM).flatMap((name) => {
    const list = argumentsAfter(model, templateArgumentsAfter(model, name.end)?.end ?? name.end);
    const [stream, flag] = list?.items.slice(-2) ?? [];
    if (!stream || !flag || !/stream/i.test(file.slice(stream)) || isGuarded(model, flag.start)) return [];
    const value = file.slice(flag);
    if (!/^(?:true|false|\w*debug\w*)$/i.test(value)) return [];
    return { at: file.at(flag.start, flag.end), value, removal: file.at(stream.end, flag.end) };
  });
}

const HINTS: Readonly<Record<string, string>> = {
  "mask-first": ", which takes the mask first",
  "reorder-transform": ", whose template arguments are `<Op, Iterator, Value, Value>`",
};

const removedUses = oncePer((model: CppModel) =>
  libraryUses(model).filter(({ row, start }) => row.status === "removed" && !isGuarded(model, start)),
);

const removedIncludes = oncePer((model: CppModel) =>
  (mayMention(model, undefined, removedHeaderPattern()) ? includesOf(model) : []).flatMap((include) => {
    const row = removedHeaders().get(include.header);
    return (row || DROPPED_HEADER.test(include.header)) &&
      !isGuarded(model, include.start) &&
      !includedFile(model, include)
      ? { include, row }
      : [];
  }),
);

function isGuarded(model: CppModel, offset: number): boolean {
  const probesRemoved = (condition: string) =>
    condition.startsWith("__has_include")
      ? removedHeaderPattern().test(condition)
      : table().has(/^defined\((\w+)\)$/.exec(condition)?.[1] ?? "");
  return isOnlyFor(model, offset, "hip", "old-version") || conditionsAt(model, offset).some(probesRemoved);
}

function kindOf({ removedHeader, rewrite, safe, unfixable }: Row): string | undefined {
  if (safe || unfixable) return undefined;
  return rewrite === "integral-constant" ? rewrite : removedHeader;
}

/** A type that code passes between files moves everywhere at once, with its header. */
function migrationOf(model: CppModel, row: Row): Migration | undefined {
  if (!kindOf(row)) return undefined;
  const name = `the move from ${quote(removedHeaders().get(row.removedHeader ?? "")?.from ?? row.from)}`;
  return migration(model, name, (other) =>
    [...removedUses(other), ...removedIncludes(other)].some((found) => found.row && kindOf(found.row) === kindOf(row)),
  );
}

function renamesIn(model: CppModel, settings: Settings): Rename[] {
  return [...groupBy(removedUses(model), ({ row }) => migrationOf(model, row))].flatMap(([shared, uses]) => {
    const renames = uses.map((use) => ({
      use,
      ...fixUse(model, settings, use, shared && { migration: shared, headers: headersFor([use], settings) }),
    }));
    return shared ? allOrNone(renames) : renames;
  });
}

/** The header goes together with the file's uses of it. */
function fixOfInclude(model: CppModel, settings: Settings, include: Include, row: Row): Outcome {
  const uses = renamesIn(model, settings).filter(({ use }) => use.row.removedHeader === include.header);
  const stuck = uses.find(({ fix }) => !fix)?.use;
  if (stuck) return { noFixBecause: `line ${model.file.lineOf(stuck.start)} has no fix and still needs it` };
  const fixes = uses.flatMap(({ fix }) => fix ?? []);
  const isReplaced = uses.length === 0 && !isIncludedAt(model, model.file.text.length, row.header ?? "");
  const own = isReplaced
    ? replace(include.spelling, `<${row.header}>`)
    : remove(model.file.at(include.start, include.end));
  return {
    fix: {
      title: `Include <${row.header}> in its place`,
      edits: [own, ...fixes.flatMap(({ edits }) => edits)],
      migration: migrationOf(model, row),
      unsafeBecause:
        fixes.find(({ unsafeBecause }) => unsafeBecause)?.unsafeBecause ??
        (isHeader(model.file) || uses.length === 0 ? "other files may count on this include" : undefined),
    },
  };
}
