// Which functions are worth an analysis of their threads, and which names may lead to shared memory or a barrier.
import { mayMention, offsetsOfWord, oncePer } from "../../../src/core/index.ts";
import { isHostSource } from "../build/project-files.ts";
import { executionSpaceOf, headOfItem } from "../functions/execution-space.ts";
import type { CppModel } from "../model.ts";
import type { CppNode } from "../node.ts";
import type { Item } from "../outline/items.ts";
import { includedFile, includesOf } from "../preprocessor/includes.ts";
import type { CppRegion } from "../regions/region.ts";
import { callOf } from "../syntax/expressions.ts";
import { BARRIER_WORDS } from "./barriers.ts";

/** Every function that is analysed has one of these. */
export const KERNEL_WORDS = /__(?:shared__|syncthreads|syncwarp|global__|device__)|threadIdx|thread_rank|\bsync\b/;

/** A function is analysed in as many configurations of its `#if` branches as fit into this many characters, or in one. */
const MOST_CHARACTERS = 100_000;

/** Chooses functions by their words, without parsing them. */
export interface KernelSelection {
  /** A shortcut: whether a region's words let it have a finding. */
  holds(region: CppRegion): boolean;
  /** Whether a function, a lambda or a macro's body is to be analysed. */
  has(owner: CppNode): boolean;
}

/** A region's text without comments, and without the members of a class. */
function codeOf({ model, origin }: CppRegion): string {
  if (!("kind" in origin)) return model.outline.maskedBody(origin.body);
  return origin.kind === "class" ? "" : origin.source.code.slice(origin.start, origin.end);
}

function isAffordable(model: CppModel, item: Item): boolean {
  const earlier = item.body ? model.outline.itemsAt(item.body.start).indexOf(item) : 0;
  return earlier <= 0 || (earlier + 1) * (item.end - item.start) <= MOST_CHARACTERS;
}

/** Most lambdas in a host function each work on one element, and its `stream.sync()` is no barrier. */
function mayKnowThreads(model: CppModel, item: Item, code: string): boolean {
  const isHost = item.kind === "function" && headOfItem(model, item).space === "host";
  return !isHost || /threadIdx|thread_(?:rank|block)|__shared__|__sync|lane|warp/i.test(code);
}

/** The limits of the analysis, which hold with the shortcuts off too. */
function isWithinLimits(region: CppRegion): boolean {
  const { model, origin } = region;
  return !("kind" in origin) || (isAffordable(model, origin) && mayKnowThreads(model, origin, codeOf(region)));
}

/** `isChosen` is the shortcut. `isOutOfReach` is a further limit. */
function selection(
  isChosen: (model: CppModel, item: Item, code: string) => boolean,
  isOutOfReach: (code: string) => boolean = () => false,
): KernelSelection {
  const isFollowed = (region: CppRegion) => isWithinLimits(region) && !isOutOfReach(codeOf(region));
  const holds = oncePer((region: CppRegion) => {
    const { model, origin } = region;
    const code = codeOf(region);
    if (!KERNEL_WORDS.test(code)) return false;
    return !("kind" in origin) || (isFollowed(region) && isChosen(model, origin, code));
  });
  const has = (owner: CppNode) => {
    const region = owner.model.regionHolding(owner);
    if (!region || (owner.model.project.usesShortcuts && !holds(region))) return false;
    return isFollowed(region) && executionSpaceOf(owner.model, owner) !== "host";
  };
  return { holds, has };
}

function isDeviceFunction(model: CppModel, item: Item): boolean {
  return !/^(?:host|global)$/.test(headOfItem(model, item).space);
}

/** The name by which the code at an offset is used: that of its macro, device function or variable, or its functor's. */
function namesAround(model: CppModel, offset: number): string[] {
  const macro = model.outline.macroAt(offset);
  if (macro) return [macro.name];
  return (model.outline.isCode(offset) ? model.outline.itemsAt(offset) : []).flatMap((item) => {
    const name = item.name?.parts.at(-1) ?? "";
    if (item.kind === "function" && !isDeviceFunction(model, item)) return [];
    return /^\w+$/.test(name) ? name : (item.parent?.name?.parts.at(-1) ?? []);
  });
}

/** The words, and the names in one file of all that comes to one of them. */
function spread(model: CppModel, words: Iterable<string>): Set<string> {
  const names = new Set(words);
  for (const name of names) {
    for (const offset of model.offsetsOf(name)) for (const user of namesAround(model, offset)) names.add(user);
  }
  return names;
}

/** Helpers that are named like these are looked up wherever they are. */
const NAMED_COLLECTIVE = /block_?(?:all_?)?(?:reduc|sum|max|min|scan)|reduce_?block|shared_?mem/i;
const NAMED_BARRIER = /barrier|sync_?threads/i;

/** Words that come to one of some others: within a file, or within a header that it includes itself. */
class Vocabulary {
  private readonly ofHeader = oncePer((header: CppModel) => [...spread(header, this.words)].slice(this.words.length));
  private readonly ofFile = oncePer((model: CppModel) => {
    const included = includesOf(model).flatMap((include) => includedFile(model, include) ?? []);
    return spread(model, [...this.words, ...included.flatMap(this.ofHeader)]);
  });

