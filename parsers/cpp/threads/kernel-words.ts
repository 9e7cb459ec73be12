// Which functions the analysis of threads looks at, and the shortcut that spares most of them a parse.
import { mayMention, oncePer, type Project, remember } from "../../../src/core/index.ts";
import { isHostSource } from "../build/project-files.ts";
import { executionSpaceOf, headOfItem } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import { offsetsOfWord } from "../names/candidates.ts";
import type { CppNode } from "../node.ts";
import type { Item } from "../outline/items.ts";
import { BARRIER_WORDS } from "./barriers.ts";

/** A function without any of these is analysed only as a part of its callers. */
export const KERNEL_WORDS = /__(?:shared__|syncthreads|syncwarp|global__|device__)|threadIdx|thread_rank|\bsync\b/;

/** A function, a lambda or a macro's body that may run on the GPU. */
export function isKernelCode(owner: CppNode): boolean {
  return KERNEL_WORDS.test(owner.root.text) && executionSpaceOf(owner.model, owner) !== "host";
}

const NAMES_THREADS = /thread|sync|lane|warp|tid/i;
const HEADERS = /\.(?:cuh|hh?|hpp|hxx|inl|inc|ipp|tpp|tcc)$/i;

/** The name by which the code at an offset is used: that of its macro, device function or variable, or its functor's. */
function namesAround(model: CppModel, offset: number): string[] {
  const macro = model.outline.macroAt(offset);
  if (macro) return [macro.name];
  return (model.outline.isCode(offset) ? model.outline.itemsAt(offset) : []).flatMap((item) => {
    const name = item.name?.parts.at(-1) ?? "";
    if (item.kind === "function" && /^(?:host|global)$/.test(headOfItem(model, item).space)) return [];
    return (/^\w+$/.test(name) ? name : item.parent?.name?.parts.at(-1)) ?? [];
  });
}

/** Adds the names of all that mentions a word, or one of the names, in the files that `filesWith` gives. */
function spread(names: Set<string>, filesWith: (word: string) => readonly CppModel[]): Set<string> {
  for (const name of names) {
    for (const model of filesWith(name)) {
      for (const offset of offsetsOfWord(model.file.text, name))
        for (const user of namesAround(model, offset)) names.add(user);
    }
  }
  return names;
}

/** A shortcut: whether the code at an offset has one of the words, or names a function or a macro that comes to one. */
function mayComeTo(...words: string[]): (model: CppModel, offset: number) => boolean {
  const byProject = new WeakMap<Project, ReadonlySet<string>>();
  const inHeaders = (model: CppModel) =>
    remember(byProject, model.project, () =>
      spread(new Set(words), (word) =>
        model.project.filesMentioning(HEADERS, word).flatMap((path) => model.other(path) ?? []),
      ),
    );
  const inFile = oncePer((model: CppModel) => {
    const used = [...new Set(model.file.text.match(/\w+/g))].filter((word) => inHeaders(model).has(word));
    return spread(new Set(used), () => [model]);
  });
  const ofItem = oncePer((model: CppModel) =>
    oncePer(({ source, start, end }: Item) => {
      const own = source.code.slice(start, end).match(/\w+/g) ?? [];
      return own.some((word) => words.includes(word)) || own.some((word) => inFile(model).has(word));
    }),
  );
  return (model, offset) =>
    model.outline.macroAt(offset) !== undefined || model.outline.itemsAt(offset).some(ofItem(model));
}

/** A shortcut: whether the code at an offset is a device function that tells its threads apart, or makes them wait. */
export function mayBeHandedShared(model: CppModel, offset: number): boolean {
  return model.outline
    .itemsAt(offset)
    .some((item) => mayMention(model, item, NAMES_THREADS) && !/^(?:host|global)$/.test(headOfItem(model, item).space));
}

export const mayUseShared = mayComeTo("__shared__");
export const mayWaitOrFence = mayComeTo("__threadfence", "__threadfence_system", ...BARRIER_WORDS);

/** A shortcut: whether a file can hold device code. Any header can, behind a macro. */
export function mayHoldDeviceCode(model: CppModel): boolean {
  return !isHostSource(model.file) || mayMention(model, undefined, /__device__|__global__/);
}
