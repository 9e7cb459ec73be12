import { withoutParentheses } from "../../../src/core/index.ts";
import { fixedValueOf, initialValue, isWrite, localOf, usesOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { integerValueOf } from "../sizes/constants.ts";
import { callOf, numberOf, operatorOf, subscriptOf } from "../syntax/expressions.ts";
import { elementOf, type Type } from "../types/cpp-type.ts";
import { typeOf } from "../types/type-of.ts";
import { WARP_SIZE } from "./built-ins.ts";

/** The methods of CUB's block primitives that use their `TempStorage`. */
const COLLECTIVE_METHOD =
  /Sum|Reduce|(?:In|Ex)clusive(?:Sum|Scan)|(?:Stable)?Sort\w*|Load|Store|Histogram|Composite|Flag(?:Heads|Tails)\w*|Subtract(?:Left|Right)\w*|(?:Warp)?(?:Striped|Blocked)To\w+|ScatterTo\w+|RankKeys|Offset|Rotate|Up|Down/;

export const COLLECTIVE_WORD = new RegExp(`\\b(?:${COLLECTIVE_METHOD.source})\\b`);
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
  /** The block is one warp, for which `__syncwarp()` is barrier enough. */
  readonly isOneWarp: boolean;
}

export function collectiveOf(node: CppNode): Collective | undefined {
  const { receiver, name = "" } = callOf(node) ?? {};
  if (!receiver || !WHOLE_METHOD.test(name)) return undefined;
  const variable = localOf(receiver);
  const given = variable && initialValue(variable);
  const made = callOf(given ?? receiver);
  const storage = made && !made.receiver ? made.arguments[0] : given;
  const primitive = storage && typeOf(receiver);
  if (!storage || !primitive || !usesStorage(primitive)) return undefined;
  const memory = memoryOf(storage);
  const isOneWarp = primitive.arguments?.[1] !== undefined && integerValueOf(primitive.arguments[1].node) === WARP_SIZE;
  return { call: node, isOneWarp, storage, memory: identityOf(memory), varies: memory.find(mayChange) !== undefined };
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
function memoryOf(storage: CppNode): CppNode {
  let memory = withoutParentheses(storage);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const next = localOf(memory)?.isReference ? fixedValueOf(memory) : unionAround(memory);
    if (!next) break;
    memory = withoutParentheses(next);
  }
  return memory;
}

function unionAround(member: CppNode): CppNode | undefined {
  const object = member.is("field_expression") ? member.field("argument") : undefined;
  const type = object && typeOf(object);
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
  return (
    (index !== undefined && !numberOf(index)) || (local !== undefined && local.depth > 0 && usesOf(local).some(isWrite))
  );
}
