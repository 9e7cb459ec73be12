import { groupBy, oncePer } from "../../../src/core/index.ts";
import { isExampleCode } from "../build/test-code.ts";
import { parameterListOf, parameterTypeAt, type Signature } from "../calls/signatures.ts";
import type { CppModel } from "../model.ts";
import type { Item } from "../outline/items.ts";
import { groupAfter } from "../outline/tokens.ts";
import { filesReached } from "../preprocessor/includes.ts";
import type { Type } from "../types/cpp-type.ts";
import { accessorOfType } from "./stream-types.ts";

const DEFAULTED_STREAM = /[sS]tream[\w&\s]*=(?!=)/;
const MAY_DEFAULT_STREAM = /tream[\w&\s]*(?:=(?!=)|\/[/*])/g;

/** The numbers of arguments with which a function can be called without its stream. */
interface Omission {
  readonly name: string;
  readonly isMethod: boolean;
  readonly fewest: number;
  readonly most: number;
}

function omissionOf({ name, tokens, source, parent }: Item): Omission | undefined {
  const list = name?.isFunction ? tokens.find(({ text, start }) => text === "(" && start >= name.end) : undefined;
  const parameters = (list && groupAfter(source.code, list.start, "(")?.items) ?? [];
  const texts = parameters.map(({ start, end }) => source.code.slice(start, end));
  const most = texts.findIndex((text) => DEFAULTED_STREAM.test(text));
  const own = name?.parts.at(-1) ?? "";
  const isMethod = parent?.kind === "class" && parent.name?.parts.at(-1) !== own;
  return most < 0 ? undefined : { name: own, isMethod, fewest: texts.findIndex((text) => text.includes("=")), most };
}

/** Of the functions of one file that give a default to a parameter with `stream` in its name or its type. */
const omissionsIn = oncePer((model: CppModel): readonly Omission[] => {
  const items = Array.from(model.file.text.matchAll(MAY_DEFAULT_STREAM)).flatMap(({ index }) =>
    model.outline.itemsAt(index).filter(({ head }) => index < head.end),
  );
  return [...new Set(items)].flatMap((item) => omissionOf(item) ?? []);
});

/** None in tests and samples, which call the project's interface with its defaults on purpose. */
const omissionsSeenBy = oncePer((model: CppModel) =>
  groupBy(isExampleCode(model) ? [] : [...filesReached(model)].flatMap(omissionsIn), ({ name }) => name),
);

/** What can be told of a call without its types. */
interface CallShape {
  readonly name: string;
  readonly hasReceiver: boolean;
  count(): number | undefined;
}

/** Whether a file declares or includes a function that such a call could leave to its default stream. */
export function canOmitStream(model: CppModel, { name, hasReceiver, count }: CallShape): boolean {
  return (omissionsSeenBy(model).get(name) ?? []).some(({ isMethod, fewest, most }) => {
    const given = count() ?? most;
    return (isMethod || !hasReceiver) && fewest <= given && given <= most;
  });
}

/** The stream parameter of a function, if it has a default that is not the caller's own current stream. */
export function defaultedStreamOf({ node }: Signature): { position: number; type: Type | undefined } | undefined {
  const parameters = parameterListOf(node);
  const position = parameters.findIndex(({ text }) => DEFAULTED_STREAM.test(text));
  const type = parameterTypeAt(node, position);
  const isCurrent = /current/i.test(parameters[position]?.field("default_value")?.text ?? "");
  return accessorOfType(type) !== undefined && !isCurrent ? { position, type } : undefined;
}
