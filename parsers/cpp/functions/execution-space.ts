import { oncePer, type Span } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";
import type { CppNode } from "../node.ts";
import type { Branch } from "../outline/branches.ts";
import { declaredName } from "../outline/heads.ts";
import type { Item } from "../outline/items.ts";
import { outermost, type Token, tokenize } from "../outline/tokens.ts";
import { isKeyword, looksLikeMacro } from "../outline/words.ts";
import { bodyOf, macrosNamed, wordsBehind } from "../preprocessor/macros.ts";
import { wordsBehindAt } from "../preprocessor/meanings.ts";

/** `unknown` is a function whose head has a macro that the project does not define, or loose code in a macro. */
export type ExecutionSpace = "host" | "device" | "host-device" | "global" | "unknown";

export function runsOnDevice(space: ExecutionSpace | undefined): boolean {
  return space === "device" || space === "host-device" || space === "global";
}

/** What stands before a function's name, or between a lambda's captures and its body. */
interface Head {
  /** As written, outside brackets. */
  readonly tokens: readonly Token[];
  /** Its words, and all that the project's macros among them stand for: `static`, `__global__`, `visibility`. */
  readonly words: ReadonlySet<string>;
  readonly space: ExecutionSpace;
  /** For a place in the body, whose `#if` branch may give the head's macros another meaning. */
  spaceAt(offset: number): ExecutionSpace;
}

const itemHeads = oncePer((model: CppModel) => oncePer((item: Item) => readHead(model, item.tokens, item)));

/** Without parsing. Also for a prototype or a variable. */
export function headOfItem(model: CppModel, item: Item): Head {
  return itemHeads(model)(item);
}

const nodeHeads = oncePer((model: CppModel) =>
  oncePer((node: CppNode): Head => {
    const item = itemAround(model, node);
    if (item?.kind === "function" && item.body?.start === node.field("body")?.start) return headOfItem(model, item);
    const code = item?.source.code ?? model.outline.code();
    const isLambda = node.is("lambda_expression");
    // A macro may stand for the captures and the specifiers together.
    const captures = code[node.start] === "[" ? node.field("captures") : undefined;
    const start = isLambda ? (captures?.end ?? node.start) : startWithMacros(node);
    const tokens = outermost(tokenize(code, { start, end: node.field("body")?.start ?? node.end }));
    return readHead(model, tokens, item, isLambda);
  }),
);

/** Of a `function_definition`, a `lambda_expression` or a `declaration`. Macros that the tree hides are included. */
export function headOf(model: CppModel, node: CppNode): Head {
  return nodeHeads(model)(node);
}

/** The item that holds a node, in the configuration that the node was parsed in. */
export function itemAround(model: CppModel, node: CppNode): Item | undefined {
  const origin = model.regionHolding(node)?.origin;
  return origin && "kind" in origin ? origin : model.outline.itemsAt(node.start)[0];
}

/** The lambda or function that holds a node, or is that node. */
export function functionAround(node: CppNode): CppNode | undefined {
  const types = ["lambda_expression", "function_definition"] as const;
  return node.is(...types) ? node : node.closest(...types);
}

/** Where the code at a node runs. Nothing outside any function. */
export function executionSpaceOf(model: CppModel, node: CppNode): ExecutionSpace | undefined {
  let isNested = false;
  for (let owner = functionAround(node); owner; owner = owner.parent && functionAround(owner.parent)) {
    const { spaceAt, words } = headOf(model, owner);
    const space = spaceAt(node.start);
    const isStated = space !== "host" || words.has("__host__");
    const isOutermost = !owner.parent || !functionAround(owner.parent);
    // A lambda or a local class that says nothing runs where the function around it does.
    if (isStated || (isOutermost && owner.is("function_definition")))
      return isNested && space === "global" ? "device" : space;
    isNested = true;
  }
  if (model.outline.macroAt(node.start)) return "unknown";
  return isNested ? "host" : undefined;
}

/** A cheap test, without parsing: false if `executionSpaceOf` is sure to find no device code at `offset`. */
export function mayRunOnDevice(model: CppModel, offset: number): boolean {
  return model.outline.itemsAt(offset).some((item) => {
    if (item.kind === "function" && runsOnDevice(headOfItem(model, item).space)) return true;
    return firstDeviceWord(model)(item) < offset;
  });
}

/** A keyword or macro, or any word where a lambda's specifiers stand: after its captures or parameters. */
const POSSIBLE_SPECIFIER = /\b(?:__device__|_*[A-Z][A-Z\d_]+)\b|\]\s*(\w+)|\)\s*(\w+)(?=\s*(?:\{|->))/g;

const firstDeviceWord = oncePer((model: CppModel) =>
  oncePer(({ source, start, end }: Item): number => {
    for (const match of source.code.slice(start, end).matchAll(POSSIBLE_SPECIFIER)) {
      if (wordsBehind(model, match[1] ?? match[2] ?? match[0]).has("__device__")) return start + match.index;
    }
    return end;
  }),
);

function startWithMacros(node: CppNode): number {
  const siblings = node.parent?.allChildren ?? [];
  const previous: Span | undefined = siblings[siblings.indexOf(node) - 1];
  return previous?.end ?? node.start;
}

function readHead(model: CppModel, all: readonly Token[], item: Item | undefined, isLambda = false): Head {
  const name = isLambda ? undefined : declaredName("function", all, item?.source.code ?? model.outline.code());
  const arrow = all.findIndex(({ text }) => text === "->");
  const tokens = name ? all.filter(({ start }) => start < name.start) : all.slice(0, arrow < 0 ? undefined : arrow);
  const isGenerated = name !== undefined && tokens.length === 0 && looksLikeMacro(name.parts.join("::"));
  const parameters = item?.source.macro?.parameters ?? [];
  const meaningAt = (offset: number) => {
    const names = tokens
      .filter(({ isWord }, index) => isWord && tokens[index - 1]?.text !== "::" && tokens[index + 1]?.text !== "::")
      .map(({ text }) => text);
    const known = names.filter((word) => !parameters.includes(word));
    const words = new Set(known.flatMap((word) => [...wordsBehindAt(model, word, offset)]));
    // `TEST(suite, name) { ... }` makes a function whose head is out of sight.
    return { words, space: spaceOf(model, words, isGenerated || known.length < names.length) };
  };
  const start = all.at(-1)?.start ?? 0;
  const own = meaningAt(start);
  const { branches } = model.outline;
  const inBranch = oncePer((branch: Branch) => meaningAt(branch.start).space);
  const spaceAt = (offset: number) => {
    const branch = branches.at(offset);
    return branch && branch.start > start ? inBranch(branch) : own.space;
  };
  return { tokens, ...own, spaceAt };
}

function spaceOf(model: CppModel, words: ReadonlySet<string>, isPartlyHidden: boolean): ExecutionSpace {
  if (words.has("__global__")) return "global";
  if (words.has("__device__")) return words.has("__host__") ? "host-device" : "device";
  if (words.has("__host__")) return "host";
  // `#define inline __device__ inline` holds only up to an `#undef`, which is not followed.
  const isUnknown = (word: string) =>
    isKeyword(word)
      ? macrosNamed(model, word).some((macro) => macro.model === model && bodyOf(macro).includes("__device__"))
      : looksLikeMacro(word) && macrosNamed(model, word).length === 0;
  return isPartlyHidden || [...words].some(isUnknown) ? "unknown" : "host";
}