  constructor(private readonly words: readonly string[]) {}

  isUsedIn(model: CppModel, code: string): boolean {
    if (NAMED_COLLECTIVE.test(code) || this.words.some((word) => offsetsOfWord(code, word).length > 0)) return true;
    const names = this.ofFile(model);
    return names.size > this.words.length && (code.match(/\w+/g) ?? []).some((word) => names.has(word));
  }
}

const SHARED = new Vocabulary(["__shared__"]);
const BARRIERS = new Vocabulary(BARRIER_WORDS);
const comesToShared = (model: CppModel, code: string) => SHARED.isUsedIn(model, code);
const comesToBarrier = (model: CppModel, code: string) => NAMED_BARRIER.test(code) || BARRIERS.isUsedIn(model, code);

/** Whether a name may be of a shared variable, or of a function, macro or class that has one. */
export function mayNameShared({ model, text }: CppNode): boolean {
  return comesToShared(model, text);
}

/** Whether a call's name may be that of a barrier, or of something that has one. */
export function mayNameBarrier(call: CppNode): boolean {
  return comesToBarrier(call.model, callOf(call)?.name ?? (call.is("identifier") ? call.text : ""));
}

/** A device function that takes a pointer or a reference, and tells its threads apart or has them wait. */
function mayWorkOnHandedMemory(model: CppModel, item: Item, code: string): boolean {
  const head = code.slice(0, item.head.end - item.start);
  return (
    /[*&[]/.test(head) &&
    /threadIdx|thread_(?:rank|index)|__sync|\bsync\b|barrier|sync_?threads/i.test(code) &&
    isDeviceFunction(model, item)
  );
}

/** Asynchronous barriers order a pipeline, and CUTLASS reaches memory through iterators. Neither can be followed. */
function isOrderedOutOfSight(code: string): boolean {
  return /mbarrier|tcgen05|wgmma|\b(?:cute|cutlass|CUTE_\w+|CUTLASS_\w+)\b/.test(code) && !code.includes("__shared__");
}

const STORED_ELEMENT = /(?:\*\w+|\w+\[[^[\]]*\])(?=[-+*|]?=(?!=)|\+\+|--)/g;

/** A kernel that may have one thread store to an element, and that names that element again. */
export const LEADING_CODE = selection((model, item, code) => {
  if (!code.includes("threadIdx") || headOfItem(model, item).space !== "global") return false;
  const bare = code.slice(item.head.end - item.start).replace(/\s+/g, "");
  const first = bare.search(/==0|0==|!\w/);
  const stored = first < 0 ? [] : (bare.slice(first).match(STORED_ELEMENT) ?? []);
  return stored.some((element) =>
    bare
      .split(element)
      .slice(1)
      .some((rest) => !/^(?:[-+*|]?=(?!=)|\+\+|--)/.test(rest)),
  );
});

/** Code that has shared memory or may be handed some. Code with a barrier may have it behind any macro. */
export const SHARING_CODE = selection(
  (model, item, code) =>
    mayWorkOnHandedMemory(model, item, code) || comesToShared(model, code) || code.includes("__syncthreads"),
  isOrderedOutOfSight,
);

const REDUCES_OR_SCANS = /\b(?:Sum|Reduce|(?:In|Ex)clusive(?:Sum|Scan))\b/;

/** Code that may have a barrier or a collective under a test. */
export const WAITING_CODE = selection(
  (model, _, code) =>
    /\b(?:if|for|while)\b|\?/.test(code) && (comesToBarrier(model, code) || REDUCES_OR_SCANS.test(code)),
);

/** Code that has a fence and a count, and kernels that may have a barrier and tell the blocks apart. */
export const ORDERING_CODE = selection((model, item, code) => {
  if (code.includes("__threadfence") && /atomic(?:Add|Inc)/.test(code)) return true;
  const mayPickBlock = /blockIdx|this_grid|global_thread/.test(code) && /==|!/.test(code);
  return mayPickBlock && headOfItem(model, item).space === "global" && comesToBarrier(model, code);
});

/** A store to an element, after which the statement names the last two words of its target and adds in a subscript. */
const NEIGHBOUR_STEP =
  /\][\s)]*[-+*/%|&^<>]{0,2}=(?<=\b(\w+)[^\w;]+(\w+)[^\w;]+)(?=[^;]*\b\1\b)(?=[^;]*\b\2\b)[^;[]*\[[^;]*[-+]/;

/** A shortcut: whether a region can update an element from its neighbour. */
export function mayHoldWarpStep(region: CppRegion): boolean {
  return NEIGHBOUR_STEP.test(codeOf(region));
}

/** A shortcut: whether a file can hold device code. Any header can, behind a macro. */
export function mayHoldDeviceCode(model: CppModel): boolean {
  return !isHostSource(model.file) || mayMention(model, undefined, /__device__|__global__/);
}
