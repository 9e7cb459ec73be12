import { groupBy, oncePer, withoutParentheses } from "../../../src/core/index.ts";
import { fixedValueOf, localOf } from "../names/declarations.ts";
import { derivesFrom, localTaking } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import { wordsBehind } from "../preprocessor/macros.ts";
import { definedValueOf, integerValueOf, isConstant } from "../sizes/constants.ts";
import { isNarrow } from "../sizes/products.ts";
import { callOf, operandsOf, targetAssigned } from "../syntax/expressions.ts";
import { originOf, withoutCasts } from "../types/conversions.ts";
import { byteSizeOf, elementOf, numberKindOf, type Type } from "../types/cpp-type.ts";
import { typeOf, typeSpelled } from "../types/type-of.ts";
import { allocationOf } from "./allocations.ts";
import { holderOf, withAnyCasts, withoutAnyCasts } from "./pointers.ts";

/** A call of the CUDA runtime or the C library that is given memory and its size in bytes. */
interface SizedCall {
  /** Without their casts; first the one that is written or allocated. */
  readonly pointers: readonly CppNode[];
  readonly size: CppNode;
}

function sizedCallOf(node: CppNode): SizedCall | undefined {
  const call = callOf(node);
  const [first, second, third] = call?.arguments ?? [];
  const allocation = allocationOf(node);
  if (first && allocation?.name === "malloc") {
    const result = withAnyCasts(node);
    const pointer = targetAssigned(result) ?? localTaking(result)?.nameNode;
    return pointer && { pointers: [pointer], size: first };
  }
  if (!call || !first || !second) return undefined;
  if (allocation?.target && allocation.name !== "cudaMallocPitch")
    return { pointers: [allocation.target], size: second };
  // A symbol is the array or the value itself, so only the other side is a pointer.
  const symbolSide = /^cudaMemcpy(To|From)Symbol(?:Async)?$/.exec(call.name)?.[1];
  if (third && symbolSide) return { pointers: [withoutAnyCasts(symbolSide === "To" ? second : first)], size: third };
  if (!third || call.receiver || !/^(?:cudaMem(?:cpy|set)(?:Async)?|mem(?:cpy|set))$/.test(call.name)) return undefined;
  return { pointers: (call.name.includes("cpy") ? [first, second] : [first]).map(withoutAnyCasts), size: third };
}

/** A size taken apart, with the locals and constants in it replaced by what they were defined as. */
interface SizeFactors {
  readonly counts: readonly CppNode[];
  readonly sizeofs: readonly CppNode[];
  /** The names that were replaced. */
  readonly names: readonly CppNode[];
}

const MOST_NAMES = 16;

function sizeFactorsOf(size: CppNode): SizeFactors {
  const found = { counts: [] as CppNode[], sizeofs: [] as CppNode[], names: [] as CppNode[] };
  const add = (expression: CppNode) => {
    const node = withoutCasts(expression);
    const operands = operandsOf(node, ["*"]);
    const value = found.names.length < MOST_NAMES ? fixedValueOf(node) : undefined;
    if (operands) operands.forEach(add);
    else if (value && (operandsOf(originOf(value), ["*"]) || value.is("sizeof_expression"))) {
      found.names.push(node);
      add(value);
    } else (node.is("sizeof_expression") ? found.sizeofs : found.counts).push(node);
  };
  add(size);
  return found;
}

/** Whether a `sizeof` goes into a value, through locals, constants or macros. */
function mayHoldSizeof(value: CppNode): boolean {
  return derivesFrom(value, (part) => {
    if (!part.is("identifier") || localOf(part)) return part.is("sizeof_expression");
    return wordsBehind(part.model, part.text).has("sizeof") || definedValueOf(part)?.text.includes("sizeof");
  });
}

/** What `sizeof(T)` or `sizeof(value)` measures. */
function measuredBy(sizeof: CppNode): { node: CppNode; type: Type | undefined } | undefined {
  const [operand] = sizeof.children;
  const node = operand && withoutParentheses(operand);
  if (!node) return undefined;
  // The grammar cannot tell the name of a type from that of a value.
  return { node, type: (node.is("type_descriptor") ? undefined : typeOf(node)) ?? typeSpelled(node) };
}

/** A size in bytes that is too small for the elements that it is meant to cover. */
export interface ShortSize {
  readonly size: CppNode;
  readonly pointer: CppNode;
  readonly element: Type;
  /** The call that gives the same pointer the same count in bytes. */
  readonly twin?: CppNode | undefined;
  /** The `U` of a `sizeof(U)` that is narrower than an element. */
  readonly narrowType?: CppNode;
}

const IN_BYTES = /byte|(?<!batch_?)size|pitch|stride|mem|sz|step|bpp/i;
/** `count` alone is what CUDA itself calls a number of bytes. */
const IN_ITEMS = /(?:^|[.>])_?(?:num_?\w{3}|[nN]_\w{3}|n[A-Z][a-z]{2})|[a-z]_?[cC]ount_?$/;

function countSpelling({ counts }: SizeFactors): string {
  return counts
    .map(({ spelling }) => spelling)
    .sort()
    .join(" * ");
}

/** The sizes of a function that are a count times the `sizeof` of more than a byte, by the spelling of the count. */
const sizesInBytesIn = oncePer((root: CppNode) => {
  const calls = root.findAll("call_expression").flatMap((node) => sizedCallOf(node) ?? []);
  const isWide = (sizeof: CppNode) => byteSizeOf(measuredBy(sizeof)?.type) !== 1;
  const inBytes = calls.filter(({ size }) => sizeFactorsOf(size).sizeofs.some(isWide));
  return groupBy(inBytes, ({ size }) => countSpelling(sizeFactorsOf(size)));
});

