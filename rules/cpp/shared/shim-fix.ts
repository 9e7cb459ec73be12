import {
  argumentsOf,
  type CppModel,
  cudaStdNames,
  type Item,
  includesOf,
  isImpliedAt,
  isKeyword,
  isOnlyFor,
  isStandardHeader,
  KEEP_THRUST,
  namesProgramType,
  type Row,
  scopeOf,
  spanOf,
  table,
  testsAround,
  tokenize,
} from "../../../parsers/cpp/index.ts";
import {
  type Edit,
  groupBy,
  insertBefore,
  type Location,
  quote,
  remove,
  replace,
  type Settings,
  uniqueBy,
} from "../../../src/core/index.ts";
import { isIncludedAt } from "../../cuda/shared/add-includes.ts";
import { isTooNew, type Outcome } from "../../cuda/shared/codemod.ts";
import { type ShimUsers, usersOfShim } from "./shim-users.ts";
import type { Addition } from "./std-additions.ts";

const SHIM_TEST = /\b(?:__CUDACC__|__CUDACC_RTC__|__has_include)\b/;

/** NVRTC declares these in the global `std` by itself, where the moved shim would hide them. */
const BUILT_INTO_NVRTC = {
  move: "cuda/std/utility",
  forward: "cuda/std/utility",
  initializer_list: "cuda/std/initializer_list",
};

/** A plain `namespace std` that stands in for the standard library where a CUDA compiler lacks it. */
export function isShim(model: CppModel, block: Item | undefined): block is Item {
  if (!block || block.source.macro || scopeOf(model, block).join() !== "std") return false;
  return (
    block.ancestors().every(({ kind }) => kind === "linkage") &&
    testsAround(model, block.start).some((test) => SHIM_TEST.test(test)) &&
    !isOnlyFor(model, block.start, "host", "hip")
  );
}

/** Moves all of a file's shims at once, because the first `lib::std` hides the others from `lib`. */
export function shimFix(model: CppModel, settings: Settings, additions: readonly Addition[]): Outcome {
  const blocks = uniqueBy(
    additions.flatMap(({ block }) => (isShim(model, block) ? block : [])),
    ({ start }) => start,
  );
  const starts = new Set(blocks.map(({ start }) => start));
  const members = uniqueBy(
    model.outline.allItems().filter(({ parent }) => parent && starts.has(parent.start)),
    ({ start }) => start,
  );
  const declared = new Set(
    members.flatMap(({ name }) => (name?.templateArguments.at(-1) ? [] : (name?.parts.at(-1) ?? []))),
  );
  const foreign = members.find(
    ({ name, kind }) =>
      (kind === "namespace" || name?.templateArguments.some(Boolean)) && !declared.has(name?.parts[0] ?? ""),
  );
  if (foreign)
    return {
      noFixBecause: `line ${model.file.lineOf(foreign.start)} specializes a template of the real \`std\`, and cannot move`,
    };
  const hasDirective = members.some(
    ({ tokens: [first, second] }) => first?.text === "using" && second?.text === "namespace",
  );
  const supplies = (word: string) => declared.has(word) || (hasDirective && cudaStdNames().has(word));
  const users = usersOfShim(model, blocks, supplies);
  if (typeof users === "string") return { noFixBecause: users };

  const builtIn = Object.entries(BUILT_INTO_NVRTC).filter(([word]) => users.words.has(word) && !supplies(word));
  const edits = blocks.flatMap((block) => {
    const own = members.filter(({ parent }) => parent?.start === block.start);
    const { edits, headers } = aliasMembers(model, settings, own);
    const opening = [...openGlobalStd(model, block), ...builtIn.map(([word]) => `using ::cuda::std::${word};`)];
    return [
      ...edits,
      ...wrap(model, block, users, [...headers, ...builtIn.map(([, header]) => header)], opening, own[0]),
    ];
  });
  return {
    fix: {
      title: `Move the shim into ${quote(`${users.namespace}::std`)} and onto \`cuda::std\``,
      edits,
      unsafeBecause: `users outside ${quote(users.namespace)} lose the shim, a global ${quote(`using namespace ${users.namespace}`)} makes \`std\` ambiguous, and callers may have to convert Thrust's types`,
    },
  };
}

