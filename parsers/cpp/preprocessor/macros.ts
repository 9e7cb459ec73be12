import { capturesOf, groupBy, oncePer, oncePerName, pathsByWord, projectFact } from "../../../src/core/index.ts";
import { HEADER } from "../build/project-files.ts";
import type { CppModel } from "../model.ts";
import type { Macro } from "../outline/macro-definitions.ts";
import { isKeyword, looksLikeMacro } from "../outline/words.ts";
import { pathsReached } from "./includes.ts";

/** A `#define`, with the model of its file. */
export interface Definition extends Macro {
  readonly model: CppModel;
}

/** By macro name, the headers whose text seems to define it. */
const definers = projectFact((project) =>
  pathsByWord(project, HEADER, ({ text }) => capturesOf(/define(?<=#[ \t]*define)[ \t]+(\w+)/g, text)),
);

const definitionsIn = oncePer((model: CppModel) =>
  groupBy(
    model.outline.macros().map((macro): Definition => ({ ...macro, model })),
    ({ name }) => name,
  ),
);

/**
 * The project's definitions of a macro that this file may see, in every branch: its own, or else those of the headers
 * that it reaches, or else those of any header, since a header may count on what was included before it.
 */
export const macrosNamed = oncePerName((model: CppModel, name: string): readonly Definition[] => {
  const own = definitionsIn(model).get(name);
  if (own) return own;
  const paths = definers(model.project).get(name) ?? [];
  // An ordinary word that some unrelated header redefines is no macro here.
  const reached =
    paths.length > 1 || (paths.length > 0 && !looksLikeMacro(name))
      ? paths.filter((path) => pathsReached(model).has(path))
      : paths;
  return (reached.length > 0 || !looksLikeMacro(name) ? reached : paths).flatMap((path) => {
    const other = model.other(path);
    return (other && definitionsIn(other).get(name)) ?? [];
  });
});

/** The body as code: without comments, splices and the text of literals. */
export function bodyOf({ model, body }: Definition): string {
  return model.outline.maskedBody(body);
}

/**
 * The words that `name` may stand for in any branch, through other macros too, and `name` itself. Keywords such as
 * `__device__` stand for themselves, even where a host-only branch defines them away.
 */
export const wordsBehind = oncePerName((model: CppModel, name: string) =>
  wordsThrough(name, (word) => macrosNamed(model, word)),
);

const wordsOfBody = oncePer((macro: Definition) =>
  (bodyOf(macro).match(/[A-Za-z_]\w*/g) ?? []).filter((word) => !macro.parameters?.includes(word)),
);

export function wordsThrough(
  name: string,
  definitionsOf: (word: string) => readonly Definition[],
): ReadonlySet<string> {
  const words = new Set([name]);
  for (const word of words) {
    for (const definition of isKeyword(word) ? [] : definitionsOf(word)) {
      for (const inner of wordsOfBody(definition)) words.add(inner);
    }
  }
  return words;
}

/** Whether a word that the parser stumbles on may be a macro. One that the project defines as a number is a value. */
export function mayBeSyntaxMacro(model: CppModel, word: string): boolean {
  // CUDA's keywords are macros for attributes, which may stand nearly anywhere.
  if (isKeyword(word)) return word.startsWith("__");
  if (word === "complex") return model.file.text.includes("<complex.h>");
  const definitions = macrosNamed(model, word);
  if (definitions.length === 0) return looksLikeMacro(word);
  return !definitions.every((macro) => !macro.parameters && /^[\s(-]*\d[\w.']*[\s)]*$/.test(bodyOf(macro)));
}