/**
 * A size that has the same count times a `sizeof`, which shows that it counts elements. It is in the same function, or
 * for a member or a global in one that gives it to the same pointer.
 */
function twinInBytes(pointer: CppNode, factors: SizeFactors): CppNode | undefined {
  const { model, root } = pointer;
  const twinsIn = (tree: CppNode) => sizesInBytesIn(tree).get(countSpelling(factors)) ?? [];
  const isForPointer = ({ pointers }: SizedCall) => pointers.some(({ spelling }) => spelling === pointer.spelling);
  const locals = (size: CppNode) => sizeFactorsOf(size).counts.map(localOf);
  const own = twinsIn(root).filter(({ size }) =>
    locals(size).every((local) => factors.counts.some((count) => localOf(count) === local)),
  );
  // A constant may count the bytes of one buffer and the elements of another.
  const twin = own.find(isForPointer) ?? (factors.counts.every(isConstant) ? undefined : own[0]);
  if (twin || !pointer.is("identifier") || localOf(pointer) || factors.counts.some(localOf)) return twin?.size;
  const trees = model.offsetsOf(pointer.text).flatMap((at) => model.regionsAt(at).map(({ tree }) => tree.root));
  return [...new Set(trees)].flatMap(twinsIn).find(isForPointer)?.size;
}

/** `rows * cols` or `num_points`: several 32-bit variables or one that is named for counting, and none named for bytes. */
function isPlainCount({ counts, names }: SizeFactors): boolean {
  const isVariable = (count: CppNode) =>
    count.is("identifier", "field_expression") && !isConstant(count) && isNarrow(count);
  return (
    (counts.length > 1 || counts.some(({ text }) => IN_ITEMS.test(text))) &&
    counts.every(isVariable) &&
    ![...counts, ...names].some(({ text }) => IN_BYTES.test(text))
  );
}

function narrowTypeIn(
  { counts, sizeofs }: SizeFactors,
  element: Type,
  source: CppNode | undefined,
): CppNode | undefined {
  const [sizeof, another] = sizeofs;
  const measured = sizeof && !another && !counts.some(mayHoldSizeof) ? measuredBy(sizeof) : undefined;
  const [has, needs] = [byteSizeOf(measured?.type), byteSizeOf(element)];
  if (!measured || !has || !needs || has >= needs || !numberKindOf(element)) return undefined;
  const [count] = counts;
  // One narrow value is copied into the low half of a wide one.
  if (!count) return source && byteSizeOf(elementOf(typeOf(source))) === has ? undefined : measured.node;
  const makesUpForIt = counts.length > 1 ? counts.some(isConstant) : integerValueOf(count) === needs / has;
  return makesUpForIt || (has === 1 && counts.some(({ text }) => IN_BYTES.test(text))) ? undefined : measured.node;
}

const STANDARD_CONTAINER = /(?:^|::)(?:vector|array|span|(?:host|device)_u?vector)$/;

/** Whether a count is the number of elements behind a pointer: its container's `size()`, or the length that it was made with. */
function isLengthOf(pointer: CppNode, count: CppNode): boolean {
  const [holder, asked] = [holderOf(originOf(pointer)), callOf(originOf(count))];
  const isContainer = STANDARD_CONTAINER.test(typeOf(holder)?.name ?? "");
  if (asked?.receiver?.spelling === holder.spelling && asked.arguments.length === 0)
    return asked.name === "numel" || (asked.name === "size" && isContainer);
  const local = localOf(holder);
  const declared = local?.kind === "variable" && local.isArray ? local.nameNode.parent?.field("size") : undefined;
  const length = isContainer ? local?.initializers[0] : (declared ?? holder.field("declarator")?.field("length"));
  // A buffer that is sized in bytes has room to spare.
  return length?.spelling === count.spelling && !IN_BYTES.test(count.text.replace(/size/gi, ""));
}

function wideElementOf(pointer: CppNode): Type | undefined {
  const type = typeOf(pointer);
  const element = type && type.depth > 0 ? elementOf(type) : undefined;
  return element && (element.depth > 0 || element.definition || (byteSizeOf(element) ?? 0) > 1) ? element : undefined;
}

/** A copy or a fill whose size is the very length of one of its buffers. */
function sizeThatIsLength({ pointers, size }: SizedCall): ShortSize | undefined {
  for (const pointer of pointers) {
    const element = wideElementOf(pointer);
    // A class of the project's may be a single byte.
    if (element && !(element.depth === 0 && element.definition) && isLengthOf(pointer, withoutCasts(size)))
      return { size, pointer, element };
  }
  return undefined;
}

/** The size that an allocation, a copy or a fill is given, if it is not in bytes of its elements. */
export function shortSizeOf(node: CppNode): ShortSize | undefined {
  const call = sizedCallOf(node);
  const [pointer, source] = call?.pointers ?? [];
  if (!call || !pointer) return undefined;
  const { size } = call;
  const factors = sizeFactorsOf(size);
  const element = wideElementOf(pointer);
  const length = () => (factors.sizeofs.length > 0 || mayHoldSizeof(size) ? undefined : sizeThatIsLength(call));
  if (!element) return length();
  if (mayHoldSizeof(size)) {
    const narrowType = narrowTypeIn(factors, element, source);
    return narrowType && { size, pointer, element, narrowType };
  }
  const twin = twinInBytes(pointer, factors);
  return twin || isPlainCount(factors) ? { size, pointer, element, twin } : length();
}
