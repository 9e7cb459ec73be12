import { oncePer, oncePerName } from "../../../src/core/index.ts";
import { itemAround } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import type { CppNode } from "../node.ts";
import type { Branch } from "../outline/branches.ts";
import type { Item } from "../outline/items.ts";
import { filesReached } from "../preprocessor/includes.ts";
import { fullNameOf, namespacesOpenAt, scopeAround, scopeOf, soughtFor } from "./lookup.ts";
import { nameAt } from "./written-names.ts";

/** An item that seems to declare a name, with the namespaces and classes that it is declared in. */
export interface Candidate {
  readonly model: CppModel;
  readonly item: Item;
  readonly scope: readonly string[];
}

const NO_CANDIDATES: readonly Candidate[] = [];
const NOT_WORD = /\W+/;
const NO_DECLARATION = /^ ?(?:[>*&.]|::|(?!final)[a-z])/;

/** The code of an item that can hold the names it declares, without what stands in its brackets. */
function declaringWords(item: Item): string[] {
  const { kind, name, tokens, body, end, source } = item;
  if (kind === "function" || name?.isFunction) return name?.parts.slice(-1) ?? [];
  if (kind === "class") return [...(name?.parts.slice(-1) ?? []), ...source.code.slice(body?.end, end).split(NOT_WORD)];
  return kind === "other"
    ? tokens.filter((_, at) => /^[=;,[{(:]$/.test(tokens[at + 1]?.text ?? "")).map(({ text }) => text)
    : [];
}

/** The items of one file, at any depth, that seem to declare `name`. Nothing is parsed. */
export function candidatesIn(model: CppModel, name: string): readonly Candidate[] {
  return model.offsetsOf(soughtFor(name)).length === 0 ? NO_CANDIDATES : candidatesMentionedIn(model, name);
}

const candidatesMentionedIn = oncePerName((model: CppModel, name: string): readonly Candidate[] => {
  const { text } = model.file;
  const items = new Set<Item>();
  for (const at of model.offsetsOf(soughtFor(name))) {
    // Most mentions of a type are uses, which spare the file its outline.
    if (NO_DECLARATION.test(text.slice(at + name.length, at + name.length + 8)) && /^\w+$/.test(name)) continue;
    if (text[at - 1] === "." || text.endsWith("->", at)) continue;
    for (const item of model.outline.itemsAt(at)) {
      if (!item.source.macro && (at < item.head.end || item.kind === "class")) items.add(item);
    }
  }
  return [...items]
    .filter((item) => declaringWords(item).includes(name))
    .map((item) => ({ model, item, scope: [...scopeAround(model, item), ...(item.name?.parts.slice(0, -1) ?? [])] }));
});

const headersIncludedBy = oncePer((model: CppModel) => [...filesReached(model)].slice(1));

/** The candidates in the headers that a file includes, at any depth. */
export const candidatesIncluded = oncePerName((model: CppModel, name: string): readonly Candidate[] => {
  const found: Candidate[] = [];
  for (const header of headersIncludedBy(model))
    for (const candidate of candidatesIn(header, name)) found.push(candidate);
  return found;
});

/** Those of the file itself that the configuration which has `use` can have too. */
export function ownCandidates(use: CppNode, name: string): Candidate[] {
  const { model } = use;
  const branches = model.outline.branches.around(use.start);
  const isExcluded = (other: Branch) =>
    branches.some((own) => own !== other && own.alternatives === other.alternatives);
  return candidatesIn(model, name).filter(({ item }) => !model.outline.branches.around(item.start).some(isExcluded));
}

/** The candidates that lookup finds first, from `from` outwards, for a name written after `qualifiers`. */
export function nearest(
  candidates: readonly Candidate[],
  from: readonly string[],
  qualifiers: readonly string[],
): Candidate[] {
  for (let depth = from.length; depth >= 0 && candidates.length > 0; depth--) {
    const wanted = [...from.slice(0, depth), ...qualifiers].join();
    const found = candidates.filter(({ scope }) => scope.join() === wanted);
    if (found.length > 0) return found;
  }
  return [];
}

/** The namespaces and classes in which a name at `use` is looked up, outermost first. */
export function scopeOfUse(use: CppNode): string[] {
  const { model } = use;
  const item = itemAround(model, use);
  return scopeOf(model, item?.kind === "class" ? item.parent : item, true, use.start);
}

/** Like `nearest`, and failing that through namespace aliases and the using-directives in force at `use`. */
export function lookUp(
  use: CppNode,
  candidates: readonly Candidate[],
  qualifiers: readonly string[],
  from: readonly string[] = scopeOfUse(use),
): Candidate[] {
  const found = nearest(candidates, from, qualifiers);
  if (found.length > 0 || candidates.length === 0) return found;
  const { model } = use;
  const written = qualifiers.length > 0 ? nameAt(model, use.start) : undefined;
  const full = written?.parts.length === qualifiers.length + 1 ? fullNameOf(model, written) : undefined;
  const opened = namespacesOpenAt(model, use.start).map((open) => [...open.split("::"), ...qualifiers]);
  return [...(full ? [full.slice(0, -1)] : []), ...opened].flatMap((other) => nearest(candidates, from, other));
}
