import { groupBy, oncePerName, type Span } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import type { Item } from "../outline/items.ts";
import { groupAfter, outermost, tokenize } from "../outline/tokens.ts";
import { SPECIFIERS } from "../outline/words.ts";
import { filesReached } from "../preprocessor/includes.ts";
import { type Declaration, declarationsIn, scopeAround } from "./lookup.ts";
import { isTemplateParameter } from "./templates.ts";

/** The earlier prototypes of a function's definition, in its file and the headers that it reaches. */
export function prototypesOf(model: CppModel, item: Item): Declaration[] {
  const word = item.name?.parts.at(-1);
  if (!word || !item.body || item.parent?.kind === "class") return [];
  const all = prototypesNamed(model, word).get(signatureOf(model, item)) ?? [];
  return all.filter((found) => found.model !== model || found.item.start < item.start);
}

/** By signature, the prototypes called `word` that a file sees. */
const prototypesNamed = oncePerName((model: CppModel, word: string): ReadonlyMap<string, Declaration[]> => {
  const all = [...filesReached(model)].flatMap((other) => declarationsIn(other, word));
  return groupBy(
    all.filter(({ item }) => !item.body),
    (found) => signatureOf(found.model, found.item),
  );
});

/** The full name and the types of the parameters. */
function signatureOf(model: CppModel, item: Item): string {
  const { name } = item;
  const list = name && groupAfter(item.source.code, name.templateArguments.at(-1)?.end ?? name.end, "(");
  const types = list?.items.map((parameter) => typeOfParameter(item, parameter));
  return `${[...scopeAround(model, item), ...(name?.parts ?? [])].join("::")}(${types})`;
}

/** Only what two declarations are sure to spell alike: the type's first word after its qualifiers. */
function typeOfParameter(item: Item, parameter: Span): string {
  const tokens = outermost(tokenize(item.source.code, parameter));
  const assignment = tokens.findIndex(({ text }) => text === "=");
  const [type = ""] = tokens
    .slice(0, assignment < 0 ? undefined : assignment)
    .filter(({ text, isWord }, index) => isWord && !SPECIFIERS.has(text) && tokens[index + 1]?.text !== "::")
    .map(({ text }) => text);
  return isTemplateParameter(item, type) || type === "void" ? "" : type;
}
