import { quote } from "../../../src/core/index.ts";
import { signaturesCalledBy, signaturesConstructing } from "../calls/callees.ts";
import { mayMeanUnseenOverload } from "../calls/other-overloads.ts";
import { isPack, type Signature } from "../calls/signatures.ts";
import { executionSpaceOf, itemAround, runsOnDevice } from "../functions/execution-space.ts";
import { declaredBy } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { outermost, tokenize } from "../outline/tokens.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { bodyOf, type Definition, macrosNamed, wordsBehind } from "../preprocessor/macros.ts";
import { launchOf } from "../sizes/launches.ts";
import { type Call, callOf, partsOf } from "../syntax/expressions.ts";
import type { Type } from "../types/cpp-type.ts";
import { typeOf } from "../types/type-of.ts";
import { canOmitStream, defaultedStreamOf, isRuledOutByLiteral, picksMemoryWithoutStream } from "./defaulted.ts";
import {
  cubLacksStream,
  hasOtherCubDefaults,
  isCubCall,
  isDefaultPolicy,
  isOperatorRun,
  runsOnDeviceWithoutPolicy,
} from "./libraries.ts";
import { accessorOfType, isThrustAlgorithm, streamPositionOf } from "./stream-types.ts";
import { mayHaveStream, NAMES_STREAM } from "./words.ts";

/** Work that goes to the default stream because no stream is given. */
export type DefaultStreamWork = {
  /** As a message names it: "kernel", "`cudaMemsetAsync`". */
  readonly name: string;
  readonly at: CppNode;
  /** For a function of the project's, the position of its stream. Its body may show that the stream gets no work. */
  readonly defaultedAt?: number;
} & (
  | {
      /** The stream belongs at the end of `list`, after `filler`. With `takes`, that is the parameter's type. */
      readonly kind: "argument";
      readonly list: CppNode;
      readonly filler?: string;
      readonly takes?: Type | undefined;
    }
  /** Other defaulted parameters stand before the stream. */
  | { readonly kind: "later-argument" }
  /** A Thrust algorithm. `first` is its policy if it has one, or else its first argument. */
  | { readonly kind: "policy"; readonly first: CppNode; readonly hasPolicy: boolean }
);

/** Whether an argument may stand for several, as a pack or a macro can. */
function mayBeSeveral(argument: CppNode): boolean {
  const { model } = argument;
  const name = callOf(argument)?.name ?? (argument.is("identifier") ? argument.text : undefined);
  if (isPack(argument) || name === undefined) return isPack(argument);
  const macros = [...wordsBehind(model, name)].flatMap((word) => macrosNamed(model, word));
  if (macros.length === 0)
    return callOf(argument) !== undefined && looksLikeMacro(name) && !signaturesCalledBy(argument);
  const hasComma = (macro: Definition) =>
    outermost(tokenize(bodyOf(macro), { start: 0, end: Infinity })).some(
      ({ text }) => text === "," || text === "__VA_ARGS__",
    );
  return macros.some(hasComma);
}

function launchWork(configuration: CppNode): DefaultStreamWork | undefined {
  const count = configuration.children.length;
  if (count < 2 || count > 3) return undefined;
  return {
    kind: "argument",
    name: "This kernel",
    at: configuration,
    list: configuration,
    filler: count === 2 ? "0, " : "",
  };
}

/** A call, or the construction of a variable. */
interface Site {
  readonly name: string;
  readonly callee: CppNode;
  readonly arguments: readonly CppNode[];
}

function trailingArgument(node: CppNode, { name, callee }: Site, isNext: boolean, takes?: Type): DefaultStreamWork {
  const list = node.field("arguments") ?? node.field("value");
  const place = { name: quote(name || callee.text), at: callee };
  return isNext && list ? { ...place, kind: "argument", list, takes } : { ...place, kind: "later-argument" };
}

function thrustWork(call: Call): DefaultStreamWork | undefined {
  const [first] = call.arguments;
  const hasPolicy = first !== undefined && isDefaultPolicy(first);
  if (!first || !(hasPolicy || runsOnDeviceWithoutPolicy(call))) return undefined;
  return { kind: "policy", name: quote(`thrust::${call.name}`), at: call.callee, first, hasPolicy };
}

function defaultedStreamWork(
  node: CppNode,
  site: Site,
  overloads: readonly Signature[] = [],
): DefaultStreamWork | undefined {
  const signatures = overloads.filter((signature) => !isRuledOutByLiteral(signature, site.arguments));
  const omitted = signatures.map(defaultedStreamOf);
  const [first] = omitted;
  const { length } = site.arguments;
  if (!first || !omitted.every((stream) => stream && stream.position >= length)) return undefined;
  if (signatures.every((signature) => picksMemoryWithoutStream(signature, site.arguments))) return undefined;
  if (signatures.every((signature) => mayMeanUnseenOverload(signature, site.arguments))) return undefined;
  const isNext = omitted.every((stream) => stream?.position === length);
  return { ...trailingArgument(node, site, isNext, first.type), defaultedAt: first.position };
}

function callWork(node: CppNode, call: Call): DefaultStreamWork | undefined {
  const { name, receiver, arguments: given } = call;
  const position = streamPositionOf(call);
  if (position !== undefined)
    return given.length > position ? undefined : trailingArgument(node, call, given.length === position);
  if ([receiver, ...given].some((part) => part && NAMES_STREAM.test(part.text))) return undefined;
  if (isCubCall(call))
    return cubLacksStream(call) ? trailingArgument(node, call, !hasOtherCubDefaults(call)) : undefined;
  if (isThrustAlgorithm(call)) return thrustWork(call);
  if (isOperatorRun(call)) return trailingArgument(node, call, true);
  const shape = { name, hasReceiver: receiver !== undefined, code: node.root.text, count: () => given.length };
  return canOmitStream(node.model, shape) ? defaultedStreamWork(node, call, signaturesCalledBy(node)) : undefined;
}

/** `scalar<int> one(1);`, whose constructor has a defaulted stream. */
function constructionWork(declarator: CppNode, list: CppNode): DefaultStreamWork | undefined {
  const variable =
    declarator.parent && declaredBy(declarator.parent).find(({ nameNode }) => declarator.contains(nameNode));
  const name = partsOf(variable?.type).at(-1)?.text ?? "";
  const shape = { name, hasReceiver: false, code: "", count: () => list.children.length };
  if (!variable || NAMES_STREAM.test(list.text) || !canOmitStream(list.model, shape)) return undefined;
  return defaultedStreamWork(
    declarator,
    { name, callee: variable.nameNode, arguments: list.children },
    signaturesConstructing(variable),
  );
}

/** The work that a launch, a call or a declarator puts on the default stream without saying so. */
export function defaultStreamWorkOf(node: CppNode): DefaultStreamWork | undefined {
  const { model } = node;
  const configuration = launchOf(node)?.configuration;
  if (configuration) return configuration.children.some(mayBeSeveral) ? undefined : launchWork(configuration);
  const [call, list] = [callOf(node), node.child("argument_list", "initializer_list")];
  if (!list || !mayHaveStream(model, itemAround(model, node))) return undefined;
  const work = call ? callWork(node, call) : constructionWork(node, list);
  const mayBeStream = (argument: CppNode) => mayBeSeveral(argument) || accessorOfType(typeOf(argument)) !== undefined;
  return work && !list.children.some(mayBeStream) && !runsOnDevice(executionSpaceOf(model, node)) ? work : undefined;
}
