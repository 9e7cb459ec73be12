// The statements that make a word usable before `::`, or that open a namespace to lookup. Nothing is parsed.
import { oncePer, remember } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { type Token, tokenize } from "../outline/tokens.ts";
import { codeBefore, GAP, nameAt, type WrittenName } from "./written-names.ts";

const LONGEST_HEAD = 500;
const POSSIBLE_HEAD = new RegExp(
  String.raw`\b(?:namespace|enum|struct|class|using)\b(?=((?:${GAP}(?:\w+\b|::)){1,20}))`,
  "g",
);
export const POSSIBLE_DIRECTIVE = new RegExp(String.raw`using\b${GAP}namespace\b`);

/** By word, the keywords that it may follow. Most mentions of a scope are uses, which spare a file its outline. */
const keywordsBefore = oncePer(({ file }: CppModel) => {
  const offsets = new Map<string, number[]>();
  for (const { index, 1: head = "" } of file.text.matchAll(POSSIBLE_HEAD)) {
    for (const word of new Set(head.match(/\w+/g))) remember(offsets, word, () => []).push(index);
  }
  return offsets;
});

/** The tokens from each such keyword on, if it stands in code. */
function headsWith(model: CppModel, word: string): Token[][] {
  const starts = keywordsBefore(model).get(word) ?? [];
  return starts
    .filter((start) => model.outline.isCode(start))
    .map((start) => tokenize(model.outline.code(), { start, end: start + LONGEST_HEAD }));
}

function nameFrom(model: CppModel, [first, second]: readonly Token[]): WrittenName | undefined {
  const word = first?.text === "::" ? second : first;
  return word?.isWord ? nameAt(model, word.start) : undefined;
}

/** Where a file declares a namespace, class or alias called `word`, and what the alias names. */
export function scopesDeclared(model: CppModel, word: string): { offset: number; target: WrittenName | undefined }[] {
  return headsWith(model, word).flatMap(([keyword, ...rest]) => {
    const isNamespace = keyword?.text === "namespace";
    if (isNamespace && codeBefore(model, keyword.start, /\busing$/)) return [];
    // A namespace's head may have several names, and macros beside them.
    const end = isNamespace ? rest.findIndex(({ isWord, text }) => !isWord && text !== "::") : 1;
    const name = rest.slice(0, end).find(({ text }) => text === word);
    const after = rest[end]?.text ?? "";
    if (!name || !/^[{=;:]$/.test(after)) return [];
    return { offset: name.start, target: after === "=" ? nameFrom(model, rest.slice(end + 1)) : undefined };
  });
}

/** A file's using-directives, and the namespaces that they open. */
export function usingDirectives(model: CppModel): { offset: number; target: WrittenName }[] {
  if (!POSSIBLE_DIRECTIVE.test(model.file.text)) return [];
  return headsWith(model, "namespace").flatMap(([keyword, second, ...rest]) => {
    const target = keyword?.text === "using" && second?.text === "namespace" ? nameFrom(model, rest) : undefined;
    return keyword && target ? { offset: keyword.start, target } : [];
  });
}
