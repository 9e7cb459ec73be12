// Which calls are looked at as copies, by their words.

import { once, oncePer } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { declaredWordsIn } from "../outline/shortcuts.ts";
import { groupAfter } from "../outline/tokens.ts";
import { includedFile, includesOf } from "../preprocessor/includes.ts";

/** For each of the runtime's copies, the position of its kind. */
export const KIND_POSITIONS: Readonly<Record<string, number>> = {
  cudaMemcpyAsync: 3,
  cudaMemcpy2DAsync: 6,
  cudaMemcpyFromSymbolAsync: 4,
};
/** Of the project's functions that are defined in other files, those that are followed. */
const WRAPPER_NAME =
  /[mM]emcpy\w*[aA]sync|^copy$|update_host|[aA]sync_?[cC]opy|[cC]opy_?[aA]sync|[dD]2[hH]|[cC]opy_?[tT]o_?[hH]ost/;
export const MAKER_NAME = /(?:host|std|pinned)\w*_async$/;

/** The functions of one file that call `cudaMemcpyAsync` on one of their parameters. */
const wrappersIn = oncePer((model: CppModel): readonly string[] =>
  model.offsetsOf("cudaMemcpyAsync").flatMap((offset) =>
    model.outline.itemsAt(offset).flatMap(({ kind, name, head, source: { code } }) => {
      const [destination] = groupAfter(code, code.indexOf("(", offset), "(")?.items ?? [];
      if (kind !== "function" || !name || !destination) return [];
      const parameters = code.slice(name.end, head.end).match(/\w+(?=\s*[,)=[])/g) ?? [];
      const words = code.slice(destination.start, destination.end).split(/\W+/);
      return parameters.some((parameter) => words.includes(parameter)) ? name.parts.slice(-1) : [];
    }),
  ),
);

const wrappersSeenBy = oncePer((model: CppModel): ReadonlySet<string> => {
  const headers = includesOf(model).flatMap((include) =>
    include.isAngled ? [] : (includedFile(model, include) ?? []),
  );
  return new Set([model, ...headers].flatMap(wrappersIn));
});

/** Whether a function of this name is looked at as a copy: by its name, or since it calls `cudaMemcpyAsync` in sight. */
export function mayNameCopy(model: CppModel, name: string): boolean {
  return WRAPPER_NAME.test(name) || MAKER_NAME.test(name) || wrappersSeenBy(model).has(name);
}

/** A wrapper is followed only from a function that has one of these words. */
export const COPY_HINT = /[sS]tream|handle|Async/;

/** One of these is in the declaration of a local, or in the name of a member, that is taken to be on the host. */
export const HOST_WORD =
  /std\s*::\s*(?:vector|array|string)|\bvector\b|[hH]ost|pinned|\bh_|_h\b|[mce]alloc\b|\bnew\b|\w\s+\w+\s*\[/;

const CALLED_NAME = /\b(?<!(?:std|thrust)::)\w+\b(?=\s*[(<])/g;
const VARIABLE = /\b(?<![.>])[A-Za-z_]\w*\b(?!\s*[(<:])/g;
/** A word that may name a destination: no function, scope, specifier or stream. */
const HOLDER = /\b(?!auto\b|const\b|_?stream_?\b)[A-Za-z_]\w*\b(?!\s*(?:\(|::))/g;
const WAIT = /(?<![aA])sync(?!\w*policy)|Sync/g;
/** What may lead past a wait, or put it off. */
const BRANCH = /\b(?:if|else|for|while|do|switch|case|return|break|continue|goto|throw)\b|[?{}]|&&|\|\|/;
/** Only a variable or a member can be followed as a destination. */
const TEMPORARY_VIEW = /^[\w\s:]*\bmake_\w+_(?:view|mdspan)\s*[<(]/;

/** Whether straight code leads from `offset` to a call that is named like a wait, and has none of the words. */
function waitsBeforeUsing(code: string, offset: number, words: readonly string[]): boolean {
  WAIT.lastIndex = offset;
  const wait = WAIT.exec(code)?.index ?? offset;
  const between = code.slice(offset, wait).replace(/(?<=\w_t)\{\w*\}/g, "");
  if (/^[\s)]*;[\s\w:.>(-]*$/.test(between)) return true;
  if (!/;[\s\w:.>(-]*$/.test(between) || BRANCH.test(between) || !/^\w*\s*\(/.test(code.slice(wait, wait + 80)))
    return false;
  return !between.split(/\W+/).some((word) => words.includes(word));
}

/** A shortcut: whether masked code has a call that is named like a copy, with words that may mean the host, and may use them before a wait. */
export function mayCopyToHost(code: string, model: CppModel): boolean {
  const hostWords = once(
    () =>
      new Set(code.split(";").flatMap((statement) => (HOST_WORD.test(statement) ? declaredWordsIn(statement) : []))),
  );
  const subscripted = once(() => new Set(code.match(/\b\w+(?=\s*\[)/g)));
  const mayBeOnHost = (text: string) =>
    text.includes("&") ||
    HOST_WORD.test(text) ||
    text.match(VARIABLE)?.some((word) => hostWords().has(word) || subscripted().has(word));
  return Array.from(code.matchAll(CALLED_NAME)).some(({ 0: name, index }) => {
    if (!mayNameCopy(model, name)) return false;
    const list = groupAfter(code, index + name.length, "(");
    if (!list) return true;
    const given = list.items.map(({ start, end }) => code.slice(start, end));
    const before = code.slice(code.lastIndexOf(";", index) + 1, index);
    const isMade = MAKER_NAME.test(name) && /[=({]/.test(before.replace(/^.*\)\s*\{/s, ""));
    const isRuntime = Object.hasOwn(KIND_POSITIONS, name);
    if (isRuntime && given.some((text) => text.endsWith("ToDevice"))) return false;
    const destinations = isMade ? [before.replaceAll("(", ",")] : destinationsAmong(name, given);
    if (waitsBeforeUsing(code, list.end, `${destinations},`.match(HOLDER) ?? [])) return false;
    return isMade || isRuntime || destinations.some(mayBeOnHost);
  });
}

/** The runtime takes the destination first. So does RAFT's `copy`, unless that is given a handle. */
function destinationsAmong(name: string, given: readonly string[]): readonly string[] {
  if (Object.hasOwn(KIND_POSITIONS, name)) return given.slice(0, 1);
  const possible = name === "copy" ? given.slice(0, /^\w+$/.test(given[0] ?? "") ? 2 : 1) : given;
  return possible.filter((text) => !TEMPORARY_VIEW.test(text));
}