function wrap(
  model: CppModel,
  block: Item,
  { namespace, guests }: ShimUsers,
  headers: readonly string[],
  opening: readonly string[],
  first: Item | undefined,
): Edit[] {
  const { file } = model;
  const indent = file.indentAt(block.start);
  const includes = [...new Set(headers)].filter((header) => !isIncludedAt(model, block.start, header)).sort();
  const above = includes.map((header) => `#include <${header}>\n`).join("") + (includes.length > 0 ? "\n" : "");
  const startsLine = file.textBefore(block.start).trim() === "";
  const inner = first ? file.indentAt(first.start) : indent;
  const lines = opening.map((line) => `\n${line.startsWith("#") ? "" : inner}${line}`).join("");
  const aliases = guests.map((guest) => `\n${indent}namespace ${guest} { namespace std = ::${namespace}::std; }`);
  const afterBrace = block.head.end + 1;
  const restOfLine = file.text.slice(block.end, file.lineAround(block.end).end);
  const closeAt = /^\s*(?:\/\/.*|\/\*.*\*\/\s*)?$/.test(restOfLine) ? block.end + restOfLine.length : block.end;
  return [
    insertBefore(
      startsLine ? file.lineAround(block.start) : file.at(block.start),
      `${startsLine ? "" : "\n"}${above}${indent}namespace ${namespace} {\n`,
    ),
    ...(lines ? [insertBefore(file.at(afterBrace), lines + (file.text[afterBrace] === "\n" ? "" : "\n"))] : []),
    insertBefore(
      file.at(closeAt),
      `\n${indent}} // namespace ${namespace}${aliases.join("")}${closeAt === block.end + restOfLine.length ? "" : "\n"}`,
    ),
  ];
}

/** Keeps the rest of the real `std` visible, wherever there is sure to be one. */
function openGlobalStd(model: CppModel, block: Item): string[] {
  const before = includesOf(model).filter(
    ({ start }) => start < block.start && isImpliedAt(model, start, model, block.start),
  );
  if (before.some(({ header }) => isStandardHeader(header) && !header.endsWith(".h")))
    return ["using namespace ::std;"];
  // nvcc itself includes the host's <cmath>.
  const isForNvccToo = isOnlyFor(model, block.start, "cuda") && !isOnlyFor(model, block.start, "device");
  return isForNvccToo ? ["#ifndef __CUDACC_RTC__", "using namespace ::std;", "#endif"] : [];
}

/** Replaces the members that `cuda::std` has too by using-declarations. */
function aliasMembers(
  model: CppModel,
  settings: Settings,
  members: readonly Item[],
): { edits: Edit[]; headers: string[] } {
  const edits: Edit[] = [];
  const headers: string[] = [];
  for (const [word, namesakes] of groupBy(members, ({ name }) => name?.parts.at(-1) ?? "")) {
    const replaced = namesakes.flatMap((item) => {
      const row = counterpartOf(settings, item, word);
      return row?.header ? { item, header: row.header } : [];
    });
    // Overloads can stay beside a using-declaration, but a specialization needs its template.
    if (replaced.length < namesakes.length && namesakes.some(({ name }) => !name?.isFunction)) continue;
    const written: Item[] = [];
    for (const { item, header } of replaced) {
      const isRepeat = written.some(({ start }) => isImpliedAt(model, start, model, item.start));
      const place = model.file.at(item.start, item.end);
      edits.push(isRepeat ? removeWithGap(place) : replace(place, `using ::cuda::std::${word};`));
      headers.push(header);
      if (!isRepeat) written.push(item);
    }
  }
  return { edits, headers };
}

/** Takes the blank line after it too, if there is one before. */
function removeWithGap(place: Location): Edit {
  const edit = remove(place);
  const { text } = place.file;
  return text.startsWith("\n\n", edit.start - 2) && text[edit.end] === "\n" ? { ...edit, end: edit.end + 1 } : edit;
}

function counterpartOf(settings: Settings, item: Item, word: string): Row | undefined {
  const { tokens, source, name } = item;
  if (!name || item.kind === "namespace" || tokens.some(({ text }) => text === "namespace" || text === ","))
    return undefined;
  const code = source.code.slice(item.start, item.end);
  const [standard, thrust] = [table().get(`std::${word}`), table().get(`thrust::${word}`)];
  const row =
    /\bcomplex\b/.test(code) && thrust?.family === "complex"
      ? thrust
      : (standard ?? (thrust?.family === "complex" ? undefined : thrust));
  if (!row || row.to !== `cuda::std::${word}` || isTooNew(row, settings)) return undefined;
  const isKept =
    row.family &&
    settings.get(KEEP_THRUST).includes(row.family) &&
    (row.family === "complex" || /\bthrust\b/.test(code));
  const isOverloadOfKept = settings.get(KEEP_THRUST).includes("complex") && /\bcomplex\b/.test(code);
  return isKept || isOverloadOfKept || isForOwnType(item) ? undefined : row;
}

/** An overload or specialization for a type of the program is more than a stand-in. */
function isForOwnType(item: Item): boolean {
  const { name, tokens, source } = item;
  const list = name?.isFunction
    ? tokens.find(({ text, start }) => text === "(" && start >= name.end)
    : name?.templateArguments.at(-1);
  if (!list) return false;
  return argumentsOf(tokenize(source.code, list), 0).some((argument) => {
    const last = argument.at(-1);
    const type =
      name?.isFunction && argument.length > 1 && last?.isWord && !isKeyword(last.text)
        ? argument.slice(0, -1)
        : argument;
    const span = spanOf(type);
    return span !== undefined && namesProgramType(item, span, true, ["thrust"]);
  });
}
