import { oncePer, withoutParentheses } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import { fixedValueOf, initialValue, isWrite, localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import type { Item } from "../outline/items.ts";
import { groupAfter } from "../outline/tokens.ts";
import { codeOf, statementsIn } from "../sketch/statements.ts";
import { callOf, numberOf, operatorOf, subscriptOf } from "../syntax/expressions.ts";
import { elementOf, type Type } from "../types/cpp-type.ts";
import { typeOf } from "../types/type-of.ts";
import { holdsPossibleBarrier } from "./barriers.ts";

/** The methods of CUB's block primitives that use their `TempStorage`. */
const COLLECTIVE_METHOD =
  /Sum|Reduce|(?:In|Ex)clusive(?:Sum|Scan)|(?:Stable)?Sort\w*|Load|Store|Histogram|Composite|Flag(?:Heads|Tails)\w*|Subtract(?:Left|Right)\w*|(?:Warp)?(?:Striped|Blocked)To\w+|ScatterTo\w+|RankKeys|Offset|Rotate|Up|Down/;

export const COLLECTIVE_CALL = new RegExp(
  `\\.\\s*(?:template\\s+)?(?:${COLLECTIVE_METHOD.source})\\s*(?:<[^;()]{0,200}>\\s*)?\\(`,
);
const WHOLE_METHOD = new RegExp(`^(?:${COLLECTIVE_METHOD.source})$`);
const PRIMITIVE =
  /(?:^|cub::)Block(Reduce|Scan|RadixSort|MergeSort|RadixRank|Load|Store|Exchange|Histogram|Discontinuity|AdjacentDifference|Shuffle)$/;

/** One call such as `BlockReduce(storage).Sum(x)`. */
export interface Collective {
  readonly call: CppNode;
  /** As written. */
  readonly storage: CppNode;
  /** Equal for calls that use the same memory, such as two members of one union. */
  readonly memory: string;
  /** The storage is chosen by something that may change, as in `storage[round % 2]`. */
  readonly varies: boolean;
}

export function collectiveOf(model: CppModel, node: CppNode): Collective | undefined {
  const { receiver, name = "" } = callOf(node) ?? {};
  if (!receiver || !WHOLE_METHOD.test(name)) return undefined;
  const variable = localOf(receiver);
  const given = variable && initialValue(variable);
  const made = callOf(given ?? receiver);
  const storage = made && !made.receiver ? made.arguments[0] : given;
  const primitive = storage && typeOf(model, receiver);
  if (!storage || !primitive || !usesStorage(primitive)) return undefined;
  const memory = memoryOf(model, storage);
  return { call: node, storage, memory: identityOf(memory), varies: memory.find(mayChange) !== undefined };
}

/** Direct loads and stores, which are the default, and atomic histograms leave their storage alone. */
function usesStorage({ name, definition, arguments: args = [] }: Type): boolean {
  const kind = definition ? undefined : PRIMITIVE.exec(name)?.[1];
  const mentions = (word: string) => args.some(({ node }) => node.text.includes(word));
  if (kind === "Load" || kind === "Store") return mentions("TRANSPOSE");
  return kind !== undefined && !mentions("HISTO_ATOMIC");
}

const MOST_STEPS = 16;

/** Follows references, and steps from a member out to the union that holds it. */
function memoryOf(model: CppModel, storage: CppNode): CppNode {
  let memory = withoutParentheses(storage);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const next = localOf(memory)?.isReference ? fixedValueOf(memory) : unionAround(model, memory);
    if (!next) break;
    memory = withoutParentheses(next);
  }
  return memory;
}

function unionAround(model: CppModel, member: CppNode): CppNode | undefined {
  const object = member.is("field_expression") ? member.field("argument") : undefined;
  const type = object && typeOf(model, object);
  const owner = operatorOf(member) === "->" ? elementOf(type) : type;
  return owner?.definition?.declared.type?.is("union_specifier") ? object : undefined;
}

/** Two blocks may each declare a storage of the same name. */
function identityOf(memory: CppNode): string {
  const names = memory.findAll("identifier", "type_identifier").map((name) => localOf(name)?.nameNode.start);
  return `${memory.spelling} ${names}`;
}

function mayChange(node: CppNode): boolean {
  const index = subscriptOf(node)?.index;
  const local = localOf(node);
  return (index !== undefined && !numberOf(index)) || (local !== undefined && usesOf(local).some(isWrite));
}

/** Past this, parsing is cheaper than reading each loop. */
const MOST_LOOPS = 100;

/** The code before, between and after the collective calls of `code`, without their arguments. */
function stretchesAroundCalls(code: string): string[] {
  return code
    .split(COLLECTIVE_CALL)
    .map((text, index) => (index === 0 ? text : text.slice((groupAfter(`(${text}`, 0, "(")?.end ?? 1) - 1)));
}

const ALIAS_OR_USE = /using\s+(\w+)\s*=([^;]{0,200})|\b(\w+)(?:<[^;()]{0,200}>)?\([^;()]{0,200}\)\s*\.\s*\w/g;

/** Renames the methods of the warp primitives, which are called like those of the block. */
function withoutWarpCollectives(code: string): string {
  if (!code.includes("Warp")) return code;
  const isWarp = new Map([
    ["WarpReduce", true],
    ["WarpScan", true],
  ]);
  return code.replace(ALIAS_OR_USE, (whole, alias: string | undefined, target: string, primitive: string) => {
    if (alias) isWarp.set(alias, /^\s*cub::Warp/.test(target));
    return isWarp.get(primitive) ? `${whole.slice(0, -1)}_` : whole;
  });
}

/** Without parsing: whether two collectives, or two rounds of a loop, may follow each other with nothing to part them. */
export const mayReuseStorage = oncePer((item: Item): boolean => {
  const code = withoutWarpCollectives(codeOf(item));
  const stretches = stretchesAroundCalls(code);
  if (!stretches.slice(1, -1).every(holdsPossibleBarrier)) return true;
  if (stretches.length === 1 || !/\b(?:for|while)\b/.test(code)) return false;
  const loops = statementsIn(item).filter(({ keyword }) => keyword !== "if");
  if (loops.length > MOST_LOOPS) return true;
  return loops.some((loop) => {
    const [first = "", ...others] = stretchesAroundCalls(code.slice(loop.start - item.start, loop.end - item.start));
    return others.length > 0 && ![first, others.at(-1) ?? ""].some(holdsPossibleBarrier);
  });
});
