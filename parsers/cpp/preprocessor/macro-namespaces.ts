import { oncePer, type Span } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { argumentsAfter } from "../names/written-names.ts";
import { bodyOf, macrosNamed } from "./macros.ts";

const MARKER = /(?:^|_)(?:NAMESPACE|NS)(?:_|$)/;
const WORD_WITH_VERB = /^[ \t]*(\w*?(?:(BEGIN|OPEN|START)|END|CLOSE)\w*)/gm;

/** The stretches between macros such as `LIB_NAMESPACE_BEGIN` and `LIB_NAMESPACE_END`, with the names that they open. */
export const macroNamespaces = oncePer((model: CppModel): readonly (Span & { names: readonly string[] })[] => {
  const { text } = model.file;
  const all: { start: number; end: number; names: readonly string[] }[] = [];
  const open: typeof all = [];
  for (const match of /NAMESPACE|_NS\b|NS_/.test(text) ? text.matchAll(WORD_WITH_VERB) : []) {
    const [line, word = "", opens] = match;
    const start = match.index + line.length - word.length;
    if (!MARKER.test(word) || !model.outline.isCode(start) || model.outline.macroAt(start)) continue;
    if (opens) {
      const opened = { start, end: text.length, names: namesOpened(model, word, start + word.length) };
      all.push(opened);
      open.push(opened);
    } else Object.assign(open.pop() ?? {}, { end: start });
  }
  return all;
});

function namesOpened(model: CppModel, word: string, end: number): string[] {
  const given = argumentsAfter(model, end)?.items.map((item) => model.file.slice(item)) ?? [];
  const definitions = macrosNamed(model, word);
  // Of another library's macro only the name is known: THRUST_NAMESPACE_BEGIN opens `thrust`.
  const guess = given[0] ?? word.replace(/NAMESPACE|BEGIN|OPEN|START|(?<![A-Z])NS(?![A-Z])|_/g, "").toLowerCase();
  if (definitions.length === 0) return guess.split("::");
  const opened = definitions.map((macro) =>
    Array.from(bodyOf(macro).matchAll(/\bnamespace(?<!inline\s+namespace)\s+([\w:]+)\s*\{/g)).flatMap(([, name = ""]) =>
      (given[macro.parameters?.indexOf(name) ?? -1] ?? name).split("::"),
    ),
  );
  return opened.sort((a, b) => b.length - a.length)[0] ?? [];
}
