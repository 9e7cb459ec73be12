import { type Location, oncePer, type Project, projectFact, spanContains, textsOf } from "../../../src/core/index.ts";
import { gatheredThroughIncludes } from "../build/files-seen.ts";
import { HEADER, modelsMentioning } from "../build/project-files.ts";
import { cpp } from "../language.ts";
import type { CppModel } from "../model.ts";
import type { Declaration } from "../names/lookup.ts";
import { prototypesOf } from "../names/redeclarations.ts";
import { codeBefore } from "../names/written-names.ts";
import type { Item } from "../outline/items.ts";
import type { Macro } from "../outline/macro-definitions.ts";
import { spansWithin } from "../outline/outline.ts";
import { isKeyword } from "../outline/words.ts";
import { isOnlyFor } from "../preprocessor/configurations.ts";
import { macrosNamed, wordsBehind } from "../preprocessor/macros.ts";
import type { Commented } from "../syntax/comments.ts";
import { executionSpaceOf, headOfItem } from "./execution-space.ts";

const PLAIN_SPELLING = /^(?:__)?noinline(?:__)?$/;
const ATTRIBUTE_START = /(?:(?:__attribute(?:__)?\s*\(|__declspec)\s*\((?:[^()]|\([^()]*\))*|\[\[[^\]]*)$/;

/** A word that keeps a device function or lambda from being inlined. */
export interface NoinlineMark {
  readonly at: Location;
  readonly target: Commented;
}

const definersSeenBy = gatheredThroughIncludes(({ file, outline }) =>
  file.text.includes("noinline") ? outline.macros().filter(({ body }) => file.slice(body).includes("noinline")) : [],
);

/** In any spelling, and through the project's macros. */
export const noinlineMarks = oncePer((model: CppModel): readonly NoinlineMark[] => {
  if (!model.file.text.includes("noinline") && definersSeenBy(model).length === 0) return [];
  const known = spellingsInHeaders(model.project);
  if (!hintOf(known).test(model.file.text)) return [];
  return occurrences(model, spellingsIn([model], known)).flatMap((at) => {
    const macro = model.outline.macroAt(at.start);
    const target = macro && isSpelling(model, macro) ? undefined : deviceFunctionAt(model, at.start);
    return target && standsForNoinline(model, model.file.slice(at)) ? { at, target } : [];
  });
});

/** A macro that a project uses more often than this marks a kind of function, and is no choice about each. */
const MOST_SINGLE_CHOICES = 12;

/** Whether a mark is a macro that the project puts on its functions as a matter of course. */
export function isConvention({ at }: NoinlineMark, model: CppModel): boolean {
  const word = model.file.slice(at);
  const users = PLAIN_SPELLING.test(word) ? [] : modelsMentioning(model, word);
  return users.flatMap((user) => user.offsetsOf(word)).length > MOST_SINGLE_CHOICES;
}

/** Whether another `#if` branch defines the function with no mark, so that the condition says what the mark is for. */
export function dependsOnBuild({ at, target }: NoinlineMark, model: CppModel): boolean {
  const name = target.item?.name?.parts.at(-1);
  const branch = model.outline.branches.at(at.start);
  const word = name && /\w+/.exec(name)?.[0];
  if (!branch || !word) return false;
  const isMarked = (item: Item) => noinlineMarks(model).some((mark) => mark.target.item === item);
  return model
    .offsetsOf(word)
    .filter((offset) => branch.alternatives.some((other) => other !== branch && spanContains(other, offset)))
    .flatMap((offset) => model.outline.itemsAt(offset))
    .some((item) => item.body && item.name?.parts.at(-1) === name && !isMarked(item));
}

/** A macro that holds no function of its own. */
function isSpelling({ outline }: CppModel, { body }: Macro): boolean {
  const plain = outline.maskedBody(body).replace(/\b(?:__\w+|_*[A-Z][A-Z\d_]+)\s*\(|\[\[.*?\]\]/g, "");
  return !/[{;]|\w\s*\((?<!\b(?:aligned|visibility|section)\s*\()/.test(plain);
}

function alternatives(words: ReadonlySet<string>): string {
  return ["__noinline__", "noinline", ...words].join("|").replaceAll("$", "\\$");
}

/** Without word boundaries, which slow a search down. */
const hintOf = oncePer((words: ReadonlySet<string>) => new RegExp(alternatives(words)));

function occurrences(model: CppModel, words: ReadonlySet<string>): Location[] {
  const { text } = model.file;
  return Array.from(text.matchAll(new RegExp(`\\b(?:${alternatives(words)})\\b`, "g"))).flatMap(
    ({ 0: word, index }) => {
      const isMark =
        model.outline.isCode(index) && (word !== "noinline" || words.has(word) || isInAttribute(model, index));
      return isMark ? model.file.at(index, index + word.length) : [];
    },
  );
}

/** Also as the argument of a macro that makes an attribute of it. */
function isInAttribute(model: CppModel, offset: number): boolean {
  if (codeBefore(model, offset, ATTRIBUTE_START)) return true;
  const macro = codeBefore(model, offset, /\b(\w+)\s*\($/)?.[1];
  return macro !== undefined && wordsBehind(model, macro).has("__attribute__");
}

/** The macros of these files that stand for the attribute outside debug builds, and the `known` ones. */
function spellingsIn(models: readonly CppModel[], known: ReadonlySet<string>): ReadonlySet<string> {
  const words = new Set(known);
  for (let size = -1, rounds = 0; size < words.size && rounds < 8; rounds++) {
    size = words.size;
    for (const model of models) {
      for (const { start } of occurrences(model, words)) {
        const macro = model.outline.macroAt(start);
        if (macro && !isKeyword(macro.name) && isSpelling(model, macro) && !isOnlyFor(model, start, "debug"))
          words.add(macro.name);
      }
    }
  }
  return words.size === known.size ? known : words;
}

const spellingsInHeaders = projectFact((project: Project): ReadonlySet<string> => {
  let words: ReadonlySet<string> = new Set();
  for (let size = -1, rounds = 0; size < words.size && rounds < 8; rounds++) {
    size = words.size;
    const hint = hintOf(words);
    const holders: CppModel[] = [];
    for (const { path, text } of textsOf(project, HEADER)) {
      const holder = hint.test(text) && text.includes("define") && project.peek(cpp, path);
      if (holder) holders.push(holder);
    }
    words = spellingsIn(holders, words);
  }
  return words;
});

/** A macro of that name may mean something else in the headers that this file sees. */
function standsForNoinline(model: CppModel, word: string): boolean {
  if (PLAIN_SPELLING.test(word)) return true;
  return macrosNamed(model, word).some(
    (macro) =>
      spansWithin(occurrences(macro.model, spellingsIn([macro.model], spellingsInHeaders(model.project))), macro.body)
        .length > 0,
  );
}

function deviceFunctionAt(model: CppModel, offset: number): Commented | undefined {
  const isDevice = (space: string | undefined) => space === "device" || space === "host-device";
  const [item] = model.outline.itemsAt(offset);
  if (item?.name?.isFunction && offset < item.head.end) {
    // A definition need not repeat the `__device__` of its prototype.
    const isOnDevice = (found: Declaration) => isDevice(headOfItem(found.model, found.item).space);
    return isOnDevice({ model, item }) || prototypesOf(model, item).some(isOnDevice)
      ? { start: item.start, body: item.body, item, code: item.source.code }
      : undefined;
  }
  // The tree may hide the word, so look for the first body after it.
  const root = model.regionsAt(offset)[0]?.tree.root;
  const owner = root
    ?.findAll("lambda_expression", "function_definition")
    .find((node) => offset < (node.field("body")?.start ?? 0));
  const code = item?.source.code ?? model.outline.code();
  if (!owner || /[;{}]/.test(code.slice(offset, owner.start)) || !isDevice(executionSpaceOf(model, owner)))
    return undefined;
  const statement = [owner, ...owner.ancestors()].find(
    ({ parent }) => !parent?.parent || parent.is("compound_statement"),
  );
  return {
    start: Math.min(offset, (statement ?? owner).start),
    inner: Math.min(offset, owner.start),
    body: owner.field("body"),
    code,
  };
}
